import { clamp } from 'es-toolkit';
import type { Point, Rect } from '../../engine/space.ts';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** How near the edge, at most, the focus may come before the camera moves. */
const MARGIN = 6;
/** Even on a tiny screen, whatever is this near the player stays in view if it can. */
const LEAST_MARGIN = 2;

/** Where the window should start along one axis, to keep in view something that is `length` long and starts `at`. */
function follow(
  last: number | undefined,
  at: number,
  length: number,
  window: number,
  world: number,
  sight: number,
): number {
  if (world <= window) return -Math.floor((window - world) / 2);
  const spare = window - length;
  const usualMargin = clamp(Math.floor(spare / 3), LEAST_MARGIN, MARGIN);
  const margin = Math.min(Math.floor(spare / 2), Math.max(usualMargin, sight));
  const isClearOfEdges = last !== undefined && at - last >= margin && last + window - (at + length) >= margin;
  const border = Math.min(margin, LEAST_MARGIN);
  return clamp(isClearOfEdges ? last : at - Math.floor(spare / 2), -border, world - window + border);
}

/**
 * The top left of what to show. It holds still until the focus nears an edge, or comes within `sight` of one,
 * and then centres on it.
 */
export const aimCamera = (
  last: Point | undefined,
  focus: Rect,
  window: Extent,
  world: Extent,
  sight = 0,
): Point => ({
  x: follow(last?.x, focus.x, focus.width, window.width, world.width, sight),
  y: follow(last?.y, focus.y, focus.height, window.height, world.height, sight),
});
