// Assists are the words that the application answers itself, in every game.

import { wordsOf } from '../engine/commands.ts';
import type { Place } from '../engine/events.ts';

/** An assist that plays several commands in a row. */
export type WalkAssist = { readonly word: 'explore' } | { readonly word: 'travel'; readonly place: string };
/** An assist that is answered from the view. `topic` is the rest of the line. */
export type Question = { readonly word: 'help' | 'where' | 'inspect'; readonly topic: string };
export type Assist = WalkAssist | Question | { readonly word: 'hint' } | { readonly word: 'undo' };

/** Undefined if the line is meant for the game. */
export function parseAssist(line: string): Assist | undefined {
  const [word, ...rest] = wordsOf(line);
  if (word === 'travel') return { word, place: rest.join(' ') };
  if (word === 'help' || word === 'where' || word === 'inspect') return { word, topic: rest.join(' ') };
  if (rest.length > 0) return undefined;
  return word === 'explore' || word === 'hint' || word === 'undo' ? { word } : undefined;
}

export const isQuestion = (assist: Assist): assist is Question => 'topic' in assist;

/** The line that walks to a place, as a click does: `goto 12 5` for a tile, or `goto 3` for a room. */
export const gotoCommand = (place: Place): string =>
  'room' in place ? `goto ${place.room}` : `goto ${place.x} ${place.y}`;
