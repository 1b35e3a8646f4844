// Starts and resumes one user's games. It puts together a controller, a session, a clock and a recording.

import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { attempt, omitBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Options, Setup } from '../engine/options.ts';
import { UserError, usageError } from '../engine/problem.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import { startClock } from '../match/clock.ts';
import { Controller, type ResumePoint } from '../match/controller.ts';
import type { Entrant, Warn } from '../match/entrant.ts';
import { warnOfMissingBots } from '../match/missing-bots.ts';
import type { MatchPilot } from '../match/turn.ts';
import { Playback } from '../recording/playback.ts';
import type { NewRecording, RecorderStart } from '../recording/recorder.ts';
import { Recorder } from '../recording/recorder.ts';
import { countedTries } from '../scores/daily.ts';
import type { Debrief } from '../scores/debrief.ts';
import { debrief, debriefAlone, finalScoreAt, runsWith } from '../scores/debrief.ts';
import { isFinished, isScored, type ScoredGame } from '../scores/run.ts';
import type { RecordingFile } from '../storage/recording-file.ts';
import { type RecordingTarget, RecordingWriter } from '../storage/recording-writer.ts';
import { checkIsResumable, type OpenedRecording, openRecordingFile, reopen } from '../storage/recordings.ts';
import type { Store } from '../storage/store.ts';
import type { LiveGame, LoadedMap, OpenReplay } from './lobby.ts';

/** How a user's games are to be played. */
export interface LaunchSettings {
  /** Which games are recorded in the store. With `resumed`, a new game is not, but one carried on is. */
  readonly record: 'all' | 'resumed' | 'none';
  /** Where to record the first game, in place of the store. */
  readonly firstPath?: string | undefined;
  /** The first new game's seed. Later ones get fresh seeds. */
  readonly firstSeed?: string | undefined;
  /** The user's own player for the bots. */
  readonly bot?: Entrant | undefined;
  /** Gives each match a pilot, in place of the game's own autopilot. */
  readonly pilotFor?: (game: Game, warn: Warn) => MatchPilot | undefined;
  /** Whether each game begins with the autopilot on. */
  readonly autopilot?: boolean;
  /** Whether a clock plays walks and the autopilot at a pace that can be watched. If not, the caller advances them. */
  readonly paced?: boolean;
}

/** How a new game came by its dungeon. */
type Provenance = Pick<NewRecording, 'origin' | 'day' | 'isPractice'>;

/** A match that is about to be opened. */
interface Launch {
  readonly game: Game;
  readonly setup: Setup;
  readonly from: ResumePoint;
  readonly bot: Entrant | undefined;
  /** How another try at the same daily dungeon begins. */
  readonly retry: Provenance;
  startRecording(controller: Controller): RecordingWriter | undefined;
}

/** More than a warning or two would crowd the game's opening out of the log. */
const notesOn = (warnings: readonly string[]): readonly string[] =>
  warnings.length > 2
    ? [`This map was read with ${warnings.length} warnings, which "dod check" lists.`]
    : warnings;

const SEED_LENGTH = 6;
/** Without i, l, o, 0 and 1, so that a seed is easy to read out and type. */
const SEED_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** From crypto, because a server keeps a table's seed secret and shows those of finished games. */
export const freshSeed = (): string =>
  Array.from({ length: SEED_LENGTH }, () => SEED_ALPHABET.charAt(randomInt(SEED_ALPHABET.length))).join('');

export class Launcher {
  #latest: LiveGame | undefined;
  #nextPath: string | undefined;
  #nextSeed: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly settings: LaunchSettings,
  ) {
    this.#nextPath = settings.firstPath;
    this.#nextSeed = settings.firstSeed;
  }

  /** The game that this user opened last, which may since have been closed. */
  get latest(): LiveGame | undefined {
    return this.#latest;
  }

  start(map: LoadedMap, options: Options, seed = this.#nextSeed): LiveGame {
    return this.#start(
      map,
      { ...options, seed: seed ?? freshSeed() },
      { origin: seed === undefined ? 'fresh' : 'chosen' },
    );
  }

  /** A day's dungeon. A game that is not recorded in the store is practice, and leaves the try that counts alone. */
  startDaily(game: ScoredGame, day: string): LiveGame {
    const { recordings } = this.store;
    const isKept =
      this.#nextPath === undefined ? this.settings.record === 'all' : recordings.holds(this.#nextPath);
    const counted = isKept ? countedTries(recordings.runs(game.id)).get(day) : undefined;
    if (counted && !isFinished(counted) && !this.settings.autopilot)
      return this.resume(recordings.open(counted.id));
    const map = { game, world: game.maps.daily, warnings: [] };
    return this.#start(map, { seed: day }, { origin: 'daily', isPractice: !isKept });
  }

  #start({ game, world, warnings }: LoadedMap, setup: Setup, provenance: Provenance): LiveGame {
    const state = game.rules.start(world, setup);
    const bot = game.bots && this.settings.bot;
    this.#nextSeed = undefined;
    return this.#open({
      game,
      setup,
      from: { state, notes: notesOn(warnings) },
      bot,
      retry: provenance,
      startRecording: (controller) => {
        if (this.settings.record !== 'all' && this.#nextPath === undefined) return undefined;
        const start = Recorder.begin({
          game,
          setup,
          state,
          started: new Date(),
          ...provenance,
          botModule: bot?.name,
        });
        const writer = new RecordingWriter(controller, start, this.#targetFor(game));
        // A file that the user asked for is made even if no move is ever played.
        if (this.#nextPath !== undefined) writer.flush();
        return writer;
      },
    });
  }

  /** Plays on from a recording: from its end in the same file, or from a `position` in a new one. */
  resume(opened: OpenedRecording, position?: number): LiveGame {
    const { recording, path } = opened;
    const { game, header } = recording;
    const isBranch = position !== undefined;
    if (header.botModule !== undefined && !this.settings.bot) {
      throw usageError(
        `${path}: this game was played against ${header.botModule}; name it again with --bot, as a recording never loads code`,
      );
    }
    if (!isBranch) checkIsResumable(opened);
    const end = position ?? recording.length;
    const welcome = isBranch
      ? 'You play on from here. The original recording is kept.'
      : 'The game goes on where it stopped.';
    const day = header.run?.origin === 'daily' ? header.run.seed : undefined;
    return this.#open({
      game,
      setup: header.setup,
      from: { ...recording.resumePointAt(end), notes: [welcome] },
      bot: header.botModule === undefined ? undefined : this.settings.bot,
      // The recording may be anyone's, and of any day.
      retry: { origin: day ? 'daily' : 'chosen', day, isPractice: true },
      startRecording: (controller) => {
        const file = isBranch || this.#nextPath !== undefined ? undefined : reopen(opened);
        const copy = (): RecorderStart =>
          isBranch ? Recorder.branch(recording, end, new Date()) : Recorder.copy(recording);
        const start = file ? { recorder: Recorder.after(recording), text: '' } : copy();
        if (!file && day && !this.store.recordings.holds(path)) start.recorder.isPractice = true;
        const writer = new RecordingWriter(controller, start, this.#targetFor(game, file));
        writer.flush();
        return writer;
      },
    });
  }

  watch(opened: OpenedRecording): OpenReplay {
    const replay = new Playback(opened.recording, opened.warning);
    return { replay, takeOver: () => this.resume(opened, replay.position) };
  }

  #again({ game, setup, retry }: Launch, world: unknown): LiveGame {
    const map = { game, world, warnings: [] };
    // Another try at the daily dungeon is the same dungeon.
    if (isDeepStrictEqual(world, game.maps.daily)) return this.#start(map, setup, retry);
    const lessons = game.scoring?.withLessons ?? {};
    const options = omitBy(setup, (_, name) => name in lessons);
    return this.#start(map, { ...options, seed: freshSeed() }, { origin: 'fresh' });
  }

  #targetFor({ id }: Game, file?: RecordingFile): RecordingTarget {
    const store = this.store.recordings;
    const path = file?.path ?? this.#nextPath;
    const isInStore = path === undefined || store.holds(path);
    return {
      store,
      file,
      path,
      recordedRuns: isInStore ? () => store.recordedRuns(id, { waits: false }) : undefined,
    };
  }

  #debrief({ match: { game }, state }: Controller, writer: RecordingWriter | undefined): Debrief | undefined {
    const final = isScored(game) && finalScoreAt(game, state);
    if (!final) return undefined;
    const run = writer?.run;
    // If the folder cannot be read, the recording has said so already.
    const [, runs] = attempt(() => run && runsWith(run, this.store.recordings.recordedRuns(game.id)));
    return run && runs ? debrief(final, run, runs, game.scoring) : debriefAlone(final, game.scoring);
  }

  #open(launch: Launch): LiveGame {
    const { game, setup, from, bot, startRecording } = launch;
    const { record, autopilot, paced, pilotFor } = this.settings;
    // A bot that failed to load says so at once, before there is a controller to tell.
    const earlyWarnings: string[] = [];
    let tell: Warn = (message) => earlyWarnings.push(message);
    const warn: Warn = (message) => tell(message);
    const match = {
      game,
      seed: setup.seed,
      strategy: bot?.asStrategy(game, warn),
      pilot: pilotFor?.(game, warn),
    };
    const controller = new Controller(match, from);
    warnOfMissingBots(controller, from, setup, warn);
    tell = (message) => controller.warn(message);
    if (earlyWarnings.length > 0) tell(earlyWarnings.join('; '));
    controller.runStatus = game.scoring && 'unranked';
    const writer = record === 'none' ? undefined : startRecording(controller);
    // A villain cannot share a screen with the players, so the bots take their seats back.
    for (const seat of controller.villains) controller.retire(seat);
    const session = controller.join(HOT_SEAT, { exploresOneTurn: !paced });
    if (autopilot) session.startAutopilot();
    const stopClock = paced ? startClock(controller) : undefined;

    this.#nextPath = undefined;
    this.#latest?.close();
    this.#latest = {
      controller,
      session,
      recordedAt: () => (writer?.trouble ? undefined : writer?.path),
      unsavedBecause: () => writer?.trouble,
      watch: () => {
        if (writer?.path === undefined) throw new UserError('this game has no recording');
        return this.watch(openRecordingFile(writer.path, this.store.games));
      },
      debrief: () => this.#debrief(controller, writer),
      again: () => this.#again(launch, game.rules.worldOf(controller.state)),
      close() {
        stopClock?.();
        writer?.close();
      },
    };
    return this.#latest;
  }
}
