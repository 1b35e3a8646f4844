import { isEqual } from 'es-toolkit';
import { isMilestone } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { Entry } from '../match/session.ts';
import { changeBetween } from './change.ts';
import { type Header, type Row, seal } from './format.ts';
import type { Recording } from './recording.ts';

const unlessEmpty = <T>(items: readonly T[]): T[] | undefined => (items.length > 0 ? [...items] : undefined);

/** Turns what a controller plays into the lines of a recording. */
export class Recorder {
  /** The time on the last line. */
  ms: number;
  #state: unknown;
  #sum: number;
  #assisted: boolean;

  private constructor(
    private readonly game: Game,
    last: { state: unknown; sum: number; ms?: number; assisted?: boolean },
  ) {
    this.#state = last.state;
    this.#sum = last.sum;
    this.#assisted = last.assisted ?? false;
    this.ms = last.ms ?? 0;
  }

  static begin(game: Game, header: Header): { recorder: Recorder; text: string } {
    const { line, sum } = seal(header, 0);
    return { recorder: new Recorder(game, { state: header.state, sum }), text: `${line}\n` };
  }

  /** Carries on from a recording's last line. */
  static after(recording: Recording): Recorder {
    const { game, length, sum } = recording;
    const { ms, assisted } = length > 0 ? recording.rowAt(length) : { ms: 0, assisted: false };
    return new Recorder(game, { state: recording.stateAt(length), sum, ms, assisted });
  }

  /** A new recording of the game up to a position. It is written afresh, so old states are migrated. */
  static branch(
    recording: Recording,
    position: number,
    started: string,
  ): { recorder: Recorder; text: string } {
    const { game, header } = recording;
    const copy = Recorder.begin(game, {
      ...header,
      started,
      stateVersion: game.saved.version,
      state: recording.stateAt(0),
    });
    for (let at = 1; at <= position; at++) {
      copy.text += copy.recorder.record(recording.entryAt(at), recording.stateAt(at), recording.rowAt(at).ms);
    }
    return copy;
  }

  /** The next line, with its newline. */
  record({ kind, seat, command, replies, events }: Entry, state: unknown, ms: number): string {
    const { turns, gold, outcome } = this.game.rules.progress(state);
    // Moves are left out: the change holds them already, and they would double the size of the file.
    const milestones = events.filter(isMilestone);
    this.#assisted ||= kind === 'undo' || kind === 'auto';
    const row: Row = {
      ms,
      seat,
      kind: kind === 'typed' ? undefined : kind,
      command,
      replies: unlessEmpty(replies),
      events: unlessEmpty(milestones.map((event) => event.kind)),
      details: unlessEmpty(
        milestones.map(({ actor, place, target }) => ({
          actor: isEqual(actor, { seat }) ? undefined : actor,
          place,
          target,
        })),
      ),
      change: state === this.#state ? undefined : (changeBetween(this.#state, state) ?? {}),
      turn: turns,
      gold: gold || undefined,
      end: outcome && (outcome.won ? 'won' : 'lost'),
      assisted: this.#assisted || undefined,
    };
    const { line, sum } = seal(row, this.#sum);
    this.#state = state;
    this.#sum = sum;
    this.ms = ms;
    return `${line}\n`;
  }
}
