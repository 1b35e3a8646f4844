// Turns a surface into the fewest bytes that will put it on a terminal.

import type { Point } from '../../engine/space.ts';
import type { ImageCell } from './bitmap.ts';
import { isSameImage } from './bitmap.ts';
import { BACKGROUND, type ColourDepth, colourCode, FOREGROUND } from './colour.ts';
import { hasSureWidth } from './glyphs.ts';
import {
  BOLD,
  COLOUR_MASK,
  DEFAULT_COLOUR,
  DIM,
  INVERSE,
  ITALIC,
  NO_FOREGROUND,
  SHOWN_ON_SPACE,
  STRIKETHROUGH,
  Surface,
  UNDERLINE,
} from './surface.ts';

/** Each attribute, with the codes that turn it on and off. */
const ATTRIBUTES = [
  { bit: BOLD, on: '1', off: '22' },
  { bit: DIM, on: '2', off: '22' },
  { bit: INVERSE, on: '7', off: '27' },
  { bit: ITALIC, on: '3', off: '23' },
  { bit: UNDERLINE, on: '4', off: '24' },
  { bit: STRIKETHROUGH, on: '9', off: '29' },
] as const;

/** One code turns both of these off. */
const INTENSITY = BOLD | DIM;

function attributeCodes(before: number, after: number): string[] {
  const removed = before & ~after;
  const remaining = removed & INTENSITY ? before & ~INTENSITY : before;
  return [
    ...ATTRIBUTES.filter(({ bit }) => removed & bit).map(({ off }) => off),
    ...ATTRIBUTES.filter(({ bit }) => after & ~remaining & bit).map(({ on }) => on),
  ];
}

/** Remembers the style that the terminal is drawing in, so that only differences are sent. It starts reset. */
class Pen {
  #attributes = 0;
  #foregroundCode: string;
  #backgroundCode: string;

  constructor(private readonly colours: ColourDepth) {
    this.#foregroundCode = colourCode(DEFAULT_COLOUR, FOREGROUND, colours);
    this.#backgroundCode = colourCode(DEFAULT_COLOUR, BACKGROUND, colours);
  }

  /** The sequence that changes to a cell's style, or '' if the pen has it already. */
  change(foreground: number, background: number): string {
    const isSpace = foreground === NO_FOREGROUND;
    const attributes = isSpace ? this.#attributes & ~SHOWN_ON_SPACE : foreground & ~COLOUR_MASK;
    const foregroundCode = isSpace
      ? this.#foregroundCode
      : colourCode(foreground & COLOUR_MASK, FOREGROUND, this.colours);
    const backgroundCode = colourCode(background, BACKGROUND, this.colours);

    const codes = attributes === this.#attributes ? [] : attributeCodes(this.#attributes, attributes);
    if (foregroundCode !== this.#foregroundCode) codes.push(foregroundCode);
    if (backgroundCode !== this.#backgroundCode) codes.push(backgroundCode);
    this.#attributes = attributes;
    this.#foregroundCode = foregroundCode;
    this.#backgroundCode = backgroundCode;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}

const RESET = '\x1b[0m';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
/** Stands for the cursor's cell when that is not known. */
const NOWHERE = -1;

/** Changed cells, side by side in one row, that can be drawn in one style. */
interface Run {
  readonly start: number;
  /** The cell after its last. */
  end: number;
  text: string;
  foreground: number;
  readonly background: number;
}

/** A plain space can be drawn in any foreground that leaves it blank. */
const canShareForeground = (a: number, b: number): boolean =>
  a === b || (a === NO_FOREGROUND && !(b & SHOWN_ON_SPACE)) || (b === NO_FOREGROUND && !(a & SHOWN_ON_SPACE));

/** A colour costs about twice the bytes of a jump, so runs of one colour are sent together. */
const byColour = (a: Run, b: Run): number =>
  a.background - b.background || a.foreground - b.foreground || a.start - b.start;

/** Puts the cursor on a cell of a screen so wide. */
export const moveTo = (cell: number, width: number): string =>
  `\x1b[${Math.floor(cell / width) + 1};${(cell % width) + 1}H`;

export interface ImageFrame {
  readonly output: string;
  /** False if some images were left for the next frame. */
  readonly isWhole: boolean;
}

/** Sends the images of a surface by one protocol, after its text, remembering what the terminal shows. */
export interface ImageEncoder {
  /** Forgets what the terminal shows, and returns what takes every image off it. */
  clear(): string;
  /** Like `clear`, and it also frees whatever the terminal keeps for us. */
  release(): string;
  /** Where text erases images: whether a cell's text must be sent again before it can show this. */
  needsErasing?(cell: number, image: ImageCell | undefined): boolean;
  noteErased?(cell: number): void;
  /** It looks only at the dirty rows. It stops once it has passed the limit, and may leave the cursor anywhere. */
  encode(surface: Surface, byteLimit: number): ImageFrame;
}

/** Sends the frames of one surface to one terminal, remembering what that shows. */
export class Encoder {
  readonly #shown: Surface;
  readonly #pen: Pen;
  #isFirstFrame = true;
  /** The cell that the terminal will draw in next. */
  #position = NOWHERE;
  #cursorIsShown = false;
  /** Whether the last frame left some images for the next. */
  hasMore = false;

  constructor(
    private readonly surface: Surface,
    private readonly colours: ColourDepth,
    private readonly images?: ImageEncoder,
  ) {
    this.#pen = new Pen(colours);
    this.#shown = new Surface(surface.width, surface.height);
    // No cell has this background, so the first frame sends every one.
    this.#shown.backgrounds.fill(-1);
  }

  /** What brings the terminal up to date, and leaves the cursor showing or hidden. */
  encode(cursor: Point | undefined, byteLimit = Infinity): string {
    const runs: Run[] = [];
    const { dirtyRows } = this.surface;
    for (let row = 0; row < dirtyRows.length; row++) if (dirtyRows[row]) this.#findRuns(row, runs);
    let output = this.#isFirstFrame ? RESET + HIDE_CURSOR + (this.images?.clear() ?? '') : '';
    this.#isFirstFrame = false;
    if (runs.length > 0) output += this.#showCursor(false);
    for (const run of runs.sort(byColour)) {
      output += this.#moveTo(run.start) + this.#pen.change(run.foreground, run.background) + run.text;
      // After a glyph of doubtful width, the cursor is placed afresh.
      const endsRow = run.end % this.surface.width === 0;
      this.#position = endsRow || !hasSureWidth(this.surface.glyphs[run.end - 1] ?? '') ? NOWHERE : run.end;
    }
    output += this.#encodeImages(byteLimit - output.length);
    // Images that were left for the next frame are looked for again.
    if (!this.hasMore) dirtyRows.fill(0);
    if (cursor)
      output += this.#moveTo(cursor.y * this.surface.width + Math.min(cursor.x, this.surface.width - 1));
    return output + this.#showCursor(cursor !== undefined);
  }

  #encodeImages(byteLimit: number): string {
    if (!this.images) return '';
    const { output, isWhole } = this.images.encode(this.surface, byteLimit);
    this.hasMore = !isWhole;
    if (output === '') return '';
    this.#position = NOWHERE;
    return this.#showCursor(false) + output;
  }

  /** A stage with no terminal sends no images. It sends their cells, so that a change to one still makes a frame. */
  #imageNeedsText(cell: number): boolean {
    const image = this.surface.images[cell];
    if (!this.images) return !isSameImage(image, this.#shown.images[cell]);
    return this.images.needsErasing?.(cell, image) ?? false;
  }

  /** Adds a row's changed cells to the runs, and notes them as shown. */
  #findRuns(row: number, runs: Run[]): void {
    const { glyphs, foregrounds, backgrounds, width } = this.surface;
    const shown = this.#shown;
    // With no colour, cells that differ only in colour look the same.
    const colourBits = this.colours === 'none' ? 0 : COLOUR_MASK;
    let run: Run | undefined;
    for (let cell = row * width; cell < (row + 1) * width; cell++) {
      const glyph = glyphs[cell] ?? '';
      const painted = foregrounds[cell] ?? NO_FOREGROUND;
      const foreground = painted === NO_FOREGROUND ? painted : painted & (colourBits | ~COLOUR_MASK);
      const background = (backgrounds[cell] ?? 0) & colourBits;
      const isUnchanged =
        glyph === shown.glyphs[cell] &&
        foreground === shown.foregrounds[cell] &&
        background === shown.backgrounds[cell];
      if (isUnchanged && !this.#imageNeedsText(cell)) continue;
      this.images?.noteErased?.(cell);
      if (!this.images) shown.images[cell] = this.surface.images[cell];
      shown.glyphs[cell] = glyph;
      shown.foregrounds[cell] = foreground;
      shown.backgrounds[cell] = background;
      // The right half of a wide glyph is drawn with its left.
      if (glyph === '') continue;

      if (
        run?.end === cell &&
        run.background === background &&
        canShareForeground(run.foreground, foreground)
      ) {
        run.end++;
        run.text += glyph;
        if (foreground !== NO_FOREGROUND) run.foreground = foreground;
      } else {
        run = { start: cell, end: cell + 1, text: glyph, foreground, background };
        runs.push(run);
      }
      if (!hasSureWidth(glyph)) run = undefined;
    }
  }

  #moveTo(cell: number): string {
    const { width } = this.surface;
    const from = this.#position;
    const row = Math.floor(cell / width);
    this.#position = cell;
    if (from === cell) return '';
    const isOnRow = from !== NOWHERE && Math.floor(from / width) === row;
    if (!isOnRow) return moveTo(cell, width);
    return cell > from ? `\x1b[${cell - from}C` : `\x1b[${from - cell}D`;
  }

  #showCursor(isShown: boolean): string {
    if (isShown === this.#cursorIsShown) return '';
    this.#cursorIsShown = isShown;
    return isShown ? SHOW_CURSOR : HIDE_CURSOR;
  }
}

/** A surface as ordinary lines of output. With no colour they hold no escape codes at all. */
export function encodeLines(
  { glyphs, foregrounds, backgrounds, width, height }: Surface,
  colours: ColourDepth,
): string[] {
  return Array.from({ length: height }, (_, y) => {
    const start = y * width;
    const row = glyphs.slice(start, start + width);
    if (colours === 'none') return row.join('').trimEnd();
    const pen = new Pen(colours);
    const styled = row.map(
      (glyph, x) => pen.change(foregrounds[start + x] ?? 0, backgrounds[start + x] ?? 0) + glyph,
    );
    return styled.join('') + RESET;
  });
}
