// A game gives its status as data: sections of rows of text. One panel draws them, or on a small screen one bar.
// usual-status.ts is a whole status that any game may use, or take sections from.
import type { Hue, Role } from './art.ts';

/**
 * What a piece of text means; the theme picks its colour. In `nouns`, the view's nouns take clicks. A thing may
 * be given as a look, to write in its colours. If it is the look of a phrase of two cells, a screen with images
 * shows its picture there.
 */
export type PhraseLook =
  | 'text'
  | 'nouns'
  | 'strong'
  | 'dim'
  | 'border'
  | 'accent'
  | 'good'
  | 'danger'
  | { readonly role: Role; readonly hue?: Hue };

export type Phrase = readonly [text: string, look: PhraseLook];

/** One line of the screen. If its two ends do not both fit, the left one is cut short. */
export type StatusLine = readonly [left: readonly Phrase[], right?: readonly Phrase[]];

/** The order in which rows are given room, when the panel is too short for them all. */
export const PRIORITIES = [
  'essential',
  'threats',
  'turn',
  'nearestFoes',
  'detail',
  'otherFoes',
  'longList',
  'rulesOfFoes',
  'thingsInView',
  'rulesOfThings',
  'background',
] as const;
export type Priority = (typeof PRIORITIES)[number];

/** One or more lines, which are shown together or not at all. */
export interface StatusRow {
  readonly priority: Priority;
  readonly lines: readonly StatusLine[];
  /** How many of its section's `count` go unnamed if this row is left out. */
  readonly count?: number;
}

/** A part of the panel. Its heading is shown only if one of its rows is. */
export interface Section {
  readonly heading?: string | undefined;
  /** Shown after the heading: "(6)", or "(5 of 6)" if the list was cut short. */
  readonly count?: number;
  readonly rows: readonly StatusRow[];
}

/** A panel's `height` includes these. */
export const PANEL_BORDER_ROWS = 2;

/** What the screen tells a game about the room that its status has, and what the game cannot know for itself. */
export interface StatusContext {
  readonly width: number;
  readonly height: number;
  /** Whether the panel has rows to spare for gaps and for background reading. */
  readonly isTall: boolean;
  readonly hasImages: boolean;
  /** The turn that is being played, from 1. */
  readonly turn: number;
  /** A word on the match itself, such as "Ranked". The panel's border shows it, but a bar must find it a place. */
  readonly label: readonly Phrase[];
  /** "[1] " for the first of the view's usables. Empty if the player has no key for it. */
  keyPrefix(usable: number): string;
  /** In cells, of which a character may take two. */
  widthOf(text: string): number;
  /** Ends text with an ellipsis if it is wider than so many cells. */
  truncate(text: string, width: number): string;
  /** Breaks text into lines that fit beside a margin of so many cells. */
  wrap(text: string, margin: number): readonly string[];
}

export const row = (priority: Priority, ...lines: StatusLine[]): StatusRow => ({ priority, lines });

export const textOf = (phrases: readonly Phrase[]): string => phrases.map(([text]) => text).join('');

/** Puts runs of phrases end to end, with a gap between those that are not empty. */
export const joinPhrases = (runs: readonly (readonly Phrase[])[], gap: string): Phrase[] =>
  runs
    .filter((run) => run.some(([text]) => text !== ''))
    .flatMap((run, index): readonly Phrase[] => (index > 0 ? [[gap, 'text'], ...run] : run));

export function fits({ width, widthOf }: StatusContext, [left, right = []]: StatusLine): boolean {
  const rightWidth = widthOf(textOf(right));
  return widthOf(textOf(left)) + (rightWidth > 0 ? rightWidth + 1 : 0) <= width;
}
