// A table's match: a controller with its clock and its recording, begun afresh or carried on after a restart.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/options.ts';
import { reopen } from '../../lobby/launcher.ts';
import { startClock } from '../../match/clock.ts';
import { Controller, type ResumePoint } from '../../match/controller.ts';
import { warnOfMissingBots } from '../../match/missing-bots.ts';
import { UndoHistory } from '../../match/undo-history.ts';
import { Recorder, type RecorderStart } from '../../recording/recorder.ts';
import { type RecordingTarget, RecordingWriter } from '../../storage/recording-writer.ts';
import type { Context } from './context.ts';
import type { Plan } from './plan.ts';
import type { TableRecord } from './table-files.ts';

export class RecordedMatch extends Controller {
  /** Undefined if the disk refused the recording from the start. */
  readonly recordingId: string | undefined;
  readonly #writer: RecordingWriter;
  readonly #stopClock: () => void;

  private constructor(
    private readonly context: Context,
    game: Game,
    setup: Setup,
    from: ResumePoint,
    start: RecorderStart,
    target = newFile(context, game),
  ) {
    // Nobody at a table can undo, so no earlier states are kept.
    super({ game, seed: setup.seed }, { ...from, history: new UndoHistory(0) });
    warnOfMissingBots(this, from, setup, (message) => super.warn(message));
    this.#writer = new RecordingWriter(this, start, target);
    this.#writer.flush();
    this.recordingId = this.#writer.path && basename(this.#writer.path);
    this.#stopClock = startClock(this);
  }

  static begin(
    context: Context,
    plan: Plan,
    names: readonly string[],
    { origin, daily }: Pick<TableRecord, 'origin' | 'daily'>,
  ): RecordedMatch {
    const { game } = plan;
    const setup = 'names' in game.options.specs ? { ...plan.setup, names } : plan.setup;
    const state = game.rules.start(game.rules.worldOf(plan.state), setup);
    const start = Recorder.begin({ game, setup, state, started: new Date(), origin, day: daily });
    return new RecordedMatch(context, game, setup, { state }, start);
  }

  /** A damaged recording is left as it is, and the game goes on in a copy of its sound part. */
  static resume(context: Context, recordingId: string): RecordedMatch {
    const opened = context.store.recordings.open(recordingId);
    if (opened.warning) context.log(opened.warning);
    const { recording } = opened;
    const sameFile = reopen(opened);
    const start = sameFile
      ? { recorder: Recorder.after(recording), text: '' }
      : Recorder.branch(recording, recording.length, new Date(), 'copy');
    const { game, header } = recording;
    return new RecordedMatch(
      context,
      game,
      header.setup,
      recording.resumePointAt(recording.length),
      start,
      sameFile,
    );
  }

  /** The size of the recording so far. */
  get recordedBytes(): number {
    const { path } = this.#writer;
    return path === undefined ? 0 : statSync(path).size;
  }

  /** Whether every move so far is on the disk. */
  get isFullyRecorded(): boolean {
    return this.#writer.path !== undefined;
  }

  /** The clock calls this from a timer. */
  override advance(): void {
    this.context.guard(() => super.advance());
  }

  /** Only the recording warns here, and its message names a path. */
  override warn(message: string): void {
    this.context.log(message);
    super.warn('The server cannot record this game, so it would not survive a restart.');
  }

  close(): void {
    this.#stopClock();
    this.#writer.close();
  }
}

const newFile = ({ store: { recordings } }: Context, game: Game): RecordingTarget => ({
  location: recordings.folder,
  open: () => recordings.create(game.id),
});
