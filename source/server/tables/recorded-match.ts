// A table's match: a controller with its clock and its recording, begun afresh or carried on after a restart.

import { basename } from 'node:path';
import { startClock } from '../../match/clock.ts';
import { Controller, type ResumePoint } from '../../match/controller.ts';
import { warnOfMissingBots } from '../../match/missing-bots.ts';
import { UndoHistory } from '../../match/undo-history.ts';
import { Recorder, type RecorderStart } from '../../recording/recorder.ts';
import type { Run } from '../../scores/run.ts';
import type { RecordingFile } from '../../storage/recording-file.ts';
import { RecordingWriter } from '../../storage/recording-writer.ts';
import { checkIsResumable, reopen } from '../../storage/recordings.ts';
import type { Context } from './context.ts';
import type { Plan } from './plan.ts';
import type { TableRecord } from './table-files.ts';

/** What a table's file says of its game. */
type TableFacts = Pick<TableRecord, 'origin' | 'daily' | 'players'>;

export class RecordedMatch extends Controller {
  readonly #writer: RecordingWriter;
  readonly #stopClock: () => void;

  private constructor(
    private readonly context: Context,
    { game, setup }: Pick<Plan, 'game' | 'setup'>,
    { players, daily }: TableFacts,
    from: ResumePoint,
    start: RecorderStart,
    file?: RecordingFile,
  ) {
    // Nobody at a table can undo, so no earlier states are kept.
    super({ game, seed: setup.seed }, { ...from, history: new UndoHistory(0) });
    warnOfMissingBots(this, from, setup, (message) => super.warn(message));
    const key = players.find((player) => player.key !== undefined)?.key;
    const recordedRuns = key === undefined ? undefined : () => (daily ? context.dailyRunsOf(key, daily) : []);
    this.runStatus = game.scoring && 'unranked';
    this.#writer = new RecordingWriter(this, start, { store: context.store.recordings, file, recordedRuns });
    this.#writer.flush();
    this.#stopClock = startClock(this);
  }

  static begin(context: Context, plan: Plan, names: readonly string[], table: TableFacts): RecordedMatch {
    const { game } = plan;
    const setup = 'names' in game.options.specs ? { ...plan.setup, names } : plan.setup;
    const state = game.rules.start(game.rules.worldOf(plan.state), setup);
    const start = Recorder.begin({
      game,
      setup,
      state,
      started: new Date(),
      origin: table.origin,
      day: table.daily,
    });
    return new RecordedMatch(context, { game, setup }, table, { state }, start);
  }

  /** A damaged recording is left as it is, and the game goes on in a copy of its sound part. */
  static resume(context: Context, recordingId: string, table: TableFacts): RecordedMatch {
    const opened = context.store.recordings.open(recordingId);
    checkIsResumable(opened);
    if (opened.warning) context.log(opened.warning);
    const { recording } = opened;
    const file = reopen(opened);
    const start = file ? { recorder: Recorder.after(recording), text: '' } : Recorder.copy(recording);
    const plan = { game: recording.game, setup: recording.header.setup };
    return new RecordedMatch(context, plan, table, recording.resumePointAt(recording.length), start, file);
  }

  /** Undefined for as long as the disk refuses a new file. */
  get recordingId(): string | undefined {
    return this.#writer.path && basename(this.#writer.path);
  }

  /** The size of the recording so far. */
  get recordedBytes(): number {
    return this.#writer.size;
  }

  /** Whether every move so far is on the disk. */
  get isFullyRecorded(): boolean {
    return this.#writer.trouble === undefined;
  }

  /** Undefined unless the game keeps score, and one of its players is no guest. */
  get run(): Run | undefined {
    return this.#writer.run;
  }

  /** The clock calls this from a timer. */
  override advance(): void {
    this.context.guard(() => super.advance());
  }

  /** Only the recording warns here, and its message names a path. */
  override warn(message: string): void {
    this.context.log(message);
    super.warn('The server cannot record this game for now. It will catch up when it can.');
  }

  close(): void {
    this.#stopClock();
    this.#writer.close();
  }
}
