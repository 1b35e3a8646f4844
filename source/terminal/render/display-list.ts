// Flattens Ink's laid-out tree into a list of things to paint, back to front.
import type { DOMElement } from 'ink';
import type { Point, Rect } from '../../engine/space.ts';
import { childBoxesOf, isText, layoutOf, roleOf } from '../ink-internals.ts';
import { borderWidths, paintBox } from './box.ts';
import { intersection, isEmpty, type Region, regionOf } from './region.ts';
import type { Area } from './surface.ts';
import { paintText } from './text.ts';

export type Painter = (area: Area) => void;

/** What the components in canvas.tsx make of a box. */
export type BoxRole =
  | { readonly kind: 'canvas'; readonly paint: Painter }
  | { readonly kind: 'cursor' }
  | { readonly kind: 'chalk' };

interface DisplayItem {
  readonly rect: Rect;
  /** The part of `rect` that is on the screen, and inside every box that hides its overflow. */
  readonly visible: Region;
  readonly paint: Painter;
}

interface CanvasPlace {
  readonly region: Region;
  /** Whether anything is painted over it. */
  isCovered: boolean;
}

export interface DisplayList {
  readonly items: DisplayItem[];
  readonly canvases: Map<DOMElement, CanvasPlace>;
  cursor: Point | undefined;
}

/** Where a box's children may show. */
function clipInside({ style }: DOMElement, rect: Rect, clip: Region): Region {
  const [edges, border] = [regionOf(rect), borderWidths(style)];
  const across = style.overflowX === 'hidden' && {
    left: edges.left + border.left,
    right: edges.right - border.right,
  };
  const down = style.overflowY === 'hidden' && {
    top: edges.top + border.top,
    bottom: edges.bottom - border.bottom,
  };
  return across || down ? intersection(clip, { ...clip, ...across, ...down }) : clip;
}

export function buildDisplayList(topBox: DOMElement, screen: Region): DisplayList {
  const list: DisplayList = { items: [], canvases: new Map(), cursor: undefined };

  function add(item: DisplayItem): void {
    for (const canvas of list.canvases.values()) {
      canvas.isCovered ||= !isEmpty(intersection(canvas.region, item.visible));
    }
    list.items.push(item);
  }

  function visit(node: DOMElement, origin: Point, clip: Region): void {
    const { style } = node;
    if (style.display === 'none') return;
    const { x, y, width, height } = layoutOf(node);
    const rect = { x: origin.x + x, y: origin.y + y, width, height };
    const visible = intersection(regionOf(rect), clip);
    if (isText(node)) {
      add({ rect, visible, paint: (area) => paintText(area, node) });
      return;
    }
    if (style.backgroundColor || style.borderStyle)
      add({ rect, visible, paint: (area) => paintBox(area, style) });
    const role = roleOf(node);
    if (role?.kind === 'cursor') list.cursor = rect;
    if (role?.kind === 'canvas' && !isEmpty(visible)) {
      add({ rect, visible, paint: role.paint });
      list.canvases.set(node, { region: visible, isCovered: false });
    }
    const inside = clipInside(node, rect, clip);
    for (const child of childBoxesOf(node)) visit(child, rect, inside);
  }

  visit(topBox, { x: 0, y: 0 }, screen);
  return list;
}
