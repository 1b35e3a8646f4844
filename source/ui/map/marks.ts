// What is drawn on the ground to tell the player something: danger, reach, and what is pointed at.
import type { Hue, Pixels } from '../../engine/art.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { blend, type Palette } from '../palettes.ts';
import { Picture } from './picture.ts';

/** A sign on the ground. Each has a shape of its own, so that none depends on colour. */
interface MarkLook {
  readonly hue: Hue;
  /** On a small tile. */
  readonly glyph: string;
  /** In the middle of a larger tile, where pixels would be too coarse or cannot be shown. */
  readonly glyphs: readonly string[];
  readonly pixels: Pixels;
  /** How much of the hue the ground takes, from 0 to 1. */
  readonly tint: number;
  /** Set for a mark that must be seen, even beside whatever stands on it. */
  readonly isWarning?: boolean;
}

export type Mark = 'reach' | 'route' | 'danger';

export const MARKS: Readonly<Record<Mark, MarkLook>> = {
  reach: { hue: 'cyan', glyph: '•', glyphs: ['•'], pixels: ['##', '##'], tint: 0.07 },
  route: { hue: 'white', glyph: '◆', glyphs: ['◆'], pixels: ['#...', '#..#', '...#', '....'], tint: 0.12 },
  danger: {
    hue: 'red',
    glyph: '×',
    glyphs: ['╲╱', '╱╲'],
    pixels: ['#..#', '.##.', '.##.', '#..#'],
    tint: 0.3,
    isWarning: true,
  },
};

/** Deeper than any hue, so that a warning is not taken for a red foe. */
const BLOOD = 0xd70000;

/** `pointed` is the tile under the pointer. `linked` is a foe that can strike it, or a tile that its foe can. */
export type Highlight = 'pointed' | 'linked';

/** The ground under a warning, in a palette that cannot blend. */
const flatWarningGround = ({ page }: Palette): Colour => (page < 0x808080 ? 0x5f0000 : 0xffafaf);

function tinted(ground: Colour, { hue, tint, isWarning }: MarkLook, palette: Palette): Colour {
  if (!palette.shaded) return ground;
  if (!isWarning) return blend(palette, ground, palette.hues[hue], tint);
  return palette.blends ? mix(ground, BLOOD, tint) : flatWarningGround(palette);
}

/** Returns the ground with a mark on it. Under a thing, only the tint is drawn. */
export function drawMark(ground: Picture, mark: Mark, isCovered: boolean, palette: Palette): Picture {
  const look = MARKS[mark];
  const { width, height } = ground;
  const picture = new Picture(width, (x, y) => {
    const { glyph, style } = ground.cellAt(x, y);
    const [fg, bg] = [tinted(style.fg ?? style.bg, look, palette), tinted(style.bg, look, palette)];
    return { glyph, style: { ...style, fg, bg } };
  });
  if (isCovered) return picture;

  const fg = palette.hues[look.hue];
  if (palette.shaded && width > 4) {
    // Duller than a sprite, as there may be many marks and the figures must stand out from them.
    const dulled = mix(fg, picture.cellAt(1, 1).style.bg, palette.blends ? 0.5 : 0.3);
    picture.stamp(look.pixels, (letter) => (letter === '#' ? dulled : undefined));
  } else {
    const rows = width === 2 ? [look.glyph] : look.glyphs;
    const top = (height - rows.length) >> 1;
    for (const [y, row] of rows.entries())
      picture.write(width / 2 - 1, top + y, row, { fg, bold: look.isWarning === true });
  }
  return picture;
}

/** Puts a warning's glyph beside the thing that stands on it. */
export function drawWarning(picture: Picture, mark: Mark): void {
  const { glyph, isWarning } = MARKS[mark];
  if (isWarning)
    picture.write(picture.width === 2 ? 1 : 0, 0, glyph, { fg: 0xffffff, bg: BLOOD, bold: true });
}

/** Brackets round a tile. A small one has no room for them, and is lit up and underlined instead. */
export function drawHighlight(
  picture: Picture,
  highlight: Highlight,
  isCovered: boolean,
  palette: Palette,
): void {
  const { width, height } = picture;
  const { fg } = highlight === 'pointed' ? palette.strong : palette.accent;
  if (width === 2) {
    const inverse = { fg, bg: palette.page, bold: true, inverse: true, underline: true };
    for (const x of [0, 1]) picture.write(x, 0, picture.cellAt(x, 0).glyph, inverse);
    return;
  }
  const [topLeft = '', topRight = '', bottomLeft = '', bottomRight = ''] =
    highlight === 'pointed' ? '╔╗╚╝' : '┌┐└┘';
  const style = { fg, bold: true };
  picture.write(0, height - 1, bottomLeft, style);
  picture.write(width - 1, height - 1, bottomRight, style);
  // A thing's state and its warning are written in the top corners.
  if (isCovered) return;
  picture.write(0, 0, topLeft, style);
  picture.write(width - 1, 0, topRight, style);
}
