// The valid part of a recorded game. Position N is the moment after the Nth entry. States come from applying
// recorded changes, never from running rules or bots, so no later tuning can alter them.

import type { Game } from '../engine/game.ts';
import type { ResumePoint } from '../match/live-match.ts';
import type { Entry, PlacedMilestone } from '../match/session.ts';
import { historyKindOf, UndoHistory } from '../match/undo-history.ts';
import type { Scorecard } from '../scores/run.ts';
import { itemAt } from '../util/lists.ts';
import {
  type EntryLine,
  type HeaderLine,
  parseEntryLine,
  unpackChange,
  unpackKind,
  unpackMotions,
  unpackReplyKinds,
  unpackScorecard,
  verifyChecksum,
} from './format.ts';
import { RecordedStory } from './recorded-story.ts';

/** A whole state is kept this often, which bounds the work of any seek. */
const CHECKPOINT_EVERY = 64;

export class Recording {
  readonly milestones: PlacedMilestone[] = [];
  /** The latest, in a game that keeps score. */
  scorecard: Scorecard | undefined;
  // Lines stay text until they are wanted: parsed, a long game takes many times the memory.
  readonly #lines: string[] = [];
  readonly #turns: number[] = [0];
  readonly #checkpoints: unknown[];
  /** The state last worked out, so that stepping forward applies only one change. */
  #cursor: { position: number; data: unknown };
  #hasReplyKinds = false;

  constructor(
    readonly game: Game,
    readonly header: HeaderLine,
    /** The checksum of the last line, from which the next must carry on. */
    public sum: number,
  ) {
    this.#checkpoints = [header.state];
    this.#cursor = { position: 0, data: header.state };
  }

  get length(): number {
    return this.#lines.length;
  }

  get totalTurns(): number {
    return this.turnsAt(this.length);
  }

  /** Takes in the file's next line if it is intact, well formed, and leads to a valid state. */
  accept(line: string): boolean {
    const sum = verifyChecksum(line, this.sum);
    const parsed = sum === undefined ? undefined : parseEntryLine(line);
    if (sum === undefined || !parsed) return false;
    let data = this.#dataAt(this.length);
    try {
      if (parsed.change !== undefined) data = unpackChange(data, parsed.change);
    } catch {
      return false;
    }
    if (this.game.saved.restore(data, this.header.stateVersion) === undefined) return false;

    const position = this.#lines.push(line);
    this.sum = sum;
    this.scorecard = unpackScorecard(this.scorecard, parsed);
    this.#hasReplyKinds ||= parsed.told !== undefined;
    this.#turns.push(parsed.turn);
    this.#cursor = { position, data };
    if (position % CHECKPOINT_EVERY === 0) this.#checkpoints.push(data);
    for (const milestone of parsed.events ?? []) this.milestones.push({ position, milestone });
    return true;
  }

  /** The line that leads to a position, from 1. */
  lineAt(position: number): EntryLine {
    return JSON.parse(itemAt(this.#lines, position - 1));
  }

  entryAt(position: number): Entry {
    const line = this.lineAt(position);
    const { seat = 0, command, replies = [], events: milestones = [], details = [], motions = [] } = line;
    const events = milestones.map((milestone, index) => ({
      actor: { seat },
      ...details[index],
      kind: milestone,
    }));
    const { kindOfOldReply } = this.game.saved;
    const replyKinds =
      kindOfOldReply && !this.#hasReplyKinds ? replies.map(kindOfOldReply) : unpackReplyKinds(line);
    return {
      kind: unpackKind(line),
      seat,
      command,
      replies,
      replyKinds,
      events: [...events, ...unpackMotions(motions)],
    };
  }

  turnsAt(position: number): number {
    return itemAt(this.#turns, position);
  }

  stateAt(position: number): unknown {
    return this.game.saved.restore(this.#dataAt(position), this.header.stateVersion);
  }

  /** The moment when so many whole turns had been played; after an undo, the latest such moment. */
  positionAfterTurn(turns: number): number | undefined {
    if (turns === 0) return 0;
    const position = this.#turns.findLastIndex(
      (each, index) => each === turns && (this.#turns[index - 1] ?? 0) < turns,
    );
    return position < 0 ? undefined : position;
  }

  /** All that a controller needs to play on from a position as if it had never stopped. Undo needs every line read. */
  resumePointAt(position: number, { canUndo = true } = {}): ResumePoint {
    const history = new UndoHistory<number>();
    for (let at = 1; canUndo && at <= position; at++) {
      const line = this.lineAt(at);
      const kind = historyKindOf({ kind: unpackKind(line), command: line.command }, this.game.manual);
      history.record(kind, line.change === undefined ? undefined : at - 1);
    }
    return {
      history: history.map((at) => this.stateAt(at)),
      state: this.stateAt(position),
      backstoryFor: (viewer) => new RecordedStory(this, viewer).upTo(position),
    };
  }

  /** The state as it was saved, before any migration. */
  #dataAt(position: number): unknown {
    const checkpoint = Math.floor(position / CHECKPOINT_EVERY);
    let { position: at, data } = this.#cursor;
    if (at > position || at < checkpoint * CHECKPOINT_EVERY) {
      at = checkpoint * CHECKPOINT_EVERY;
      data = this.#checkpoints[checkpoint];
    }
    while (at < position) {
      const { change } = this.lineAt(++at);
      if (change !== undefined) data = unpackChange(data, change);
    }
    this.#cursor = { position, data };
    return data;
  }
}
