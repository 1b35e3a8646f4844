// The checks of each move use `assert`, as they run so often that `expect` would take much of the time.
import assert from 'node:assert/strict';
import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { RELICS } from '../../source/games/descent/content/relics.ts';
import { descent } from '../../source/games/descent/game.ts';
import { perform, refusalOf } from '../../source/games/descent/play/actions.ts';
import { commandFor } from '../../source/games/descent/play/commands.ts';
import { workingCopy } from '../../source/games/descent/play/working-copy.ts';
import { RELIC_IDS } from '../../source/games/descent/rules/board.ts';
import { terrainIn } from '../../source/games/descent/rules/terrain.ts';
import { deepFreeze } from '../support/games.ts';
import { checkAFew, deal, FLOORS, PARTY_SIZES } from './descent-dealing.ts';
import { act, isShownMarked, sceneFor, seatsToAct } from './descent-drawing.ts';

const COMMANDS_A_GAME = 50;
/** Enough for careless players to live through a good many fights. */
const HEARTS = 12;
const QUITS_ONE_IN = 80;

const heroes = fc.array(
  fc.record({
    relics: fc.shuffledSubarray([...RELIC_IDS]),
    hearts: fc.constantFrom(1, 2, HEARTS, HEARTS),
    maxHearts: fc.constant(HEARTS),
  }),
  { minLength: 4, maxLength: 4 },
);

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

/** Plays at random, seats in any order, and yields each command with the frozen states round it. Quitting has no action. */
function* movesFrom(first) {
  const random = randomFor(first.seed, 'test');
  let before = deepFreeze(first);
  for (let count = 0; count < COMMANDS_A_GAME && !before.ending; count++) {
    const seat = random.pick(seatsToAct(before));
    const action = random.int(1, QUITS_ONE_IN) === 1 ? undefined : chooseAction(before, seat, random);
    const after = deepFreeze(act(before, seat, action ? commandFor(action) : 'QUIT').state);
    yield { before, seat, action, after };
    before = after;
  }
}

/** Whoever ends their turn on a tile that their screen does not mark is never hurt. */
function checkMarks({ before, seat, action, after }, endedOnMark, seen) {
  if (before.shrine) return;
  // The board as the action left it, which is the moment that a turn ends at.
  const board = workingCopy(before.board);
  const player = board.players[seat];
  if (action) perform(board, player, action);
  if (action && player.actions === 0 && isShownMarked(sceneFor({ ...before, board }, seat), player.at))
    endedOnMark.add(seat);

  const roundIsOver = after.turns > before.turns;
  const hit = board.floor.curses.includes('brittle') ? 2 : 1;
  for (const [each, { hearts }] of board.players.entries()) {
    if (after.board.players[each].retired) continue;
    const lost = hearts - after.board.players[each].hearts;
    assert(lost <= (roundIsOver && endedOnMark.has(each) ? hit : 0), 'only a mark costs hearts');
    if (roundIsOver && hearts > 0) seen[lost > 0 ? 'hurt' : 'safe']++;
  }
  // An action can pass a heart to a friend, but never costs the party one.
  const heartsOn = ({ players }) => players.reduce((sum, { hearts }) => sum + hearts, 0);
  assert(heartsOn(board) >= heartsOn(before.board), 'an action costs no heart');
  if (roundIsOver) endedOnMark.clear();
}

/** The state passes its schema, and someone who is standing can act until the end. */
function checkState({ before, after }) {
  assert.notEqual(after, before);
  assert.notEqual(descent.saved.restore(after, descent.saved.version), undefined);
  assert.equal(seatsToAct(after).length === 0, after.ending !== null);
  assert(!seatsToAct(after).some((seat) => after.board.players[seat].hearts === 0), 'the fallen cannot act');
}

/** No two things share a tile, and only a ghost is ever in a wall or over a pit. */
function checkPieces({ after }) {
  const { players, foes, kegs, goalPiece, tiles } = after.board;
  const pieces = [players.filter(({ retired }) => !retired), foes, kegs, goalPiece ?? []].flat();
  assert.equal(new Set(pieces.map(({ at }) => at)).size, pieces.length);
  const stuck = pieces.filter(({ at, kind }) => terrainIn(tiles, at).impassable && !FOES[kind]?.phases);
  assert.deepEqual(stuck, []);
}

/** Taking back an action leaves no trace of it, but in what the player has been shown. */
function checkTakeBack({ before, seat, after }, seen) {
  if (!after.earlier) return;
  const played = (state) => omit(state, ['earlier', 'lastSeat', 'cheers', 'met']);
  assert.deepEqual(played(act(after, seat, 'BACK').state), played(before));
  seen.takenBack++;
}

test.each(FLOORS)('on %s, marks tell the truth, and every state is sound', (_name, floors) => {
  const seen = { safe: 0, hurt: 0, takenBack: 0 };
  checkAFew(
    fc.property(floors, heroes, (floor, party) => {
      for (const size of PARTY_SIZES) {
        const endedOnMark = new Set();
        let last = null;
        for (const move of movesFrom(deal(floor, party.slice(0, size)))) {
          checkMarks(move, endedOnMark, seen);
          checkState(move);
          checkPieces(move);
          checkTakeBack(move, seen);
          last = move.after;
        }
        expect(JSON.parse(JSON.stringify(last))).toEqual(last);
      }
    }),
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('the collapse ends every floor, however long its players wait', () => {
  fc.assert(
    fc.property(
      fc.oneof(...FLOORS.map(([, floors]) => floors)),
      heroes,
      fc.constantFrom(...PARTY_SIZES),
      (floor, party, size) => {
        let state = deal(floor, party.slice(0, size));
        // Two rounds more than their hearts, for Ward and Herb.
        const lastRound = state.board.floor.collapseAt + HEARTS + 2;
        while (!state.ending && !state.shrine && state.board.round <= lastRound)
          ({ state } = act(state, seatsToAct(state)[0], 'WAIT'));
        expect(state.ending ?? state.shrine).not.toBeNull();
      },
    ),
  );
});
