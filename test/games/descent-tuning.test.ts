import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { PILOTS } from '../../source/games/descent/ai/pilots.ts';
import { possibleActions, possibleTurns, WAIT } from '../../source/games/descent/ai/turns.ts';
import { FLOOR_KINDS } from '../../source/games/descent/content/floor-kinds.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { perform } from '../../source/games/descent/play/actions.ts';
import { workingCopy } from '../../source/games/descent/play/working-copy.ts';
import { isFree } from '../../source/games/descent/rules/board.ts';
import { columnOf, WIDTH } from '../../source/games/descent/rules/tiles.ts';
import { know } from '../../source/games/descent/view/knowledge.ts';
import { act, start } from './descent-drawing.ts';

const seeds = (count) => range(count).map(String);
const play = (state, ...lines) => lines.reduce((now, line) => act(now, 0, line).state, state);

test('a run opens a step and a shove from putting a zombie in a pit', () => {
  for (const seed of seeds(20)) {
    const first = start({ seed });
    const inward = columnOf(first.board.players[0].at) < WIDTH / 2 ? 'MOVE E' : 'MOVE W';
    const { kills, damage } = play(first, inward, inward);
    expect({ pit: kills.pit, damage }).toEqual({ pit: 1, damage: {} });
  }
});

test('a nook with one way in is filled, to its mouth, unless it holds something', () => {
  const dug = (kept) => {
    const plan = new FloorPlan(randomFor('test'));
    plan.fill({ x: 1, y: 1, width: 3, height: 2 }, 'wall');
    plan.fill({ x: 2, y: 1, width: 1, height: 2 }, 'floor');
    fillNooks(plan, kept);
    return [1, 2, 3].map((y) => plan.at(y * WIDTH + 2));
  };
  expect(dug([])).toEqual(['wall', 'wall', 'floor']);
  expect(dug([WIDTH + 2])).toEqual(['floor', 'floor', 'floor']);
});

test('fire and webs count among the two new things of a floor, and hounds come early but never first', () => {
  for (const seed of seeds(200)) {
    const floors = planRun(seed);
    for (const { kind, newFoes } of floors) {
      const made = newFoes.flatMap((foe) => FOES[foe].brings ?? []);
      expect([...(FLOOR_KINDS[kind].brings ?? []), ...newFoes, ...made].length).toBeLessThanOrEqual(2);
    }
    expect([2, 3]).toContain(1 + floors.findIndex(({ newFoes }) => newFoes.includes('hound')));
  }
});

test('taking a coin calls an arrival in that very round', () => {
  const first = start({ seed: '1' });
  const north = first.board.players[0].at - WIDTH;
  expect(isFree(first.board, north)).toBe(true);
  const arrivalsAfter = (coins) =>
    play({ ...first, board: { ...first.board, coins } }, 'MOVE N', 'WAIT').board.arrivals.length;
  expect([arrivalsAfter([]), arrivalsAfter([north])]).toEqual([0, 1]);
});

/** Every board that a turn can end on, found the slow and obvious way. */
function everyEnding(before) {
  if (before.cleared || before.players[0].actions === 0) return [before];
  return [...possibleActions(before, before.players[0]), WAIT].flatMap((action) => {
    const board = workingCopy(before);
    perform(board, board.players[0], action);
    return everyEnding(board);
  });
}

test("the planner's short cuts miss no way to spend a turn, and invent none", () => {
  const distinct = (boards) => uniq(boards.map((board) => JSON.stringify(board))).sort();
  let state = start({ seed: '2', kit: 'trickster' });
  for (let count = 0; count < 200 && !state.ending; count++) {
    const { board, shrine } = state;
    if (!shrine)
      expect(distinct(possibleTurns(board, 0).map((turn) => turn.board))).toEqual(
        distinct(everyEnding(board)),
      );
    state = play(state, PILOTS.greedy(know(state, atSeat(0)), randomFor('test')).command);
  }
  expect(state.depth).toBeGreaterThan(1);
});
