import { existsSync } from 'node:fs';
import type { Listing, LiveGame, Lobby } from '../controller/lobby.ts';
import type { Game } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import { Failure } from '../core/problem.ts';
import { GAMES } from '../games/registry.ts';
import { describeRecording, listRecordings } from '../recording/listing.ts';
import { Playback } from '../recording/playback.ts';
import type { Arguments } from './arguments.ts';
import { completePath, typedPath } from './files.ts';
import type { Host } from './host.ts';
import { bundledMaps, loadMap, standardMap } from './maps.ts';
import { DEMO_RECORDING, recordingsFolder } from './places.ts';
import { openRecording, removeRecording } from './recordings.ts';
import { optionsOf } from './request.ts';
import { loadSettings, saveSettings } from './settings.ts';

/** Gives the screens their way to maps, recordings and settings. */
export function createLobby(args: Arguments, host: Host): Lobby {
  let settings = loadSettings();

  function givenOptions(game: Game): Options {
    try {
      return optionsOf(args, game);
    } catch (thrown) {
      // The flags were for another game, which the player has since left.
      if (thrown instanceof Failure) return {};
      throw thrown;
    }
  }

  function recordings(): Listing[] {
    const own = listRecordings(recordingsFolder());
    return own.length > 0 || !existsSync(DEMO_RECORDING)
      ? own
      : [{ ...describeRecording(DEMO_RECORDING), demo: true }];
  }

  function resume(path: string): LiveGame {
    const opened = openRecording(path);
    const live = host.resume(opened);
    if (opened.warning) live.controller.warn(opened.warning);
    return live;
  }

  return {
    games: GAMES,
    givenOptions,
    settings: () => settings,
    remember(changes) {
      settings = { ...settings, ...changes };
      saveSettings(settings);
    },
    bundledMaps: (game) => bundledMaps(game, { win: givenOptions(game).win }),
    loadMap: (name) => loadMap(typedPath(name), givenOptions),
    standardMap: (game) => standardMap(game, givenOptions(game)),
    completePath,
    start: (map, options, seed) => host.start(map, options, seed),
    recordings,
    unfinished: () => listRecordings(recordingsFolder()).find(({ result }) => result === 'unfinished'),
    resume,
    watch(path) {
      const opened = openRecording(path);
      const replay = new Playback(opened.recording, opened.warning);
      return { replay, takeOver: () => host.resume(opened, replay.position) };
    },
    remove: removeRecording,
  };
}
