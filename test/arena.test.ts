import { expect, test } from 'vitest';
import { descent } from '../source/games/descent/game.ts';
import { sumTallies } from '../source/match/tallies.ts';
import { sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test('counts are summed commonest first, and traits are ranked by their share of wins', () => {
  const game = (won, kills, relics) => ({ won, tallies: { counts: { kills }, traits: { relics } } });
  const report = sumTallies([
    game(false, { slam: 1 }, ['hook']),
    game(true, { pit: 3, slam: 1 }, ['hook', 'ward']),
    game(false, {}, []),
  ]);
  expect(Object.entries(report.counts.kills)).toEqual([
    ['pit', 3],
    ['slam', 2],
  ]);
  expect(Object.entries(report.traits.relics)).toEqual([
    ['ward', { games: 1, wins: 1 }],
    ['hook', { games: 2, wins: 1 }],
  ]);
});

test('the descent is played by the pilot that is named, on several threads', async () => {
  const report = JSON.parse(
    (await runHere(sandbox(), 'arena descent --pilot random --games 50 --json')).stdout,
  );
  expect(report).toMatchObject({ pilot: 'random', wins: 0, losses: 50, unfinished: 0, winsByRelic: {} });
  expect(Object.keys(report.rounds).sort()).toEqual(['contested', 'straight walk']);
  expect(total(report.deathsByFloor)).toBe(50);
  expect(total(report.damageByCause)).toBeGreaterThanOrEqual(3 * 50);
});

test('the expert is the default, and the text has every section', async () => {
  const { stdout } = await runHere(sandbox(), 'arena descent --games 1');
  expect(stdout).toMatch(/1 game by the expert pilot/);
  expect(stdout).toMatch(/Rounds\n(.*\n)? +[\d.]+% {2}straight walk +\d+\n/);
  expect(stdout).toMatch(
    /Damage by cause\n.*Kills by cause\n +[\d.]+% .*Deaths by floor\n.*Wins by relic\n.*Wins by boss\n/s,
  );
});

test('the autopilot of a game that does not name it is left out of the JSON', async () => {
  expect(JSON.parse((await runHere(sandbox(), 'arena classic --games 1 --json')).stdout)).not.toHaveProperty(
    'pilot',
  );
});

test('the help names every pilot of the descent', async () => {
  const { stdout } = await runHere(sandbox(), 'arena --help');
  for (const pilot of Object.keys(descent.arena.pilots)) expect(stdout).toContain(pilot);
});

test.each([
  ['arena descent --pilot ace', '--pilot takes random, novice, greedy, expert, ascetic or delver, not "ace"'],
  ['arena descent --pilot constructor', 'not "constructor"'],
  ['arena crawler --pilot greedy', '--pilot takes random, novice or expert, not "greedy"'],
  ['arena --pilot novice --pilot random --bot classic --bot hunter', 'a contest ranks one side'],
  ['arena --pilot novice --pilot NOVICE', '--pilot novice is entered twice'],
  ['arena --bot a.mjs --bot ./a.mjs', '--bot ./a.mjs is entered twice'],
  ['arena --bot hunter --bot', '--bot needs a value'],
  ['arena adventure --bot a.mjs --bot b.mjs', '--bot does not apply to the adventure game'],
  ['arena --games 10001 --keep kept', '--keep saves at most 10,000 games'],
  ['play --bot classic --bot hunter', 'dod play takes one --bot'],
])('dod %s is refused', async (args, message) => {
  const { status, stderr } = await runHere(sandbox(), args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
