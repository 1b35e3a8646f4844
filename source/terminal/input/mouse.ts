// Reads the mouse's reports, in the SGR form, and hands each to the topmost box under it that wants it.

import type { Point, Rect } from '../../engine/space.ts';
import type { Region } from '../render/surface.ts';
import { ESC } from './keys.ts';

/** Something that the mouse did, at a cell of the screen. */
export interface MouseReport extends Point {
  readonly kind: 'click' | 'rightClick' | 'motion' | 'wheelUp' | 'wheelDown';
}

/** What a box does with the mouse. Cells are counted from the box's own top left corner. */
export interface MouseHandlers {
  readonly onClick?: ((cell: Point, box: Rect) => void) | undefined;
  readonly onRightClick?: ((cell: Point, box: Rect) => void) | undefined;
  readonly onPoint?: ((cell: Point, box: Rect) => void) | undefined;
  /** The mouse was pointing at this box, and has moved off it. */
  readonly onLeave?: (() => void) | undefined;
  /** One notch: -1 is up, toward the start of a list. */
  readonly onWheel?: ((by: 1 | -1) => void) | undefined;
}

/** A box's latest handlers. It stays the same object for as long as the box is mounted. */
export interface MouseListener {
  readonly current: MouseHandlers | undefined;
}

/** A box that takes the mouse, and where it was laid out. */
export interface MouseTarget {
  readonly rect: Rect;
  readonly visible: Region;
  readonly listener: MouseListener;
}

const HANDLER_FOR = {
  click: 'onClick',
  rightClick: 'onRightClick',
  motion: 'onPoint',
  wheelUp: 'onWheel',
  wheelDown: 'onWheel',
} as const;

const contains = ({ left, top, right, bottom }: Region, { x, y }: Point): boolean =>
  x >= left && x < right && y >= top && y < bottom;

export class MouseRouter {
  #pointedAt: MouseListener | undefined;

  /** `targets` are in the order of painting, back to front. */
  route(report: MouseReport, targets: readonly MouseTarget[]): void {
    const { kind } = report;
    const target = targets.findLast(
      ({ visible, listener }) => contains(visible, report) && listener.current?.[HANDLER_FOR[kind]],
    );
    if (kind === 'motion' && target?.listener !== this.#pointedAt) {
      this.#pointedAt?.current?.onLeave?.();
      this.#pointedAt = target?.listener;
    }
    if (!target) return;
    const { rect, listener } = target;
    if (kind === 'wheelUp' || kind === 'wheelDown') listener.current?.onWheel?.(kind === 'wheelUp' ? -1 : 1);
    else listener.current?.[HANDLER_FOR[kind]]?.({ x: report.x - rect.x, y: report.y - rect.y }, rect);
  }
}

/** The window has gained or lost the focus. */
export interface FocusReport {
  readonly hasFocus: boolean;
}

const REPORT_START = new RegExp(`${ESC}\\[[<IO]`);

export const hasReports = (input: string): boolean => REPORT_START.test(input);

/**
 * The button, the column and the row, then M for a press or a motion and m for a release: `ESC [<0;12;5M`.
 * The focus comes in with `ESC [I`, and goes out with `ESC [O`.
 */
const REPORT = new RegExp(`${ESC}\\[(?:<(\\d+);(\\d+);(\\d+)([Mm])|([IO]))`, 'g');

/** Shift, Alt and Ctrl, which make no difference here. */
const MODIFIER_BITS = 4 | 8 | 16;
/** By the button's code. A drag, 32, is a motion like any other. */
const KINDS: Readonly<Record<number, MouseReport['kind']>> = {
  0: 'click',
  2: 'rightClick',
  32: 'motion',
  35: 'motion',
  64: 'wheelUp',
  65: 'wheelDown',
};

/** Cuts input into reports and the text between them, in order. Of a run of motions, the last is kept. */
export function splitReports(input: string): (MouseReport | FocusReport | string)[] {
  const parts: (MouseReport | FocusReport | string)[] = [];
  let end = 0;
  for (const { 0: whole, 1: button, 2: column, 3: row, 4: action, 5: focus, index } of input.matchAll(
    REPORT,
  )) {
    if (index > end) parts.push(input.slice(end, index));
    end = index + whole.length;
    if (focus) parts.push({ hasFocus: focus === 'I' });
    const kind = button && KINDS[Number(button) & ~MODIFIER_BITS];
    if (!kind || action === 'm') continue;
    const last = parts.at(-1);
    if (kind === 'motion' && typeof last === 'object' && 'kind' in last && last.kind === 'motion')
      parts.pop();
    parts.push({ kind, x: Number(column) - 1, y: Number(row) - 1 });
  }
  return end < input.length ? [...parts, input.slice(end)] : parts;
}
