// How a figure or an object is drawn on its tile: as a sprite where pixels can show it, and else as its symbol.

import type { Role } from '../../engine/art.ts';
import { ARROWS } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { blend, type Palette, thingStyle } from '../palettes.ts';
import { alarmStyle } from './marks.ts';
import type { Picture } from './picture.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';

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
  if (heading) return [ARROWS[heading], alarmStyle('blow')];
  if (!pose) return undefined;
  if (pose === 'primed') return [POSES.primed, alarmStyle('blow')];
  const fg = pose === 'stunned' ? palette.hues.yellow : palette.text.fg;
  return [POSES[pose], { fg, bg: pose === 'stunned' ? palette.page : undefined, bold: pose === 'stunned' }];
}

/** A badge fills its tile. Any other symbol stands in brackets, so that it is not lost in the space. */
function drawSymbol(picture: Picture, thing: Thing, palette: Palette): void {
  const { width, height } = picture;
  const style = thingStyle(thing, palette);
  const middle = (height - 1) >> 1;
  const edge = { fg: style.fg, bold: true };
  const symbol = thing.symbol.padEnd(2);
  if (style.inverse) {
    for (let y = 0; y < height; y++) {
      picture.write(0, y, '▐', edge);
      picture.write(1, y, ' '.repeat(width - 2), style);
      picture.write(width - 1, y, '▌', edge);
    }
    if (thing.role === 'you') picture.write(width / 2 - 1, middle + 1, '══', style);
    picture.write(width / 2 - 1, middle, symbol, style);
  } else {
    picture.write(width / 2 - 2, middle, `(${thing.symbol})`, style);
  }
}

/** `isWarned` says that a warning will take the second cell of a small tile. */
function drawFigure(picture: Picture, thing: Thing, isWarned: boolean, palette: Palette): void {
  const { width: size } = picture;
  const { sprite, symbol, role } = thing;
  const style = thingStyle(thing, palette);
  const fade = thing.pose === 'asleep' ? SLEEP_FADE : FADE[role];
  if (size === 2) {
    // Where only one character fits, a player is better told by their number than by the P that all have.
    const isPlayer = role === 'you' || role === 'ally';
    const text = isWarned && isPlayer ? symbol.slice(-1) : symbol;
    const dimmed = thing.pose === 'asleep' && { fg: blend(palette, style.fg ?? 0, palette.page, SLEEP_FADE) };
    picture.write(0, 0, text.padEnd(2), { ...style, ...dimmed });
    return;
  }
  // In one colour, sixteen pixels make no shape that can be told from another.
  const showsPixels = palette.shaded || (size > 4 && !palette.substitutes);
  if (!sprite || !showsPixels) {
    drawSymbol(picture, thing, palette);
    return;
  }
  const colours = spriteColours(style.fg ?? 0, palette, fade);
  picture.stamp(pixelsOf(sprite, size), colours, palette.shaded);
  // A symbol's second character is a state or a player's number, which no sprite shows.
  const label = palette.shaded ? symbol.slice(1) : symbol;
  picture.write(size - label.length, 0, label, { ...style, bg: palette.page });
}

/** A small tile has no corner to spare, so there the thing's own letter takes the badge's colour too. */
function drawBadge(picture: Picture, { badge, symbol }: Thing, palette: Palette): void {
  if (!badge) return;
  const style = { fg: palette.hues[badge.hue], bg: palette.page, bold: true, inverse: true };
  if (picture.width > 2) picture.write(0, picture.height - 1, badge.text, style);
  else if (badge.text !== symbol)
    picture.write(0, 0, symbol + badge.text.slice(-1), { ...style, underline: true });
}

export function drawThing(picture: Picture, thing: Thing, isWarned: boolean, palette: Palette): void {
  const { width, height } = picture;
  drawFigure(picture, thing, isWarned, palette);
  drawBadge(picture, thing, palette);
  const sign = signOf(thing, palette);
  if (!sign) return;
  const [glyph, style] = sign;
  if (width === 2 && thing.pose === 'asleep') {
    picture.write(1, 0, glyph, { ...picture.cellAt(0, 0).style, bold: false });
    return;
  }
  // With no shading a sprite has its letter in the top corner.
  const y = palette.shaded ? 0 : height - 1;
  picture.write(width - 1, y, glyph, palette.shaded ? style : { bg: palette.page, ...style });
}

/** What a foe stands on shows in a corner, or the exit would vanish. On a small tile, the foe's own sign comes first. */
export function drawCovered(picture: Picture, covered: Thing, foe: Thing, palette: Palette): void {
  const { width, height } = picture;
  if (foe.badge) return;
  if (width === 2 && (foe.symbol.length > 1 || signOf(foe, palette))) return;
  const style = { ...thingStyle(covered, palette), bg: palette.page };
  picture.write(width === 2 ? 1 : 0, height - 1, covered.symbol.charAt(0), style);
}
