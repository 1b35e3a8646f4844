// What the command languages of all games share: splitting a line into words, moves, and the answer to a slip.
import memoizeOne from 'memoize-one';
import { foldText, formatNumber, misspellingOf, quote } from '../util/text.ts';
import { LIMITS } from './limits.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from './space.ts';

/** How a command is typed, and what it does. */
export type Usage = readonly [command: string, meaning: string];

/** Words that belong to the application, in every game. */
export const ASSISTS: readonly Usage[] = [
  ['onward', 'do the next safe thing, until there is news'],
  ['explore', 'walk on until something turns up'],
  ['travel PLACE', 'walk to a place you know'],
  ['where', 'say what is around you'],
  ['inspect', 'say what is in view, or one way: inspect n'],
  ['hint', 'what the autopilot would do'],
  ['undo', 'take back your last move'],
  ['help', 'commands, keys and the goal'],
];

/** The first word of each assist. */
export const ASSIST_WORDS: readonly string[] = ASSISTS.flatMap(([usage]) => usage.split(' ', 1));

/** A command's words in lower case. An overlong line has none, which no game accepts. Several layers ask in turn. */
export const wordsOf: (line: string) => readonly string[] = memoizeOne((line: string) =>
  line.length > LIMITS.commandLength ? [] : foldText(line).split(' '),
);

/** Both "n" and "north" mean N. */
const DIRECTION_WORDS = new Map(
  DIRECTIONS.flatMap((direction): [string, Direction][] => [
    [direction.toLowerCase(), direction],
    [DIRECTION_NAMES[direction], direction],
  ]),
);

export const isMoveVerb = (word: string | undefined): boolean => word === 'move' || word === 'go';

/** The steps in `MOVE N`, `go north east` or `n`; undefined if the words are anything else. */
export function parseSteps(words: readonly string[]): Direction[] | undefined {
  const steps = words.slice(isMoveVerb(words[0]) ? 1 : 0).map((word) => DIRECTION_WORDS.get(word));
  return steps.length > 0 && steps.every((direction) => direction !== undefined) ? steps : undefined;
}

export const moveCommand = (direction: Direction): string => `MOVE ${direction}`;

/** Every ordinary way to type a move, for completion and for suggestions. */
export const MOVE_PHRASES: readonly string[] = [
  ...DIRECTIONS.map(moveCommand),
  ...['move ', 'go ', ''].flatMap((verb) => DIRECTIONS.map((direction) => verb + DIRECTION_NAMES[direction])),
];

/** The one-line answer to a command that is none of `phrases`. */
export function invalidCommand(line: string, phrases: readonly string[]): string {
  if (line.length > LIMITS.commandLength) {
    return `Invalid command: it is over the limit of ${formatNumber(LIMITS.commandLength)} characters.`;
  }
  if (line.trim() === '') return 'Invalid command. Type help for the list.';
  const meant = misspellingOf(line, [...phrases, ...ASSIST_WORDS]);
  const advice = meant ? `Did you mean ${meant}?` : 'Type help for the list.';
  return `Invalid command ${quote(line.trim())}. ${advice}`;
}
