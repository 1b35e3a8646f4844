// Flattens Ink's laid-out tree into a list of things to paint, back to front.

import cliBoxes from 'cli-boxes';
import { takeWhile } from 'es-toolkit';
import { shallowEqual } from 'fast-equals';
import type { DOMElement } from 'ink';
import type { Point, Rect } from '../../engine/space.ts';
import type { Painter } from '../ink-internals.ts';
import { childBoxesOf, isText, layoutOf, mouseListenerOf, roleOf } from '../ink-internals.ts';
import type { MouseTarget } from '../input/mouse.ts';
import { parseColour } from './ink-colours.ts';
import type { Style } from './surface.ts';
import {
  type Area,
  type Colour,
  DEFAULT_COLOUR,
  intersection,
  isEmpty,
  type Region,
  regionOf,
} from './surface.ts';
import { contentOf, paintText } from './text.ts';

type BoxStyle = DOMElement['style'];

/** 1 for each side that has a border, and 0 for the others. */
function borderWidths(style: BoxStyle): Region {
  const width = (isShown: boolean | undefined): number => (style.borderStyle && isShown !== false ? 1 : 0);
  return {
    left: width(style.borderLeft),
    top: width(style.borderTop),
    right: width(style.borderRight),
    bottom: width(style.borderBottom),
  };
}

function sideStyle(style: BoxStyle, side: 'Top' | 'Bottom' | 'Left' | 'Right'): Style {
  return {
    fg: parseColour(style[`border${side}Color`] ?? style.borderColor),
    dim: style[`border${side}DimColor`] ?? style.borderDimColor,
  };
}

function paintBorder(
  area: Area,
  style: BoxStyle,
  lines: Exclude<BoxStyle['borderStyle'], string | undefined>,
): void {
  const has = borderWidths(style);
  const [right, bottom] = [area.width - 1, area.height - 1];
  const across = (y: number, start: string, middle: string, end: string, look: Style): void => {
    const length = Math.max(0, area.width - has.left - has.right);
    area.write(0, y, start.repeat(has.left) + middle.repeat(length) + end.repeat(has.right), look);
  };
  const down = (x: number, glyph: string, look: Style): void => {
    for (let y = has.top; y <= bottom - has.bottom; y++) area.put(x, y, glyph, look);
  };
  if (has.top) across(0, lines.topLeft, lines.top, lines.topRight, sideStyle(style, 'Top'));
  if (has.bottom)
    across(bottom, lines.bottomLeft, lines.bottom, lines.bottomRight, sideStyle(style, 'Bottom'));
  if (has.left) down(0, lines.left, sideStyle(style, 'Left'));
  if (has.right) down(right, lines.right, sideStyle(style, 'Right'));
}

function paintBox(area: Area, style: BoxStyle): void {
  const { backgroundColor, borderStyle } = style;
  if (backgroundColor) area.clear(parseColour(backgroundColor));
  if (!borderStyle) return;
  paintBorder(area, style, typeof borderStyle === 'string' ? cliBoxes[borderStyle] : borderStyle);
}

export interface DisplayItem {
  /** What it is painted from, which stays the same object until React changes it. */
  readonly source: unknown;
  readonly rect: Rect;
  /** The part of `rect` that is on the screen, and inside every box that hides its overflow. */
  readonly visible: Region;
  readonly paint: Painter;
}

export interface CanvasItem extends DisplayItem {
  /** The colour of the box behind it. */
  readonly background: Colour;
  readonly keepsCells: boolean;
  /** Whether it can be painted again by itself: nothing lies over it, and no other canvas shows under it. */
  isAlone: boolean;
}

export interface DisplayList {
  readonly items: DisplayItem[];
  readonly canvases: Map<DOMElement, CanvasItem>;
  readonly mouseTargets: MouseTarget[];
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

/** The nearest box with a colour of its own. It hides the canvases that were listed before it. */
interface Backing {
  readonly colour: Colour;
  readonly visible: Region;
  readonly hidden: readonly CanvasItem[];
}

const isWithin = (inner: Region, outer: Region): boolean => shallowEqual(intersection(inner, outer), inner);

export function buildDisplayList(topBox: DOMElement, screen: Region): DisplayList {
  const list: DisplayList = { items: [], canvases: new Map(), mouseTargets: [], cursor: undefined };

  const canvasesUnder = ({ visible }: DisplayItem): CanvasItem[] =>
    [...list.canvases.values()].filter((canvas) => !isEmpty(intersection(canvas.visible, visible)));

  function add(item: DisplayItem): void {
    if (isEmpty(item.visible)) return;
    for (const canvas of canvasesUnder(item)) canvas.isAlone = false;
    list.items.push(item);
  }

  function visit(node: DOMElement, origin: Point, clip: Region, behind: Backing): void {
    const { style } = node;
    if (style.display === 'none') return;
    const { x, y, width, height } = layoutOf(node);
    const rect = { x: origin.x + x, y: origin.y + y, width, height };
    const visible = intersection(regionOf(rect), clip);
    if (isText(node)) {
      add({ source: contentOf(node), rect, visible, paint: (area) => paintText(area, node) });
      return;
    }
    if (style.backgroundColor || style.borderStyle)
      add({ source: style, rect, visible, paint: (area) => paintBox(area, style) });
    const listener = mouseListenerOf(node);
    if (listener) list.mouseTargets.push({ rect, visible, listener });
    const role = roleOf(node);
    if (role?.kind === 'cursor') list.cursor = rect;
    const backing = style.backgroundColor
      ? { colour: parseColour(style.backgroundColor), visible, hidden: [...list.canvases.values()] }
      : behind;
    if (role?.kind === 'canvas') {
      const item = { source: role, rect, visible, paint: role.paint };
      const isAlone = canvasesUnder(item).every(
        (canvas) => backing.hidden.includes(canvas) && isWithin(visible, backing.visible),
      );
      add(item);
      list.canvases.set(node, { background: backing.colour, keepsCells: role.keepsCells, isAlone, ...item });
    }
    const inside = clipInside(node, rect, clip);
    for (const child of childBoxesOf(node)) visit(child, rect, inside, backing);
  }

  visit(topBox, { x: 0, y: 0 }, screen, { colour: DEFAULT_COLOUR, visible: screen, hidden: [] });
  return list;
}

const isSameItem = (one: DisplayItem, other: DisplayItem | undefined): boolean =>
  other !== undefined &&
  one.source === other.source &&
  shallowEqual(one.rect, other.rect) &&
  shallowEqual(one.visible, other.visible);

/** The items of both lists, but for those that they share at the start and at the end. */
export function changedItems(before: readonly DisplayItem[], after: readonly DisplayItem[]): DisplayItem[] {
  const start = takeWhile(after, (item, index) => isSameItem(item, before[index])).length;
  const [old, fresh] = [before.slice(start), after.slice(start)];
  const end = takeWhile(fresh.toReversed(), (item, index) => isSameItem(item, old.at(-1 - index))).length;
  return [...old.slice(0, old.length - end), ...fresh.slice(0, fresh.length - end)];
}
