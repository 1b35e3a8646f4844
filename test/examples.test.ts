import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import { expect, test } from 'vitest';
import { PYTHON } from './bots/support.ts';
import { sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

const hasPython = spawnSync(`${PYTHON} --version`, { shell: true }).status === 0;

/** A folder that holds a copy of one example, as a learner's would. */
const copyOf = (file) => sandbox({ [file]: readFileSync(`examples/${file}`) });

const GAMES = ['--seed 1', '--seed 2 --map pillared_hall --players 2', '--seed 3 --sight look'];

const gamesBy = memoize(async (file) => {
  const box = copyOf(file);
  const games = [];
  for (const options of GAMES) games.push(await runHere(box, `play --pilot ${file} --json ${options}`));
  return games;
});

test.for(['pilot.ts', 'pilot.py'])('%s plays move for move as pilot.mjs does', async (file, { skip }) => {
  skip(file.endsWith('.py') && !hasPython, 'there is no Python');
  const games = await gamesBy(file);
  expect(games).toEqual(await gamesBy('pilot.mjs'));
  for (const { stderr, lines } of games) {
    expect(stderr).toBe('');
    expect(JSON.parse(lines.at(-1)).outcome).not.toBeNull();
  }
});

test('the example wins at least 95% of default classic games, with no error', async () => {
  const { stdout } = await runHere(copyOf('pilot.mjs'), 'arena --pilot pilot.mjs --json');
  const { games, wins, errors } = JSON.parse(stdout);
  expect(games).toBe(100);
  expect(wins).toBeGreaterThanOrEqual(95);
  expect(errors).toBe(0);
});

test.skipIf(!hasPython)('the contest in docs/bots.md ranks the example above the first pilot', async () => {
  const [, mine] = /```python\n([\s\S]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'));
  const box = sandbox({ 'mine.py': mine, 'pilot.py': readFileSync('examples/pilot.py') });
  const { lines } = await runHere(
    box,
    'arena --pilot mine.py --pilot pilot.py --bot hunter --bots 3 --games 10 --json',
  );
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { entrant: 'pilot.py', errors: 0 },
    { entrant: 'mine.py', errors: 0 },
  ]);
});

test("the descent's example makes no error, and outscores the random pilot", async () => {
  const box = copyOf('descent.mjs');
  const { lines } = await runHere(box, 'arena descent --pilot random --pilot descent.mjs --games 10 --json');
  const reports = lines.map((line) => JSON.parse(line));
  expect(reports).toMatchObject([
    { entrant: 'descent.mjs', errors: 0, unfinished: 0 },
    { entrant: 'random', errors: 0 },
  ]);
  expect(reports[0].meanScore).toBeGreaterThan(reports[1].meanScore);
});
