import type { Rect } from '../../engine/space.ts';

/** A rectangle of the screen by its edges, which suits clipping. `right` and `bottom` are just outside it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const regionOf = ({ x, y, width, height }: Rect): Region => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

export const intersection = (a: Region, b: Region): Region => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const isEmpty = ({ left, top, right, bottom }: Region): boolean => left >= right || top >= bottom;
