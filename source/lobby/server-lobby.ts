// All that one visitor to a server may do. Every game there is played at a table, and nothing goes by path.
// Whatever the user can mend is thrown as a UserError.

import type { Replay } from '../match/session.ts';
import type { Debrief } from '../scores/debrief.ts';
import type { Run } from '../scores/run.ts';
import type { CommonLobby, RecordingSummary } from './lobby.ts';
import type { Puzzle } from './puzzle-book.ts';
import type { Tables, TableVisit } from './tables.ts';

/** The periods that scores are listed for. Each day's dungeon also has a list of its own, named by its date. */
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

/** A finished game on the server. */
export interface SharedRecording extends RecordingSummary {
  /** Who played in it. */
  readonly players: readonly string[];
}

/**
 * One visitor's way to a server. `bundledMaps` ends with the maps that the host shares, and `runs` are the
 * visitor's own. A guest's settings last only for the visit.
 */
export interface ServerLobby extends CommonLobby {
  readonly me: { readonly name: string; readonly isGuest: boolean };
  readonly tables: Tables;
  /** How a friend's ssh reaches this server: "-p 2222 NAME@example.org". */
  sshArguments(): string;
  /** One of PERIODS, or the date of a day's dungeon. Best first, within each edition and size of party. */
  scores(period: string): ServerScore[];
  /** Sits down at a day's dungeon: left out, the latest that this visitor may play. An unfinished try is carried on. */
  playDaily(day?: string): TableVisit;
  /** The score and rank at a table whose game is over. Undefined until then, and in a game that keeps no score. */
  debrief(visit: TableVisit): Debrief | undefined;
  /** After a player's death at a table, the last turn that could have avoided it. */
  savingTurn(visit: TableVisit): Promise<Puzzle | undefined>;
  /** The id that `watch` takes once a table's game is over. Undefined if it is not recorded, or not for this visitor. */
  recordingOf(visit: TableVisit): string | undefined;
  /** The finished games that this visitor may watch, latest first. Nobody can delete or take over one. */
  recordings(): SharedRecording[];
  /** A long recording takes a while, as it is read between other people's keys. */
  watch(id: string): Promise<Replay>;
}
