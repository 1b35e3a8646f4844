// Images by kitty's graphics protocol: https://sw.kovidgoyal.net/kitty/graphics-protocol/
// The terminal keeps each picture under a number, and shows it wherever it is placed. Text does not erase a placement.
import { deflateSync } from 'node:zlib';
import { range } from 'es-toolkit';
import { type ImageEncoder, type ImageFrame, moveTo } from '../render/encoder.ts';
import type { Surface } from '../render/surface.ts';
import {
  type CellSize,
  cachedEncoding,
  continues,
  keyOf,
  looksSame,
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
/** How much the terminal is asked to keep. Past this, pictures that are not showing are deleted, the stalest first. */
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
  readonly piece: Piece;
  readonly picture: Picture;
  readonly id: number;
}

/** The image cells of a surface as rectangles, by the cell at the top left of each. */
function piecesOf({ images, width }: Surface): Map<number, Piece> {
  const pieces = new Map<number, Piece>();
  const isTaken = new Uint8Array(images.length);
  for (let start = 0; start < images.length; start++) {
    const first = images[start];
    if (!first || isTaken[start]) continue;
    const joins = (across: number, down: number): boolean => {
      const cell = start + down * width + across;
      return !isTaken[cell] && continues(first, images[cell], across, down);
    };
    const mostColumns = Math.min(LARGEST_PIECE.columns, width - (start % width));
    let [columns, rows] = [1, 0];
    while (columns < mostColumns && joins(columns, 0)) columns++;
    for (; rows < LARGEST_PIECE.rows; rows++) {
      let across = 0;
      while (across < columns && joins(across, rows)) across++;
      if (across < columns) break;
      isTaken.fill(1, start + rows * width, start + rows * width + columns);
    }
    pieces.set(start, { first, columns, rows });
  }
  return pieces;
}

const isSamePiece = (a: Piece, b: Piece): boolean =>
  a.columns === b.columns && a.rows === b.rows && looksSame(a.first, b.first);

function lowestUnused(used: ReadonlySet<number>): number {
  let id = 1;
  while (used.has(id)) id++;
  return id;
}

export class KittyEncoder implements ImageEncoder {
  /** By their keys, from the one that was placed longest ago. */
  readonly #pictures = new Map<string, Picture>();
  /** By the cell at the top left of each. */
  readonly #placements = new Map<number, Placement>();
  readonly #usedIds = new Set<number>();
  #highestId = 0;
  #keptPixels = 0;

  constructor(private readonly cell: CellSize) {}

  /** Numbers start again from 1, so new pictures replace any that the terminal still keeps. */
  clear(): string {
    this.#pictures.clear();
    this.#placements.clear();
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
    const wanted = piecesOf(surface);
    const outdated: Placement[] = [];
    for (const [start, placement] of this.#placements) {
      const piece = wanted.get(start);
      if (piece && isSamePiece(piece, placement.piece)) {
        wanted.delete(start);
        continue;
      }
      this.#placements.delete(start);
      placement.picture.placed.delete(placement.id);
      outdated.push(placement);
    }

    let output = '';
    let room = byteLimit;
    for (const [start, piece] of wanted) {
      if (room <= 0) break;
      const { picture, upload } = this.#pictureOf(piece);
      const id = lowestUnused(picture.placed);
      picture.placed.add(id);
      this.#placements.set(start, { piece, picture, id });
      wanted.delete(start);
      // `C=1` keeps the cursor still, so that a picture on the last row does not scroll the screen.
      const place = command(`a=p,i=${picture.id},p=${id},c=${piece.columns},r=${piece.rows},C=1`);
      output += upload + moveTo(start, surface.width) + place;
      room -= upload.length + place.length + (upload ? picture.pixels / PIXELS_PER_BYTE : 0);
    }
    // A placement whose number was used again has moved, and needs no deleting.
    for (const { picture, id } of outdated)
      if (!picture.placed.has(id)) output += command(`a=d,d=i,i=${picture.id},p=${id}`);
    return { output: output + this.#deleteStalest(), isWhole: wanted.size === 0 };
  }

  /** `upload` is empty if the terminal has the picture already. */
  #pictureOf(piece: Piece): { picture: Picture; upload: string } {
    const key = keyOf(piece);
    const known = this.#pictures.get(key);
    if (known) {
      this.#pictures.delete(key);
      this.#pictures.set(key, known);
      return { picture: known, upload: '' };
    }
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

  #deleteStalest(): string {
    let output = '';
    for (const [key, { id, pixels, placed }] of this.#pictures) {
      if (this.#pictures.size <= KEPT.pictures && this.#keptPixels <= KEPT.pixels) break;
      if (placed.size > 0) continue;
      this.#pictures.delete(key);
      this.#usedIds.delete(id);
      this.#keptPixels -= pixels;
      output += deletePicture(id);
    }
    return output;
  }
}
