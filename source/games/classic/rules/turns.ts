// The order of play. In one turn every player acts, and then every bot.

import type { Result } from '../../../engine/rules.ts';
import { applyLiveSight } from './sight.ts';
import { applySleep } from './sleep.ts';
import type { ClassicState } from './state.ts';
import { applyVillainSight } from './villain-sight.ts';

/** Hands play to the next seat, after what a command has done. */
export function passTurn({ state, replies, events = [] }: Result<ClassicState>): Result<ClassicState> {
  let { seat, turns } = state;
  do {
    seat = (seat + 1) % (state.humans.length + state.bots.length);
    if (seat === 0) turns++;
  } while (state.humans[seat]?.retired);
  const passed = { ...applyVillainSight(state), seat, turns };
  const next = turns > state.turns ? applySleep(passed) : passed;
  // The players need not look again after each bot: once all the bots have moved is enough.
  const isBetweenBots = seat > state.humans.length;
  return { state: isBetweenBots ? next : applyLiveSight(next), replies, events };
}
