// Assists are the words that the application answers itself, in every game.

import memoizeOne from 'memoize-one';
import { ASSISTS, type Usage, wordsOf } from '../engine/commands.ts';
import type { Place } from '../engine/events.ts';

/** An assist that plays several commands in a row. */
export type WalkAssist =
  | { readonly word: 'onward' | 'explore' }
  | { readonly word: 'travel'; readonly place: string }
  /** `place` is undefined if the rest of the line names none. */
  | { readonly word: 'goto'; readonly place: Place | undefined };
/** An assist that is answered from the view. `topic` is the rest of the line. */
export type QuestionAssist = { readonly word: 'help' | 'where' | 'inspect'; readonly topic: string };
export type Assist = WalkAssist | QuestionAssist | { readonly word: 'hint' } | { readonly word: 'undo' };

/** What help lists for a player with a seat of their own, who has a chat and no undo. */
export const SEATED_ASSISTS: readonly Usage[] = ASSISTS.map((usage) =>
  usage[0] === 'undo' ? ['say TEXT', 'talk to the table'] : usage,
);

export const isWalk = (assist: Assist): assist is WalkAssist =>
  ['onward', 'explore', 'travel', 'goto'].includes(assist.word);

/** Reads what `gotoCommand` writes. */
function parsePlace(words: readonly string[]): Place | undefined {
  const numbers = words.map(Number);
  const [first, second] = numbers;
  if (first === undefined || numbers.length > 2 || !numbers.every(Number.isSafeInteger)) return undefined;
  return second === undefined ? { room: first } : { x: first, y: second };
}

/** Maps that are older than these assists may use their words, and a map's meaning comes first. */
export const yieldsToMap = ({ word }: Assist): boolean =>
  ['onward', 'goto', 'where', 'inspect'].includes(word);

/** Undefined if the line is meant for the game. Several layers ask in turn. */
export const parseAssist: (line: string) => Assist | undefined = memoizeOne(
  (line: string): Assist | undefined => {
    const [word, ...rest] = wordsOf(line);
    if (word === 'goto') return { word, place: parsePlace(rest) };
    if (word === 'travel') return { word, place: rest.join(' ') };
    if (word === 'help' || word === 'where' || word === 'inspect') return { word, topic: rest.join(' ') };
    if (rest.length > 0) return undefined;
    return word === 'onward' || word === 'explore' || word === 'hint' || word === 'undo'
      ? { word }
      : undefined;
  },
);

export const isQuestion = (assist: Assist): assist is QuestionAssist => 'topic' in assist;

/** The line that walks to a place, as a click does: `goto 12 5` for a tile, or `goto 3` for a room. */
export const gotoCommand = (place: Place): string =>
  'room' in place ? `goto ${place.room}` : `goto ${place.x} ${place.y}`;
