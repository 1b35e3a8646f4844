import { DIRECTION_NAMES, DIRECTIONS, type Direction, type Point } from '../../engine/space.ts';

interface Way {
  readonly opposite: string;
  /** Roughly where the automap puts a room that lies this way. */
  readonly offset: Point;
  readonly aliases: readonly string[];
}

const way = (opposite: string, x: number, y: number, ...aliases: string[]): Way => ({
  opposite,
  offset: { x, y },
  aliases,
});

/** The usual directions. A world may have others of its own, such as "portal". */
export const WAYS: ReadonlyMap<string, Way> = new Map([
  ['north', way('south', 0, -1, 'n', 'forward', 'forwards', 'ahead', 'straight', 'front')],
  ['south', way('north', 0, 1, 's', 'back', 'backward', 'backwards', 'behind')],
  ['east', way('west', 1, 0, 'e', 'right')],
  ['west', way('east', -1, 0, 'w', 'left')],
  ['northeast', way('southwest', 1, -1, 'ne')],
  ['northwest', way('southeast', -1, -1, 'nw')],
  ['southeast', way('northwest', 1, 1, 'se')],
  ['southwest', way('northeast', -1, 1, 'sw')],
  ['up', way('down', 0, -1, 'u', 'upstairs')],
  ['down', way('up', 0, 1, 'd', 'downstairs')],
]);

const BY_WORD = new Map(
  [...WAYS].flatMap(([name, { aliases }]) => [name, ...aliases].map((word) => [word, name])),
);

/** The direction in `North`, `n`, `'East:'`, `go south` or `north-east`. */
export const wayNamed = (text: string): string | undefined =>
  BY_WORD.get(
    text
      .toLowerCase()
      .replace(/^\s*(go|move|exit)[\s_]+/, '')
      .replace(/[\s_:;.,!-]+/g, ''),
  );

/** The side of a room's box by which a way leaves, if it is one of the four. */
export const sideOf = (name: string): Direction | undefined =>
  DIRECTIONS.find((side) => DIRECTION_NAMES[side] === name);
