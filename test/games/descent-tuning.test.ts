import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { PILOTS } from '../../source/games/descent/ai/pilots.ts';
import { possibleActions, possibleTurns, WAIT } from '../../source/games/descent/ai/turns.ts';
import { perform } from '../../source/games/descent/play/actions.ts';
import { workingCopy } from '../../source/games/descent/play/working-copy.ts';
import { neighboursOf } from '../../source/games/descent/rules/tiles.ts';
import { know } from '../../source/games/descent/view/knowledge.ts';
import { act, drawn, start } from './descent-drawing.ts';

const seeds = (count) => range(count).map(String);
const play = (state, ...lines) => lines.reduce((now, line) => act(now, 0, line).state, state);

test('a run opens with one sleeper, on the brink of a pit', () => {
  for (const seed of seeds(20)) {
    const { foes, tiles } = start({ seed }).board;
    const isOnBrink = ({ at }) => neighboursOf(at).some((tile) => tiles[tile] === '_');
    expect(foes.filter(({ asleep }) => asleep).map(isOnBrink)).toEqual([true]);
  }
});

test('taking a coin calls an arrival in that very round', () => {
  const arrivalsAfter = (drawing) =>
    drawn(drawing, { floor: { arrivalKinds: ['zombie'], arrivalSize: 1 } }).play('e, wait').board.arrivals
      .length;
  expect([arrivalsAfter('P....E'), arrivalsAfter('P$...E')]).toEqual([0, 1]);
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
