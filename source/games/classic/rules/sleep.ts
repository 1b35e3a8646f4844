// Villains sleep for the last five turns of every thirty, and explorers may walk over a sleeper. Without this, a
// person could block an exit, a coin or a corridor for ever. They all sleep at once, so two cannot take turns at it.
import { omit } from 'es-toolkit';
import type { Bot, ClassicState } from './state.ts';

const CYCLE = 30;
/** Enough to come from a safe distance, pick up a coin from under the sleeper, and get clear. */
const SLEEP_TURNS = 5;

export const SLEEP_RULE = 'Villains sleep for 5 turns in every 30, and explorers can then walk over them.';

/** 0 on a turn when the villains sleep. */
export const turnsUntilSleep = (turn: number): number => Math.max(0, CYCLE - SLEEP_TURNS - (turn % CYCLE));

export const isSleepTurn = (turn: number): boolean => turnsUntilSleep(turn) === 0;

/** Counting this turn, which must be one of sleep. */
export const turnsUntilWaking = (turn: number): number => CYCLE - (turn % CYCLE);

/** A bot that gets its seat back sleeps on, since an explorer may be standing on it. */
export function applySleep(state: ClassicState): ClassicState {
  if (!state.bots.some(({ villain, asleep }) => villain || asleep)) return state;
  const update = (bot: Bot): Bot => {
    if (!isSleepTurn(state.turns)) return omit(bot, ['asleep']);
    return bot.villain ? { ...bot, asleep: true } : bot;
  };
  return { ...state, bots: state.bots.map(update) };
}
