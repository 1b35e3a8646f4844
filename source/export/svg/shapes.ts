// Blocks and box-drawing characters as rectangles. Fonts would leave gaps between them.

/** A cell's size, in pixels. */
export const CELL_WIDTH = 10;
export const CELL_HEIGHT = 20;

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

// Lines from the middle of a cell to its edges.
const UP: Rectangle = [4, 0, 1, 10];
const DOWN: Rectangle = [4, 9, 1, 11];
const LEFT: Rectangle = [0, 9, 5, 1];
const RIGHT: Rectangle = [4, 9, 6, 1];

// biome-ignore format: one character a line
export const SHAPES: ReadonlyMap<string, readonly Rectangle[]> = new Map<string, Rectangle[]>([
  ['█', [[0, 0, 10, 20]]],
  ['▀', [[0, 0, 10, 10]]],
  ['▄', [[0, 10, 10, 10]]],
  ['▁', [[0, 18, 10, 2]]],
  ['▏', [[0, 0, 2, 20]]],
  ['▌', [[0, 0, 5, 20]]],
  ['▐', [[5, 0, 5, 20]]],
  ['▘', [[0, 0, 5, 10]]],
  ['▝', [[5, 0, 5, 10]]],
  ['▖', [[0, 10, 5, 10]]],
  ['▗', [[5, 10, 5, 10]]],
  ['·', [[4, 9, 2, 2]]],
  ['■', [[1, 6, 8, 8]]],
  ['─', [[0, 9, 10, 1]]],
  ['│', [[4, 0, 1, 20]]],
  ['━', [[0, 8, 10, 3]]],
  ['┃', [[3, 0, 3, 20]]],
  ['┼', [UP, DOWN, LEFT, RIGHT]],
  ['┌', [DOWN, RIGHT]],
  ['┐', [DOWN, LEFT]],
  ['└', [UP, RIGHT]],
  ['┘', [UP, LEFT]],
  ['╭', [DOWN, RIGHT]],
  ['╮', [DOWN, LEFT]],
  ['╰', [UP, RIGHT]],
  ['╯', [UP, LEFT]],
  ['═', [[0, 8, 10, 1], [0, 11, 10, 1]]],
  ['║', [[3, 0, 1, 20], [6, 0, 1, 20]]],
  ['╔', [[3, 8, 7, 1], [3, 8, 1, 12], [6, 11, 4, 1], [6, 11, 1, 9]]],
  ['╗', [[0, 8, 7, 1], [6, 8, 1, 12], [0, 11, 4, 1], [3, 11, 1, 9]]],
  ['╚', [[3, 11, 7, 1], [3, 0, 1, 12], [6, 8, 4, 1], [6, 0, 1, 9]]],
  ['╝', [[0, 11, 7, 1], [6, 0, 1, 12], [0, 8, 4, 1], [3, 0, 1, 9]]],
]);

/** How much of its cell each shade covers. It is drawn as a blend of the cell's two colours. */
export const SHADES: ReadonlyMap<string, number> = new Map([
  ['░', 0.25],
  ['▒', 0.5],
]);
