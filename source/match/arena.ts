// The arena measures how hard a game is: the autopilot plays it many times, with no screen and no recording.

import { mapValues, mean, median } from 'es-toolkit';
import type { Headway } from '../engine/arena.ts';
import { isMilestone } from '../engine/events.ts';
import type { Outcome } from '../engine/rules.ts';
import { atSeat } from '../engine/viewer.ts';
import type { Tallies } from '../extras/tallies.ts';
import { tallierOf } from '../extras/tallies.ts';
import { countEach, itemAt } from '../util/lists.ts';
import { foldText } from '../util/text.ts';
import type { Entry } from './session.ts';
import { sumCounts } from './tallies.ts';
import { adviceFor, hasStalled, type Match, MOST_COMMANDS_A_TURN, playCommand } from './turn.ts';

/** The two sides of a game, by the flags that name their players. */
export const SIDES = ['pilot', 'bot'] as const;
export type ArenaSide = (typeof SIDES)[number];

export interface GameResult {
  readonly seed: string;
  readonly turns: number;
  /** Undefined if the game stalled. */
  readonly outcome: Outcome | undefined;
  /** Whether it was lost because the pilot gave up. */
  readonly gaveUp: boolean;
  readonly score: number;
  readonly headway: Headway;
  /** Whether each side ever did more than wait. */
  readonly moved: Readonly<Record<ArenaSide, boolean>>;
  /** The game's own figures, if it has any. */
  readonly tallies?: Tallies | undefined;
}

/** Plays a game to its end, exactly as `--auto` would. */
export function playToEnd(
  match: Match,
  start: unknown,
  onEntry?: (entry: Entry, state: unknown) => void,
): GameResult {
  const { rules, pilot, presenter, arena } = match.game;
  const tallier = tallierOf(match.game);
  const moved = { pilot: false, bot: false };
  const samples: Tallies['counts'][] = [];
  let state = start;
  let progress = rules.progress(state);
  let lastMilestoneTurn = 0;
  let commandsThisTurn = 0;
  let gaveUp = false;
  const isStuck = (): boolean =>
    commandsThisTurn >= MOST_COMMANDS_A_TURN ||
    hasStalled(match.game, state, progress.turns - lastMilestoneTurn);

  while (!progress.outcome && !isStuck()) {
    if (tallier) samples.push(tallier.countsAt(state));
    const seat = itemAt(rules.seatsToAct(state), 0);
    const { command } = adviceFor(match, state, seat);
    const { state: next, replies, replyKinds, events } = playCommand(match, state, seat, command);
    const after = rules.progress(next);
    onEntry?.({ kind: 'auto', seat, command, replies, replyKinds, events }, next);
    if (after.outcome?.won === false)
      gaveUp = pilot.caution(presenter.know(state, atSeat(seat)), command)?.quits ?? false;
    moved.pilot ||= next !== state && foldText(command) !== foldText(rules.passCommand ?? '');
    moved.bot ||= events.some(({ actor }) => 'foe' in actor);
    if (events.some(isMilestone)) lastMilestoneTurn = after.turns;
    commandsThisTurn = after.turns === progress.turns ? commandsThisTurn + 1 : 0;
    state = next;
    progress = after;
  }
  const { turns, outcome } = progress;
  const score = arena.score(state);
  const headway = arena.headway(state);
  const last = tallier?.tally(state);
  const tallies = last && {
    ...last,
    counts: mapValues(last.counts, (counts, heading) =>
      sumCounts([counts, ...samples.map((each) => each[heading] ?? {})]),
    ),
  };
  return { seed: match.seed, turns, outcome, gaveUp, score, headway, moved, tallies };
}

/** Wilson's 95% interval, which, unlike the normal approximation, is still right near 0% and 100%. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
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
