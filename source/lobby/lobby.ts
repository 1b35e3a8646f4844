// How a screen, or plain mode, finds and starts games without touching a file itself. Recordings go by id and
// never by path. Whatever the user can mend is thrown as a UserError.

import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { DailyGame } from '../extras/daily.ts';
import type { ScoredGame } from '../extras/scoring.ts';
import type { Controller } from '../match/controller.ts';
import type { PlayerSession, Replay } from '../match/session.ts';
import type { Debrief } from '../scores/debrief.ts';
import type { Run } from '../scores/run.ts';
import type { BundledMap, LoadedMap, MapInDoubt } from '../storage/maps.ts';
import type { RecentMap } from '../storage/recent-maps.ts';
import type { RecordingIndex, ScanProgress } from '../storage/recording-index.ts';
import type { RecordingSummary } from '../storage/recording-summary.ts';
import type { OpenSettings } from '../storage/settings.ts';
import { formatNumber, plural } from '../util/text.ts';
import type { Par } from './par.ts';
import type { PuzzleBook } from './puzzle-book.ts';

// Screens may not import storage, so what they need of it is passed on from here.
export type { BundledMap, LoadedMap, MapInDoubt, RecentMap, RecordingSummary, ScanProgress };

/** A match that is being played at this keyboard. */
export interface LiveGame {
  readonly controller: Controller;
  readonly session: PlayerSession;
  /** Where it is being recorded, for telling the user. Undefined if there is no whole recording of it. */
  recordedAt(): string | undefined;
  /** Why its latest moves are not on disk. Undefined if they are, or were never meant to be. */
  unsavedBecause(): string | undefined;
  /** Its recording so far. Call this only if `recordedAt` says that there is one. */
  watch(): OpenReplay;
  /** Its score, rank and next goal. Undefined until it is over, and in a game that keeps no score. */
  debrief(): Debrief | undefined;
  /** The game as it stands, to be played with no effect on this one. It has no file, no clock and no user's bot. */
  copy(): PlayerSession;
  /** A new game on the same map, without lessons. */
  again(): LiveGame;
  /** Stops its clock and closes its recording. Closing twice is harmless. */
  close(): void;
}

/** The reading of a user's recordings, which goes on in the background. */
export type Scan = Pick<RecordingIndex, 'progress' | 'scanned' | 'on' | 'off'>;

export interface OpenReplay {
  readonly replay: Replay;
  /** Plays on from the replay's position, in a new recording. */
  takeOver(): LiveGame;
}

/** One player's line in a server's scores of a daily dungeon. */
export interface DailyScore {
  readonly rank: number;
  readonly name: string;
  readonly isYours: boolean;
  /** `watch` takes its id. */
  readonly run: Run;
}

/** One day's dungeon, as one user is told of it. */
export interface Daily {
  readonly game: DailyGame;
  /** "2026-01-31", in UTC. */
  readonly day: string;
  readonly today: string;
  /**
   * How this user's try stands. Once it is `done`, or `missed` because its day is over, the dungeon is practice.
   * While anyone on a server can still score in it, a `guest` may not play it, and one who missed it is `barred`.
   */
  readonly yourTry: 'unplayed' | 'begun' | 'done' | 'missed' | 'guest' | 'barred';
  /** If it is closed to this user, the latest day that is not. */
  readonly instead?: string | undefined;
  /** Whether this user may see its par, and watch the expert and other players in it. */
  readonly canWatch: boolean;
  /** Best first. Only a server has them. */
  readonly scores: readonly DailyScore[];
}

/** What the screens that are the same alone and on a server need: one user's games, maps, runs and settings. */
export interface CommonLobby extends OpenSettings {
  readonly games: readonly [Game, ...Game[]];
  /** Undefined if no game has puzzles. */
  readonly puzzles: PuzzleBook | undefined;
  /** Options from the command line, which the menus start from. */
  givenOptions(game: Game): Options;
  /** The game's standard map comes first. */
  bundledMaps(game: Game): BundledMap[];
  standardMap(game: Game): LoadedMap;
  /** Oldest first. */
  runs(game: ScoredGame): Run[];
  /** Most recently played first. */
  recordings(): RecordingSummary[];
  /** Today's, or an earlier day's. It reads the disk, so ask seldom. Undefined if no game has a daily dungeon. */
  daily(day?: string): Daily | undefined;
  /** The expert's run in a day's dungeon, which is played in the background. A server gives it only if `canWatch`. */
  par(game: DailyGame, day: string): Promise<Par>;
  /**
   * Begins to read any recordings that are new to the index. Until that is done, `runs` and `recordings` are slow.
   * A server has read its own before anyone comes.
   */
  scan?(): Scan;
}

/** The lobby of a user at this machine. Opening a game closes their previous one. With no recordings, they get the demo. */
export interface Lobby extends CommonLobby {
  /** A map of any game: a bundled one by name, or a file, if this user may open files. */
  loadMap(name: string): Promise<LoadedMap>;
  /** The same, for a screen that can ask what the file leaves in doubt. `afresh` sets earlier answers aside. */
  loadOrAsk(name: string, afresh?: boolean): Promise<LoadedMap | MapInDoubt>;
  /** Whether the user has answered questions about that file. */
  hasAnswers(recent: RecentMap): boolean;
  /** Adds to `recentMaps` a file that was opened some other way than by `loadMap`. */
  rememberMap(path: string, map: LoadedMap): void;
  /** The map files that this user has opened before, newest first. */
  recentMaps(game: Game): RecentMap[];
  /** Reads one of them again, which does not count as opening it. */
  previewMap(recent: RecentMap): Promise<BundledMap>;
  /** The paths that begin with what has been typed; none, if this user may not open files. */
  completePath(start: string): string[];
  start(map: LoadedMap, options: Options, seed?: string): LiveGame;
  /** A day's dungeon. If the try that counts was left unfinished, it is carried on. A day before `today` is practice. */
  startDaily(game: DailyGame, day: string, today?: string): LiveGame;
  scan(): Scan;
  /** Undefined for a newcomer. */
  lastPlayed(): Game | undefined;
  /** The latest game that can be carried on. */
  unfinished(): RecordingSummary | undefined;
  watch(id: string): OpenReplay;
  resume(id: string): LiveGame;
  remove(id: string): void;
}

/** How many times a player may try to name a map before the standard one is loaded. */
export const MAP_ATTEMPTS = 3;

/** What to say when an attempt to name a map has failed. */
export const attemptsLeft = (left: number): string =>
  left === 0 ? 'No attempts left: loading the default map.' : `${plural(left, 'attempt')} left.`;

export const formatScan = ({ read, total }: ScanProgress): string =>
  `Reading your recordings: ${formatNumber(read)} of ${formatNumber(total)}`;
