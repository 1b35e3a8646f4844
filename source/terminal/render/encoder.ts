import { type ColourDepth, colourCode } from './colour.ts';
import { BOLD, COLOUR_MASK, DEFAULT_COLOUR, INVERSE, type Surface } from './surface.ts';

const RESET = '\x1b[0m';

/** Remembers the terminal's current style, so that only differences are sent. */
class Pen {
  #ink = DEFAULT_COLOUR;
  #paper = DEFAULT_COLOUR;
  #foreground = '39';
  #background = '49';

  constructor(private readonly depth: ColourDepth) {}

  draw({ glyphs, foregrounds: inks, backgrounds: papers }: Surface, cell: number): string {
    const glyph = glyphs[cell] ?? ' ';
    const paper = papers[cell] ?? DEFAULT_COLOUR;
    // Any ink will do for a blank, as long as it is not inverse.
    const ink = glyph === ' ' && inks[cell] === 0 ? this.#ink & ~INVERSE : (inks[cell] ?? 0);
    if (ink === this.#ink && paper === this.#paper) return glyph;

    const [foreground, background] = [
      colourCode(ink & COLOUR_MASK, 30, this.depth),
      colourCode(paper, 40, this.depth),
    ];
    const codes: string[] = [];
    if ((ink ^ this.#ink) & BOLD) codes.push(ink & BOLD ? '1' : '22');
    if ((ink ^ this.#ink) & INVERSE) codes.push(ink & INVERSE ? '7' : '27');
    if (foreground && foreground !== this.#foreground) codes.push(foreground);
    if (background && background !== this.#background) codes.push(background);
    this.#ink = ink;
    this.#paper = paper;
    this.#foreground = foreground;
    this.#background = background;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m${glyph}` : glyph;
  }
}

/** What turns the screen `shown` into `next`; with nothing shown, the whole of it. */
export function encodeChanges(shown: Surface | undefined, next: Surface, depth: ColourDepth): string {
  const { glyphs, foregrounds: inks, backgrounds: papers, width } = next;
  const pen = new Pen(depth);
  const coloured = depth !== 'none';
  const visible = coloured ? -1 : ~COLOUR_MASK;
  let output = '';
  let cursor = -1;
  for (let cell = 0; cell < glyphs.length; cell++) {
    const glyph = glyphs[cell] ?? '';
    const unchanged =
      shown !== undefined &&
      glyph === shown.glyphs[cell] &&
      (((inks[cell] ?? 0) ^ (shown.foregrounds[cell] ?? 0)) & visible) === 0 &&
      (papers[cell] === shown.backgrounds[cell] || !coloured);
    if (unchanged || glyph === '') continue;
    const column = cell % width;
    if (cursor <= cell - column) output += `\x1b[${(cell - column) / width + 1};${column + 1}H`;
    else if (cursor < cell) output += `\x1b[${cell - cursor}C`;
    output += pen.draw(next, cell);
    // Terminals disagree on the width of unusual glyphs, so the cursor is placed afresh after one.
    cursor = glyph.length === 1 && glyph < '\u2600' ? cell + 1 : -1;
  }
  return output === '' ? '' : output + RESET;
}

/** A surface as ordinary lines of output. With no colour they hold no escape codes at all. */
export function encodeLines(surface: Surface, depth: ColourDepth): string[] {
  return Array.from({ length: surface.height }, (_, y) => {
    const row = surface.glyphs.slice(y * surface.width, (y + 1) * surface.width);
    if (depth === 'none') return row.join('').trimEnd();
    const pen = new Pen(depth);
    return (
      row.map((glyph, x) => (glyph === '' ? '' : pen.draw(surface, y * surface.width + x))).join('') + RESET
    );
  });
}
