// The daily dungeon: which try counts, the streak, and the result to paste to friends. Days are UTC dates.

import { groupBy, range } from 'es-toolkit';
import type { Attempt, Scoring } from '../engine/scoring.ts';
import { itemAt } from '../util/lists.ts';
import { formatNumber } from '../util/text.ts';
import { firstFinished, isFinished, type Run, reachOf } from './run.ts';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** "2026-01-31". */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export const dayBefore = (day: string): string => dayOf(new Date(Date.parse(day) - DAY_MS));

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

/** How many days running the daily has been finished. A day that is not yet played does not break it. */
export function streakOn(today: string, runs: readonly Run[]): number {
  const days = new Set([...countedTries(runs).values()].filter(isFinished).map(({ seed }) => seed));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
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

const STAGE_MARKS = { cleared: '#', last: 'x', unseen: '.' };

/** A few lines of ASCII, which give nothing of the dungeon away. */
export function resultToShare(run: Run, runs: readonly Run[], scoring: Scoring<unknown>): string[] {
  const track = stagesOf(run, scoring).map((stage) => STAGE_MARKS[stage]);
  const streak = streakOn(run.seed, runs);
  const edition = run.spansEditions ? 'mixed editions' : `edition ${run.edition}`;
  const facts = [reachOf(run, scoring), `${formatNumber(run.score)} points`];
  if (run.assisted) facts.push('assisted');
  if (streak > 1) facts.push(`${streak} days running`);
  return [
    `Dungeon of Doom daily ${run.seed}, ${edition}`,
    `[${track.join('')}] ${facts.join(', ')}`,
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
