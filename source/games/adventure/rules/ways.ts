// A "way" is the word that a player types to take an exit: one of the ten usual directions here, or one of
// a world's own, such as "portal". A `Direction` is narrower: N, E, S or W, as on the arrow keys.
import { DIRECTION_NAMES, DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';

interface UsualWay {
  readonly opposite: string;
  /** Roughly where the automap puts a room that lies this way. */
  readonly offset: Point;
  /** Other words for it, which authors and players may both use. */
  readonly aliases: readonly string[];
}

/** The usual ways, by name. */
export const WAYS: ReadonlyMap<string, UsualWay> = new Map(
  Object.entries({
    north: {
      opposite: 'south',
      offset: { x: 0, y: -1 },
      aliases: ['n', 'forward', 'forwards', 'ahead', 'straight', 'front'],
    },
    south: {
      opposite: 'north',
      offset: { x: 0, y: 1 },
      aliases: ['s', 'back', 'backward', 'backwards', 'behind'],
    },
    east: { opposite: 'west', offset: { x: 1, y: 0 }, aliases: ['e', 'right'] },
    west: { opposite: 'east', offset: { x: -1, y: 0 }, aliases: ['w', 'left'] },
    northeast: { opposite: 'southwest', offset: { x: 1, y: -1 }, aliases: ['ne'] },
    northwest: { opposite: 'southeast', offset: { x: -1, y: -1 }, aliases: ['nw'] },
    southeast: { opposite: 'northwest', offset: { x: 1, y: 1 }, aliases: ['se'] },
    southwest: { opposite: 'northeast', offset: { x: -1, y: 1 }, aliases: ['sw'] },
    up: { opposite: 'down', offset: { x: 0, y: -1 }, aliases: ['u', 'upstairs'] },
    down: { opposite: 'up', offset: { x: 0, y: 1 }, aliases: ['d', 'downstairs'] },
  }),
);

const WAY_BY_WORD = new Map(
  [...WAYS].flatMap(([name, { aliases }]) => [name, ...aliases].map((word) => [word, name])),
);

/** The verb in `go south` or `move_north`. */
const LEADING_VERB = /^\s*(go|move|exit)[\s_]+/;
/** The spaces and punctuation in `north east`, `north-east` or `east:`. */
const SEPARATORS = /[\s_:;.,!-]+/g;

/** The usual way that a text such as `North`, `n`, `East:`, `go south` or `north-east` names. */
export function wayNamed(text: string): string | undefined {
  const word = text.toLowerCase().replace(LEADING_VERB, '').replace(SEPARATORS, '');
  return WAY_BY_WORD.get(word);
}

/** A world's own ways have no opposite. */
export const oppositeOf = (way: string): string | undefined => WAYS.get(way)?.opposite;

/** The side of a room's box by which a way leaves, if it is one of the four. */
export const sideOf = (way: string): Direction | undefined =>
  DIRECTIONS.find((side) => DIRECTION_NAMES[side] === way);
