import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

const GAMES = ['classic', 'crawler', 'descent', 'adventure'];

const parsed = ({ lines }) => lines.map((line) => JSON.parse(line));

test('a game is a line at the start, and one for each command', async () => {
  const box = sandbox({ 'm.txt': SHORT_MAP });
  const lines = parsed(await runHere(box, 'play --map m.txt --bots 0 --json', SHORT_WIN));
  expect(lines[1]).toEqual({
    turn: 1,
    seat: 0,
    replies: ['Success'],
    commands: ['MOVE E', 'MOVE W', 'PICKUP', 'WAIT'],
    observation: {
      game: 'classic',
      seat: 0,
      position: { x: 2, y: 1 },
      tiles: ['#####', '#.GE.', '#####', '#####'],
      foes: [],
      danger: [],
      key: null,
      exit: { x: 3, y: 1 },
      friends: [],
      gold: 0,
      goldToWin: 1,
    },
    outcome: null,
  });
  expect(lines.map(({ turn }) => turn)).toEqual([0, 1, 2, 3, 4]);
  expect(lines[3].commands).toContain('QUIT');
  expect(lines[4]).toMatchObject({ commands: [], outcome: { won: true, cause: 'escaped' } });
});

test.each(GAMES)('%s answers any line with one line, before the end and after it', (game) => {
  const awkward = [
    ...['', ' ', 'x'.repeat(300_000), 'a\rb', 'wait\r', '\0\x1b[2J\x7f', '{"command": 1}'],
    ...['\xff\xfe', 'caf\xc3', '\xe2\x80\xa8'],
    ...['help', 'hint', 'where', 'inspect', 'explore', 'undo', 'onward', 'travel exit', 'goto 1 1', 'again'],
  ];
  const input = [...awkward, 'quit', ...awkward.filter((line) => line !== 'undo'), '\xc3'];
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'play', game, '--json', '--seed', '1'], {
    env: sandbox().env,
    input: Buffer.from(input.join('\n'), 'latin1'),
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^[ -~\n]+\n$/);
  const lines = parsed({ lines: stdout.trimEnd().split('\n') });
  expect(lines).toHaveLength(input.length + 1);
  expect(lines.slice(1).filter(({ replies }) => replies.length === 0)).toEqual([]);
  expect(lines.at(-1).outcome).toEqual({ won: false, cause: expect.any(String) });
});

test.each(GAMES)('in %s a program can take turns, and undo a loss', async (game) => {
  const child = spawn(process.execPath, [CLI, 'play', game, '--json'], { env: sandbox().env });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const read = async () => JSON.parse((await lines.next()).value);
  const send = (line) => {
    child.stdin.write(`${line}\n`);
    return read();
  };
  const first = await read();
  expect(await send('quit')).toMatchObject({ commands: [], outcome: { won: false } });
  expect((await send(first.commands[0])).replies).toEqual(['The game is over, but you can undo.']);
  expect(await send('undo')).toEqual({ ...first, replies: ['Undone. Back to turn 1'] });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each(['classic', 'crawler', 'descent'])('a party in %s takes its turns in order', async (game) => {
  const lines = parsed(
    await runHere(sandbox(), `play ${game} --players 2 --seed 1 --json`, ['WAIT', 'WAIT']),
  );
  expect(lines.map(({ turn, seat }) => [turn, seat])).toEqual([
    [0, 0],
    [0, 1],
    [1, 0],
  ]);
  expect(lines[0].observation.friends).toEqual([
    { seat: 1, name: 'Player 2', at: lines[1].observation.position },
  ]);
});

test('a game can be resumed, even after a loss that was undone', async () => {
  const box = sandbox();
  const played = parsed(
    await runHere(box, 'play crawler --seed 1 --json --record a.dod', ['e', 'quit', 'n', 'undo']),
  );
  const resumed = parsed(await runHere(box, 'resume a.dod --json', ['undo']));
  expect(resumed.map(({ observation }) => observation)).toEqual([
    played[1].observation,
    played[0].observation,
  ]);
});

test('with --auto, each of the autopilot’s commands gets a line', async () => {
  const lines = parsed(
    await runHere(sandbox({ 'm.txt': SHORT_MAP }), 'play --map m.txt --bots 0 --json --auto'),
  );
  expect(lines.map(({ outcome }) => outcome?.won)).toEqual([...Array(4).fill(undefined), true]);
});

test.each([
  ['play --json --describe', /--json or --describe/],
  ['play --json --map missing.txt', /missing\.txt/],
  ['resume --json', /no unfinished game/],
])('dod %s prints its error, and no JSON', async (command, message) => {
  const { status, stdout, stderr } = await runHere(sandbox(), command);
  expect({ failed: status > 0, stdout }).toEqual({ failed: true, stdout: '' });
  expect(stderr).toMatch(message);
});
