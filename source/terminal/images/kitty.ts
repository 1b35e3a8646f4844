// Images by kitty's graphics protocol: https://sw.kovidgoyal.net/kitty/graphics-protocol/
// The terminal keeps each picture under a number, and shows it wherever it is placed. Text does not erase a placement.

import { deflateSync } from 'node:zlib';
import { range } from 'es-toolkit';
import type { ImageCell } from '../render/bitmap.ts';
import { type ImageEncoder, type ImageFrame, moveTo } from '../render/encoder.ts';
import type { Surface } from '../render/surface.ts';
import {
  type CellSize,
  cachedEncoding,
  changedCells,
  continues,
  keyOf,
  PIXELS_PER_BYTE,
  type Piece,
  rasterOf,
} from './raster.ts';

/** The most base64 that one command may carry. */
const CHUNK_LENGTH = 4096;
/** Pictures are small, so zlib's usual buffers would take longer to set up than to fill. */
const ZLIB_OPTIONS = { level: 7, memLevel: 4, chunkSize: 1024 };
/** A larger picture is sent in pieces, so that none takes long to encode. */
const LARGEST_PIECE = { columns: 16, rows: 8 };
/** How much the terminal is asked to keep. Past this, the pictures that are not showing are deleted. */
const KEPT = { pictures: 1024, pixels: 8_000_000 };

/** `q=2` asks for no reply. */
const command = (keys: string, payload = ''): string => `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;

const DELETE_ALL_SHOWING = command('a=d,d=A');
const deletePicture = (id: number): string => command(`a=d,d=I,i=${id}`);

/** A picture that the terminal has. */
interface Picture {
  readonly id: number;
  readonly pixels: number;
  /** The numbers of its placements. */
  readonly placed: Set<number>;
}

interface Placement {
  readonly picture: Picture;
  readonly id: number;
  /** The cells that it covers. */
  readonly cells: readonly number[];
}

function lowestUnused(used: ReadonlySet<number>): number {
  let id = 1;
  while (used.has(id)) id++;
  return id;
}

export class KittyEncoder implements ImageEncoder {
  /** By their keys. */
  readonly #pictures = new Map<string, Picture>();
  /** By each cell that they cover. */
  readonly #placements = new Map<number, Placement>();
  /** What each cell shows. */
  #shown: (ImageCell | undefined)[] = [];
  readonly #usedIds = new Set<number>();
  #highestId = 0;
  #keptPixels = 0;

  constructor(private readonly cell: CellSize) {}

  /** Numbers start again from 1, so new pictures replace any that the terminal still keeps. */
  clear(): string {
    this.#pictures.clear();
    this.#placements.clear();
    this.#shown = [];
    this.#usedIds.clear();
    this.#keptPixels = 0;
    return DELETE_ALL_SHOWING;
  }

  release(): string {
    return (
      this.clear() +
      range(1, this.#highestId + 1)
        .map(deletePicture)
        .join('')
    );
  }

  encode(surface: Surface, byteLimit: number): ImageFrame {
    const { images, width, dirtyRows } = surface;
    if (this.#shown.length === 0) this.#shown = images.map(() => undefined);
    // A placement goes as a whole, so its other cells must be placed again.
    const outdated = changedCells(surface, this.#shown).flatMap((cell) => this.#takeOff(cell) ?? []);
    for (const { cells } of outdated) for (const cell of cells) dirtyRows[Math.floor(cell / width)] = 1;

    let output = '';
    let room = byteLimit;
    let isWhole = true;
    for (const start of changedCells(surface, this.#shown)) {
      const first = images[start];
      if (!first || this.#shown[start]) continue;
      isWhole = room > 0;
      if (!isWhole) break;
      const { piece, cells } = this.#pieceFrom(surface, start, first);
      const { picture, upload } = this.#pictureOf(piece);
      const id = lowestUnused(picture.placed);
      const placement = { picture, id, cells };
      picture.placed.add(id);
      for (const cell of cells) {
        this.#placements.set(cell, placement);
        this.#shown[cell] = images[cell];
      }
      // `C=1` keeps the cursor still, so that a picture on the last row does not scroll the screen.
      const place = command(`a=p,i=${picture.id},p=${id},c=${piece.columns},r=${piece.rows},C=1`);
      output += upload + moveTo(start, width) + place;
      room -= upload.length + place.length + (upload ? picture.pixels / PIXELS_PER_BYTE : 0);
    }
    // A placement whose number was used again has moved, and needs no deleting.
    for (const { picture, id } of outdated)
      if (!picture.placed.has(id)) output += command(`a=d,d=i,i=${picture.id},p=${id}`);
    return { output: output + this.#deleteUnplaced(), isWhole };
  }

  /** Forgets the placement over a cell, if there is one, and returns it. */
  #takeOff(cell: number): Placement | undefined {
    const placement = this.#placements.get(cell);
    if (!placement) return undefined;
    placement.picture.placed.delete(placement.id);
    for (const covered of placement.cells) {
      this.#placements.delete(covered);
      this.#shown[covered] = undefined;
    }
    return placement;
  }

  /** The rectangle of one image that reaches right and down from a cell, as far as nothing is placed. */
  #pieceFrom({ images, width }: Surface, start: number, first: ImageCell): { piece: Piece; cells: number[] } {
    const joins = (across: number, down: number): boolean => {
      const cell = start + down * width + across;
      return !this.#shown[cell] && continues(first, images[cell], across, down);
    };
    const mostColumns = Math.min(LARGEST_PIECE.columns, width - (start % width));
    const cells: number[] = [];
    let columns = 1;
    while (columns < mostColumns && joins(columns, 0)) columns++;
    let rows = 0;
    for (; rows < LARGEST_PIECE.rows; rows++) {
      let across = 0;
      while (across < columns && joins(across, rows)) across++;
      if (across < columns) break;
      cells.push(...range(start + rows * width, start + rows * width + columns));
    }
    return { piece: { first, columns, rows }, cells };
  }

  /** `upload` is empty if the terminal has the picture already. */
  #pictureOf(piece: Piece): { picture: Picture; upload: string } {
    const key = keyOf(piece);
    const known = this.#pictures.get(key);
    if (known) return { picture: known, upload: '' };
    const [width, height] = [piece.columns * this.cell.width, piece.rows * this.cell.height];
    const picture = { id: lowestUnused(this.#usedIds), pixels: width * height, placed: new Set<number>() };
    this.#pictures.set(key, picture);
    this.#usedIds.add(picture.id);
    this.#highestId = Math.max(this.#highestId, picture.id);
    this.#keptPixels += picture.pixels;

    const data = cachedEncoding(`kitty ${width} ${height} ${key}`, () =>
      deflateSync(rasterOf([piece], this.cell).rgba, ZLIB_OPTIONS).toString('base64'),
    );
    const chunks = range(0, data.length, CHUNK_LENGTH).map((from) => {
      const header = from === 0 ? `a=t,i=${picture.id},s=${width},v=${height},o=z,` : '';
      const to = from + CHUNK_LENGTH;
      return command(`${header}m=${to < data.length ? 1 : 0}`, data.slice(from, to));
    });
    return { picture, upload: chunks.join('') };
  }

  /** They all go at once, because deleting one of them makes kitty 0.26 free the others too. */
  #deleteUnplaced(): string {
    if (this.#pictures.size <= KEPT.pictures && this.#keptPixels <= KEPT.pixels) return '';
    let output = '';
    for (const [key, { id, pixels, placed }] of this.#pictures) {
      if (placed.size > 0) continue;
      this.#pictures.delete(key);
      this.#usedIds.delete(id);
      this.#keptPixels -= pixels;
      output += deletePicture(id);
    }
    return output;
  }
}
