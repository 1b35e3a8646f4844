import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { applyChange, changeBetween } from '../source/engine/change.ts';
import { savedState } from '../source/engine/saved.ts';
import { CLI, LONG_MAP, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { open, table } from './support/games.ts';
import { needsPosix } from './support/platform.ts';
import { runHere } from './support/run-here.ts';

const PLAY = 'play --map m.txt --bots 0 --seed 1 --record a.dod';

/** Many tests begin with the same short game, which is played only once. */
const playedOnce = memoize(
  async ({ commands, map }) => {
    const box = sandbox({ 'm.txt': map });
    return { played: await runHere(box, PLAY, commands), bytes: readFileSync(box.path('a.dod')) };
  },
  { getCacheKey: JSON.stringify },
);

async function recorded(commands, map = LONG_MAP) {
  const { played, bytes } = await playedOnce({ commands, map });
  const box = sandbox({ 'm.txt': map, 'a.dod': bytes });
  const text = () => readFileSync(box.path('a.dod'), 'utf8');
  return { ...box, played, text, rewrite: (content) => writeFileSync(box.path('a.dod'), content) };
}

const commandsIn = ({ lines }) => lines.filter((line) => line.startsWith('> '));

test('a change turns any JSON value into any other', () => {
  const json = fc
    .jsonValue({ maxDepth: 3 })
    .map((value) => JSON.parse(JSON.stringify(value).replaceAll('__proto__', 'p')));
  fc.assert(
    fc.property(json, json, (before, after) => {
      const change = changeBetween({ value: before }, { value: after }) ?? {};
      expect(applyChange({ value: before }, JSON.parse(JSON.stringify(change)))).toEqual({ value: after });
    }),
    { numRuns: 500 },
  );
});

test('a compact change spells out neither a long text nor an item that is like its neighbour', () => {
  const before = { text: '.'.repeat(200), list: [{ at: 1, hearts: 1 }] };
  const after = { text: `..%${'.'.repeat(197)}`, list: [1, 2, 2].map((at) => ({ at, hearts: 1 })) };
  const change = { text: { 2: '%' }, list: { 1: { at: 2 }, 2: {} } };
  expect(changeBetween(before, after)).toEqual(change);
  expect(applyChange(before, change)).toEqual(after);
  expect(changeBetween(before, after, false)).toEqual({
    text: after.text,
    list: { 1: [after.list[1]], 2: [after.list[2]] },
  });
});

test('a change cannot reach a prototype, or make a vast list', () => {
  expect(() => applyChange({}, JSON.parse('{"__proto__": [{"x": 1}]}'))).toThrow();
  expect(() => applyChange([], { 4000000000: 1 })).toThrow();
});

test('saved state is migrated from each older version', () => {
  const saved = savedState(
    () => z.object({ coins: z.number(), name: z.string() }),
    [({ gold }) => ({ coins: gold }), (state) => ({ ...state, name: '' })],
  );
  expect(saved.version).toBe(3);
  expect([
    saved.restore({ gold: 1 }, 1),
    saved.restore({ coins: 2 }, 2),
    saved.restore({ coins: 3 }, 3),
  ]).toEqual([{ coins: 1, name: '' }, { coins: 2, name: '' }, undefined]);
});

// These files are never remade: they stand for what people have stored.
test.each([
  [1, 'classic', { turns: 71, gold: 6, outcome: { won: true } }],
  [1, 'crawler', { turns: 43, gold: 40, outcome: { won: true } }],
  [1, 'descent', { turns: 40, gold: 3, outcome: { won: false } }],
  [2, 'descent', { turns: 15, gold: 4, outcome: { won: false } }],
  [1, 'adventure', { turns: 6, outcome: { won: false } }],
])('a version %i recording of %s opens whole, and can be played on', (version, name, ending) => {
  const text = readFileSync(`test/fixtures/v${version}-${name}.dod`, 'utf8');
  const { recording, damage } = open(text);
  const { game, length } = recording;
  expect(damage).toBeUndefined();
  expect(length).toBe(text.split('\n').length - 2);
  expect(game.rules.progress(recording.stateAt(length))).toMatchObject(ending);
  const { controller, say } = table(game, undefined, {
    resumePoint: recording.resumePointAt(recording.positionAfterTurn(3)),
  });
  say('quit');
  expect(controller.progress.outcome.won).toBe(false);
});

test('an event recorded without details is by the seat that moved, and has no place', () => {
  const { recording } = open(readFileSync('test/fixtures/v1-classic.dod', 'utf8'));
  const { position, milestone } = recording.milestones[0];
  const { seat, events } = recording.entryAt(position);
  expect(events[0]).toEqual({ kind: milestone, actor: { seat } });
});

test('the transcript is each command, then its replies as they were, undo included', async () => {
  const box = await recorded(['e', 'PickUp', 'undo', 'explore', 'junk'], SHORT_MAP);
  const transcript = await runHere(box, 'replay a.dod --plain');
  expect(commandsIn(transcript)).toEqual(['> e', '> PickUp', '> undo', '> explore', '> junk']);
  expect(transcript.lines.filter((line) => !line.startsWith('> '))).toEqual(box.played.lines);
  expect(JSON.parse(box.text().trim().split('\n').at(-1)).assisted).toBe(true);
});

test('a hint marks a game as assisted from then on, through a resume or a branch, and a question does not', async () => {
  const box = await recorded(['where', 'help hint', 'e', 'HINT', 'e', 'e']);
  const isAssisted = (name) =>
    readFileSync(box.path(name), 'utf8').trim().split('\n').at(-1).includes('"assisted"');
  await runHere(box, 'resume a.dod --turn 2 --record after.dod', ['e']);
  await runHere(box, 'resume a.dod --turn 0 --record before.dod', ['where', 'e']);
  await runHere(box, 'resume a.dod', ['e']);
  expect(['a.dod', 'after.dod', 'before.dod'].map(isAssisted)).toEqual([true, true, false]);
});

describe('resume', () => {
  test('goes on exactly as an unbroken game does, in the same file', async () => {
    const box = sandbox();
    const commands = Array.from({ length: 60 }, (_, index) => 'nesw'[(index * index + (index >> 2)) % 4]);
    const flags = 'play --map pillared_hall --bot hunter --seed 5';
    const whole = await runHere(box, flags, commands);
    const parts = [
      await runHere(box, `${flags} --record a.dod`, commands.slice(0, 6)),
      await runHere(box, 'resume a.dod', commands.slice(6)),
    ];
    expect(parts.flatMap(({ lines }) => lines)).toEqual(whole.lines);
    expect(commandsIn(await runHere(box, 'replay a.dod')).length).toBeGreaterThan(6);
  });

  test('--turn branches into a new file, which bare resume then finds', async () => {
    const box = await recorded(SHORT_WIN, SHORT_MAP);
    const original = box.text();
    expect(await runHere(box, 'resume a.dod')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is over.*--turn 3/),
    });
    expect(await runHere(box, 'resume a.dod --turn 5')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('0 to 4'),
    });
    expect((await runHere(box, 'resume a.dod --turn 1', ['gold'])).lines).toEqual(['Gold owned: 0']);
    expect((await runHere(box, 'resume', SHORT_WIN.slice(1))).lines.at(-1)).toMatch(/^WIN/);
    expect(box.text()).toBe(original);
    expect(await runHere(box, 'resume')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no unfinished game'),
    });
  });

  test('passes over a file whose header is damaged, and takes no --bot for built-in bots', async () => {
    const box = await recorded(['e']);
    await runHere(box, 'resume a.dod --turn 1');
    writeFileSync(box.path('recordings', 'z.dod'), box.text().replace('"win":0', '"win":3'));
    expect((await runHere(box, 'resume', ['hello'])).lines).toEqual(['Gold to win: 0']);
    expect((await runHere(box, 'resume --bot hunter')).status).toBe(2);
  });

  test('is refused while another process plays, though not for the lock of an earlier release', async () => {
    const box = await recorded(['e']);
    writeFileSync(box.path('a.dod.lock'), String(process.pid));
    const player = spawn(process.execPath, [CLI, 'resume', 'a.dod'], { cwd: box.home, env: box.env });
    player.stdin.write('e\n');
    await once(player.stdout, 'data');
    expect(box.run('resume a.dod')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('open in another process'),
    });
    player.stdin.end();
    await once(player, 'exit');
  });

  test('after SIGKILL has every turn that was answered, but for the last at most', async () => {
    const box = sandbox({ 'm.txt': LONG_MAP });
    const child = spawn(process.execPath, [CLI, ...PLAY.split(' ')], { cwd: box.home, env: box.env });
    let answered = 0;
    child.stdin.on('error', () => undefined).write('wait\n'.repeat(50_000));
    child.stdout.on('data', (chunk) => {
      answered += String(chunk).split('\n').length - 1;
      if (answered > 100) child.kill('SIGKILL');
    });
    await once(child, 'close');
    expect((await runHere(box, 'resume a.dod', ['hello'])).lines).toEqual(['Gold to win: 0']);
    expect(commandsIn(await runHere(box, 'replay a.dod')).length).toBeGreaterThanOrEqual(answered);
  });
});

describe('bad files', () => {
  test('cut off at any byte, a recording opens as far as it is valid', async () => {
    const text = (await recorded(['e', 'e', 'e'])).text();
    for (let length = text.indexOf('\n'); length <= text.length; length++) {
      const whole = (text.slice(0, length) + (text[length] === '\n' ? '\n' : '')).split('\n').length - 2;
      expect(open(text.slice(0, length)).recording.length).toBe(whole);
    }
  });

  test('a cut-off recording says so, and is resumed in place', async () => {
    const box = await recorded(['e', 'e', 'e']);
    box.rewrite(box.text().slice(0, -20));
    expect((await runHere(box, 'resume a.dod', ['w'])).stderr).toMatch(
      /^a.dod:4:1: warning: the recording is cut off here; it is sound for 2 turns/,
    );
    expect(await runHere(box, 'replay a.dod')).toMatchObject({
      stderr: '',
      lines: ['> e', 'Success', '> e', 'Success', '> w', 'Success'],
    });
  });

  test.each([
    ['an altered line', (lines) => lines.with(2, lines[2].replace('"x":2', '"x":9'))],
    ['a lost line', (lines) => lines.toSpliced(2, 1)],
  ])('with %s, it says so and is resumed in a copy', async (_name, damage) => {
    const box = await recorded(['e', 'e', 'e']);
    const damaged = damage(box.text().split('\n')).join('\n');
    box.rewrite(damaged);
    expect((await runHere(box, 'resume a.dod', ['w'])).stderr).toMatch(
      /damaged here; it is sound for 1 turn/,
    );
    expect(box.text()).toBe(damaged);
    expect(commandsIn(await runHere(box, `replay ${readdirSync(box.path('recordings'))[0]}`))).toEqual([
      '> e',
      '> w',
    ]);
  });

  test('saved again by a Windows editor, it is still whole', async () => {
    const box = await recorded(['e', 'é']);
    const before = await runHere(box, 'replay a.dod');
    box.rewrite(Buffer.from(`\ufeff${box.text().replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(await runHere(box, 'replay a.dod')).toEqual(before);
  });

  test.each([
    ['a map', (box) => box.rewrite(SHORT_MAP), /not a Dungeon of Doom recording/],
    ['an empty file', (box) => box.rewrite(''), /empty/],
    [
      'a newer version',
      (box) => box.rewrite(box.text().replace('"version":1', '"version":3')),
      /version 3.*upgrade/,
    ],
    ['half a header', (box) => box.rewrite(box.text().slice(0, 99)), /first line is cut off/],
    ['a vast file', (box) => truncateSync(box.path('a.dod'), 256 * 1024 * 1024 + 1), /limit of 256 MB/],
  ])('%s gets one clear line', async (_name, spoil, message) => {
    const box = await recorded(['e']);
    spoil(box);
    const { status, stderr } = await runHere(box, 'replay a.dod');
    expect([status, stderr.split('\n').length]).toEqual([1, 2]);
    expect(stderr).toMatch(message);
  });

  test('an existing file is never overwritten', async () => {
    const box = await recorded(['e']);
    const original = box.text();
    expect([
      (await runHere(box, PLAY, ['e'])).status,
      (await runHere(box, 'export a.dod a.dod')).status,
    ]).toEqual([1, 1]);
    expect(box.text()).toBe(original);
  });

  test('when the disk fills, there is one warning and play goes on', async () => {
    const box = sandbox({ 'm.txt': LONG_MAP });
    needsPosix('ulimit');
    const script = `ulimit -f 4; exec '${process.execPath}' '${CLI}' ${PLAY}`;
    const { status, stdout, stderr } = spawnSync('sh', ['-c', script], {
      cwd: box.home,
      env: box.env,
      input: 'e\n'.repeat(100),
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'Success\n'.repeat(100) });
    expect(stderr).toMatch(/^warning: Not recording for now: .*\nThe last moves .* not saved: .*\n$/);
    expect(commandsIn(await runHere(box, 'replay a.dod')).length).toBeGreaterThan(3);
  });
});
