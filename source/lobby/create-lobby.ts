// The Lobby, made from one user's store and launcher.
import { pickBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { MapQuery } from '../storage/maps.ts';
import type { Store } from '../storage/store.ts';
import type { Launcher } from './launcher.ts';
import type { Lobby } from './lobby.ts';

/** The way to map files, for a user who is at this machine. */
export interface FileAccess {
  /** How to open what was typed at a prompt. */
  locateMap(typed: string): Pick<MapQuery, 'name' | 'open'>;
  completePath(start: string): string[];
}

export interface LobbyConfig {
  readonly store: Store;
  readonly launcher: Launcher;
  /** Options that were chosen before any menu was shown. */
  readonly givenOptions?: (game: Game) => Options;
  /** Left out, nothing that the user types is ever taken for a path. */
  readonly files?: FileAccess;
}

export function createLobby({ store, launcher, givenOptions = () => ({}), files }: LobbyConfig): Lobby {
  const { maps, recordings } = store;

  /** An option that names a room of one map would be an error in all the others. */
  const optionsForAnyMap = (game: Game): Options =>
    pickBy(givenOptions(game), (_, name) => game.options.specs[name]?.reads === 'anyMap');

  return {
    games: store.games,
    givenOptions,
    ...store.settings.open(),
    bundledMaps: (game) => maps.bundled(game, optionsForAnyMap(game)),
    loadMap: (name) => maps.load({ name, ...files?.locateMap(name), optionsFor: givenOptions }),
    standardMap: (game) => maps.standard(game, givenOptions(game)),
    completePath: (start) => files?.completePath(start) ?? [],
    start: (map, options, seed) => launcher.start(map, options, seed),
    startDaily: (game, day) => launcher.startDaily(game, day),
    runs: (game) => recordings.runs(game.id),
    recordings() {
      const own = recordings.list();
      return own.length > 0 ? own : recordings.listDemo();
    },
    unfinished: () => recordings.latestUnfinished({ waits: false }),
    scan() {
      recordings.list({ waits: false });
      return recordings.index;
    },
    resume(id) {
      const opened = recordings.open(id);
      const live = launcher.resume(opened);
      if (opened.warning) live.controller.warn(opened.warning);
      return live;
    },
    watch: (id) => launcher.watch(recordings.open(id)),
    remove: (id) => recordings.remove(id),
  };
}
