// What is drawn on the ground to tell the player something: danger, reach, and what is pointed at.

import type { Hue, Pixels } from '../../engine/art.ts';
import type { Direction } from '../../engine/space.ts';
import { ARROWS } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour, Style } from '../../terminal/render/surface.ts';
import { blend, isLight, type Palette } from '../palettes.ts';
import { Picture } from './picture.ts';
import { pixelsOf, silhouette } from './sprite-colours.ts';

/** The colour of a warning, and the ground under it on a dark and a light page where colours cannot be mixed. */
interface Alarm {
  readonly colour: Colour;
  readonly flat: readonly [dark: Colour, light: Colour];
}

/** A sign on the ground. Each has a shape of its own, so that none depends on colour. */
interface MarkLook {
  readonly hue: Hue;
  /** On a small tile. */
  readonly glyph: string;
  /** In the middle of a larger tile, where pixels would be too coarse or cannot be shown. */
  readonly glyphs?: readonly string[];
  readonly pixels?: Pixels;
  /** How much of the hue the ground takes, from 0 to 1. */
  readonly tint: number;
  /** Set for a mark that must be seen, even beside whatever stands on it. */
  readonly alarm?: Alarm;
}

/** `danger` is a foe's reach in a game that has only one kind. A `blow` with no direction falls all round its owner. */
export type Mark =
  'reach' | 'route' | 'danger' | 'bite' | 'blow' | `blow${Direction}` | 'arrival' | 'ground' | 'collapse';

/** Deeper than any hue, so that a warning is not taken for a red foe. */
const BLOOD: Alarm = { colour: 0xd70000, flat: [0x5f0000, 0xffafaf] };
const AMBER: Alarm = { colour: 0xd78700, flat: [0x875f00, 0xffd75f] };
const PURPLE: Alarm = { colour: 0x8700d7, flat: [0x5f0087, 0xd7afff] };

const CROSS: MarkLook = {
  hue: 'red',
  glyph: '×',
  glyphs: ['╲╱', '╱╲'],
  pixels: ['#..#', '.##.', '.##.', '#..#'],
  tint: 0.3,
  alarm: BLOOD,
};

const blow = (glyph: string, glyphs: readonly string[], pixels: Pixels): MarkLook => ({
  hue: 'yellow',
  glyph,
  glyphs,
  pixels,
  tint: 0.45,
  alarm: AMBER,
});

export const MARKS: Readonly<Record<Mark, MarkLook>> = {
  reach: { hue: 'cyan', glyph: '•', glyphs: ['•'], pixels: ['##', '##'], tint: 0.07 },
  route: { hue: 'white', glyph: '◆', glyphs: ['◆'], pixels: ['#...', '#..#', '...#', '....'], tint: 0.12 },
  danger: CROSS,
  bite: { ...CROSS, tint: 0.36 },
  blow: blow('!', ['╱╲', '╲╱'], ['..#..', '.#.#.', '#...#', '.#.#.', '..#..']),
  blowN: blow(ARROWS.N, ['╱╲', '╱╲'], ['.....', '..#..', '.###.', '##.##', '.....']),
  blowE: blow(ARROWS.E, ['╲╲', '╱╱'], ['.#...', '.##..', '..##.', '.##..', '.#...']),
  blowS: blow(ARROWS.S, ['╲╱', '╲╱'], ['.....', '##.##', '.###.', '..#..', '.....']),
  blowW: blow(ARROWS.W, ['╱╱', '╲╲'], ['...#.', '..##.', '.##..', '..##.', '...#.']),
  arrival: { hue: 'violet', glyph: '▼', tint: 0.5, alarm: PURPLE },
  ground: { hue: 'red', glyph: '!', tint: 0, alarm: BLOOD },
  collapse: { hue: 'red', glyph: ':', glyphs: ['·:', ':·'], tint: 0.17, alarm: BLOOD },
};

export const isBlow = (mark: Mark | undefined): boolean => mark !== undefined && MARKS[mark].alarm === AMBER;

/** `pointed` is the tile under the pointer. `linked` is a foe that can strike it, or a tile that its foe can. */
export type Highlight = 'pointed' | 'linked';

function tinted(ground: Colour, { hue, tint, alarm }: MarkLook, palette: Palette): Colour {
  if (!palette.shaded || tint === 0) return ground;
  if (!alarm) return blend(palette, ground, palette.hues[hue], tint);
  return palette.blends ? mix(ground, alarm.colour, tint) : alarm.flat[isLight(palette) ? 1 : 0];
}

/** Returns the ground in a mark's colour. */
export function tintGround(ground: Picture, mark: Mark, palette: Palette): Picture {
  const look = MARKS[mark];
  // Flat colour would wipe out a texture, and with the whole floor marked, would hide the other marks.
  if (mark === 'collapse' && !palette.blends) return ground;
  return ground.recoloured(
    (colour) => tinted(colour, look, palette),
    palette.blends ? undefined : /[^ ▁▏▀▄·]/,
  );
}

/** Draws a mark's shape on a tile that nothing stands on. */
export function drawMark(picture: Picture, mark: Mark, palette: Palette): void {
  const { hue, glyph, glyphs, pixels, alarm } = MARKS[mark];
  const { width, height } = picture;
  // Harmful ground speaks for itself.
  if (mark === 'ground') return;
  // Yellow is too weak on a light page's amber.
  const fg = isBlow(mark) && isLight(palette) && palette.shaded ? palette.hues.brown : palette.hues[hue];
  if (palette.shaded && width > 4 && pixels) {
    // Duller than a sprite, as there may be many marks and the figures must stand out from them.
    const dulled = mix(fg, picture.cellAt(1, 1).style.bg, palette.blends && !isBlow(mark) ? 0.5 : 0.3);
    picture.stamp(pixels, (letter) => (letter === '#' ? dulled : undefined));
    return;
  }
  const rows = width > 2 && glyphs ? glyphs : [glyph];
  const top = (height - rows.length) >> 1;
  for (const [y, row] of rows.entries())
    picture.write(width / 2 - 1, top + y, row, { fg, bold: alarm !== undefined && mark !== 'collapse' });
}

/** The shadow of what is about to arrive. */
export function drawArrival(picture: Picture, { symbol, sprite }: Thing, palette: Palette): void {
  const { width } = picture;
  const fg = palette.hues.violet;
  if (width > 2 && sprite && palette.shaded) {
    picture.stamp(pixelsOf(sprite, width), silhouette(fg));
    picture.write(0, 0, '▼', alarmStyle('arrival'));
  } else {
    picture.write(width / 2 - 1, (width / 2 - 1) >> 1, `▼${symbol.toLowerCase()}`, { fg, bold: true });
  }
}

export const alarmStyle = (mark: Mark): Style => ({
  fg: isBlow(mark) ? 0x000000 : 0xffffff,
  bg: (MARKS[mark].alarm ?? BLOOD).colour,
  bold: true,
});

/** Puts a warning's glyph beside the thing that stands on it. */
export function drawWarning(picture: Picture, mark: Mark, glyph = MARKS[mark].glyph): void {
  if (MARKS[mark].alarm) picture.write(picture.width === 2 ? 1 : 0, 0, glyph, alarmStyle(mark));
}

/** A bar down the side of a player who stands on a mark. */
export function drawAlarm(picture: Picture): void {
  for (let y = 0; y < picture.height; y++)
    picture.write(picture.width === 2 ? 1 : 0, y, '!', alarmStyle('bite'));
}

/** The ground under a player on any mark is red, except on a small tile, where their number must be read against it. */
export const alarmedGround = ({ width }: Picture, { page }: Palette): Picture =>
  new Picture(width, () => ({ glyph: ' ', style: { bg: width === 2 ? page : BLOOD.colour } }));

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
