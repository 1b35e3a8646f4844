// What a player is told at the end of a run.

import { difference } from 'es-toolkit';
import type { Attempt, ScoredGame, ScorePart, Scoring } from '../extras/scoring.ts';
import { formatList, formatNumber } from '../util/text.ts';
import { goalsLeft, nextGoal, thingsMet } from './career.ts';
import { countedTries, resultToShare } from './daily.ts';
import { areComparable, exclusionAmong, rankedRuns, type Unranked } from './ranking.ts';
import { attemptAt, distinctRuns, isFinished, isUnassisted, type Run } from './run.ts';

/** The end of a run, as it was just played. */
export interface FinalScore extends Attempt {
  readonly parts: readonly ScorePart[];
}

/** A final score, and what it means to its player. */
export interface Debrief extends FinalScore {
  /** A sentence on its rank, or on why it has none. */
  readonly rank: string;
  /** Whether it beat all the earlier ones. */
  readonly isRecord: boolean;
  /** What it has opened in the menus. */
  readonly opened: readonly string[];
  /** What it has added to the bestiary. */
  readonly discovered: readonly string[];
  readonly goal: string;
  /** The result to paste to friends, if this was the try that counts at a daily dungeon. */
  readonly share: readonly string[];
  /** The day whose par it can be measured against, if it was in a daily dungeon. */
  readonly parDay?: string | undefined;
  /** The expert's result there. A screen adds it once it has been worked out. */
  readonly par?: Attempt | undefined;
}

const REASONS: Readonly<Record<Unranked, string>> = {
  unfinished: 'its recording stops short',
  'taken over': 'it was taken over from a replay',
  assisted: 'it had undo, a hint or the autopilot',
  'mixed editions': 'it began in another edition',
  'chosen seed': 'you chose its seed',
  practice: 'only your first try at a dungeon counts',
};

function rankOf(run: Run, runs: readonly Run[]): Pick<Debrief, 'rank' | 'isRecord'> {
  if (run.playedOn)
    return { rank: `Your first ending stands, with ${formatNumber(run.score)} points.`, isRecord: false };
  const exclusion = exclusionAmong(runs)(run);
  if (run.origin === 'pastDay') return { rank: 'Not ranked: its day is over.', isRecord: false };
  if (exclusion) return { rank: `Not ranked: ${REASONS[exclusion]}.`, isRecord: false };

  const rivals = rankedRuns(runs).filter((other) => areComparable(other, run));
  // In a tie, the run that has just ended ranks last, even if it began first.
  const place = rivals.filter(({ score }) => score >= run.score).length;
  const best = rivals.find((other) => other !== run);
  const party = run.players > 1 ? ` for ${run.players} players` : '';
  if (!best) return { rank: `Rank 1: your first score${party}.`, isRecord: false };
  const rank = `Rank ${place} of ${rivals.length}${party}`;
  const margin = formatNumber(Math.abs(run.score - best.score));
  if (place === 1) return { rank: `${rank}: a new best, by ${margin}!`, isRecord: true };
  const gap = run.score === best.score ? 'level with' : `${margin} short of`;
  return { rank: `${rank}: ${gap} your best.`, isRecord: false };
}

/** If an assisted run reached a goal, the text says why the goal is still open. */
function goalAfter(run: Run, runs: readonly Run[], scoring: Scoring<unknown>): string {
  const seemsMet =
    !isUnassisted(run) && goalsLeft(runs, scoring)[0]?.isMet([...runs.filter(isUnassisted), run]);
  return `${nextGoal(runs, scoring)}${seemsMet ? ' (unassisted)' : ''}`;
}

/** `runs` are all of its player's. `run` is one of them, unless another copy of it was finished first. */
export function debrief(
  final: FinalScore,
  run: Run,
  runs: readonly Run[],
  scoring: Scoring<unknown>,
): Debrief {
  const others = runs.filter((other) => other !== run);
  const goalsMet = difference(goalsLeft(others, scoring), goalsLeft(runs, scoring));
  const counts = isFinished(run) && countedTries(runs).get(run.seed) === run;
  return {
    ...final,
    ...rankOf(run, runs),
    opened: goalsMet.flatMap(({ opens }) => opens?.name ?? []),
    discovered: difference(run.met, [...thingsMet(others)]),
    goal: goalAfter(run, runs, scoring),
    share: counts ? resultToShare(run, runs, scoring) : [],
  };
}

/** For a run that is not among its player's recordings. It depends on no other, so a script's output is the same every time. */
export const debriefAlone = (final: FinalScore, { goals }: Scoring<unknown>): Debrief => ({
  ...final,
  rank: 'Not ranked: it is not among your recordings.',
  isRecord: false,
  opened: [],
  discovered: [],
  // The goals after a win count earlier wins, and this one will not be among them.
  goal: final.result === 'won' ? '' : (goals.find((goal) => !goal.isMet([final]))?.text ?? ''),
  share: [],
});

/** Undefined until the game is over. */
export function finalScoreAt(game: ScoredGame, state: unknown): FinalScore | undefined {
  const attempt = attemptAt(game, state);
  return isFinished(attempt) ? { ...attempt, parts: game.scoring.partsOf(state) } : undefined;
}

/** A player's runs. The run in play replaces its own recording, which may be out of date. */
export const runsWith = (run: Run, recorded: readonly Run[]): Run[] =>
  distinctRuns([run, ...recorded.filter(({ id }) => id !== run.id)]);

/** The whole of a debrief, as plain mode prints it. */
export function debriefLines({
  parts,
  score,
  edition,
  rank,
  opened,
  discovered,
  goal,
  share,
}: Debrief): string[] {
  return [
    ...parts.map(({ label, points }) => `${label}, for ${formatNumber(points)} points.`),
    `Score: ${formatNumber(score)}, in edition ${edition}.`,
    rank,
    ...(opened.length > 0 ? [`Now open: ${formatList(opened, 'and')}.`] : []),
    ...(discovered.length > 0 ? [`New in your bestiary: ${formatList(discovered, 'and')}.`] : []),
    ...(goal ? [`Next goal: ${goal}.`] : []),
    ...share,
  ];
}
