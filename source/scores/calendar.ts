// The daily dungeons of past days, with what a player made of each.

import { range } from 'es-toolkit';
import type { DailyGame } from '../extras/daily.ts';
import type { Scoring } from '../extras/scoring.ts';
import { formatNumber } from '../util/text.ts';
import { countedTries, daysAfter, isGivenUpAtOnce, streakOn, termsOn } from './daily.ts';
import { isFinished, type Run, reachOf } from './run.ts';

const DAYS_LISTED = 14;

/** "floor 4, 612 points", for the try that counted on some day. */
export function resultOf(run: Run | undefined, scoring: Scoring<unknown>): string {
  if (!run) return 'not played';
  if (!isFinished(run)) return 'under way';
  if (isGivenUpAtOnce(run)) return `gave up on ${reachOf(run, scoring)}`;
  const edition = run.edition === scoring.edition ? '' : `, in edition ${run.edition}`;
  return `${reachOf(run, scoring)}, ${formatNumber(run.score)} points${edition}`;
}

/** The calendar for plain mode. It is a list of the days up to `last`, since a grid cannot be followed by ear. */
export function calendarLines(game: DailyGame, runs: readonly Run[], today: string, last = today): string[] {
  const tries = countedTries(runs);
  const days = range(DAYS_LISTED).map((back) => daysAfter(last, -back));
  return [
    `${game.daily.name}: your streak is ${streakOn(today, runs)}.`,
    ...days.map((day) => {
      const terms = termsOn(game, day).map(({ name }) => name);
      return `${day}${day === today ? ', today' : ''}: ${terms.join(', ')}; ${resultOf(tries.get(day), game.scoring)}.`;
    }),
  ];
}
