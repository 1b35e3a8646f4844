import { sum } from 'es-toolkit';
import type { Outcome } from '../engine/game.ts';
import { countEach } from '../util/lists.ts';
import { adviceFor, hasStalled, type Match, playCommand } from './turn.ts';

export interface GameResult {
  readonly seed: string;
  readonly turns: number;
  /** Undefined if the autopilot stalled. */
  readonly outcome: Outcome | undefined;
}

/** Lets the autopilot play a game to its end, exactly as `--auto` would. */
export function playToEnd(match: Match, start: unknown): GameResult {
  let state = start;
  let lastEventTurn = 0;
  for (;;) {
    const { outcome, turns } = match.game.progress(state);
    if (outcome || hasStalled(match.game, state, turns - lastEventTurn))
      return { seed: match.seed, turns, outcome };
    const step = playCommand(match, state, adviceFor(match, state).command);
    state = step.state;
    if (step.events.length > 0) lastEventTurn = match.game.progress(state).turns;
  }
}

/** Wilson's 95% interval, which stays honest near 0% and 100%. */
function interval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}

export interface ArenaReport {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly unfinished: number;
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
  readonly medianTurns: number;
  readonly meanTurns: number;
  readonly shortestTurns: number;
  readonly longestTurns: number;
  /** Commonest first. */
  readonly causes: Readonly<Record<string, number>>;
  /** A loss of middling length, by the commonest cause. */
  readonly typicalLossSeed: string | null;
}

export function summarise(bouts: readonly GameResult[]): ArenaReport {
  const sorted = bouts.toSorted((a, b) => a.turns - b.turns);
  const turns = sorted.map((bout) => bout.turns);
  const games = bouts.length;
  const wins = bouts.filter(({ outcome }) => outcome?.won).length;
  const lost = sorted.flatMap(({ outcome, seed }) =>
    outcome && !outcome.won ? { cause: outcome.cause, seed } : [],
  );
  const causes = [...countEach(lost.map(({ cause }) => cause))].sort((a, b) => b[1] - a[1]);
  const typical = lost.filter(({ cause }) => cause === causes[0]?.[0]);
  return {
    games,
    wins,
    losses: lost.length,
    unfinished: games - wins - lost.length,
    winRate: wins / games,
    interval: interval(wins, games),
    medianTurns: ((turns[(games - 1) >> 1] ?? 0) + (turns[games >> 1] ?? 0)) / 2,
    meanTurns: sum(turns) / games,
    shortestTurns: turns[0] ?? 0,
    longestTurns: turns.at(-1) ?? 0,
    causes: Object.fromEntries(causes),
    typicalLossSeed: typical[typical.length >> 1]?.seed ?? null,
  };
}
