import { lstatSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../engine/game.ts';
import { type Options, recordedSetup, type Setup } from '../engine/options.ts';
import { UserError, usageError } from '../engine/problem.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import type { LiveGame, LoadedMap } from '../lobby/lobby.ts';
import { startClock } from '../match/clock.ts';
import { Controller, type ResumePoint } from '../match/controller.ts';
import { guardStrategy } from '../match/guarded-strategy.ts';
import { note } from '../match/log.ts';
import { FORMAT, VERSION } from '../recording/format.ts';
import { Recorder } from '../recording/recorder.ts';
import { RecordingFile } from '../storage/recording-file.ts';
import { RecordingWriter } from '../storage/recording-writer.ts';
import type { OpenedRecording } from '../storage/recordings.ts';
import type { Arguments } from './arguments.ts';
import { type BotModule, freshSeed } from './request.ts';

function exists(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}

/** Starts and resumes live games as the command line asks: with its seed, its bot module and its recording. */
export class Launcher {
  /** The game being played, or the last one. */
  current: LiveGame | undefined;
  // `--record` and `--seed` are for the first game only.
  #recordTo: string | undefined;
  #seed: string | undefined;

  constructor(
    private readonly args: Arguments,
    private readonly bot: BotModule | undefined,
    /** Whether walks and the autopilot go at a pace that can be watched. If not, the caller advances them. */
    private readonly paced: boolean,
  ) {
    this.#recordTo = args.flags.record;
    this.#seed = args.flags.seed;
    if (this.#recordTo !== undefined && exists(this.#recordTo)) {
      throw new UserError(
        `${this.#recordTo}: this file exists, and a recording never overwrites one; choose another name`,
      );
    }
  }

  start(
    { game, world, warnings }: LoadedMap,
    options: Options,
    fixedSeed?: string,
    bot = this.bot,
  ): LiveGame {
    const seed = fixedSeed ?? this.#seed ?? freshSeed();
    const setup = { ...options, seed };
    const state = game.rules.start(world, setup);
    const log = warnings.length > 0 ? [note(warnings.slice(0, 3))] : [];
    const module = game.bots ? bot : undefined;
    const atKeyboard = process.stdin.isTTY && !this.args.switches.has('auto');
    this.#seed = undefined;
    return this.#open(game, setup, { state, log }, module, (controller) => {
      if (!atKeyboard && this.#recordTo === undefined) return undefined;

      const opening = Recorder.begin(game, {
        format: FORMAT,
        version: VERSION,
        game: game.id,
        stateVersion: game.saved.version,
        started: new Date().toISOString(),
        map: game.maps.nameOf(world).slice(0, 200),
        setup: recordedSetup(game.options.specs, setup) ?? { seed },
        botModule: module?.name,
        state,
      });
      return new RecordingWriter(controller, opening, this.#recordTo, this.#recordTo !== undefined);
    });
  }

  /** Plays on from a recording: from its end in the same file, or from a `position` in a new one. */
  resume(opened: OpenedRecording, position?: number): LiveGame {
    const { recording, path } = opened;
    const { game, header, length } = recording;
    if (header.botModule !== undefined && !this.bot) {
      throw usageError(
        `${path}: this game was played against ${header.botModule}; name it again with --bot, as a recording never loads code`,
      );
    }
    const { log = [], ...standing } = recording.resumePointAt(position ?? length);
    const welcome =
      position === undefined
        ? 'The game goes on where it stopped.'
        : 'You play on from here. The original recording is kept.';
    const module = header.botModule === undefined ? undefined : this.bot;
    return this.#open(
      game,
      header.setup,
      { ...standing, log: [...log, note([welcome])] },
      module,
      (controller) => {
        const file = position === undefined && this.#recordTo === undefined ? reopen(opened) : undefined;
        const opening = file
          ? { recorder: Recorder.after(recording), text: '' }
          : Recorder.branch(recording, position ?? length, new Date().toISOString());
        return new RecordingWriter(controller, opening, file ?? this.#recordTo, true);
      },
    );
  }

  #open(
    game: Game,
    setup: Setup,
    standing: ResumePoint,
    bot: BotModule | undefined,
    record: (controller: Controller) => RecordingWriter | undefined,
  ): LiveGame {
    const strategy =
      bot &&
      game.bots &&
      guardStrategy(bot.strategy, game.bots.understands, (message) =>
        controller.warn(`${bot.name}: ${message}`),
      );
    const controller: Controller = new Controller({ game, seed: setup.seed, strategy }, standing);
    const tape = this.args.switches.has('no-record') ? undefined : record(controller);
    const session = controller.join(HOT_SEAT);
    if (this.args.switches.has('auto')) session.startAutopilot();
    const stopClock = this.paced ? startClock(controller) : undefined;
    this.#recordTo = undefined;
    this.current?.close();
    this.current = {
      controller,
      session,
      recordedAt: () => tape?.path,
      again: () => {
        const world = game.rules.worldOf(controller.state);
        // Another try at the daily dungeon is the same dungeon.
        const seed = isDeepStrictEqual(world, game.maps.daily) ? setup.seed : freshSeed();
        return this.start({ game, world, warnings: [] }, setup, seed, bot);
      },
      close() {
        stopClock?.();
        tape?.close();
      },
    };
    return this.current;
  }
}

/** The file, ready to be added to; undefined if it is damaged or read-only, and so is best left as it is. */
function reopen({ path, size, appendAt }: OpenedRecording): RecordingFile | undefined {
  try {
    return appendAt === undefined ? undefined : RecordingFile.reopen(path, size, appendAt);
  } catch (thrown) {
    if (thrown instanceof UserError) throw thrown;
    return undefined;
  }
}
