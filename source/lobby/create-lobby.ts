// The Lobby, made from one user's store and launcher.

import { attempt, pickBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { hasDaily } from '../extras/daily.ts';
import { countedTries, dayOf } from '../scores/daily.ts';
import { isFinished } from '../scores/run.ts';
import { describeMap, type LoadedMap, type MapQuery } from '../storage/maps.ts';
import { PuzzleRecords } from '../storage/puzzle-records.ts';
import type { Store } from '../storage/store.ts';
import type { Launcher } from './launcher.ts';
import type { Daily, Lobby } from './lobby.ts';
import type { Expert } from './par.ts';
import { Pars } from './par.ts';
import { DailyPuzzles, PuzzleBook } from './puzzle-book.ts';

/** The way to map files, for a user who is at this machine. */
export interface FileAccess {
  /** How to open what was typed at a prompt. */
  locateMap(typed: string): Pick<MapQuery, 'name' | 'open'>;
  completePath(start: string): string[];
}

export interface LobbyConfig {
  readonly store: Store;
  readonly launcher: Launcher;
  readonly expert: Expert;
  /** Options that were chosen before any menu was shown. */
  readonly givenOptions?: (game: Game) => Options;
  /** Left out, nothing that the user types is ever taken for a path. */
  readonly files?: FileAccess;
  /** Off for a script, whose maps would crowd out the user's own. */
  readonly remembersMaps?: boolean;
  /** Off if nothing that is played is to be kept. */
  readonly remembersPuzzles?: boolean;
}

export function createLobby({
  store,
  launcher,
  expert,
  givenOptions = () => ({}),
  files,
  remembersMaps,
  remembersPuzzles = true,
}: LobbyConfig): Lobby {
  const { games, maps, recentMaps, recordings } = store;
  const pars = new Pars(expert);

  const dailyPuzzles = new DailyPuzzles(
    () => dayOf(new Date()),
    (day) => day,
  );

  /** An option that names a room of one map would be an error in all the others. */
  const optionsForAnyMap = (game: Game): Options =>
    pickBy(givenOptions(game), (_, name) => game.options.specs[name]?.reads === 'anyMap');

  const queryFor = (name: string): MapQuery => ({
    name,
    ...files?.locateMap(name),
    optionsFor: givenOptions,
  });

  function rememberMap(path: string, map: LoadedMap): void {
    if (remembersMaps) recentMaps.add(path, map);
  }

  function daily(wanted?: string): Daily | undefined {
    const game = games.find(hasDaily);
    if (!game) return undefined;
    const today = dayOf(new Date());
    const day = wanted ?? today;
    // If the recordings cannot be read, starting the game says why.
    const counted = countedTries(attempt(() => recordings.runs(game.id))[1] ?? []).get(day);
    const untried = day < today ? 'missed' : 'unplayed';
    const yourTry = counted ? (isFinished(counted) ? 'done' : 'begun') : untried;
    return { game, day, today, yourTry, canWatch: yourTry === 'done' || yourTry === 'missed', scores: [] };
  }

  return {
    games,
    puzzles: PuzzleBook.of(games, remembersPuzzles ? store.puzzles : new PuzzleRecords(), dailyPuzzles),
    rememberMap,
    givenOptions,
    ...store.settings.open(),
    bundledMaps: (game) => maps.bundled(game, optionsForAnyMap(game)),
    async loadMap(name) {
      const query = queryFor(name);
      const map = await maps.load(query);
      if (files) rememberMap(query.name, map);
      return map;
    },
    async loadOrAsk(name, afresh) {
      const query = queryFor(name);
      const map = await maps.loadOrAsk({ ...query, answers: afresh ? {} : undefined });
      if (files && 'world' in map) rememberMap(query.name, map);
      return map;
    },
    hasAnswers: ({ path }) => maps.hasAnswers(path),
    recentMaps: (game) => (files ? recentMaps.of(game) : []),
    previewMap: async ({ path }) => describeMap(await maps.load(queryFor(path))),
    standardMap: (game) => maps.standard(game, givenOptions(game)),
    completePath: (start) => files?.completePath(start) ?? [],
    start: (map, options, seed) => launcher.start(map, options, seed),
    daily,
    par: (game, day) => pars.of(game, day, day),
    startDaily: (game, day, today) => launcher.startDaily(game, day, today),
    runs: (game) => recordings.runs(game.id),
    recordings() {
      const own = recordings.list();
      return own.length > 0 ? own : recordings.listDemo();
    },
    lastPlayed() {
      const id =
        launcher.latest?.session.game.id ??
        recordings.list({ waits: false }).find(({ result }) => result !== 'unreadable')?.game;
      return games.find((game) => game.id === id);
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
