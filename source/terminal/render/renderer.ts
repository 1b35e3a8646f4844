// Turns Ink's tree into frames, doing as little as each frame needs. After a React commit it paints
// everything. On an ordinary move there is no commit, and it paints only the canvases that asked.
import type { DOMElement } from 'ink';
import type { Size } from '../terminal.ts';
import type { ColourDepth } from './colour.ts';
import { buildDisplayList, type CanvasItem, type DisplayList } from './display-list.ts';
import { Encoder, type ImageEncoder } from './encoder.ts';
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

  get mouseTargets(): DisplayList['mouseTargets'] {
    // A list built between a commit and its frame is not stored, because a stored list counts as already painted.
    return (this.#displayList ?? buildDisplayList(this.topBox, this.#surface.bounds)).mouseTargets;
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
    this.invalidateAll();
  }

  invalidateAll(): void {
    this.#displayList = undefined;
  }

  invalidateCanvas(box: DOMElement): void {
    this.#staleCanvases.add(box);
  }

  /** Brings the surface up to date. */
  paint(): void {
    const stale = [...this.#staleCanvases].flatMap((box) => this.#displayList?.canvases.get(box) ?? []);
    this.#staleCanvases.clear();
    if (this.#displayList && stale.every(({ isAlone }) => isAlone)) {
      for (const canvas of stale) this.#repaint(canvas);
    } else {
      this.#displayList ??= buildDisplayList(this.topBox, this.#surface.bounds);
      this.#surface.area().clear();
      for (const { rect, visible, paint } of this.#displayList.items)
        paint(this.#surface.area(rect, visible), false);
    }
  }

  /** What to write to the terminal to make it show the surface. If it `hasMore`, some images did not fit the limit. */
  nextFrame(byteLimit?: number): { output: string; hasMore: boolean } {
    const output = this.#encoder.encode(this.#displayList?.cursor, byteLimit);
    return { output, hasMore: this.#encoder.hasMore };
  }

  #repaint({ rect, visible, paint, background, keepsCells }: CanvasItem): void {
    const area = this.#surface.area(rect, visible);
    if (!keepsCells) area.clear(background);
    paint(area, keepsCells);
  }
}
