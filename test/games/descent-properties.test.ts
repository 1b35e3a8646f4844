import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { MOST_PERIL } from '../../source/games/descent/content/perils.ts';
import { RELICS } from '../../source/games/descent/content/relics.ts';
import { descent } from '../../source/games/descent/game.ts';
import { perform, refusalOf } from '../../source/games/descent/play/actions.ts';
import { commandFor } from '../../source/games/descent/play/commands.ts';
import { enterFloor } from '../../source/games/descent/play/run.ts';
import { workingCopy } from '../../source/games/descent/play/working-copy.ts';
import { RELIC_IDS } from '../../source/games/descent/rules/board.ts';
import { terrainIn } from '../../source/games/descent/rules/terrain.ts';
import { deepFreeze } from '../support/games.ts';
import { act, isShownMarked, sceneFor, seatsToAct, start } from './descent-drawing.ts';

const COMMANDS_A_GAME = 120;
/** Enough for careless players to live through a good many fights. */
const HEARTS = 12;

const setups = fc.record({
  seed: fc.nat().map(String),
  depth: fc.integer({ min: 1, max: LAIR_DEPTH }),
  peril: fc.integer({ min: 0, max: MOST_PERIL }),
  alarmed: fc.boolean(),
  party: fc.array(
    fc.record({
      relics: fc.shuffledSubarray([...RELIC_IDS]),
      hearts: fc.constantFrom(1, 2, HEARTS, HEARTS),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

function begin({ seed, depth, peril, alarmed, party }) {
  const heroes = party.map((hero, seat) => ({
    name: `P${seat + 1}`,
    maxHearts: HEARTS,
    retired: false,
    ...hero,
  }));
  const state = enterFloor(start({ seed, peril }), depth, heroes, 0);
  return { ...state, board: { ...state.board, alarmed } };
}

function chooseAction({ board, shrine }, seat, random) {
  const player = board.players[seat];
  const actions = DIRECTIONS.flatMap((direction) => [
    { verb: 'move', direction },
    ...player.relics
      .filter((relic) => RELICS[relic].ability)
      .map((relic) => ({ verb: 'use', relic, direction })),
  ]).filter((action) => !shrine && !refusalOf(board, player, action));
  return random.pick([...actions, { verb: 'wait' }]);
}

/** Plays games at random, seats in any order, and yields each command with the frozen states round it. */
function* movesOf(setup, oddsOfQuitting = 0) {
  const random = randomFor(setup.seed, 'test');
  let before = deepFreeze(begin(setup));
  for (let count = 0; count < COMMANDS_A_GAME && !before.ending; count++) {
    const seat = random.pick(seatsToAct(before));
    const action = chooseAction(before, seat, random);
    const quits = oddsOfQuitting > 0 && random.pick([true, ...new Array(oddsOfQuitting).fill(false)]);
    const after = deepFreeze(act(before, seat, quits ? 'QUIT' : commandFor(action)).state);
    yield { before, seat, action, after };
    before = after;
  }
}

test('whoever ends their turn on a tile that their screen does not mark is never hurt', () => {
  const seen = { safe: 0, hurt: 0 };
  fc.assert(
    fc.property(setups, (setup) => {
      const endedOnMark = new Set();
      for (const { before, seat, action, after } of movesOf(setup)) {
        if (before.shrine) continue;
        // The board as the action left it, which is the moment that a turn ends at.
        const board = workingCopy(before.board);
        const player = board.players[seat];
        perform(board, player, action);
        if (player.actions === 0 && isShownMarked(sceneFor({ ...before, board }, seat), player.at))
          endedOnMark.add(seat);

        const roundIsOver = after.turns > before.turns;
        for (const [each, { hearts }] of board.players.entries()) {
          const lost = hearts - after.board.players[each].hearts;
          expect(lost).toBeLessThanOrEqual(roundIsOver && endedOnMark.has(each) ? 1 : 0);
          if (roundIsOver && hearts > 0) seen[lost > 0 ? 'hurt' : 'safe']++;
        }
        // An action can pass a heart to a friend, but never costs the party one.
        const heartsOn = ({ players }) => players.reduce((sum, { hearts }) => sum + hearts, 0);
        expect(heartsOn(board)).toBe(heartsOn(before.board));
        if (roundIsOver) endedOnMark.clear();
      }
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
  expect(Math.min(seen.safe, seen.hurt)).toBeGreaterThan(200);
});

test('no state is changed in place, each passes its schema, and someone can act until the end', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      for (const { before, after } of movesOf(setup, 60)) {
        expect(after).not.toBe(before);
        expect(descent.saved.restore(JSON.parse(JSON.stringify(after)), descent.saved.version)).toEqual(
          after,
        );
        expect(seatsToAct(after).length === 0).toBe(after.ending !== null);
        for (const seat of seatsToAct(after)) expect(after.board.players[seat].hearts).toBeGreaterThan(0);
      }
    }),
  );
});

test('taking back an action leaves no trace of it', () => {
  let count = 0;
  fc.assert(
    fc.property(setups, (setup) => {
      for (const { before, seat, after } of movesOf(setup, 60)) {
        if (!after.takeBack) continue;
        expect(act(after, seat, 'BACK').state).toEqual({ ...before, takeBack: null });
        count++;
      }
    }),
  );
  expect(count).toBeGreaterThan(200);
});

test('no two things share a tile, and only a ghost is ever in a wall or over a pit', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      for (const { after } of movesOf(setup, 60)) {
        const { players, foes, kegs, tiles } = after.board;
        const pieces = [...players.filter(({ retired }) => !retired), ...foes, ...kegs];
        expect(new Set(pieces.map(({ at }) => at)).size).toBe(pieces.length);
        expect(
          pieces.filter(({ at, kind }) => terrainIn(tiles, at).impassable && !FOES[kind]?.phases),
        ).toEqual([]);
      }
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test('the collapse ends every run, however long its players wait', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      let state = begin(setup);
      // One round more than their hearts, for a relic that turns a hit aside.
      const lastRound = state.board.floor.collapseAt + HEARTS + 1;
      while (!state.ending && state.board.round <= lastRound)
        ({ state } = act(state, seatsToAct(state)[0], 'WAIT'));
      expect(state.ending).not.toBeNull();
    }),
  );
});
