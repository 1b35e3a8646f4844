import { clamp } from 'es-toolkit';
import type { Point, Rect } from '../../engine/space.ts';
import type { TileScene } from '../../engine/view.ts';
import { squareAround } from '../../grid/geometry.ts';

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

/** Where a window should start along one axis, to hold the span from `least` to `most`, or else the player's part of it. */
function cover(last: number | undefined, at: number, least: number, most: number, window: number): number {
  const spare = window - (most - least + 1);
  if (spare >= 0) {
    const holdsAll = last !== undefined && last <= least && most < last + window;
    return holdsAll ? last : least - (spare >> 1);
  }
  const margin = Math.min(LEAST_MARGIN, (window - 1) >> 1);
  const isClearOfEdges = last !== undefined && at - last >= margin && last + window - 1 - at >= margin;
  return clamp(isClearOfEdges ? last : at - (window >> 1), least, most + 1 - window);
}

/** The top left of a window that is smaller than the player's sight. Walls cut most sight short, so it shows what is lit. */
export function frameLight(last: Point | undefined, scene: TileScene, window: Extent): Point {
  const { focus, sightRadius = 0 } = scene;
  const lit = [focus, ...squareAround(focus, sightRadius).filter(({ x, y }) => scene.tileAt(x, y)?.light)];
  const along = (axis: 'x' | 'y', length: number): number => {
    const places = lit.map((tile) => tile[axis]);
    return cover(last?.[axis], focus[axis], Math.min(...places), Math.max(...places), length);
  };
  return { x: along('x', window.width), y: along('y', window.height) };
}
