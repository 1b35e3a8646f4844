import { clamp } from 'es-toolkit';
import type { Point, Rect } from '../../engine/space.ts';

/** How many times its usual width and height a scene is drawn. */
export type Zoom = 1 | 2;

interface Extent {
  readonly width: number;
  readonly height: number;
}

/** How near the edge, at most, the focus may come before the camera moves. */
const MARGIN = 6;
/** Even on a tiny screen, whatever is this near the player stays in view if it can. */
const LEAST_MARGIN = 2;

/** Where the window should start along one axis, to keep in view something that is `length` long and starts `at`. */
function follow(last: number | undefined, at: number, length: number, window: number, world: number): number {
  if (world <= window) return -Math.floor((window - world) / 2);
  const spare = window - length;
  const margin = Math.min(Math.floor(spare / 2), clamp(Math.floor(spare / 3), LEAST_MARGIN, MARGIN));
  const isClearOfEdges = last !== undefined && at - last >= margin && last + window - (at + length) >= margin;
  const border = Math.min(margin, LEAST_MARGIN);
  return clamp(isClearOfEdges ? last : at - Math.floor(spare / 2), -border, world - window + border);
}

/** The top left of what to show. It holds still until the focus nears an edge, and then centres on it. */
export const aimCamera = (last: Point | undefined, focus: Rect, window: Extent, world: Extent): Point => ({
  x: follow(last?.x, focus.x, focus.width, window.width, world.width),
  y: follow(last?.y, focus.y, focus.height, window.height, world.height),
});
