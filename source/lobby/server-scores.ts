// A server's tables of scores, as one visitor is told of them.

import type { Run } from '../scores/run.ts';

/** Besides these, each day's dungeon has a table of its own, which goes by its date. */
export const PERIODS = {
  days: { title: 'Past days', about: "The winner of each day's dungeon" },
  week: { title: 'Week', about: "Each player's best run of the last seven days" },
  all: { title: 'All time', about: "Each player's best run" },
  parties: { title: 'Parties', about: "Each party's best run" },
} as const;

export type ScoresPeriod = keyof typeof PERIODS;

export const isPeriod = (text: string): text is ScoresPeriod => Object.hasOwn(PERIODS, text);

export interface ServerScore {
  /** Among runs of the same edition and size of party. */
  readonly rank: number;
  /** The player, or all of a party. */
  readonly name: string;
  readonly isYours: boolean;
  /** `watch` takes its id. */
  readonly run: Run;
  /** Why this visitor cannot watch it: `closed` while they could still score in its dungeon. */
  readonly noReplay: 'closed' | 'private' | 'deleted' | undefined;
}
