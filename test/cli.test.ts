import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classic } from '../source/games/classic/game.ts';
import { playToEnd, summarise } from '../source/match/arena.ts';
import { CLI, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { bundled } from './support/games.ts';
import { runHere } from './support/run-here.ts';

const WIN = 'WIN, Congratulations! You have won the game';

describe('plain mode', () => {
  test('prints the replies and nothing else, stops at the end of the game, and records nothing', () => {
    const box = sandbox({ 'm.txt': SHORT_MAP });
    expect(box.run('play --map m.txt --bots 0 --seed 1', [...SHORT_WIN, 'hello'])).toMatchObject({
      status: 0,
      stderr: '',
      lines: ['Success', 'Success. Gold owned: 1', 'Success', WIN],
    });
    expect(existsSync(box.path('recordings'))).toBe(false);
  });

  test('loses no line, however fast they come or however they end', () => {
    const { lines } = sandbox().run('play --map default --bots 0', [
      `\ufeff${'hello\r\nhello\rhello\n'.repeat(5000)}${'x'.repeat(1e6)}`,
    ]);
    expect(lines).toHaveLength(15_001);
    expect(new Set(lines).size).toBe(2);
  });

  test('exits when the game ends, though the input stays open', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'adventure'], { env: sandbox().env });
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('asks for a map three times, and takes the default at once for an empty answer', async () => {
    const box = sandbox({ 'm.txt': SHORT_MAP, empty: '' });
    const asked = await runHere(box, '', ['nope', 'empty', '.', 'hello']);
    expect(asked.stdout).toMatch(
      /no such file.*\n2 attempts left.[\s\S]*is empty\n1 attempt left.[\s\S]*folder.*\nNo attempts left.*\nGold to win: 2\n$/,
    );
    expect(asked.stderr).toMatch(/^Seed: \w+\n$/);
    expect((await runHere(box, '', ['', 'hello'])).lines.at(-1)).toBe('Gold to win: 2');
    expect((await runHere(box, '', ['nope', '"m.txt"', 'hello'])).lines.at(-1)).toBe('Gold to win: 1');
  });

  test('gives the adventure’s status once before each move', async () => {
    const { stdout } = await runHere(sandbox(), 'play adventure', ['n', 'look']);
    const status =
      /You are in the Dungeon\nInventory: \[\]\nYou see a Sword\nadd or leave\?\n.*\nExits: South, East\n-{22}\nEnter your move:\n/g;
    expect(stdout.match(status)).toHaveLength(2);
    expect(stdout.match(/You are in/g)).toHaveLength(3);
  });

  test('shows control codes as text', async () => {
    const { stdout, stderr } = await runHere(
      sandbox(),
      ['play', 'crawler', '--names', 'A\x1b[2J'],
      ['\x1b[31m\x9b'],
    );
    expect(stdout).toContain('A^[[2J, 2 steps left:\nInvalid command "^[[31m<U+009B>"');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('--auto reads no commands', async () => {
    expect((await runHere(sandbox(), 'play --auto --bots 0', ['quit'])).lines.at(-1)).toBe(WIN);
  });
});

test.each([
  ['play --colour', /unknown flag "--colour"/],
  ['play --sed 1', /did you mean "--seed"/],
  ['paly', /did you mean "play"/],
  ['play chess', /classic, crawler, adventure or descent/],
  ['play crawler --levels 0', /1 to 100/],
  ['play crawler --players 5', /1 to 4/],
  ['play crawler --names Ada,ada', /all be different/],
  ['play --players 9', /1 to 8/],
  ['play --bots -1', /0 to 100/],
  ['play --bot dave', /classic or hunter/],
  ['play --sight x', /live, look or all/],
  ['play --theme pink', /dark, light, contrast or ascii/],
  ['play adventure --levels 2', /does not apply/],
  ['play --seed', /needs a value/],
  ['play --seed 1 --seed 2', /once/],
  ['play --record a --no-record', /not both/],
  ['play --plain=yes', /--plain takes no value/],
  ['play --\x1b[2J', /unknown flag "--\^\[\[2J"/],
  ['check', /usage/],
  ['check a --bots 1', /does not take --bots/],
  ['check a --win x', /collect, confront or reach/],
  ['arena --games 0', /whole number/],
])('dod %s is bad usage', async (args, message) => {
  const { status, stdout, stderr } = await runHere(sandbox(), args);
  expect({ status, stdout, lines: stderr.split('\n').length }).toEqual({ status: 2, stdout: '', lines: 2 });
  expect(stderr).toMatch(message);
});

test.each([
  ['missing', undefined, /^missing: error: no such file/],
  ['empty', ' \n', /^empty:1:1: error: the file is empty/],
  ['binary', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 1, 2]), /^binary:1:1: .*binary/],
  ['padded', 'name Short\0\nwin 1\n#PGE#\n', /^padded:1:1: .*binary/],
  ['huge', Buffer.alloc(8 * 1024 * 1024 + 1, '#'), /limit of 8 MB/],
  ['deep.json', `{"rooms":${'['.repeat(5000)}`, /^deep.json:1:109: .*limit of 100/],
  [
    'many.json',
    JSON.stringify(Object.fromEntries(Array.from({ length: 2001 }, (_, room) => [room, { n: '0' }]))),
    /limit of 2,000 rooms/,
  ],
  ['poor', 'win 2\nGE', /^poor:1:5: error: winning takes 2 gold/],
])('the map %s is refused, and no other is played', async (name, content, message) => {
  const box = sandbox(content === undefined ? {} : { [name]: content });
  const { status, stdout, stderr } = await runHere(box, `play --map ${name}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
});

test.each(['', 'play', 'resume', 'replay', 'export', 'check', 'arena'])(
  'dod %s --help fits a screen, with an example',
  async (command) => {
    const { status, lines } = await runHere(sandbox(), `${command} --help`);
    expect(status).toBe(0);
    expect(lines.length).toBeLessThan(24);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(lines.join('\n')).toContain('Example');
  },
);

test('-h and -v are short for --help and --version, and what follows -- is never a flag', () => {
  const box = sandbox({ '-h': SHORT_MAP, true: SHORT_MAP, '007': SHORT_MAP });
  expect(box.run('check -h')).toEqual(box.run('check --help'));
  expect(box.run('-v').stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const { lines } = box.run('check --json true -- -h 007');
  expect(lines.map((line) => JSON.parse(line).file)).toEqual(['true', '-h', '007']);
});

describe('check', () => {
  test('--json gives a line a file, and exits 1 if any has an error', async () => {
    const { status, lines } = await runHere(
      sandbox({ 'a.txt': SHORT_MAP, 'b.txt': 'name B\nwin 1\n.?E' }),
      'check --json a.txt b.txt castle',
    );
    const [good, bad, world] = lines.map((line) => JSON.parse(line));
    expect(status).toBe(1);
    expect(good).toEqual({
      file: 'a.txt',
      game: 'classic',
      ok: true,
      name: 'Short',
      problems: [],
      solution: SHORT_WIN,
      optimal: true,
    });
    expect(bad).toMatchObject({
      ok: false,
      solution: [],
      problems: [{ severity: 'error', line: 3, column: 2 }],
    });
    expect(world).toMatchObject({
      game: 'adventure',
      start: 'Bedroom',
      villain: 'Dungeon',
      items: expect.arrayContaining(['Ham']),
    });
  });

  test('draws the route, and points at each problem', async () => {
    const box = sandbox({ 'a.txt': 'name A\nwin 1\n#P..G.E#', 'b.txt': 'name B\nwin 1\n.?E' });
    expect((await runHere(box, 'check a.txt')).lines).toContain('##P o o G o E ##');
    expect((await runHere(box, 'check b.txt')).stdout).toContain('    3 | .?E\n      |  ^\n');
  });

  test('tells formats by content, and reads them however they were saved', async () => {
    const text = 'name Café’s\nwin 1\n#PGE.#\n';
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const files = {
      'bom.json': `\ufeff${text.replaceAll('\n', ' \r\n')}`,
      'mac.py': text.replaceAll('\n', '\r'),
      fenced: `\`\`\`text\n${text}\`\`\`\n`,
      le: utf16,
      be: Buffer.from(utf16).swap16(),
      ansi: Buffer.from(text.replace('’', '\x92'), 'latin1'),
    };
    const { lines } = await runHere(sandbox(files), ['check', '--json', ...Object.keys(files)]);
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(
      Array(6).fill({ game: 'classic', name: 'Café’s', solution: SHORT_WIN }),
    );
  });

  test('never runs a Python file', async () => {
    const box = sandbox({
      'g.py': "open('ran', 'w')\nr = {'A': {'n': 'B', 'e': 'C'}, 'B': {'s': 'A', 'item': 'Cup'}, 'C': {}}\n",
    });
    expect((await runHere(box, 'play --map g.py', ['n', 'get'])).stdout).toContain('Congratulations!');
    expect(existsSync(box.path('ran'))).toBe(false);
  });
});

test('arena reports on seeded games, and names a loss that can be watched', async () => {
  const box = sandbox();
  const flags = '--bot hunter --bots 3';
  const report = JSON.parse((await runHere(box, `arena ${flags} --games 30 --json`)).stdout);
  expect(report).toMatchObject({
    games: 30,
    wins: 30 - report.losses,
    unfinished: 0,
    medianTurns: expect.any(Number),
  });
  const { stdout } = await runHere(box, `arena ${flags} --games 30`);
  const [, watch] = /Watch a typical loss: dod (.*)/.exec(stdout);
  expect(watch).toContain(`--seed ${report.typicalLossSeed} `);
  expect((await runHere(box, watch)).lines.at(-1)).toBe('LOSE');
});

test('arena gives the same report on several threads as on one', async () => {
  const map = bundled(classic, 'default_map.txt');
  // Fifty games are the fewest that get two threads.
  const results = Array.from({ length: 50 }, (_, index) => `${index + 1}`).map((seed) =>
    playToEnd({ game: classic, seed }, classic.rules.start(map, { seed, bot: 'hunter', bots: 3 })),
  );
  const { stdout } = await runHere(sandbox(), 'arena --bot hunter --bots 3 --games 50 --json');
  expect(JSON.parse(stdout)).toMatchObject(summarise(results));
});

describe('a bot module', () => {
  const example = () => /```js\n([\s\S]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'))[1];
  const lane = 'name Lane\nwin 0\nP.B.E';

  test('from the docs hunts in both games', async () => {
    const box = sandbox({ 'mine.mjs': example(), 'm.txt': lane });
    const classic = await runHere(box, 'play --map m.txt --bot ./mine.mjs --seed 1', Array(4).fill('wait'));
    expect(classic).toMatchObject({
      stderr: '',
      stdout: expect.stringMatching(/A bot caught you.\nLOSE\n$/),
    });
    const crawler = await runHere(
      box,
      'play --map three_crypts --bots 20 --bot ./mine.mjs --seed 1',
      Array(60).fill('wait'),
    );
    expect(crawler).toMatchObject({ stderr: '', stdout: expect.stringMatching(/LOSE\n$/) });
  });

  test.each([
    ['() => { console.log("noise"); throw new Error("oops"); }', /oops/],
    ['() => ({ command: "DANCE" })', /"DANCE" is not a command/],
    ['() => ({ command: Promise.reject(new Error("later")) })', /cannot be async/],
    ['() => { Promise.reject(new Error("stray")); return { command: "WAIT" }; }', /stray/],
    ['() => { throw Object.create(null); }', /an object was thrown/],
    ['() => 7', /did not return/],
    ['async () => { throw new Error("later"); }', /cannot be async/],
    ['() => { const memory = {}; memory.self = memory; return { command: "MOVE W", memory }; }', /circular/],
    ['() => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }', /over 2 seconds/],
  ])('%s loses its turns, with one warning', async (source, warning) => {
    const { status, lines, stderr } = await runHere(
      sandbox({ 'b.mjs': `export default ${source};`, 'm.txt': lane }),
      'play --map m.txt --bot b.mjs --seed 1',
      Array(4).fill('wait'),
    );
    expect({ status, lines }).toEqual({ status: 0, lines: Array(4).fill('You wait') });
    expect(stderr.match(/^warning: .*/gm)).toEqual([expect.stringMatching(warning)]);
  });

  test.each([
    ['export default 1;', /default export/],
    ['export default (', /does not load/],
  ])('%s cannot be used', async (source, message) => {
    expect(await runHere(sandbox({ 'b.mjs': source }), 'play --map default --bot b.mjs')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test('must be named again to resume, and then remembers', async () => {
    const counter =
      'export default (_, turns) => ({ command: turns >= 2 ? "MOVE W" : "WAIT", memory: turns + 1 });';
    const box = sandbox({ 'b.mjs': counter, 'm.txt': lane });
    await runHere(box, 'play --map m.txt --bot b.mjs --record a.dod', ['wait', 'wait']);
    expect(await runHere(box, 'resume a.dod')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--bot'),
    });
    expect((await runHere(box, 'resume a.dod --bot b.mjs', ['wait', 'wait'])).lines.at(-1)).toBe('LOSE');
  });
});
