import { difference, range, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { objectiveFor } from '../../source/games/descent/ai/evaluation.ts';
import { planOneTurn, planTwoTurns } from '../../source/games/descent/ai/planner.ts';
import { FLOOR_KINDS } from '../../source/games/descent/content/floor-kinds.ts';
import { BOSSES, FOES } from '../../source/games/descent/content/foes.ts';
import { goalOf } from '../../source/games/descent/content/goals.ts';
import { hasNoDeadEnd, plansOf, walledIn } from '../../source/games/descent/maps/ground.ts';
import { BASIC_FOES, LAIR_CURSES } from '../../source/games/descent/maps/stairs.ts';
import { commandFor } from '../../source/games/descent/play/commands.ts';
import { harmAt } from '../../source/games/descent/play/marks.ts';
import { CURSE_IDS, FLOOR_KIND_IDS, isCollapsing } from '../../source/games/descent/rules/board.ts';
import { movesToPlate, UNREACHABLE } from '../../source/games/descent/rules/steps.ts';
import { terrainIn } from '../../source/games/descent/rules/terrain.ts';
import { tilesInside } from '../../source/games/descent/rules/tiles.ts';
import { checkAFew, deal, FLOORS, PARTY_SIZES } from './descent-dealing.ts';
import { act, LAIR_DEPTH, seatsToAct, start } from './descent-drawing.ts';

/** Whether a floor can be finished is tested here, and not at what cost, so these players can afford to be hurt. */
const STURDY = { hearts: 99, maxHearts: 99, relics: [] };

const openTiles = ({ floor, tiles }) =>
  tilesInside(floor).filter((tile) => !terrainIn(tiles, tile).impassable);

test.each(FLOOR_KIND_IDS.filter((kind) => kind !== 'lesson'))(
  'every plan of the %s is 12 by 7, with no dead end',
  (kind) => {
    expect(plansOf(kind)).not.toEqual([]);
    for (const plan of plansOf(kind)) {
      expect(plan.map((row) => row.length)).toEqual(Array(7).fill(12));
      expect(hasNoDeadEnd(walledIn(plan)), plan.join('\n')).toBe(true);
    }
  },
);

test.each([
  ['a nook', ['.#..........']],
  ['a room with one door', ['..#.........', '..#.........', '#.#.........']],
  ['a room with none', ['..#.........', '..#.........', '___.........']],
])('%s is a dead end', (_what, top) => {
  expect(hasNoDeadEnd(walledIn(range(7).map((row) => top[row] ?? '.'.repeat(12))))).toBe(false);
});

/** Everything starts on a tile of its own, from which there is a way to all the rest. */
function checkPlaces(board) {
  const { players, foes, kegs, coins, key, goalPiece, floor, tiles } = board;
  const pieces = [players, foes, kegs, goalPiece ?? []].flat().map(({ at }) => at);
  const taken = [pieces, coins, key ?? [], floor.exit ?? []].flat();
  expect(uniq(taken)).toEqual(taken);
  expect(difference(taken, openTiles(board))).toEqual([]);
  expect(hasNoDeadEnd(tiles)).toBe(true);
}

/** One player meets the goal by the rules, with the foes, kegs and friends out of the way. */
function checkWalk(first) {
  const { floor, players } = first.board;
  const [walker] = players.slice(-1);
  let state = {
    ...first,
    board: {
      ...first.board,
      players: [walker],
      foes: [],
      kegs: [],
      arrivals: [],
      nextArrival: 999,
      floor: { ...floor, arrivalKinds: [] },
    },
  };
  const workLeft = ({ board }) => (board.cleared ? -1 : goalOf(board).stepsToGo(board, board.players[0].at));
  while (!state.shrine && state.board.round < floor.collapseAt) {
    const tries = floor.goal === 'captive' ? [] : DIRECTIONS.map((way) => act(state, 0, way).state);
    state = tries.find((next) => workLeft(next) < workLeft(state)) ?? act(state, 0, 'WAIT').state;
  }
  expect(state.shrine).not.toBeNull();
}

/** Wherever the idol is shoved, it can still be brought to its plate. */
function checkIdol(board) {
  const open = openTiles(board);
  const isStuck = (idol) =>
    open.some((player) => player !== idol && movesToPlate(board, idol, player) === UNREACHABLE);
  expect(open.filter(isStuck)).toEqual([]);
}

/** A captive is not under a mark before the player has moved, and never meets a foe that drifts through walls. */
function checkCaptive(board) {
  const kinds = [...board.foes.map(({ kind }) => kind), ...board.floor.arrivalKinds];
  expect(harmAt(board, board.goalPiece.at)).toBeUndefined();
  expect(kinds.filter((kind) => FOES[kind].phases)).toEqual([]);
}

/** A keybearer can be shoved, and so can be killed with no relic. */
function checkBearers({ foes, players }) {
  const bearers = foes.filter(({ hasKey }) => hasKey);
  expect(bearers.length).toBeGreaterThan(players.length);
  expect(bearers.filter(({ kind }) => FOES[kind].heavy || FOES[kind].phases)).toEqual([]);
}

/** What hurts the boss never runs out: kegs for the dragon, and foes that can be shoved for the colossus. */
function checkBoss(board) {
  const { kegPads, arrivalKinds, bossHearts } = board.floor;
  expect(board.foes.filter(({ kind }) => FOES[kind].boss)).toMatchObject([{ hearts: bossHearts }]);
  expect(Math.min(kegPads.length, arrivalKinds.length)).toBeGreaterThan(0);
  expect(difference(kegPads, openTiles(board))).toEqual([]);
  expect(arrivalKinds.filter((kind) => FOES[kind].heavy)).toEqual([]);
}

test.each(FLOORS)('%s can be finished before the collapse', (_name, floors) => {
  checkAFew(
    fc.property(floors, (floor) => {
      for (const size of PARTY_SIZES) {
        const state = deal(floor, Array(size).fill(STURDY));
        checkPlaces(state.board);
        if (floor.goal === 'boss') checkBoss(state.board);
        else if (floor.goal === 'bearers') checkBearers(state.board);
        else checkWalk(state);
        if (floor.goal === 'idol') checkIdol(state.board);
        if (floor.goal === 'captive') checkCaptive(state.board);
      }
    }),
  );
});

/** Ways to fight, tried in turn: how far to look ahead, and what a step toward the goal is worth. */
const TACTICS = [planOneTurn, planTwoTurns].flatMap((plan) =>
  [2, 4, 1, 20].map((haste) => ({ plan, haste })),
);

function isWonInTime(first, { plan, haste }) {
  let state = first;
  while (!state.shrine && !isCollapsing(state.board)) {
    const [seat] = seatsToAct(state);
    // The pilot is told that it has a Ward, so that it attacks and does not dodge.
    const players = state.board.players.map((player) => ({ ...player, relics: ['ward'] }));
    const board = { ...state.board, players };
    const action = plan(board, { ...objectiveFor(board, seat, false), haste });
    ({ state } = act(state, seat, commandFor(action)));
  }
  return state.shrine !== null;
}

const DEALT_KINDS = FLOOR_KIND_IDS.filter((kind) => FLOOR_KINDS[kind].weight > 0);
const FIGHTS = [
  ...[undefined, ...CURSE_IDS].map((curse) => ['keybearers', curse]),
  ...BOSSES.flatMap((boss) => [undefined, ...LAIR_CURSES].map((curse) => [boss, curse])),
].map(([foe, curse], index) => ({ foe, curses: curse ? [curse] : [], size: 1 + (index % 4), index }));

// A win is its own proof, but a pilot's loss proves nothing, so these seeds are fixed and are never fuzzed.
test.each(FIGHTS)(
  '$foe, with the curses $curses, can be beaten before the collapse by $size with no relic',
  ({ foe, curses, size, index }) => {
    const terms =
      foe === 'keybearers'
        ? {
            goal: 'bearers',
            depth: curses.length > 0 ? LAIR_DEPTH + 1 : LAIR_DEPTH - 1,
            kind: DEALT_KINDS[index % DEALT_KINDS.length],
          }
        : { goal: 'boss', boss: foe, depth: LAIR_DEPTH, kind: index % 3 === 0 ? 'forge' : 'lair' };
    const state = deal(
      { seed: `${index}`, peril: 0, prize: 'hoard', boss: 'dragon', curses, ...terms },
      Array(size).fill(STURDY),
    );
    expect(TACTICS.some((tactic) => isWonInTime(state, tactic))).toBe(true);
  },
);

test('each floor brings only the new foes that its stair showed, and two stairs are never alike', () => {
  checkAFew(
    fc.property(fc.nat().map(String), fc.infiniteStream(fc.constantFrom(0, 1)), (seed, ways) => {
      let state = start({ seed });
      // As far as the floor after the last curse.
      while (state.depth < LAIR_DEPTH + 10) {
        ({ state } = act({ ...state, board: { ...state.board, cleared: true } }, 0, 'WAIT'));
        const { met, boss, shrine } = state;
        const way = ways.next().value;
        expect(shrine.stairs[0].kind).not.toBe(shrine.stairs[1].kind);
        ({ state } = act(state, 0, `STAIR ${way + 1}`));
        const kinds = [...state.board.foes.map(({ kind }) => kind), ...state.board.floor.arrivalKinds];
        const savage = state.board.floor.curses.includes('savage') ? ['brute', 'hound'] : [];
        expect(
          difference(kinds, [...met, ...BASIC_FOES, boss, ...savage, ...shrine.stairs[way].newFoes]),
        ).toEqual([]);
      }
    }),
  );
});
