// Draws a frame's images as SVG. Each distinct picture is defined once, as a symbol, and used wherever it shows. Its
// pixels are paths and not a PNG, so that they stay sharp at any scale and leave no seam between tiles.

import type { Rect } from '../../engine/space.ts';
import { type Bitmap, CLEAR, cellsOf, type ImageCell, isSameImage } from '../../terminal/render/bitmap.ts';
import { toHex } from '../../terminal/render/ink-colours.ts';
import type { Colour, Region } from '../../terminal/render/surface.ts';
import { appendTo, memoizeWeak } from '../../util/lists.ts';
import { CELL_HEIGHT, CELL_WIDTH } from './shapes.ts';

/** One path for each colour. A run of pixels is a line one pixel thick, which is shorter to write than a rectangle. */
function pathsOf({ width, pixels }: Bitmap, { left, top, right, bottom }: Region): string {
  const runs = new Map<Colour, string[]>();
  for (let y = top; y < bottom; y++) {
    let start = left;
    for (let x = left + 1; x <= right; x++) {
      const colour = pixels[y * width + start] ?? CLEAR;
      if (x < right && pixels[y * width + x] === colour) continue;
      if (colour !== CLEAR) appendTo(runs, colour, `M${start} ${y}h${x - start}`);
      start = x;
    }
  }
  return [...runs].map(([colour, path]) => `<path stroke="${toHex(colour)}" d="${path.join('')}"/>`).join('');
}

/** The pictures of one export. */
export class Symbols {
  readonly #ids = new Map<string, string>();
  readonly #contentsOf = memoizeWeak((_bitmap: Bitmap) => new Map<string, string>());

  /** To be written once, outside the layers. */
  get markup(): string {
    return [...this.#ids].map(([rest, id]) => `<symbol id="${id}" ${rest}</symbol>`).join('');
  }

  /** Draws the images of a screen that is so wide. `images` is undefined for each cell that is to be left alone. */
  draw(images: readonly (ImageCell | undefined)[], screenColumns: number): string {
    const drawn = new Set<number>();
    const uses = images.map((image, cell) => {
      if (!image || drawn.has(cell)) return '';
      const { columns, rows } = image;
      const parts = cellsOf(image.bitmap, columns, rows);
      const cellOf = ({ column, row }: ImageCell): number => cell + row * screenColumns + column;
      // Where text covers part of an image, the cells that are left are drawn one by one.
      const isWhole =
        image.column + image.row === 0 && parts.every((part) => isSameImage(images[cellOf(part)], part));
      if (isWhole) for (const part of parts) drawn.add(cellOf(part));
      const [width, height] = isWhole ? [columns, rows] : [1, 1];
      const id = this.#idOf(image, { x: image.column, y: image.row, width, height });
      const [x, y] = [(cell % screenColumns) * CELL_WIDTH, Math.floor(cell / screenColumns) * CELL_HEIGHT];
      return `<use href="#${id}" x="${x}" y="${y}" width="${width * CELL_WIDTH}" height="${height * CELL_HEIGHT}"/>`;
    });
    return uses.join('');
  }

  /** The symbol that shows some cells of an image. */
  #idOf({ bitmap, columns, rows }: ImageCell, { x, y, width, height }: Rect): string {
    const [across, down] = [bitmap.width / columns, bitmap.height / rows];
    const [left, top] = [Math.round(x * across), Math.round(y * down)];
    const [right, bottom] = [Math.round((x + width) * across), Math.round((y + height) * down)];
    // Not every viewer clips a symbol, so it holds only the pixels that it shows. A line is centred on its row.
    const box = `${left} ${top - 0.5} ${right - left} ${bottom - top}`;
    const known = this.#contentsOf(bitmap);
    const rest =
      known.get(box) ??
      `viewBox="${box}" preserveAspectRatio="none">${pathsOf(bitmap, { left, top, right, bottom })}`;
    known.set(box, rest);
    const id = this.#ids.get(rest) ?? `i${this.#ids.size}`;
    this.#ids.set(rest, id);
    return id;
  }
}
