// Frames as layers of SVG. As in a video, a keyframe draws the whole screen, and each layer after it only what
// has changed. A moment is shown by stacking the layers from its keyframe on.
import { toHex } from '../../terminal/render/ink-colours.ts';
import { itemAt } from '../../util/lists.ts';
import type { Frame } from '../format.ts';
import { type Cell, cellsOf, changedCells } from './cells.ts';
import { drawCells } from './draw.ts';

/** A new keyframe comes once the stack is this many times the size of the last, which bounds a browser's work. */
const STACK_GROWTH = 16;

export interface Layer extends Pick<Frame, 'ms' | 'turn'> {
  readonly markup: string;
  readonly isKeyframe: boolean;
}

export interface Layers {
  readonly layers: readonly Layer[];
  /** The colour of the page, for a margin to match. */
  readonly background: string;
}

export function layersOf(frames: Iterable<Frame>): Layers {
  const layers: Layer[] = [];
  let before: readonly Cell[] = [];
  let roomInStack = 0;
  for (const { ms, turn, surface } of frames) {
    const cells = cellsOf(surface);
    const isKeyframe = roomInStack <= 0;
    const changed = changedCells(cells, isKeyframe ? [] : before);
    const markup = drawCells(cells, surface.width, (index) => changed[index] === true);
    roomInStack = isKeyframe ? STACK_GROWTH * markup.length : roomInStack - markup.length;
    layers.push({ ms, turn, markup, isKeyframe });
    before = cells;
  }
  return { layers, background: toHex(itemAt(before, before.length - 1).bg) };
}
