import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Scene } from '../engine/view.ts';
import type { Controller } from '../match/controller.ts';
import type { PlayerSession, Replay } from '../match/session.ts';
import { plural } from '../util/text.ts';

// How a front end starts and finds games without touching a file itself. Whatever can fail throws a Failure.

/** A match that is being played at this keyboard. */
export interface LiveGame {
  readonly controller: Controller;
  readonly session: PlayerSession;
  /** The recording so far, if there is one. */
  recordedAt(): string | undefined;
  /** A new game on the same map. */
  again(): LiveGame;
  close(): void;
}

export interface OpenReplay {
  readonly replay: Replay;
  /** Plays on from the replay's position, in a new recording. */
  takeOver(): LiveGame;
}

export interface RecordingSummary {
  readonly path: string;
  readonly played: Date;
  readonly game: string;
  readonly map: string;
  readonly result: 'won' | 'lost' | 'unfinished' | 'unreadable';
  readonly turns: number;
  readonly gold: number;
  readonly assisted: boolean;
  readonly demo?: boolean;
}

export interface LoadedMap {
  readonly game: Game;
  readonly world: unknown;
  readonly warnings: readonly string[];
}

export interface BundledMap extends LoadedMap {
  readonly title: string;
  readonly about: string;
  /** The whole of it, for a thumbnail. */
  preview(): Scene;
}

export const THEME_NAMES = ['dark', 'light', 'contrast', 'ascii'] as const;

export interface Settings {
  readonly theme: (typeof THEME_NAMES)[number];
  /** Each game's menu, as it was left. */
  readonly options: Readonly<Record<string, Options>>;
}

export interface Lobby {
  readonly games: readonly [Game, ...Game[]];
  /** Options from the command line, which the menus start from. */
  givenOptions(game: Game): Options;
  settings(): Settings;
  remember(changes: Partial<Settings>): void;
  /** The game's standard map comes first. */
  bundledMaps(game: Game): BundledMap[];
  /** A file or a bundled map's name, of any game. */
  loadMap(name: string): Promise<LoadedMap>;
  standardMap(game: Game): LoadedMap;
  completePath(start: string): string[];
  start(map: LoadedMap, options: Options, seed?: string): LiveGame;
  recordings(): RecordingSummary[];
  /** The latest game that can be carried on. */
  unfinished(): RecordingSummary | undefined;
  resume(path: string): LiveGame;
  watch(path: string): OpenReplay;
  remove(path: string): void;
}

export const MAP_ATTEMPTS = 3;

/** What to say when an attempt to name a map has failed. */
export const attemptsLeft = (left: number): string =>
  left === 0 ? 'No attempts left: loading the default map.' : `${plural(left, 'attempt')} left.`;
