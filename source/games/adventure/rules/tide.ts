// The tide is a function of the turn, so no state holds it. Every game begins as it has just gone out.
import type { Exit, World } from './world.ts';

/** How the tide stands. */
export interface TideReading {
  readonly level: NonNullable<Exit['tide']>;
  /** Until it turns: at least 1. */
  readonly turnsLeft: number;
}

/** Undefined in a world with no tide. */
export function tideAt({ tide }: World, turns: number): TideReading | undefined {
  if (!tide) return undefined;
  const cycle = tide.low + tide.high;
  const phase = turns % cycle;
  return phase < tide.low
    ? { level: 'low', turnsLeft: tide.low - phase }
    : { level: 'high', turnsLeft: cycle - phase };
}

export const isShutByTide = (world: World, turns: number, { tide }: Exit): boolean =>
  tide !== undefined && tide !== tideAt(world, turns)?.level;

/** What is told if the tide has turned between two moments. */
export function tideNews(world: World, turnsBefore: number, turnsAfter: number): string[] {
  const level = tideAt(world, turnsAfter)?.level;
  if (level === tideAt(world, turnsBefore)?.level) return [];
  return [
    level === 'high'
      ? (world.tide?.rises ?? 'The tide comes in.')
      : (world.tide?.falls ?? 'The tide goes out.'),
  ];
}
