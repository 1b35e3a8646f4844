// The bots' side of the rules: what a bot is shown, and what its command does. How it decides is in ai/.

import { minBy, omit } from 'es-toolkit';
import type { ClassicObservation, Decision } from '../../../bot-api.ts';
import { invalidCommand, MOVE_PHRASES } from '../../../engine/commands.ts';
import type { Bots, BotTurn, Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { manhattan, samePoint, step } from '../../../grid/geometry.ts';
import { watchTurn } from '../../../grid/standing.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { BOT_KINDS, isAboutToLook, villainRestsOn } from '../ai/bot-kinds.ts';
import { parseCommand, REPLIES } from './commands.ts';
import { drawLook, isWatched, withinSight } from './sight.ts';
import {
  activeHumans,
  arrivalNews,
  type Bot,
  botIn,
  type ClassicState,
  departureNews,
  type Look,
  tileAt,
  WALL,
} from './state.ts';
import { BOT_ACTOR, endGame, isSleepTurn, passTurn } from './turns.ts';
import { applyVillainSight } from './villain-sight.ts';

const indexOfBot = (state: ClassicState, seat: Seat): number => seat - state.humans.length;

const lookFrom = (state: ClassicState, { at }: Bot): Look => ({
  centre: at,
  turn: state.turns,
  tiles: drawLook(state, at),
});

/** The alarm, moved to the nearest player that this bot can see, if it is of a kind that raises it. */
function updatedAlarm(state: ClassicState, bot: Bot): ClassicState['alarm'] {
  if (!BOT_KINDS[state.strategy].watchful) return null;
  const inSight = activeHumans(state).filter(({ at }) => withinSight(bot.at, at.x, at.y));
  const nearest = minBy(inSight, ({ at }) => manhattan(at, bot.at));
  return nearest ? { at: nearest.at, turn: state.turns } : state.alarm;
}

const rest = (): Decision => ({ command: 'WAIT' });

function prepareTurn(state: ClassicState, seat: Seat): BotTurn<ClassicObservation> {
  const bot = itemAt(state.bots, indexOfBot(state, seat));
  const { strategy, watchful, restsOn } = BOT_KINDS[state.strategy];
  return {
    strategy: restsOn(state.turns) ? rest : strategy,
    memory: bot.memory,
    observation: {
      game: 'classic',
      turn: state.turns,
      position: bot.at,
      look: watchful ? lookFrom(state, bot) : bot.look,
      alarm: updatedAlarm(state, bot),
    },
  };
}

/** A bot that walks into a wall stays where it is, and one that steps on a player ends the game. */
function moveBot(state: ClassicState, seat: Seat, decision: Decision): Result<ClassicState> {
  const index = indexOfBot(state, seat);
  const bot = itemAt(state.bots, index);
  if (bot.asleep) return passTurn({ state, replies: [] });
  const command = parseCommand(decision.command);
  const ahead = command.verb === 'move' ? step(bot.at, command.direction) : bot.at;
  const at = tileAt(state, ahead.x, ahead.y) === WALL ? bot.at : ahead;
  const look = command.verb === 'look' ? lookFrom(state, bot) : bot.look;
  // Null is a memory like any other, so `??` would not do.
  const memory = decision.memory === undefined ? bot.memory : decision.memory;
  const watched = isWatched(state, bot.at) && isWatched(state, at) ? watchTurn(bot, at) : bot;

  const acted: Result<ClassicState> = {
    state: {
      ...state,
      alarm: updatedAlarm(state, bot),
      bots: state.bots.with(index, { ...watched, at, look, memory }),
    },
    replies: [],
    events: samePoint(at, bot.at)
      ? []
      : [{ kind: 'move', actor: bot.villain ? { seat } : BOT_ACTOR, from: bot.at, place: at }],
  };
  const caught = state.humans.findIndex((human) => !human.retired && samePoint(human.at, at));
  return caught >= 0 ? endGame(acted, { kind: 'caught', human: caught }) : passTurn(acted);
}

/** The bot that acts next, if any. A villain's seat counts only while they rest or sleep, as that needs no key press. */
function seatToAct(state: ClassicState): Seat | undefined {
  const bot = botIn(state, state.seat);
  return bot && (!bot.villain || bot.asleep || villainRestsOn(bot.villain, state.turns))
    ? state.seat
    : undefined;
}

export const bots: Bots<ClassicState, ClassicObservation> = {
  seatToAct,
  prepareTurn,
  understands: (line) => ['move', 'look', 'wait'].includes(parseCommand(line).verb),
  act: (state, seat, decision) => moveBot(state, seat, botIn(state, seat)?.villain ? rest() : decision),
};

// The rules for a person in a bot's seat: taking it, playing it, and handing it back.

export const VILLAIN_PHRASES: readonly string[] = ['WAIT', 'LOOK', 'QUIT', ...MOVE_PHRASES];

export function takeSeat(state: ClassicState, seat: Seat, name: string): Result<ClassicState> {
  const index = indexOfBot(state, seat);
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
  const index = indexOfBot(state, seat);
  const bot = itemAt(state.bots, index);
  if (!bot.villain) return { state, replies: [] };
  const bots = state.bots.with(index, { ...omit(bot, ['villain']), look: null, memory: null });
  return { state: { ...state, bots }, replies: [departureNews(bot.villain.name)] };
}

/** Only a step or a wait takes the turn, since a hunter sees for free. */
export function actAsVillain(state: ClassicState, seat: Seat, line: string): Result<ClassicState> {
  const command = parseCommand(line);
  const { at } = itemAt(state.bots, indexOfBot(state, seat));
  const takeTurn = (reply: string): Result<ClassicState> => {
    const result = moveBot(state, seat, { command: line });
    return { ...result, replies: [reply, ...result.replies] };
  };
  switch (command.verb) {
    case 'move': {
      const { x, y } = step(at, command.direction);
      return takeTurn(tileAt(state, x, y) === WALL ? REPLIES.blocked : REPLIES.moved);
    }
    case 'wait':
      return takeTurn(REPLIES.waited);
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
