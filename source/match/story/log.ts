// The story of a match so far, as the screen shows it under the map.

import { isEqual } from 'es-toolkit';
import type { Tone } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import type { Seat } from '../../engine/viewer.ts';

export type { Tone };

/** A sentence of the story, or one line of a reply. */
export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

/** What the log says about one entry. */
export interface Passage {
  /** From 1. Left out of the game's opening. */
  readonly turn?: number | undefined;
  /** Who acted. Left out if the lines say so themselves, or nobody did. */
  readonly seat?: Seat;
  /** Left out unless it was typed. */
  readonly command?: string | undefined;
  readonly lines: readonly Line[];
  /** In a world that is meant to be read, the place that it came to, or that now looks different. */
  readonly place?: { readonly name: string; readonly prose: string } | undefined;
  /** Whether it changed nothing, as the answer to a question does. */
  readonly isAnswer?: boolean;
  /** Whether it only says why a walk stopped, which is stale by the next turn. */
  readonly isStop?: boolean;
  /** How many times in a row this was said. */
  readonly repeats: number;
}

/** How far back to read. `recent` is quick enough for every frame, and may miss part of a recorded past. */
export type LogDepth = 'recent' | 'all';

/** The passages from before a log was begun, newest first. */
export type EarlierPassages = (depth: LogDepth) => Iterable<Passage>;

export const linesOf = (texts: readonly string[], tone: Tone = 'plain'): Line[] =>
  texts.map((text) => ({ text, tone }));

/** A passage that answers no command, or nothing if there is nothing to say. */
export const note = (texts: readonly string[], turn?: number): Passage | undefined =>
  texts.length > 0 ? { turn, lines: linesOf(texts), repeats: 1 } : undefined;

export const placeIn = ({ room, prose }: View): Passage['place'] =>
  prose === undefined ? undefined : { name: room, prose };

export const isRepeat = (one: Passage, other: Passage): boolean =>
  one.command === other.command &&
  one.seat === other.seat &&
  isEqual(one.lines, other.lines) &&
  isEqual(one.place, other.place);

interface Link {
  readonly passage: Passage;
  readonly previous: Link | undefined;
}

/** An immutable linked list, so that adding to it costs the same however long the game has been. */
export class Log {
  constructor(
    private readonly earlier: EarlierPassages = () => [],
    /** Whether the newest passage is about the latest entry, which is not so after a footstep. */
    readonly hasNews = false,
    private readonly newest?: Link,
  ) {}

  /** The log after one more entry, which may have had nothing to tell. A repeat is counted instead. */
  append(passage: Passage | undefined): Log {
    const { earlier, newest } = this;
    if (!passage) return this.hasNews ? new Log(earlier, false, newest) : this;
    const link =
      newest && isRepeat(newest.passage, passage)
        ? { passage: { ...passage, repeats: newest.passage.repeats + 1 }, previous: newest.previous }
        : { passage, previous: newest };
    return new Log(earlier, true, link);
  }

  /** The same passages, following on from these. */
  after(earlier: EarlierPassages): Log {
    return new Log(earlier, this.hasNews, this.newest);
  }

  /** Newest first. */
  *passages(depth: LogDepth): Generator<Passage> {
    for (let link = this.newest; link; link = link.previous) yield link.passage;
    yield* this.earlier(depth);
  }
}
