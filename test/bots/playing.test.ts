import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { playCommand } from '../../source/match/turn.ts';
import { SHORT_MAP, SHORT_WIN } from '../support/cli.ts';
import { bundled } from '../support/games.ts';
import { runHere } from '../support/run-here.ts';
import { AGAINST, botBox, PROGRAM, program, python, warningsIn } from './support.ts';

const WEST = '() => ({ command: "MOVE W" })';

test.each([
  ['b.cjs', `module.exports = ${WEST};`],
  ['b.js', `exports.__esModule = true; exports.default = ${WEST};`],
  ['b.ts', `import type { Strategy } from 'dungeon-of-doom';\nexport default (${WEST}) satisfies Strategy;`],
  ['b.mts', 'import { Way } from "./way.js";\nexport default () => ({ command: Way.West });'],
  ['b.cts', `const west: unknown = ${WEST};\nexport default west;`],
  ['b.py', python('print("MOVE W")')],
  [PROGRAM, program("process.stdin.on('data', () => console.log(JSON.stringify({ command: 'MOVE W' })))")],
])('%s plays the bots', async (name, source) => {
  const box = botBox({ [name]: source, 'way.ts': 'export enum Way { West = "MOVE W" }' });
  const { stderr, lines } = await runHere(box, `${AGAINST} ./${name}`, ['wait', 'wait']);
  expect({ stderr, last: lines.at(-1) }).toEqual({ stderr: '', last: 'LOSE' });
});

test('a module draws the same chance as it would in the game’s own process', async () => {
  const strategy = (_observation, _memory, random) => {
    drawn.push(random.int(0, 1e6));
    return { command: 'WAIT' };
  };
  const drawn = [];
  const start = classic.rules.start(bundled(classic, 'default_map.txt'), { seed: '1' });
  playCommand({ game: classic, seed: '1', strategy }, start, 0, 'wait');
  const source = 'export default (o, m, random) => (console.log(random.int(0, 1e6)), { command: "WAIT" });';
  const { stderr } = await runHere(botBox({ 'b.mjs': source }), 'play --map default --seed 1 --bot b.mjs', [
    'wait',
  ]);
  expect(stderr).toBe(`${drawn[0]}\n`);
});

test('what a bot prints goes to standard error, and never into the JSON', () => {
  const source =
    'export default () => { process.stdout.write("a\\n"); console.log("b"); return { command: "WAIT" }; };';
  const { lines, stderr } = botBox({ 'b.mjs': source }).run(`${AGAINST} b.mjs --json`, ['wait']);
  expect(lines.map((line) => JSON.parse(line).turn)).toEqual([0, 1]);
  expect(stderr).toBe('a\nb\n');
});

describe('--pilot', () => {
  const scripted = python(
    'step = turn["memory"] or 0',
    `print(json.dumps({"command": ${JSON.stringify(SHORT_WIN)}[step], "memory": step + 1}))`,
  );

  test('plays the explorer, remembers, and is recorded as assisted', async () => {
    const box = botBox({ 'p.py': scripted, 'm.txt': SHORT_MAP });
    const { lines, stderr } = await runHere(
      box,
      'play --map m.txt --bots 0 --seed 1 --pilot p.py --record a.dod',
    );
    expect(warningsIn(stderr)).toEqual([]);
    expect(lines.at(-1)).toMatch(/^WIN/);
    const last = readFileSync(box.path('a.dod'), 'utf8').trim().split('\n').at(-1);
    expect(last).toMatch(/"end":"won".*"assisted":true/);
  });

  test('a module and a program can play alike by chance', async () => {
    const box = botBox({
      'p.py': python('print(turn["commands"][turn["seed"] % len(turn["commands"])])'),
      'p.mjs':
        'export default (o, m, random, all) => ({ command: all[random.int(0, 2 ** 31 - 1) % all.length] });',
    });
    const program = await runHere(box, 'play adventure --seed 1 --pilot p.py');
    const module = await runHere(box, 'play adventure --seed 1 --pilot p.mjs');
    expect(program).toMatchObject({ stderr: '', stdout: module.stdout });
    expect(new Set(program.stdout.match(/^> .*/gm)).size).toBeGreaterThan(3);
  });

  test('has a memory for each seat', async () => {
    const source = `export default ({ seat }, memory) => {
      if (memory !== null && memory !== seat) throw Error('mixed');
      return { command: 'WAIT', memory: seat };
    };`;
    const { stderr, stdout } = await runHere(
      botBox({ 'p.mjs': source }),
      'play --map default --players 2 --seed 1 --pilot p.mjs',
    );
    expect(stderr).toBe('');
    expect(stdout.match(/> WAIT/g).length).toBeGreaterThan(3);
  });

  test.each(['classic', 'crawler', 'descent', 'adventure'])(
    'that talks nonsense does not play %s for ever',
    async (game) => {
      const box = botBox({ 'p.py': python('print("DANCE")') });
      const { status, stdout, stderr } = await runHere(box, `play ${game} --seed 1 --pilot p.py`);
      expect(status).toBe(0);
      expect(stdout).toMatch(/LOSE|getting nowhere/);
      expect(warningsIn(stderr)).toEqual([
        expect.stringMatching(/the pilot lost a turn: "DANCE" is not a command/),
      ]);
    },
  );

  test('takes a built-in pilot’s name, and lists them for any other', async () => {
    const box = botBox({});
    const play = (flags) => runHere(box, `play descent --seed 1 ${flags}`);
    expect((await play('--pilot random')).stdout).toMatch(/LOSE/);
    expect((await play('--pilot random')).stdout).not.toBe((await play('--pilot novice')).stdout);
    expect(await play('--pilot dave')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/random, novice/),
    });
  });
});
