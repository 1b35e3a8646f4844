// Turns Ink's tree into frames, doing as little as each frame needs. After a React commit it paints
// everything. On an ordinary move there is no commit, and it paints only the canvases that asked.
import type { DOMElement } from 'ink';
import type { Size } from '../terminal.ts';
import type { ColourDepth } from './colour.ts';
import { buildDisplayList, type DisplayList } from './display-list.ts';
import { Encoder } from './encoder.ts';
import { intersection, isEmpty, type Region } from './region.ts';
import { Surface } from './surface.ts';

export class Renderer {
  readonly #staleCanvases = new Set<DOMElement>();
  #surface: Surface;
  #encoder: Encoder;
  /** Undefined when the tree has changed since the last frame. */
  #displayList: DisplayList | undefined;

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

  /** Forgets what the terminal shows, so that the next frame sends every cell. */
  reset({ columns, rows }: Size): void {
    const { substitutes } = this.#surface;
    this.#surface = new Surface(columns, rows);
    this.#encoder = new Encoder(this.#surface, this.colours);
    this.setSubstitutes(substitutes);
  }

  setSubstitutes(substitutes: Surface['substitutes']): void {
    this.#surface.substitutes = substitutes;
    this.invalidateAll();
  }

  invalidateAll(): void {
    this.#displayList = undefined;
  }

  invalidateCanvas(box: DOMElement): void {
    this.#staleCanvases.add(box);
  }

  /** What to write to the terminal to bring it up to date. */
  nextFrame(): string {
    const regions = this.#displayList ? this.#staleRegions(this.#displayList) : [this.#surface.bounds];
    this.#displayList ??= buildDisplayList(this.topBox, this.#surface.bounds);
    this.#staleCanvases.clear();
    for (const region of regions) this.#paint(this.#displayList, region);
    return this.#encoder.encode(regions, this.#displayList.cursor);
  }

  #staleRegions({ canvases }: DisplayList): Region[] {
    const stale = [...this.#staleCanvases].flatMap((box) => canvases.get(box) ?? []);
    // A canvas's edge might cut through a wide glyph that lies over it.
    return stale.some(({ isCovered }) => isCovered)
      ? [this.#surface.bounds]
      : stale.map(({ region }) => region);
  }

  /** Paints, back to front, the part of each item that falls in a region. */
  #paint({ items }: DisplayList, region: Region): void {
    this.#surface.area(undefined, region).clear();
    for (const item of items) {
      const clip = intersection(item.visible, region);
      if (!isEmpty(clip)) item.paint(this.#surface.area(item.rect, clip));
    }
  }
}
