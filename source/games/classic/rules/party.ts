// Who is in the game: the players who have not retired, and the people who have taken a bot's seat.
import type { Point } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { samePoint } from '../../../grid/geometry.ts';
import type { Bot, ClassicState, Human } from './state.ts';

/** A person in a bot's seat. */
export interface Villain {
  readonly seat: Seat;
  readonly name: string;
}

export const activeHumans = ({ humans }: Pick<ClassicState, 'humans'>): Human[] =>
  humans.filter(({ retired }) => !retired);

/** Undefined for a player's seat. */
export const botIn = ({ bots, humans }: ClassicState, seat: Seat): Bot | undefined =>
  seat < humans.length ? undefined : bots[seat - humans.length];

export const villainsOf = ({ bots, humans }: ClassicState): Villain[] =>
  bots.flatMap(({ villain }, index) => (villain ? { seat: humans.length + index, name: villain.name } : []));

/** A sleeper is left out, as they catch nobody. */
export const villainAt = (state: ClassicState, at: Point): Villain | undefined =>
  villainsOf(state).find(({ seat }) => {
    const bot = botIn(state, seat);
    return bot && !bot.asleep && samePoint(bot.at, at);
  });

export const retirementNews = (name: string): string => `${name} has left the game.`;
export const arrivalNews = (name: string): string => `${name} takes a bot's seat, and joins the hunt.`;
export const departureNews = (name: string): string => `${name} leaves the hunt to the bot.`;
