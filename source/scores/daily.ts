// The daily dungeon: which try counts, the streak, and the result to paste to friends. Days are UTC dates.

import { groupBy, range } from 'es-toolkit';
import { usageError } from '../engine/problem.ts';
import type { DailyGame, DailyTerm } from '../extras/daily.ts';
import type { Attempt, Scoring } from '../extras/scoring.ts';
import { itemAt } from '../util/lists.ts';
import { foldText, formatNumber, quote } from '../util/text.ts';
import { firstFinished, isFinished, type Run, reachOf } from './run.ts';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** "2026-01-31". */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export const daysAfter = (day: string, days: number): string =>
  dayOf(new Date(Date.parse(day) + days * DAY_MS));

export const dayBefore = (day: string): string => daysAfter(day, -1);

/** The calendar goes back no further. */
export const FIRST_DAY = '2000-01-01';

/** The day that was typed as a date, "today" or "yesterday". Undefined if it is none of those. */
export function dayNamed(text: string, today: string): string | undefined {
  const word = foldText(text);
  if (word === 'today') return today;
  if (word === 'yesterday') return dayBefore(today);
  const time = Date.parse(word);
  // Date takes the 30th of February for a day in March.
  return !Number.isNaN(time) && dayOf(new Date(time)) === word ? word : undefined;
}

/** Reads `--day`. A day that has not come is refused, since its dungeon could be learnt. */
export function parseDay(text: string, today: string): string {
  const day = dayNamed(text, today);
  if (day === undefined)
    throw usageError(`--day takes yesterday or a date such as ${dayBefore(today)}, not ${quote(text)}`);
  if (day < FIRST_DAY || day > today)
    throw usageError(`--day takes a day from ${FIRST_DAY} to today, which is ${today} in UTC`);
  return day;
}

export const termsOn = ({ daily }: DailyGame, day: string): readonly DailyTerm[] =>
  daily.termsOf(daily.worldOn(day));

/** The day that a run is listed under: its dungeon's if it is a daily, or else that on which it ended. */
export const dateOf = ({ origin, seed, begun, ended }: Run): string =>
  origin === 'daily' ? seed : dayOf(new Date(ended ?? begun));

/** "5 h 12 min", until the next day's dungeon opens. */
export function timeToNextDay(now: Date): string {
  const minutes = Math.ceil((DAY_MS - (now.getTime() % DAY_MS)) / MINUTE_MS);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Early recordings do not say whether they are practice. For those, the day's first unassisted try counts. */
const claimsItsDay = (run: Run): boolean =>
  run.origin === 'daily' && (run.practice === undefined ? !run.assisted : !run.practice);

/** The try that counts on each day, by day, finished or not. Runs come oldest first. */
export function countedTries(runs: readonly Run[]): Map<string, Run> {
  const days = Object.entries(groupBy(runs.filter(claimsItsDay), ({ seed }) => seed));
  return new Map(
    days.map(([day, claims]) => {
      const first = itemAt(claims, 0);
      if (first.practice === undefined) return [day, first];
      // Two runs can both claim a day if they began on different machines.
      return [day, firstFinished(claims.filter(({ practice }) => practice === false)) ?? first];
    }),
  );
}

/** Whether it was given up on its first stage, which is too little to keep a streak. */
export const isGivenUpAtOnce = ({ gaveUp, stage, score }: Attempt): boolean =>
  gaveUp === true && stage <= 1 && score === 0;

/** How many days running the daily has been played to an end. A day that is not yet played does not break it. */
export function streakOn(today: string, runs: readonly Run[]): number {
  const ended = [...countedTries(runs).values()].filter(isFinished);
  const days = new Set(ended.filter((run) => !isGivenUpAtOnce(run)).map(({ seed }) => seed));
  const latest = ended.some(({ seed }) => seed === today) ? today : dayBefore(today);
  let streak = 0;
  while (days.has(daysAfter(latest, -streak))) streak++;
  return streak;
}

/** What became of each stage after the lessons. */
export function stagesOf(
  { result, stage, edition }: Attempt,
  scoring: Scoring<unknown>,
): ('cleared' | 'last' | 'unseen')[] {
  return range(1, scoring.stagesOf(edition).length).map((each) => {
    if (result === 'won' || each < stage) return 'cleared';
    return each === stage ? 'last' : 'unseen';
  });
}

const STAGE_SYMBOLS = { cleared: '#', last: 'x', unseen: '.' };

/** How a run went, floor by floor. Empty for one that kept no highlights. */
export function highlightsOf({ highlights }: Attempt): string[] {
  if (!highlights) return [];
  const { heartsLost, bestKills } = highlights;
  return [`Hearts lost: ${heartsLost.join(' ')}`, `Best multi-kill: ${bestKills > 1 ? bestKills : 'none'}`];
}

/** "Par 4,210: beaten by 85!" */
export function againstPar({ score }: Attempt, par: Attempt): string {
  const margin = formatNumber(Math.abs(score - par.score));
  const verdict =
    score > par.score ? `beaten by ${margin}!` : score < par.score ? `missed by ${margin}.` : 'matched!';
  return `Par ${formatNumber(par.score)}: ${verdict}`;
}

/** A few lines of ASCII, which give nothing of the dungeon away. */
export function resultToShare(run: Run, runs: readonly Run[], scoring: Scoring<unknown>): string[] {
  const track = stagesOf(run, scoring).map((stage) => STAGE_SYMBOLS[stage]);
  const streak = streakOn(run.seed, runs);
  const edition = run.spansEditions ? 'mixed editions' : `edition ${run.edition}`;
  const facts = [reachOf(run, scoring), `${formatNumber(run.score)} points`];
  if (run.assisted) facts.push('assisted');
  if (streak > 1) facts.push(`${streak} days running`);
  return [
    `Dungeon of Doom daily ${run.seed}, ${edition}`,
    `[${track.join('')}] ${facts.join(', ')}`,
    ...highlightsOf(run),
    ...(run.isOnServer ? ["In one server's own dungeon of the day"] : []),
  ];
}

/** The result of today's try, or of an earlier day's that was finished today. Empty if there is neither. */
export function todaysResult(runs: readonly Run[], scoring: Scoring<unknown>, today: string): string[] {
  const run = [...countedTries(runs).values()]
    .filter(isFinished)
    .findLast(({ seed, ended }) => seed === today || ended?.startsWith(today));
  return run ? resultToShare(run, runs, scoring) : [];
}
