// How a figure or an object is drawn on its tile: as a sprite where pixels can show it, and else as a lettered token.
// Its aim or its pose goes in the top right corner. Its badge, and what it stands on, go in the bottom row.

import type { Role } from '../../engine/art.ts';
import { ARROWS } from '../../engine/space.ts';
import type { Badge, Thing } from '../../engine/view.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { blend, isLight, type Palette, thingStyle } from '../palettes.ts';
import { warningStyle } from './marks.ts';
import type { Picture } from './picture.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';
import { hasSprites } from './tile-size.ts';

/** How far a sprite fades into the ground: a little for an ally, so that "you" stand out, and more for a trace. */
const FADE: Partial<Record<Role, number>> = { ally: 0.25, trace: 0.5 };

/** A sleeper fades too, as it is no danger yet. */
const SLEEP_FADE = 0.3;

export const POSES: Readonly<Record<NonNullable<Thing['pose']>, string>> = {
  asleep: 'z',
  stunned: '?',
  primed: '!',
  fallen: '_',
};

/** The sign of a thing's wind-up or its pose. */
function signOf({ heading, pose }: Thing, palette: Palette): [glyph: string, style: Style] | undefined {
  if (heading) return [ARROWS[heading], warningStyle('blow', palette)];
  if (!pose) return undefined;
  return [
    POSES[pose],
    pose === 'primed' ? warningStyle('blow', palette) : { ...palette.strong, bg: palette.page },
  ];
}

/** A thing's letter has the style that the legend and the panel give it, and the page behind it as they do. */
const letterStyle = (thing: Thing, palette: Palette): Style => ({
  ...thingStyle(thing, palette),
  bg: palette.page,
});

/** Whether a thing is drawn in pixels. If not, it is a token. */
export const showsSprite = ({ sprite }: Thing, { width }: Picture, palette: Palette): boolean =>
  sprite !== undefined && hasSprites(width) && !palette.substitutes;

/** Two cells hold the symbol and no more. `isWarned` says that a warning will take the second. */
function drawSmall(picture: Picture, thing: Thing, isWarned: boolean, palette: Palette): void {
  const { symbol, role, pose, badge } = thing;
  const style = thingStyle(thing, palette);
  // Where only one character fits, a player is better told by their number than by the P that all have.
  const isPlayer = role === 'you' || role === 'ally';
  const text = isWarned && isPlayer ? symbol.slice(-1) : symbol;
  const dimmed = pose === 'asleep' && { fg: blend(palette, style.fg ?? 0, palette.page, SLEEP_FADE) };
  picture.write(0, 0, text.padEnd(2), { ...style, ...dimmed });
  // There is no corner to spare, so the thing's own letter takes the badge's colour too.
  if (badge && badge.text !== symbol)
    picture.write(0, 0, symbol + badge.text.slice(-1), { ...badgeStyle(badge, palette), underline: true });
}

/** A plate with the symbol in its middle. It leaves the last column and the bottom row, for signs and the ground. */
function drawToken(picture: Picture, thing: Thing, palette: Palette): void {
  const [width, height] = [picture.width - 1, picture.height - 1];
  const letter = letterStyle(thing, palette);
  // An object's plate has a little of its hue, or on a dark page it would pass for a pit.
  const isTinted = !letter.inverse && palette.shaded && !isLight(palette);
  const style = isTinted ? { ...letter, bg: blend(palette, palette.page, letter.fg ?? 0, 0.22) } : letter;
  for (let y = 0; y < height; y++) picture.write(0, y, ' '.repeat(width), style);
  const [x, y] = [width >> 1, (height - 1) >> 1];
  // Brackets tell an object from a figure, and give a body to what is not in inverse.
  if (!style.inverse && thing.symbol.length === 1) picture.write(x - 1, y, '( )', { ...style, bold: false });
  picture.write(x, y, thing.symbol, style);
}

/** The sprite's letter is in its corner, so that the legend and the panel can name it. */
function drawSprite(picture: Picture, thing: Thing, palette: Palette): void {
  const { sprite, role, pose, symbol } = thing;
  if (!sprite) return;
  const style = letterStyle(thing, palette);
  const colours = spriteColours(style.fg ?? 0, palette, pose === 'asleep' ? SLEEP_FADE : FADE[role]);
  picture.stamp(pixelsOf(sprite, picture.width), colours, palette.shaded);
  picture.write(0, picture.height - 1, symbol, style);
}

const badgeStyle = ({ hue }: Badge, { hues, page }: Palette): Style => ({
  fg: hues[hue],
  bg: page,
  bold: true,
  inverse: true,
});

export function drawThing(picture: Picture, thing: Thing, isWarned: boolean, palette: Palette): void {
  const { width } = picture;
  if (width === 2) drawSmall(picture, thing, isWarned, palette);
  else if (showsSprite(thing, picture, palette)) drawSprite(picture, thing, palette);
  else drawToken(picture, thing, palette);

  const sign = signOf(thing, palette);
  if (!sign) return;
  const [glyph, style] = sign;
  if (width === 2 && thing.pose === 'asleep')
    picture.write(1, 0, glyph, { ...picture.cellAt(0, 0).style, bold: false });
  else if (!thing.symbol.slice(1).includes(glyph)) picture.write(width - 1, 0, glyph, style);
}

/** A thing's badge, and then what it stands on, or the exit would vanish under a foe. */
export function drawFootnotes(
  picture: Picture,
  thing: Thing,
  beneath: Thing | undefined,
  palette: Palette,
): void {
  const { width, height } = picture;
  const { badge, symbol, role } = thing;
  if (width === 2) {
    // The thing's own sign comes first, and the log tells a player what they stand on.
    const hasRoom = role === 'foe' && !badge && symbol.length === 1 && !signOf(thing, palette);
    if (beneath && hasRoom) picture.write(1, 0, beneath.symbol.charAt(0), letterStyle(beneath, palette));
    return;
  }
  let x = showsSprite(thing, picture, palette) ? symbol.length : 1;
  if (badge && badge.text !== symbol) {
    picture.write(x, height - 1, badge.text, badgeStyle(badge, palette));
    x += badge.text.length;
  }
  // Not in inverse, so that a foe that stands on the key is not taken for one that bears it.
  if (beneath)
    picture.write(x, height - 1, beneath.symbol.charAt(0), {
      ...letterStyle(beneath, palette),
      inverse: false,
    });
}
