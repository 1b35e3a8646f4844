import stringWidth from 'string-width';
import type { Rect } from '../../../engine/space.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { capitalise, escapeControls } from '../../../util/text.ts';
import { sideOf } from '../ways.ts';
import type { World } from '../world.ts';
import { type Link, layOut } from './layout.ts';

/** The layout, measured out in character cells. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** The space kept for each room's box. */
  readonly plots: readonly Rect[];
  readonly links: readonly Link[];
}

const NARROWEST = 11;
const WIDEST = 28;
/** Room for a stub from each side. */
const GAP = 4;
/** A border and a space, on both sides. */
const TRIM = 4;

export const exitNote = (way: string, destination: string): string => `${capitalise(way)} → ${destination}`;

const widthOf = (text: string): number => stringWidth(escapeControls(text.slice(0, 2 * WIDEST)));

/** Where each of a run of sizes starts, and last, where they end. */
function offsets(sizes: readonly number[], gapAfter: (index: number) => number, margin: number): number[] {
  const starts = [margin];
  for (const [index, size] of sizes.entries()) starts.push(itemAt(starts, index) + size + gapAfter(index));
  return starts;
}

export const planOf = memoizeWeak((world: World): Plan => {
  const { cells, links } = layOut(world);
  const sides = new Set(
    links.flatMap(({ first, second, axis }) =>
      axis === 'across' ? [`${first}E`, `${second}W`] : [`${first}S`, `${second}N`],
    ),
  );

  const widths = new Array<number>(Math.max(...cells.map(({ x }) => x)) + 1).fill(NARROWEST);
  const heights = new Array<number>(Math.max(...cells.map(({ y }) => y)) + 1).fill(3);
  const stubsBelow = new Set<number>();
  for (const [room, { name, items, exits }] of world.rooms.entries()) {
    const { x, y } = itemAt(cells, room);
    const undrawn = exits.filter(({ way }) => !sides.has(`${room}${sideOf(way)}`));
    const notes = undrawn.map(({ way, to }) => exitNote(way, itemAt(world.rooms, to).name));
    // The first line also holds the player's mark and the sign of an item or of the villain.
    const contents = `P * ${room === world.villain.room ? world.villain.name : items.join(', ')}`;
    const widest = [name, contents, ...notes].reduce((most, text) => Math.max(most, widthOf(text)), 0);
    widths[x] = Math.max(itemAt(widths, x), Math.min(WIDEST, widest + TRIM));
    heights[y] = Math.max(itemAt(heights, y), 3 + notes.length);
    if (undrawn.some(({ way }) => way === 'south')) stubsBelow.add(y);
    if (undrawn.some(({ way }) => way === 'north')) stubsBelow.add(y - 1);
  }

  const lefts = offsets(widths, () => GAP, GAP / 2);
  const tops = offsets(heights, (row) => (stubsBelow.has(row) ? 2 : 1), stubsBelow.has(-1) ? 1 : 0);
  return {
    width: itemAt(lefts, widths.length) - GAP / 2,
    height: itemAt(tops, heights.length) - 1,
    plots: cells.map(({ x, y }) => ({
      x: itemAt(lefts, x),
      y: itemAt(tops, y),
      width: itemAt(widths, x),
      height: itemAt(heights, y),
    })),
    links,
  };
});
