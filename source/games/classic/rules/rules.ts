// The rules of the classic game: pick up enough gold, then QUIT on an exit, before a bot catches you.
//
// Every function here is pure. It takes a state and returns a Result: the next state, the replies for people to
// read, and the events for code to read. Scripts depend on the replies' exact words.

import { invalidCommand } from '../../../engine/commands.ts';
import type { Progress, Result } from '../../../engine/rules.ts';
import type { Direction } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { samePoint, step } from '../../../grid/geometry.ts';
import { withTiles } from '../../../grid/tile-set.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { actAsVillain, bots } from './bots.ts';
import { PHRASES, parseCommand, REPLIES } from './commands.ts';
import { drawLook, reveal } from './sight.ts';
import { activeHumans, botIn, type ClassicState, EXIT, GOLD, retirementNews, tileAt, WALL } from './state.ts';
import { endGame, outcomeOf, passTurn } from './turns.ts';

/** Plays a line that a player typed. Every line takes their turn, valid or not. */
export function act(state: ClassicState, seat: Seat, line: string): Result<ClassicState> {
  if (botIn(state, seat)) return actAsVillain(state, seat, line);
  const command = parseCommand(line);
  switch (command.verb) {
    case 'move':
      return move(state, seat, command.direction);
    case 'pickup':
      return pickUp(state, seat);
    case 'look':
      return look(state, seat);
    case 'quit':
      return quit(state, seat);
    case 'hello':
      return passTurn({ state, replies: [`Gold to win: ${state.map.win}`] });
    case 'gold':
      return passTurn({ state, replies: [`Gold owned: ${state.gold}`] });
    case 'wait':
      return passTurn({ state, replies: [REPLIES.waited] });
    case 'invalid':
      return { ...passTurn({ state, replies: [invalidCommand(line, PHRASES)] }), isInvalid: true };
  }
}

/** Players may share a tile with each other, but to step on a bot that is awake loses. */
function move(state: ClassicState, seat: Seat, direction: Direction): Result<ClassicState> {
  const from = itemAt(state.humans, seat).at;
  const to = step(from, direction);
  if (tileAt(state, to.x, to.y) === WALL) return passTurn({ state, replies: [REPLIES.blocked] });

  const moved: Result<ClassicState> = {
    state: { ...state, humans: updateAt(state.humans, seat, { at: to }) },
    replies: [REPLIES.moved],
    events: [{ kind: 'move', actor: { seat }, from, place: to }],
  };
  const meetsBot = state.bots.some((bot) => !bot.asleep && samePoint(bot.at, to));
  return meetsBot ? endGame(moved, { kind: 'blundered', human: seat }) : passTurn(moved);
}

function pickUp(state: ClassicState, seat: Seat): Result<ClassicState> {
  const { at } = itemAt(state.humans, seat);
  const onGold = tileAt(state, at.x, at.y) === GOLD;
  if (!onGold) return passTurn({ state, replies: [REPLIES.nothingToPickUp(state.gold)] });

  const gold = state.gold + 1;
  return passTurn({
    state: { ...state, gold, taken: withTiles(state.taken, [at]) },
    replies: [REPLIES.pickedUp(gold)],
    events: [{ kind: 'gold', actor: { seat }, place: at }],
  });
}

function look(state: ClassicState, seat: Seat): Result<ClassicState> {
  const { at } = itemAt(state.humans, seat);
  return passTurn({ state: reveal(state, [at]), replies: drawLook(state, at) });
}

/** One player's QUIT wins or loses for the whole party. */
function quit(state: ClassicState, seat: Seat): Result<ClassicState> {
  const { at } = itemAt(state.humans, seat);
  const wins = tileAt(state, at.x, at.y) === EXIT && state.gold >= state.map.win;
  return endGame({ state, replies: [] }, { kind: wins ? 'escaped' : 'quit', human: seat });
}

export const hasRetired = ({ humans }: ClassicState, seat: Seat): boolean => humans[seat]?.retired ?? false;

/** The gold is the party's, so it stays. */
export function retire(before: ClassicState, seat: Seat): Result<ClassicState> {
  if (activeHumans(before).length === 1)
    return endGame({ state: before, replies: [] }, { kind: 'quit', human: seat });
  const state = { ...before, humans: updateAt(before.humans, seat, { retired: true }) };
  const result = { state, replies: [retirementNews(itemAt(state.humans, seat).name)] };
  return state.seat === seat ? passTurn(result) : result;
}

/** People act one at a time. */
export function seatsToAct(state: ClassicState): Seat[] {
  return state.ending || bots.seatToAct(state) !== undefined ? [] : [state.seat];
}

export function progress(state: ClassicState): Progress {
  return { turns: state.turns, gold: state.gold, mapName: state.map.name, outcome: outcomeOf(state) };
}
