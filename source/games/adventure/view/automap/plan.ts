// Measures the automap's grid out in character cells. Each column and row is sized for the most that its
// rooms can ever show, so that nothing moves as the player explores.

import stringWidth from 'string-width';
import type { Point, Rect } from '../../../../engine/space.ts';
import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { capitalise, escapeControls } from '../../../../util/text.ts';
import { sideOf } from '../../rules/ways.ts';
import { hasPuzzles, type World } from '../../rules/world.ts';
import { layOut } from './layout.ts';
import { LinkedSides, type RoomLink } from './links.ts';

/** The layout, measured out in character cells. */
export interface AutomapPlan {
  readonly width: number;
  readonly height: number;
  /** The space kept for each room's box. */
  readonly plots: readonly Rect[];
  /** Each room's column and row. */
  readonly positions: readonly Point[];
  readonly links: readonly RoomLink[];
}

/** Two borders and the line for the room's contents. Each exit note adds a line. */
export const MIN_BOX_HEIGHT = 3;
const MIN_BOX_WIDTH = 11;
const MAX_BOX_WIDTH = 28;
/** A border and a space, on both sides. */
const BOX_PADDING = 4;
/** A stub is the short line that shows an exit with no corridor. One to the east or west is this long. */
const STUB_WIDTH = 2;
/** Stands for the player's mark and the sign of an item or of the villain, before a room's contents. */
const CONTENTS_PREFIX = 'P * ';

/** The line in a room's box for an exit that has no corridor: `Up → Attic`. */
export const exitNote = (way: string, destination: string, sign = '→'): string =>
  `${capitalise(way)} ${sign} ${destination}`;

export const planOf = memoizeWeak((world: World): AutomapPlan => {
  const { positions, links } = layOut(world);
  const linkedSides = new LinkedSides(links);

  const widths = new Array<number>(Math.max(...positions.map(({ x }) => x)) + 1).fill(MIN_BOX_WIDTH);
  const heights = new Array<number>(Math.max(...positions.map(({ y }) => y)) + 1).fill(MIN_BOX_HEIGHT);
  // A stub to the north or south needs a line of its own above this row, or above the next.
  const rowsWithStubAbove = new Set<number>();
  for (const [room, { exits }] of world.rooms.entries()) {
    const { x: column, y: row } = itemAt(positions, room);
    const unlinked = exits.filter(({ way }) => !linkedSides.has(room, sideOf(way)));
    // Among puzzles, a note may say "locked" in place of a name.
    const shortest = hasPuzzles(world) ? 'locked'.length : 0;
    const notes = unlinked.map(({ way, to }) => exitNote(way, itemAt(world.rooms, to).name.padEnd(shortest)));
    widths[column] = Math.max(itemAt(widths, column), boxWidth(world, room, notes));
    heights[row] = Math.max(itemAt(heights, row), MIN_BOX_HEIGHT + notes.length);
    if (unlinked.some(({ way }) => way === 'north')) rowsWithStubAbove.add(row);
    if (unlinked.some(({ way }) => way === 'south')) rowsWithStubAbove.add(row + 1);
  }

  const stubHeightAbove = (row: number): number => (rowsWithStubAbove.has(row) ? 1 : 0);
  const lefts = startOffsets(widths, STUB_WIDTH, () => 2 * STUB_WIDTH);
  const tops = startOffsets(heights, stubHeightAbove(0), (row) => 1 + stubHeightAbove(row + 1));
  return {
    // After the last column and row, keep the space for their own stubs and drop the rest of the gap.
    width: itemAt(lefts, widths.length) - STUB_WIDTH,
    height: itemAt(tops, heights.length) - 1,
    plots: positions.map(({ x: column, y: row }) => ({
      x: itemAt(lefts, column),
      y: itemAt(tops, row),
      width: itemAt(widths, column),
      height: itemAt(heights, row),
    })),
    positions,
    links,
  };
});

function boxWidth({ rooms, villain }: World, room: number, notes: readonly string[]): number {
  const { name, items, dark } = itemAt(rooms, room);
  const contents = room === villain?.room ? villain.name : items.join(', ').padEnd(dark ? 'dark'.length : 0);
  const widestLine = Math.max(...[name, CONTENTS_PREFIX + contents, ...notes].map(textWidth));
  return Math.min(MAX_BOX_WIDTH, widestLine + BOX_PADDING);
}

/** Measuring is slow, so a long text is first cut to well over what a box can show. */
const textWidth = (text: string): number => stringWidth(escapeControls(text.slice(0, 2 * MAX_BOX_WIDTH)));

/** Where each column or row starts, given their sizes, and last, where one more would start. */
function startOffsets(
  sizes: readonly number[],
  margin: number,
  gapAfter: (index: number) => number,
): number[] {
  const starts = [margin];
  for (const [index, size] of sizes.entries()) starts.push(itemAt(starts, index) + size + gapAfter(index));
  return starts;
}
