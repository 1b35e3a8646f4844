// What is drawn on the ground to tell the player something: danger, reach, and what is pointed at.

import type { Hue } from '../../engine/art.ts';
import { ARROWS, type Direction } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Colour, Style } from '../../terminal/render/surface.ts';
import { blend, isLight, type Palette } from '../palettes.ts';
import { Picture } from './picture.ts';
import { pixelsOf, silhouette } from './sprite-colours.ts';
import { hasSprites } from './tile-size.ts';

type ByPage = readonly [dark: Colour, light: Colour];

/** The colours of a warning. Its ink has a contrast of 3:1 or more with its ground, and with the page. */
interface Alarm {
  /** At its strongest. */
  readonly colour: Colour;
  readonly ink: ByPage;
  readonly ground: ByPage;
  /** The ground, in the palette of 256. */
  readonly indexed: ByPage;
}

/** A sign on the ground. Each has a shape of its own, so that none depends on colour. */
interface MarkLook {
  readonly hue: Hue;
  /** On the smallest tile, beside a thing, and in the legend. */
  readonly glyph: string;
  /** In the middle of a larger tile. Glyphs are finer than pixels, so they lie back from the figures. */
  readonly glyphs?: readonly string[];
  /** Set for a mark that must be seen, even beside whatever stands on it. Any other only tints the ground. */
  readonly alarm?: Alarm;
}

/** `danger` is a foe's reach in a game that has only one kind. A `blow` with no direction falls all round its owner. */
export type Mark =
  'reach' | 'route' | 'danger' | 'bite' | 'blow' | `blow${Direction}` | 'arrival' | 'ground' | 'collapse';

const BLOOD: Alarm = {
  colour: 0xd70000,
  ink: [0xff5f5f, 0xaf0000],
  ground: [0x5c1418, 0xffb4ac],
  indexed: [0x5f0000, 0xffafaf],
};
const AMBER: Alarm = {
  colour: 0xd78700,
  ink: [0xffd700, 0x875f00],
  ground: [0x664408, 0xffd75f],
  indexed: [0x875f00, 0xffd75f],
};
const PURPLE: Alarm = {
  colour: 0x8700d7,
  ink: [0xd7afff, 0x5f00af],
  ground: [0x44186c, 0xd7afff],
  indexed: [0x5f0087, 0xd7afff],
};
/** A collapse may mark the whole floor, so it is fainter, and the other marks still stand out. */
const RUBBLE: Alarm = { ...BLOOD, ground: [0x44282a, 0xf4d4cc], indexed: [0x303030, 0xe4e4e4] };

const CROSS: MarkLook = { hue: 'red', glyph: '×', glyphs: ['╲╱', '╱╲'], alarm: BLOOD };

const blow = (glyph: string): MarkLook => ({
  hue: 'yellow',
  glyph,
  glyphs: [glyph.repeat(2), glyph.repeat(2)],
  alarm: AMBER,
});

export const MARKS: Readonly<Record<Mark, MarkLook>> = {
  reach: { hue: 'cyan', glyph: '•' },
  route: { hue: 'white', glyph: '◆' },
  danger: CROSS,
  bite: CROSS,
  blow: { ...blow('!'), glyphs: ['!!'] },
  blowN: blow(ARROWS.N),
  blowE: blow(ARROWS.E),
  blowS: blow(ARROWS.S),
  blowW: blow(ARROWS.W),
  arrival: { hue: 'violet', glyph: '▼', alarm: PURPLE },
  ground: { hue: 'red', glyph: '!', alarm: BLOOD },
  collapse: { hue: 'red', glyph: ':', glyphs: ['·:', ':·'], alarm: RUBBLE },
};

export const isBlow = (mark: Mark | undefined): boolean => mark !== undefined && MARKS[mark].alarm === AMBER;

/** `pointed` is the tile under the pointer. `linked` is a foe that can strike it, or a tile that its foe can. */
export type Highlight = 'pointed' | 'linked';

const onPage = ([dark, light]: ByPage, palette: Palette): Colour => (isLight(palette) ? light : dark);

function inkOf(mark: Mark, palette: Palette): Colour {
  const { hue, alarm } = MARKS[mark];
  return alarm && palette.shaded ? onPage(alarm.ink, palette) : palette.hues[hue];
}

function groundOf({ ground, indexed }: Alarm, palette: Palette): Colour {
  return palette.shaded ? onPage(palette.blends ? ground : indexed, palette) : palette.page;
}

/** A warning's glyph beside a thing. It is on the page's colour, so that it never runs into the thing's own. */
export const warningStyle = (mark: Mark, palette: Palette): Style => ({
  fg: inkOf(mark, palette),
  bg: palette.page,
  bold: true,
});

/** Ground in a mark's colours, which keeps the glyphs that tell its terrain but not the seams of its stone. */
const flooded = (ground: Picture, fg: Colour, bg: Colour): Picture =>
  new Picture(ground.width, (x, y) => {
    const { glyph } = ground.cellAt(x, y);
    return { glyph: '▁▏▀▄'.includes(glyph) ? ' ' : glyph, style: { fg, bg } };
  });

/** How much of its hue a mark that is no warning gives to the ground. */
const TINT = 0.09;

/** Returns the ground in a mark's colour. */
export function tintGround(ground: Picture, mark: Mark, palette: Palette): Picture {
  const { hue, alarm } = MARKS[mark];
  if (!palette.shaded || mark === 'ground') return ground;
  if (alarm) return flooded(ground, inkOf(mark, palette), groundOf(alarm, palette));
  return ground.recoloured((colour) => blend(palette, colour, palette.hues[hue], TINT));
}

/** The ground under a thing on a mark. It stays near the page's colour, against which every hue can be read. */
export function groundUnder(ground: Picture, mark: Mark, palette: Palette): Picture {
  const { colour } = MARKS[mark].alarm ?? BLOOD;
  const share = palette.shaded && !isLight(palette) ? 0.27 : 0;
  return flooded(ground, inkOf(mark, palette), blend(palette, palette.page, colour, share));
}

/** Draws a mark's shape on a tile that nothing stands on. */
export function drawMark(picture: Picture, mark: Mark, palette: Palette): void {
  const { glyph, glyphs, alarm } = MARKS[mark];
  const { width, height } = picture;
  // Harmful ground speaks for itself.
  if (mark === 'ground') return;
  // A warning brings its own ground, for where it crosses a pit.
  const bg = alarm && groundOf(alarm, palette);
  const style = { fg: inkOf(mark, palette), bg, bold: alarm !== undefined && mark !== 'collapse' };
  const rows = width > 2 && glyphs ? glyphs : [glyph];
  const top = (height - rows.length) >> 1;
  for (const [y, row] of rows.entries()) picture.write(width / 2 - 1, top + y, row, style);
}

/** The shadow of what is about to arrive. */
export function drawArrival(picture: Picture, { symbol, sprite }: Thing, palette: Palette): void {
  const { width, height } = picture;
  const fg = inkOf('arrival', palette);
  const text = MARKS.arrival.glyph + symbol.toLowerCase();
  if (sprite && hasSprites(width) && palette.shaded) {
    picture.stamp(pixelsOf(sprite, width), silhouette(palette.hues.violet));
    picture.write(0, height - 1, text, warningStyle('arrival', palette));
  } else {
    picture.write(width / 2 - 1, (height - 1) >> 1, text, { fg, bold: true });
  }
}

/** Warns of the mark that a thing stands on: all along the ground under a token, or else in one cell beside it. */
export function drawWarning(picture: Picture, glyph: string, style: Style, isUnderneath: boolean): void {
  const { width, height } = picture;
  if (isUnderneath) picture.write(0, height - 1, glyph.repeat(width - 1), style);
  else picture.write(width === 2 ? 1 : 0, width === 4 ? 1 : 0, glyph, style);
}

/** A bar down the side of a player who stands on a mark. */
export function drawAlarm(picture: Picture): void {
  for (let y = 0; y < picture.height; y++)
    picture.write(picture.width - 1, y, '!', { fg: 0xffffff, bg: BLOOD.colour, bold: true });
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
  const corners = highlight === 'pointed' ? '╔╗╚╝' : '┌┐└┘';
  for (const [index, corner] of [...corners].entries()) {
    const [x, y] = [index % 2 === 0 ? 0 : width - 1, index < 2 ? 0 : height - 1];
    const { glyph, style } = picture.cellAt(x, y);
    // A thing's letter and its signs keep their corners.
    const isTaken = style.bold || style.inverse || /\w/.test(glyph);
    if (!isCovered || !isTaken) picture.write(x, y, corner, { fg, bold: true });
  }
}
