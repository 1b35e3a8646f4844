// What is drawn on the ground to tell the player something: danger, reach, and what is pointed at.
import { type Sprite, sprite } from '../../engine/art.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { blend, type Palette } from '../palettes.ts';
import { isMiddle } from './ground.ts';
import { Picture } from './picture.ts';
import { pixelsOf } from './sprite-colours.ts';

/** A sign on the ground. Each has a shape of its own, so that none depends on colour. */
interface MarkLook {
  readonly glyph: string;
  readonly sprite: Sprite;
  colour(palette: Palette): Colour;
  /** How much of the colour the ground takes, from 0 to 1. */
  readonly tint: number;
  /** Set for a mark that must be seen: it fills a tile of glyphs, and shows beside whatever stands on it. */
  readonly isWarning?: boolean;
}

const CROSS = sprite(`
  ........  ......  #..#
  ........  .#..#.  .##.
  ..#..#..  ..##..  .##.
  ...##...  ..##..  #..#
  ...##...  .#..#.
  ..#..#..  ......
  ........
  ........
`);

const DOT: Sprite = { small: ['##', '##'], large: ['##', '##'] };

export type Mark = 'reach' | 'route' | 'danger';

export const MARKS: Readonly<Record<Mark, MarkLook>> = {
  reach: { glyph: '•', sprite: DOT, colour: ({ hues }) => hues.cyan, tint: 0.13 },
  route: { glyph: '◆', sprite: DOT, colour: ({ hues }) => hues.yellow, tint: 0.2 },
  danger: { glyph: '×', sprite: CROSS, colour: ({ hues }) => hues.red, tint: 0.3, isWarning: true },
};

/** `pointed` is the tile under the pointer. `linked` is a foe that can strike it, or a tile that its foe can. */
export type Highlight = 'pointed' | 'linked';

/** The ground under a warning, in a palette that cannot blend. */
const flatWarningGround = ({ page }: Palette): Colour => (page < 0x808080 ? 0x5f0000 : 0xffafaf);

/** Returns the ground with a mark on it. Under a thing, only the tint is drawn. */
export function drawMark(ground: Picture, mark: Mark, isCovered: boolean, palette: Palette): Picture {
  const look = MARKS[mark];
  const { width: size } = ground;
  const colour = look.colour(palette);
  function tinted(under: Colour): Colour {
    if (!palette.shaded) return under;
    if (look.isWarning) return palette.blends ? mix(under, 0xe01010, look.tint) : flatWarningGround(palette);
    return blend(palette, under, colour, look.tint);
  }
  const usesPixels = palette.shaded && size > (look.isWarning ? 2 : 4);
  const picture = new Picture(size, (x, y) => {
    const { glyph, style } = ground.cellAt(x, y);
    const bg = tinted(style.bg);
    const fills = look.isWarning && size > 2 && (x + y) % 2 === 0;
    const showsGlyph = !usesPixels && !isCovered && (look.isWarning && size > 2 ? fills : isMiddle(x, y, size));
    if (showsGlyph) return { glyph: look.glyph, style: { fg: colour, bg, bold: mark !== 'reach' } };
    return { glyph, style: { ...style, fg: tinted(style.fg ?? bg), bg } };
  });
  if (usesPixels && !isCovered) {
    const shade = mark === 'reach' ? mix(colour, ground.cellAt(1, 1).style.bg, 0.5) : colour;
    picture.stamp(pixelsOf(look.sprite, size), (letter) => (letter === '#' ? shade : undefined));
  }
  return picture;
}

/** Puts a warning's glyph beside the thing that stands on it. */
export function drawWarning(picture: Picture, mark: Mark, palette: Palette): void {
  const { glyph, colour, isWarning } = MARKS[mark];
  if (!isWarning) return;
  const style = { fg: colour(palette), bg: palette.page, bold: true, inverse: true };
  picture.write(picture.width === 2 ? 1 : 0, 0, glyph, style);
}

/** Brackets round a tile. A small one has room for them only if it holds nothing that matters. */
export function drawHighlight(picture: Picture, highlight: Highlight, isBare: boolean, palette: Palette): void {
  const { width, height } = picture;
  const { fg } = highlight === 'pointed' ? palette.strong : palette.accent;
  if (width === 2) {
    if (isBare) picture.write(0, 0, '[]', { fg, bold: true });
    else for (const x of [0, 1]) {
      const { glyph, style } = picture.cellAt(x, 0);
      // Underlined as well, for a terminal with no colour.
      picture.write(x, 0, glyph, { ...style, fg, bold: true, inverse: true, underline: true });
    }
    return;
  }
  const corners = highlight === 'pointed' ? '╔╗╚╝' : '┌┐└┘';
  for (const [index, glyph] of [...corners].entries())
    picture.write((index % 2) * (width - 1), (index >> 1) * (height - 1), glyph, { fg, bold: true });
}
