// The daily dungeon: which try counts, the streak, and the result to paste to friends. Days are UTC dates.
import { range } from 'es-toolkit';
import type { Attempt, Scoring } from '../engine/scoring.ts';
import { formatNumber } from '../util/text.ts';
import { isFinished, isUnassisted, type Run, reachOf } from './run.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** "2026-01-31". */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

const dayBefore = (day: string): string => dayOf(new Date(Date.parse(day) - DAY_MS));

/** The try that counts on each day, by day: the first unassisted one, finished or not. Runs come oldest first. */
export function countedTries(runs: readonly Run[]): Map<string, Run> {
  const tries = new Map<string, Run>();
  for (const run of runs) {
    if (run.origin === 'daily' && isUnassisted(run) && !tries.has(run.seed)) tries.set(run.seed, run);
  }
  return tries;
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
  { result, stage }: Attempt,
  { stages }: Scoring<unknown>,
): ('cleared' | 'last' | 'unseen')[] {
  return range(1, stages.length).map((each) => {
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
  if (streak > 1) facts.push(`${streak} days running`);
  return [
    `Dungeon of Doom daily ${run.seed}, ${edition}`,
    `[${track.join('')}] ${facts.join(', ')}`,
    ...(run.isOnServer ? ["In one server's own dungeon of the day"] : []),
  ];
}
