import { expect, test } from 'vitest';
import { sumTallies } from '../source/match/tallies.ts';
import { sandbox } from './support/cli.ts';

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

test('the descent is played by the pilot that is named, on several threads', () => {
  const report = JSON.parse(sandbox().run('arena descent --pilot random --games 50 --json').stdout);
  expect(report).toMatchObject({ pilot: 'random', wins: 0, losses: 50, unfinished: 0, winsByRelic: {} });
  expect(total(report.deathsByFloor)).toBe(50);
  expect(total(report.damageByCause)).toBeGreaterThanOrEqual(3 * 50);
});

test('the expert is the default, and the text has every section', () => {
  const { stdout } = sandbox().run('arena descent --games 1');
  expect(stdout).toMatch(/1 game by the expert pilot/);
  expect(stdout).toMatch(
    /Damage by cause\n.*Kills by cause\n +[\d.]+% .*Deaths by floor\n.*Wins by relic\n/s,
  );
});

test('a loss by another pilot is not offered for watching, as --auto would play it differently', () => {
  expect(sandbox().run('arena descent --pilot random --games 2').stdout).not.toContain('Watch');
});

test('a game without named pilots reports none', () => {
  expect(JSON.parse(sandbox().run('arena classic --games 1 --json').stdout)).not.toHaveProperty('pilot');
});

test.each([
  ['arena descent --pilot ace', '--pilot takes random, novice, greedy, expert or ascetic, not "ace"'],
  ['arena descent --pilot constructor', 'not "constructor"'],
  ['arena crawler --pilot expert', 'crawler has only its autopilot'],
  ['play descent --pilot expert', 'does not take --pilot'],
])('dod %s is refused', (args, message) => {
  const { status, stderr } = sandbox().run(args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
