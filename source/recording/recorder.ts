// Turns what a controller plays into the lines of a recording. Writing them to a file is storage's job.
import { deepEqual } from 'fast-equals';
import { isMilestone } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { recordedSetup, type Setup } from '../engine/options.ts';
import { parseAssist } from '../match/assists.ts';
import type { Entry } from '../match/session.ts';
import { isScored, type RunStart, type Scorecard } from '../scores/run.ts';
import { changeBetween } from './change.ts';
import { type EntryLine, FORMAT, type Header, makeLine, VERSION } from './format.ts';
import { packMotions } from './motions.ts';
import type { Recording } from './recording.ts';
import { nextScorecard } from './scorecard.ts';

const unlessEmpty = <T>(items: readonly T[]): T[] | undefined => (items.length > 0 ? [...items] : undefined);

/** A map's name and a run's seed are cut to this length, so that a listing finds them in the first bytes of the file. */
const LONGEST_NAME = 200;

/** A game as it begins. */
export interface NewRecording {
  readonly game: Game;
  readonly setup: Setup;
  readonly state: unknown;
  readonly started: Date;
  /** Where its seed came from. Left out, the player chose it. */
  readonly origin?: RunStart['origin'];
  /** The day of a daily dungeon whose seed is not its day. Listings then show this, and never the seed. */
  readonly day?: string | undefined;
  /** The name of the user's bot module, if there is one. */
  readonly botModule?: string | undefined;
}

/** A recorder, and the text that the file must hold before the recorder's next line. */
export interface RecorderStart {
  readonly recorder: Recorder;
  readonly text: string;
}

export class Recorder {
  /** The time on the last line. */
  ms: number;
  #state: unknown;
  #sum: number;
  #assisted: boolean;
  #scorecard: Scorecard | undefined;

  private constructor(
    private readonly game: Game,
    last: { state: unknown; sum: number; ms?: number; assisted?: boolean; scorecard?: Scorecard | undefined },
  ) {
    this.#state = last.state;
    this.#sum = last.sum;
    this.#assisted = last.assisted ?? false;
    this.#scorecard = last.scorecard;
    this.ms = last.ms ?? 0;
  }

  static begin({
    game,
    setup,
    state,
    started,
    origin = 'chosen',
    day,
    botModule,
  }: NewRecording): RecorderStart {
    const seed = day ?? setup.seed.slice(0, LONGEST_NAME);
    return Recorder.#fromHeader(game, {
      format: FORMAT,
      version: VERSION,
      game: game.id,
      stateVersion: game.saved.version,
      started: started.toISOString(),
      map: game.maps.nameOf(game.rules.worldOf(state)).slice(0, LONGEST_NAME),
      run: game.scoring && { begun: started.toISOString(), seed, origin },
      setup: recordedSetup(game.options.specs, setup) ?? { seed: setup.seed },
      botModule,
      state,
    });
  }

  static #fromHeader(game: Game, header: Header): RecorderStart {
    const { line, sum } = makeLine(header, 0);
    return { recorder: new Recorder(game, { state: header.state, sum }), text: `${line}\n` };
  }

  /** Carries on from a recording's last line. */
  static after(recording: Recording): Recorder {
    const { game, length, sum, scorecard } = recording;
    const { ms, assisted } = length > 0 ? recording.lineAt(length) : { ms: 0, assisted: false };
    return new Recorder(game, { state: recording.stateAt(length), sum, ms, assisted, scorecard });
  }

  /**
   * A new recording of the game up to a position. It is written afresh, so old states are migrated.
   * A `copy` carries on the same run, and a `takeOver` is a run of its own.
   */
  static branch(
    recording: Recording,
    position: number,
    started: Date,
    kind: 'copy' | 'takeOver' = 'takeOver',
  ): RecorderStart {
    const { game, header } = recording;
    const { run } = header;
    const { recorder, text: headerLine } = Recorder.#fromHeader(game, {
      ...header,
      started: started.toISOString(),
      run: run && kind === 'takeOver' ? { ...run, begun: started.toISOString(), origin: kind } : run,
      stateVersion: game.saved.version,
      state: recording.stateAt(0),
    });
    let text = headerLine;
    for (let at = 1; at <= position; at++) {
      text += recorder.record(recording.entryAt(at), recording.stateAt(at), recording.lineAt(at).ms);
    }
    return { recorder, text };
  }

  /** The next line, with its newline. */
  record({ kind, seat, command, replies, events }: Entry, state: unknown, ms: number): string {
    const { turns, gold, outcome } = this.game.rules.progress(state);
    // Moves are left out: the change holds them already, and they would double the size of the file.
    const milestones = events.filter(isMilestone);
    this.#assisted ||= kind === 'undo' || kind === 'auto' || parseAssist(command)?.word === 'hint';
    const fields: EntryLine = {
      ms,
      seat,
      kind: kind === 'typed' ? undefined : kind,
      command,
      replies: unlessEmpty(replies),
      events: unlessEmpty(milestones.map((event) => event.kind)),
      details: unlessEmpty(
        milestones.map(({ actor, place, target }) => ({
          actor: deepEqual(actor, { seat }) ? undefined : actor,
          place,
          target,
        })),
      ),
      motions: unlessEmpty(packMotions(events)),
      change: state === this.#state ? undefined : (changeBetween(this.#state, state) ?? {}),
      turn: turns,
      gold: gold || undefined,
      end: outcome && (outcome.won ? 'won' : 'lost'),
      assisted: this.#assisted || undefined,
      scorecard: this.#changedScorecard(state),
    };
    const { line, sum } = makeLine(fields, this.#sum);
    this.#state = state;
    this.#sum = sum;
    this.ms = ms;
    return `${line}\n`;
  }

  #changedScorecard(state: unknown): Scorecard | undefined {
    if (!isScored(this.game)) return undefined;
    const last = this.#scorecard;
    this.#scorecard = nextScorecard(this.game, last, state, this.#assisted);
    return deepEqual(this.#scorecard, last) ? undefined : this.#scorecard;
  }
}
