import { difference, range, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { LESSONS } from '../../source/games/descent/content/lessons.ts';
import { MOST_PERIL } from '../../source/games/descent/content/perils.ts';
import { enterFloor, enterLesson } from '../../source/games/descent/play/run.ts';
import { countSteps, UNREACHABLE } from '../../source/games/descent/rules/steps.ts';
import { terrainIn } from '../../source/games/descent/rules/terrain.ts';
import { OFFSET } from '../../source/games/descent/rules/tiles.ts';
import { act, isShownMarked, sceneFor, seatsToAct, start } from './descent-drawing.ts';

const setups = fc.record({
  seed: fc.nat().map(String),
  peril: fc.integer({ min: 0, max: MOST_PERIL }),
  players: fc.integer({ min: 1, max: 4 }),
});

const dealt = new Map();

/** Every floor of a run, the lair last. The tests meet the same setups, so each is dealt once. */
function floorsOf(setup) {
  const key = JSON.stringify(setup);
  if (!dealt.has(key)) {
    const first = start(setup);
    const rest = range(2, LAIR_DEPTH + 1).map((depth) => enterFloor(first, depth, first.board.players, 0));
    dealt.set(key, [first, ...rest]);
  }
  return dealt.get(key);
}

const forAnyRun = (check) => fc.assert(fc.property(setups, (setup) => check(floorsOf(setup))));

/** Steps to a tile, by a way that moves no keg and crosses nothing harmful. */
const clearSteps = ({ tiles, kegs }, goal) =>
  countSteps(goal, (tile) => {
    const { impassable, harmful } = terrainIn(tiles, tile);
    return !impassable && !harmful && !kegs.some(({ at }) => at === tile);
  });

/** One player walks to the key and the exit, by the rules, with the foes taken away. Their friends wait. */
function walkThrough(floor, walker) {
  let state = {
    ...floor,
    board: { ...floor.board, foes: [], floor: { ...floor.board.floor, arrivalKinds: [] } },
  };
  const ways = new Map(
    [state.board.key, state.board.floor.exit].map((goal) => [goal, clearSteps(state.board, goal)]),
  );
  while (!state.shrine && !state.ending) {
    const { key, floor, players } = state.board;
    const steps = ways.get(key ?? floor.exit);
    const { at } = players[walker];
    const [seat] = seatsToAct(state);
    const direction = seat === walker && DIRECTIONS.find((each) => steps[at + OFFSET[each]] < steps[at]);
    ({ state } = act(state, seat, direction || 'WAIT'));
  }
  return state;
}

test('every floor can be finished on foot, unhurt and before the collapse, with no keg moved', () => {
  forAnyRun((floors) => {
    for (const floor of floors.slice(0, -1)) {
      const { shrine, damage } = walkThrough(floor, floor.depth % floor.board.players.length);
      expect({ finished: shrine !== null, damage }).toEqual({ finished: true, damage: {} });
    }
  });
});

test("every coin can be reached, and so can the dragon and the lair's kegs", () => {
  forAnyRun((floors) => {
    for (const { board } of floors) {
      const steps = countSteps(board.players[0].at, (tile) => !terrainIn(board.tiles, tile).impassable);
      const bosses = board.foes.filter(({ kind }) => FOES[kind].boss).map(({ at }) => at);
      const goals = [...board.coins, ...board.floor.kegPads, ...bosses];
      expect(goals.filter((tile) => steps[tile] === UNREACHABLE)).toEqual([]);
    }
    const { foes, floor } = floors.at(-1).board;
    expect(foes.filter(({ kind }) => FOES[kind].boss)).toHaveLength(1);
    expect(Math.min(floor.kegPads.length, floor.arrivalKinds.length)).toBeGreaterThan(0);
  });
});

test('everything starts on a tile of its own, and no player on a mark', () => {
  forAnyRun((floors) => {
    for (const state of floors) {
      const { players, foes, kegs, coins, key, floor, tiles } = state.board;
      const taken = [
        ...[...players, ...foes, ...kegs].map(({ at }) => at),
        ...coins,
        key ?? [],
        floor.exit ?? [],
      ].flat();
      expect(uniq(taken)).toEqual(taken);
      expect(taken.filter((tile) => terrainIn(tiles, tile).impassable)).toEqual([]);
      const scene = sceneFor(state);
      expect(players.filter(({ at }) => isShownMarked(scene, at))).toEqual([]);
    }
  });
});

test('no floor brings more than two things that the lessons and the floors above did not', () => {
  const thingsOn = ({ board: { foes, kegs, tiles, floor } }) =>
    uniq([
      ...foes.map(({ kind }) => kind),
      ...floor.arrivalKinds,
      ...kegs.map(() => 'keg'),
      ...[...tiles].map((symbol) => terrainIn(symbol, 0).kind),
    ]);
  const first = start();
  const taught = LESSONS.flatMap((_, lesson) => thingsOn(enterLesson(first, lesson, first.board.players)));
  forAnyRun((floors) => {
    const known = [...taught];
    for (const floor of floors) {
      const news = difference(thingsOn(floor), known);
      expect(news.length, `floor ${floor.depth} brings ${news}`).toBeLessThanOrEqual(2);
      known.push(...news);
    }
  });
});
