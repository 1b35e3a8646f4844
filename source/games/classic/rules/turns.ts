// The order of play. In one turn every player acts, and then every bot.
import type { Result } from '../../../engine/rules.ts';
import { applyLiveSight } from './sight.ts';
import type { ClassicState } from './state.ts';

/** Hands play to the next seat, after what a command has done. */
export function passTurn({ state, replies, events = [] }: Result<ClassicState>): Result<ClassicState> {
  const seat = (state.seat + 1) % (state.humans.length + state.bots.length);
  const turns = seat === 0 ? state.turns + 1 : state.turns;
  const next = { ...state, seat, turns };
  // The players need not look again after each bot: once all the bots have moved is enough.
  const isBetweenBots = seat > state.humans.length;
  return { state: isBetweenBots ? next : applyLiveSight(next), replies, events };
}
