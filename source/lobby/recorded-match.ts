// A match with its recording and its clock. Every game that people play is one, whether alone or at a server's table.

import { basename } from 'node:path';
import { attempt } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Setup } from '../engine/options.ts';
import { isRun, type ScoredGame } from '../extras/scoring.ts';
import { Controller, startClock } from '../match/controller.ts';
import { describeFault, type Entrant, type OnFault } from '../match/entrant.ts';
import type { ResumePoint } from '../match/live-match.ts';
import { warnOfMissingBots } from '../match/missing-bots.ts';
import type { MatchPilot } from '../match/turn.ts';
import { UndoHistory } from '../match/undo-history.ts';
import { type NewRecording, Recorder, type RecorderStart } from '../recording/recorder.ts';
import { type Debrief, debrief, debriefAlone, finalScoreAt, runsWith } from '../scores/debrief.ts';
import { dayOfRun, type Run } from '../scores/run.ts';
import type { RecordingFile } from '../storage/recording-file.ts';
import { RecordingWriter } from '../storage/recording-writer.ts';
import {
  checkIsResumable,
  type OpenedRecording,
  type RecordingStore,
  reopen,
} from '../storage/recordings.ts';
import type { LoadedMap } from './lobby.ts';

export interface MatchConfig {
  /** Left out, the match is not recorded. */
  readonly store: RecordingStore | undefined;
  /** A file to record in, in place of one in the store. */
  readonly path?: string | undefined;
  /** The player's other runs, which decide whether this one is practice. Left out, this one is not ranked. */
  readonly recordedRuns: ((game: Game) => readonly Run[]) | undefined;
  /** The user's own player for the bots. */
  readonly bot?: Entrant | undefined;
  /** Gives the match a pilot, in place of the game's own autopilot. */
  readonly pilotFor?: ((game: Game, onFault: OnFault) => MatchPilot | undefined) | undefined;
  /** That pilot's name, for the recording. */
  readonly pilotName?: string | undefined;
  /** Whether a clock plays walks and the autopilot at a pace that can be watched. If not, the caller advances them. */
  readonly paced?: boolean | undefined;
  /** Given on a server, where nobody can undo, and where errors and file paths go to the host's log. */
  readonly server?: { log(line: string): void; guard(work: () => void): void };
}

/** How a new game came by its dungeon. */
export type Provenance = Pick<NewRecording, 'origin' | 'day' | 'isPractice'>;

/** More than a warning or two would crowd the game's opening out of the log. */
const notesOn = (warnings: readonly string[]): readonly string[] =>
  warnings.length > 2
    ? [`This map was read with ${warnings.length} warnings, which "dod check" lists.`]
    : warnings;

export class RecordedMatch extends Controller {
  readonly #stopClock: (() => void) | undefined;
  #writer: RecordingWriter | undefined;

  private constructor(
    readonly game: Game,
    readonly setup: Setup,
    /** Given if it is in a daily dungeon. */
    readonly day: string | undefined,
    from: ResumePoint,
    private readonly config: MatchConfig,
  ) {
    // A bot that failed to load says so at once, before there is a controller to tell.
    const earlyWarnings: string[] = [];
    let tell = (message: string): unknown => earlyWarnings.push(message);
    const onFault: OnFault = (fault) => tell(describeFault(fault, setup.seed));
    const strategy = config.bot?.asStrategy(game, onFault);
    const pilot = config.pilotFor?.(game, onFault);
    super(
      { game, seed: setup.seed, strategy, pilot },
      config.server ? { ...from, history: new UndoHistory(0) } : from,
    );
    warnOfMissingBots(this, from, setup, (message) => super.warn(message));
    tell = (message) => this.reportFault(message);
    if (earlyWarnings.length > 0) tell(earlyWarnings.join('; '));
    this.runStatus = isRun(game, from.state) ? 'unranked' : undefined;
    this.#stopClock = config.paced ? startClock(this) : undefined;
  }

  static begin(
    { game, world, warnings }: LoadedMap,
    setup: Setup,
    provenance: Provenance,
    config: MatchConfig,
  ): RecordedMatch {
    const state = game.rules.start(world, setup);
    const day = dayOfRun({ origin: provenance.origin ?? 'chosen', seed: provenance.day ?? setup.seed });
    const match = new RecordedMatch(game, setup, day, { state, notes: notesOn(warnings) }, config);
    if (!config.store) return match;
    const header = {
      game,
      setup,
      state,
      started: new Date(),
      ...provenance,
      botModule: config.bot?.name,
      pilot: config.pilotName,
    };
    const writer = match.#record(config.store, Recorder.begin(header));
    // Otherwise the first move makes the file, so that a game which is never played leaves none.
    if (config.server || config.path !== undefined) writer.flush();
    return match;
  }

  /**
   * Plays on from the end of a recording, in the same file, or from a `position` in it, in a new one. A damaged
   * recording is left as it is, and the game goes on in a copy of its sound part.
   */
  static resume(
    opened: OpenedRecording,
    config: MatchConfig,
    { position, notes = [] }: { position?: number | undefined; notes?: readonly string[] } = {},
  ): RecordedMatch {
    const { recording } = opened;
    const { game, header } = recording;
    const isBranch = position !== undefined;
    if (!isBranch) checkIsResumable(opened);
    const from = {
      ...recording.resumePointAt(position ?? recording.length, { canUndo: !config.server }),
      notes,
    };
    const match = new RecordedMatch(game, header.setup, header.run && dayOfRun(header.run), from, config);
    if (!config.store) return match;
    const file = isBranch || config.path !== undefined ? undefined : reopen(opened);
    const copy = (): RecorderStart =>
      isBranch ? Recorder.branch(recording, position, new Date()) : Recorder.copy(recording);
    const start = file ? { recorder: Recorder.after(recording), text: '' } : copy();
    // A daily dungeon from outside the store may be anyone's, and of any day.
    if (!file && header.run?.origin === 'daily' && !config.store.holds(opened.path))
      start.recorder.isPractice = true;
    match.#record(config.store, start, file).flush();
    return match;
  }

  /** Undefined until there is a file, which the disk may refuse for a while. */
  get path(): string | undefined {
    return this.#writer?.path;
  }

  get recordingId(): string | undefined {
    return this.path && basename(this.path);
  }

  get recordedBytes(): number {
    return this.#writer?.size ?? 0;
  }

  /** Why the latest moves are not on disk. Undefined if they are, or were never meant to be. */
  get unsavedBecause(): string | undefined {
    return this.#writer?.trouble;
  }

  /** Undefined unless the game keeps score, and is recorded among its player's runs. */
  get run(): Run | undefined {
    const run = this.#writer?.run;
    return run && this.config.server ? { ...run, isOnServer: true } : run;
  }

  /** The final score, ranked among the runs given, if any. Undefined until the end, and in a game that keeps no score. */
  debrief(runsOf?: (game: ScoredGame) => readonly Run[]): Debrief | undefined {
    const { game, run } = this;
    const final = isRun(game, this.state) && finalScoreAt(game, this.state);
    if (!final) return undefined;
    // If the folder cannot be read, the recording has said so already.
    const [, runs] = attempt(() => run && runsOf && runsWith(run, runsOf(game)));
    const told = run && runs ? debrief(final, run, runs, game.scoring) : debriefAlone(final, game.scoring);
    // Par is played in today's edition. A server's daily has a secret seed, so only that server can play its par.
    const hasPar =
      final.edition === game.scoring.edition && (this.config.server || this.setup.seed === this.day);
    return { ...told, parDay: hasPar ? this.day : undefined };
  }

  /** The clock calls this from a timer, where an error would otherwise stop a whole server. */
  override advance(): void {
    if (this.config.server) this.config.server.guard(() => super.advance());
    else super.advance();
  }

  /** On a server, every warning is about the recording and names a path, so only the host is shown it. */
  override warn(message: string): void {
    const { server } = this.config;
    server?.log(message);
    super.warn(
      server ? 'The server cannot record this game for now. It will catch up when it can.' : message,
    );
  }

  /** Stops the clock and closes the recording. Closing twice is harmless. */
  close(): void {
    this.#stopClock?.();
    this.#writer?.close();
  }

  #record(store: RecordingStore, start: RecorderStart, file?: RecordingFile): RecordingWriter {
    const { recordedRuns: runsOf, path: wanted } = this.config;
    const path = file?.path ?? wanted;
    const isInStore = path === undefined || store.holds(path);
    const recordedRuns = runsOf && isInStore ? () => runsOf(this.game) : undefined;
    this.#writer = new RecordingWriter(this, start, { store, file, path, recordedRuns });
    return this.#writer;
  }
}
