// The course of a run: its score, its stairs, going home and the Deep.
import { omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { CURSE_ROUNDS } from '../../source/games/descent/content/rewards.ts';
import { descent } from '../../source/games/descent/game.ts';
import { floorPay, MOST_STREAK, POINTS, scoreOf } from '../../source/games/descent/play/progress.ts';
import { FRESH_TALLY, SCORING_ROUNDS } from '../../source/games/descent/rules/board.ts';
import { drawn, LAIR_DEPTH } from './descent-drawing.ts';

const SLOW = { round: POINTS.quickRounds };

describe('a floor pays', () => {
  test('for being cleared, and for each round to spare', () => {
    expect(drawn('PE', { board: SLOW }).play('e').state.points).toEqual({ Floors: POINTS.floor });
    expect(drawn('PE').play('wait, e').state.points.Speed).toBe(POINTS.quickRound * (POINTS.quickRounds - 2));
  });

  test('for its best round of kills alone, which is cheered as it happens', () => {
    const game = drawn('##_## / ##Z## / _ZPZ_ / ##E##').play('e, w');
    expect(game.state.cheers).toMatchObject([{ text: `Double kill! +${4 * POINTS.multiKill}` }]);
    expect(game.play('n, s').state.points['Multi-kills']).toBe(4 * POINTS.multiKill);
  });

  test.each([
    [{ tally: { ...FRESH_TALLY, bestKills: 3 } }, 'Double kill! Beat 3 to score'],
    [{ round: SCORING_ROUNDS + 1 }, 'Double kill! Too late to score'],
  ])('nothing for a lesser or a late round of kills, and says why: %#', (board, why) => {
    expect(drawn('_ZPZ_E', { board }).play('e, w').replies).toContain(why);
  });

  test('times the streak, which an unhurt floor raises up to its limit', () => {
    const clear = (streak) => drawn('PE', { board: SLOW, run: { streak } }).play('e').state;
    expect([scoreOf(clear(2)), clear(1).streak, clear(MOST_STREAK).streak]).toEqual([
      2 * POINTS.floor,
      2,
      MOST_STREAK,
    ]);
  });

  test('once over after a hit, unless Ward took it', () => {
    const hit = (relics) => drawn('ZPE', { relics, board: SLOW, run: { streak: 2 } }).play('wait, e').state;
    expect([scoreOf(hit([])), hit([]).streak]).toEqual([POINTS.floor, 1]);
    expect([scoreOf(hit(['ward'])), hit(['ward']).streak]).toEqual([2 * POINTS.floor, 3]);
  });

  test('double at peril 4', () => {
    expect(scoreOf(drawn('PE', { board: SLOW, run: { peril: 4 } }).play('e').state)).toBe(2 * POINTS.floor);
  });
});

describe('the stairs', () => {
  test.each([
    ['stair 1', 0],
    ['wait', 0],
    ['stair 2', 1],
  ])('%s leads to the floor that it showed', (command, index) => {
    const game = drawn('PE').play('e');
    const stair = game.state.shrine.stairs[index];
    expect(game.play(command).board.floor).toMatchObject(omit(stair, ['newFoes']));
    expect(game.board.foes.map(({ kind }) => kind)).toEqual(expect.arrayContaining(stair.newFoes));
  });

  test.each([
    ['e', 'stair', 'Which stair?'],
    ['e', 'stair 0', 'Which stair?'],
    ['e', 'stair 3', 'Which stair?'],
    ['wait', 'stair 1', 'The stairs are at the shrine'],
  ])('after %s, %s is refused', (first, line, reply) => {
    const game = drawn('PE').play(first);
    const { state } = game;
    expect(game.play(line).state).toBe(state);
    expect(game.replies[0]).toContain(reply);
  });

  test.each(['dragon', 'colossus'])('both lead to the %s in the end', (boss) => {
    for (const command of ['stair 1', 'stair 2']) {
      const { board } = drawn('PE', { run: { depth: LAIR_DEPTH - 1, boss } }).play(`e, ${command}`);
      expect([board.floor.goal, board.foes[0].kind]).toEqual(['boss', boss]);
    }
  });

  test('to the lair are a plain way, and a cursed one that pays a trophy', () => {
    const [plain, wager] = ['stair 1', 'stair 2'].map(
      (command) => drawn('PE', { run: { depth: LAIR_DEPTH - 1 } }).play(`e, ${command}`).state,
    );
    expect([plain, wager].map(({ board }) => board.floor.curses.length)).toEqual([0, 1]);
    expect([plain, wager].map((state) => floorPay(state).Trophy)).toEqual([undefined, 400]);
  });

  test.each([{ kind: 'lesson' }, { newFoes: Array(99).fill('zombie') }])(
    'are not read if they cannot be dealt: %#',
    (change) => {
      const { state } = drawn('PE').play('e');
      const restore = (stairs) =>
        descent.saved.restore({ ...state, shrine: { ...state.shrine, stairs } }, descent.saved.version);
      expect(restore(state.shrine.stairs)).toBeDefined();
      expect(restore(state.shrine.stairs.map((stair) => ({ ...stair, ...change })))).toBeUndefined();
    },
  );
});

describe('past the boss', () => {
  const slain = () =>
    drawn('P.*D', { foe: { hearts: 1 }, board: SLOW, run: { depth: LAIR_DEPTH, boss: 'dragon' } }).play(
      'wait',
    );
  const deep = (drawing, options) =>
    drawn(drawing, {
      board: SLOW,
      run: { depth: LAIR_DEPTH + 2, points: { Floors: 1000 }, deepPoints: 70 },
      ...options,
    });
  const resultOf = ({ state }) => [descent.rules.progress(state).outcome?.won, scoreOf(state)];

  test('the run is won while it is still open, and no relic is sold', () => {
    const { state } = slain();
    expect(descent.scoring.standingOf(state)).toMatchObject({ hasWon: true, score: POINTS.boss });
    expect(state).toMatchObject({ ending: null, shrine: { offers: [[]] } });
  });

  test.each(['wait', 'quit'])("%s at a shrine goes home, with the Deep's points", (command) => {
    expect(resultOf(slain().play(command))).toEqual([true, POINTS.boss]);
    const game = deep('PE').play('e');
    expect(resultOf(game)).toEqual([undefined, 1000]);
    expect(resultOf(game.play(command))).toEqual([true, 1070 + 2 * POINTS.deepFloor]);
  });

  test.each([
    ['dying', 'wait'],
    ['giving up', 'quit'],
  ])("%s in the Deep is a win, without the Deep's points", (_how, command) => {
    const game = deep('PZ', { hearts: 1 }).play(command);
    expect([...resultOf(game), game.replies.at(-1)]).toEqual([true, 1000, expect.stringMatching(/^WIN/)]);
  });

  test('each stair adds a curse to those already taken', () => {
    const { stairs } = deep('PE', { floor: { curses: ['weary'] } }).play('e').state.shrine;
    expect(stairs.map(({ curses }) => curses)).toEqual(Array(2).fill(['weary', expect.any(String)]));
    expect(new Set(stairs.flatMap(({ curses }) => curses)).size).toBe(3);
  });

  test('Crumbling and Savage are dealt into the floor', () => {
    const { floor } = deep('PE', { floor: { curses: ['crumbling', 'savage'] } }).play('e, stair 1').board;
    expect([floor.collapseAt, floor.arrivalKinds.toSorted()]).toEqual([
      CURSE_ROUNDS.crumbling,
      ['brute', 'hound', 'zombie'],
    ]);
  });
});
