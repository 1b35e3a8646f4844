// A contest as a teacher runs it, from a folder of entries.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { findEntries } from '../source/cli/arena/lineup.ts';
import { parseArguments } from '../source/cli/arguments.ts';
import { commandLine } from '../source/cli/command-line.ts';
import { botBox, python } from './bots/support.ts';
import { SHORT_MAP, sandbox } from './support/cli.ts';
import { IS_WINDOWS } from './support/platform.ts';
import { launchHere, runHere } from './support/run-here.ts';
import { KEY } from './support/terminal.ts';

const CONTEST = 'arena --entries class --map short.txt --bots 0 --games 3';

/** The words of a suggested command, as a shell would split them. Only plain quotes are understood. */
const wordsOf = (command) =>
  command
    .match(/'[^']*'|"[^"]*"|\S+/g)
    .slice(1)
    .map((word) => word.replace(/^['"]|['"]$/g, ''));

async function contest(files, flags = '') {
  const box = botBox({ 'short.txt': SHORT_MAP, ...files });
  const { lines, stderr } = await runHere(box, `${CONTEST} --json ${flags}`);
  const ranked = lines.map((line) => JSON.parse(line));
  return { box, stderr, ranked, ...Object.fromEntries(ranked.map((each) => [each.entrant, each])) };
}

const GREEDY = 'next(c for c in ("QUIT", "PICKUP", "MOVE E") if c in turn["commands"])';

test.each([
  [
    'folders',
    [
      'Ada L/pilot.py',
      'Ada L/util.py',
      'Bo/wrong.js',
      '__pycache__/a.pyc',
      '.git/x',
      'v/pyvenv.cfg',
      'mark.py',
    ],
    ['Ada L', 'Bo'],
  ],
  [
    'files',
    ['a b.py', 'c.ts', 'c.d.ts', '_x.py', 'README.md', 'data/a.txt', '__pycache__/a.pyc'],
    ['a b.py', 'c.ts'],
  ],
  ['files with helpers', ['imports.py', 'util.py', 'imports.mjs', 'path.ts'], ['imports.mjs', 'imports.py']],
])('the entries are found among %s', (_, names, entries) => {
  const code = { 'imports.py': 'import json, util\n', 'imports.mjs': 'import { a } from "./path.js";' };
  const box = sandbox(Object.fromEntries(names.map((name) => [name, code[name] ?? ''])));
  expect(findEntries(box.home).paths.map((path) => basename(path))).toEqual(entries);
});

test('a mistake costs the same in Python and JavaScript, a print costs nothing, and commands show both', async () => {
  const { box, stderr, js, py, ranked } = await contest(
    {
      'class/py/pilot.py': python('if turn["seed"] % 3 == 0: raise ValueError("oops")', `print(${GREEDY})`),
      'class/js/pilot.mjs': `export default (seen, memory, random, commands) => {
        if (random.int(0, 2 ** 31 - 1) % 3 === 0) throw Error('oops');
        return { command: ['QUIT', 'PICKUP', 'MOVE E'].find((each) => commands.includes(each)) };
      };`,
      'class/Ada L/note.txt': 'my note',
      'class/Ada L/pilot.py': python('print(open("note.txt").read())', 'print("WAIT")', `print(${GREEDY})`),
      'class/none/main.py': '',
    },
    '--seed=-x',
  );
  expect(ranked[0]).toMatchObject({ entrant: 'Ada L', wins: 3, errors: 0, longestTurns: 4, faults: [] });
  expect(ranked[3].faults[0].message).toContain('there is no pilot.py');
  expect(js.errors).toBeGreaterThan(0);
  expect(py).toMatchObject({ wins: 3, errors: js.errors, meanTurns: js.meanTurns, withdrawnAfter: null });

  const [{ message, seed, turn, command }] = py.faults;
  expect(js.faults).toMatchObject([{ seed, turn }]);
  const warning = `warning: py: the pilot lost a turn: ValueError: oops (pilot.py:4), on turn ${turn} of seed ${seed}`;
  expect(warning).toContain(message);
  expect(stderr).toContain(warning);
  expect((await runHere(box, wordsOf(command))).stderr).toContain(warning);
  expect(stderr).not.toContain('my note');
  expect((await runHere(box, wordsOf(ranked[0].watchBest))).stderr).toContain('my note');
});

test.skipIf(IS_WINDOWS)(
  'an executable entry runs by its #! line, and one that crashes loses only that turn',
  async () => {
    const { own } = await contest({
      'class/own/pilot': `#!${process.execPath}\r
      require('node:readline').createInterface(process.stdin).on('line', (line) => {
        const { commands } = JSON.parse(line);
        console.log('thinking');
        if (commands.includes('PICKUP') && !require('node:fs').existsSync('crashed'))
          throw require('node:fs').writeFileSync('crashed', '');
        console.log(['QUIT', 'PICKUP', 'MOVE E'].find((each) => commands.includes(each)));
      });`,
    });
    expect(own).toMatchObject({ wins: 3, errors: 1, faults: [{ seed: '1', turn: 2 }] });
  },
);

test('where nobody wins, score decides before errors do, and the folder of games names its pilots', async () => {
  const box = sandbox({
    'short.txt': SHORT_MAP,
    'class/careful.mjs':
      'export default (seen, moved) => ({ command: moved ? "QUIT" : "MOVE E", memory: 1 });',
    'class/keen.mjs': `const plan = ['MOVE E', 'PICKUP', 'DANCE', 'QUIT']; let turn = 0;
      export default () => ({ command: plan[turn++ % 4] });`,
  });
  const { stdout } = await runHere(
    box,
    'arena --entries class --map short.txt --bots 0 --games 6 --keep=-games',
  );
  expect(stdout).toMatch(/1 {2}keen.mjs +1.00 {2}1 of 1 gold {2}1 of 1 gold +4 +0 +6\n/);
  expect(stdout).toMatch(/Gaps in score.*\n {2}#1 over #2: beyond chance \(p = 0.031\)/);
  expect((await runHere(box, wordsOf(/best +(dod .*)/.exec(stdout)[1]))).stdout).toContain('> PICKUP');
  expect(readFileSync(box.path('-games', 'keen.mjs-1.dod'), 'utf8')).toContain('"pilot":"keen.mjs"');
  expect((await runHere(box, 'replay ./-games')).lines[6]).toMatch(
    /keen.mjs {2}seed 1 {2}-games.keen.mjs-1.dod$/,
  );

  const screen = launchHere('replay ./-games', { box });
  await screen.sees('careful.mjs · seed 1');
  await screen.press(KEY.down, 'seed 2');
  await screen.press('\r', 'pilot: careful.mjs');
  await screen.press(KEY.escape, 'careful.mjs · seed 2');
});

const AWKWARD = [
  '-x',
  '--plain',
  '-1',
  'a b',
  "it's",
  '"a"',
  "'a'",
  '$HOME',
  '*',
  '~',
  '=a',
  'a\\',
  '007',
  'a\nb\x1b',
  '-a="b"',
];

test('a suggested command gives the program the very values that it was made from', () => {
  const commands = AWKWARD.map((text) => commandLine(['resume', text], { bot: text }));
  expect(commands.join('')).not.toMatch(/\p{Cc}/u);
  const echo = `dod() { printf '%s\\0' "$@"; printf '\\1'; }`;
  const { stdout } = sandbox().shell([echo, ...commands].join('\n'));
  const parsed = stdout
    .split('\x01', AWKWARD.length)
    .map((words) => parseArguments(words.split('\0').slice(0, -1)));
  expect(parsed).toMatchObject(
    AWKWARD.map((text) => ({ operands: [text.startsWith('-') ? `./${text}` : text], flags: { bot: text } })),
  );
});
