// Turns Ink's tree into frames, doing as little as each frame needs. After a React commit it paints the
// rows that changed. On an ordinary move there is no commit, and it paints only the canvases that asked.
import type { DOMElement } from 'ink';
import type { Size } from '../terminal.ts';
import type { ColourDepth } from './colour.ts';
import {
  buildDisplayList,
  type CanvasItem,
  changedItems,
  type DisplayItem,
  type DisplayList,
} from './display-list.ts';
import { Encoder, type ImageEncoder } from './encoder.ts';
import { intersection, isEmpty, type Region, Surface } from './surface.ts';

const overlaps = ({ visible }: DisplayItem, region: Region): boolean =>
  !isEmpty(intersection(visible, region));

/** The whole rows that some items lie in. A canvas remembers what it painted, so they grow until they cut none. */
function rowsAround(items: readonly DisplayItem[], canvases: readonly CanvasItem[], screen: Region): Region {
  const top = Math.min(screen.bottom, ...items.map(({ visible }) => visible.top));
  const bottom = Math.max(screen.top, ...items.map(({ visible }) => visible.bottom));
  const rows = { left: screen.left, top, right: screen.right, bottom };
  const cut = canvases.filter(
    (canvas) => overlaps(canvas, rows) && (canvas.visible.top < top || canvas.visible.bottom > bottom),
  );
  return cut.length > 0 ? rowsAround([...items, ...cut], canvases, screen) : rows;
}

export class Renderer {
  readonly #staleCanvases = new Set<DOMElement>();
  #surface: Surface;
  #encoder: Encoder;
  /** Undefined when the tree has changed since the last frame. */
  #displayList: DisplayList | undefined;
  /** What the surface shows. Undefined if all of it must be painted. */
  #painted: DisplayList | undefined;

  constructor(
    private readonly topBox: DOMElement,
    size: Size,
    private readonly colours: ColourDepth,
  ) {
    this.#surface = new Surface(size.columns, size.rows);
    this.#encoder = new Encoder(this.#surface, colours);
  }

  get surface(): Surface {
    return this.#surface;
  }

  get mouseTargets(): DisplayList['mouseTargets'] {
    return this.#currentList().mouseTargets;
  }

  /** Forgets what the terminal shows, so that the next frame sends every cell. */
  reset({ columns, rows }: Size, images: ImageEncoder | undefined): void {
    const { substitutes } = this.#surface;
    this.#surface = new Surface(columns, rows);
    this.#encoder = new Encoder(this.#surface, this.colours, images);
    this.setSubstitutes(substitutes);
  }

  setSubstitutes(substitutes: Surface['substitutes']): void {
    this.#surface.substitutes = substitutes;
    this.#painted = undefined;
  }

  invalidateLayout(): void {
    this.#displayList = undefined;
  }

  invalidateCanvas(box: DOMElement): void {
    this.#staleCanvases.add(box);
  }

  /** Brings the surface up to date. */
  paint(): void {
    const list = this.#currentList();
    const stale = [...this.#staleCanvases].flatMap((box) => list.canvases.get(box) ?? []);
    this.#staleCanvases.clear();
    const rows = this.#changedRows(list, stale);
    this.#painted = list;
    if (rows) {
      this.#surface.area(undefined, rows).clear();
      for (const item of list.items) {
        if (overlaps(item, rows))
          item.paint(this.#surface.area(item.rect, intersection(item.visible, rows)), false);
      }
    }
    for (const canvas of stale)
      if (canvas.isAlone && !(rows && overlaps(canvas, rows))) this.#repaint(canvas);
  }

  /** What to write to the terminal to make it show the surface. If it `hasMore`, some images did not fit the limit. */
  nextFrame(byteLimit?: number): { output: string; hasMore: boolean } {
    const output = this.#encoder.encode(this.#displayList?.cursor, byteLimit);
    return { output, hasMore: this.#encoder.hasMore };
  }

  #currentList(): DisplayList {
    this.#displayList ??= buildDisplayList(this.topBox, this.#surface.bounds);
    return this.#displayList;
  }

  /** The rows that must be painted afresh, from back to front. */
  #changedRows(list: DisplayList, stale: readonly CanvasItem[]): Region | undefined {
    const { bounds } = this.#surface;
    if (!this.#painted) return bounds;
    const changed = list === this.#painted ? [] : changedItems(this.#painted.items, list.items);
    changed.push(...stale.filter(({ isAlone }) => !isAlone));
    return changed.length > 0 ? rowsAround(changed, [...list.canvases.values()], bounds) : undefined;
  }

  #repaint({ rect, visible, paint, background, keepsCells }: CanvasItem): void {
    const area = this.#surface.area(rect, visible);
    if (!keepsCells) area.clear(background);
    paint(area, keepsCells);
  }
}
