// The arena measures how hard a game is: the autopilot plays it many times, with no screen and no recording.
import { mean, median } from 'es-toolkit';
import type { Advisor, Tallies } from '../engine/arena.ts';
import { isMilestone } from '../engine/events.ts';
import type { Outcome } from '../engine/rules.ts';
import { countEach, itemAt } from '../util/lists.ts';
import { adviceFor, hasStalled, type Match, playCommand } from './turn.ts';

/** How one of the arena's games went. */
export interface GameResult {
  readonly seed: string;
  readonly turns: number;
  /** Undefined if the autopilot stalled. */
  readonly outcome: Outcome | undefined;
  /** The game's own figures, if it has any. */
  readonly tallies?: Tallies | undefined;
}

/** Plays a game to its end: by the autopilot, exactly as `--auto` would, unless another pilot is given. */
export function playToEnd(match: Match, start: unknown, advise?: Advisor): GameResult {
  let state = start;
  let lastMilestoneTurn = 0;
  const { rules, pilot, arena } = match.game;
  const piloted = advise ? { ...match, game: { ...match.game, pilot: { ...pilot, advise } } } : match;
  for (;;) {
    const { outcome, turns } = rules.progress(state);
    if (outcome || hasStalled(match.game, state, turns - lastMilestoneTurn))
      return { seed: match.seed, turns, outcome, tallies: arena?.tally(state) };
    const seat = itemAt(rules.seatsToAct(state), 0);
    const result = playCommand(match, state, seat, adviceFor(piloted, state, seat).command);
    state = result.state;
    if (result.events.some(isMilestone)) lastMilestoneTurn = rules.progress(state).turns;
  }
}

/** Wilson's 95% interval, which, unlike the normal approximation, is still right near 0% and 100%. */
function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}

/** Many games summed up. `dod arena --json` prints these fields, so their names are fixed. */
export interface ArenaReport {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly unfinished: number;
  readonly winRate: number;
  /** The 95% confidence interval of `winRate`. */
  readonly interval: readonly [low: number, high: number];
  readonly medianTurns: number;
  readonly meanTurns: number;
  readonly shortestTurns: number;
  readonly longestTurns: number;
  /** How many losses each cause had, commonest first. */
  readonly causes: Readonly<Record<string, number>>;
  /** A loss of middling length, by the commonest cause. */
  readonly typicalLossSeed: string | null;
}

export function summarise(results: readonly GameResult[]): ArenaReport {
  const sorted = results.toSorted((a, b) => a.turns - b.turns);
  const turns = sorted.map((result) => result.turns);
  const games = results.length;
  const wins = results.filter(({ outcome }) => outcome?.won).length;
  const lost = sorted.flatMap(({ outcome, seed }) =>
    outcome && !outcome.won ? { cause: outcome.cause, seed } : [],
  );
  const causes = [...countEach(lost.map(({ cause }) => cause))].sort((a, b) => b[1] - a[1]);
  const [commonestCause] = causes[0] ?? [];
  const typical = lost.filter(({ cause }) => cause === commonestCause);
  return {
    games,
    wins,
    losses: lost.length,
    unfinished: games - wins - lost.length,
    winRate: wins / games,
    interval: wilsonInterval(wins, games),
    medianTurns: median(turns),
    meanTurns: mean(turns),
    shortestTurns: turns[0] ?? 0,
    longestTurns: turns.at(-1) ?? 0,
    causes: Object.fromEntries(causes),
    typicalLossSeed: typical[Math.floor(typical.length / 2)]?.seed ?? null,
  };
}
