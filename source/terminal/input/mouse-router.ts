// Hands each thing that the mouse does to the topmost box under it that wants it.
import type { Point, Rect } from '../../engine/space.ts';
import type { Region } from '../render/region.ts';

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
