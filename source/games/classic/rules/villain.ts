// The rules for a person in a bot's seat: taking it, playing it, and handing it back.
import { omit } from 'es-toolkit';
import { invalidCommand, MOVE_PHRASES } from '../../../engine/commands.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { step } from '../../../grid/geometry.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { isAboutToLook } from '../ai/classic-bot.ts';
import { moveBot } from './bots.ts';
import { parseCommand } from './commands.ts';
import { arrivalNews, departureNews } from './party.ts';
import { drawLook } from './sight.ts';
import { isSleepTurn } from './sleep.ts';
import type { ClassicState } from './state.ts';
import { tileAt, WALL } from './tiles.ts';
import { applyVillainSight } from './villain-sight.ts';

export const VILLAIN_PHRASES: readonly string[] = ['WAIT', 'LOOK', 'QUIT', ...MOVE_PHRASES];

export function takeSeat(state: ClassicState, seat: Seat, name: string): Result<ClassicState> {
  const index = seat - state.humans.length;
  // A player who has moved this turn may have counted on the bot's pause to LOOK, so the villain keeps it.
  const isMidTurn = state.seat > 0 && state.seat < seat;
  const owesPause = isMidTurn && state.strategy === 'classic' && isAboutToLook(itemAt(state.bots, index));
  const villain = owesPause ? { name, pausesOn: state.turns } : { name };
  const sleep = isSleepTurn(state.turns) ? ({ asleep: true } as const) : {};
  return {
    state: applyVillainSight({ ...state, bots: updateAt(state.bots, index, { villain, ...sleep }) }),
    replies: [arrivalNews(name)],
  };
}

/** The bot starts afresh, as its picture and its plans were made somewhere else. */
export function handBack(state: ClassicState, seat: Seat): Result<ClassicState> {
  const index = seat - state.humans.length;
  const bot = itemAt(state.bots, index);
  if (!bot.villain) return { state, replies: [] };
  const bots = state.bots.with(index, { ...omit(bot, ['villain']), look: null, memory: null });
  return { state: { ...state, bots }, replies: [departureNews(bot.villain.name)] };
}

/** Only a step or a wait takes the turn, since a hunter sees for free. */
export function actAsVillain(state: ClassicState, seat: Seat, line: string): Result<ClassicState> {
  const command = parseCommand(line);
  const { at } = itemAt(state.bots, seat - state.humans.length);
  const takeTurn = (reply: string): Result<ClassicState> => {
    const result = moveBot(state, seat, { command: line });
    return { ...result, replies: [reply, ...result.replies] };
  };
  switch (command.verb) {
    case 'move': {
      const { x, y } = step(at, command.direction);
      return takeTurn(tileAt(state, x, y) === WALL ? 'Fail' : 'Success');
    }
    case 'wait':
      return takeTurn('You wait');
    case 'look':
      return { state, replies: drawLook(state, at) };
    case 'quit':
      return handBack(state, seat);
    case 'pickup':
    case 'gold':
    case 'hello':
      return { state, replies: ['Gold is nothing to you but bait.'] };
    case 'invalid':
      return { state, replies: [invalidCommand(line, VILLAIN_PHRASES)] };
  }
}
