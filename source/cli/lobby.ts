import { existsSync } from 'node:fs';
import { pickBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { UserError } from '../engine/problem.ts';
import { GAMES } from '../games/registry.ts';
import type { LiveGame, Lobby, RecordingSummary } from '../lobby/lobby.ts';
import { Playback } from '../recording/playback.ts';
import { completePath, typedPath } from '../storage/files.ts';
import { bundledMaps, loadMap, standardMap } from '../storage/maps.ts';
import { describeRecording, listRecordings } from '../storage/recording-summary.ts';
import { openRecording, removeRecording } from '../storage/recordings.ts';
import { loadSettings, saveSettings } from '../storage/settings.ts';
import type { Arguments } from './arguments.ts';
import type { Launcher } from './launcher.ts';
import { DEMO_RECORDING, recordingsFolder } from './places.ts';
import { optionsOf } from './request.ts';

/** Gives the screens their way to maps, recordings and settings. */
export function createLobby(args: Arguments, host: Launcher): Lobby {
  let settings = loadSettings();

  function givenOptions(game: Game): Options {
    try {
      return optionsOf(args, game);
    } catch (thrown) {
      // The flags were for another game, which the player has since left.
      if (thrown instanceof UserError) return {};
      throw thrown;
    }
  }

  function recordings(): RecordingSummary[] {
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
    bundledMaps: (game) =>
      bundledMaps(
        game,
        pickBy(givenOptions(game), (_, name) => game.options.specs[name]?.reads === 'anyMap'),
      ),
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
