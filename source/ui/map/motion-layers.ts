// The layers of the effects that show a fight: what flies, bursts and falls. They may cover a mark for a moment,
// but never a figure.
import { range } from 'es-toolkit';
import type { Point, Rect } from '../../engine/space.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { paintPixels } from '../art/pixels.ts';
import { grainAt } from './ground.ts';
import { type EffectFrame, type EffectLayer, glow, shifted } from './layers.ts';
import { spriteColours } from './sprite-colours.ts';

/** The cells of each tile on the straight way from where a motion began to where it ended. */
function wayOf({ at, from = at }: EffectFrame): Rect[] {
  const [across, down] = [(at.x - from.x) / at.width, (at.y - from.y) / at.height];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return range(steps + 1).map((step) => {
    const share = step / Math.max(1, steps);
    return shifted(from, { x: Math.round(across * share), y: Math.round(down * share) });
  });
}

function writeInMiddle({ area, isVacant }: EffectFrame, tile: Rect, text: string, fg: Colour): void {
  const cell = { x: tile.x + ((tile.width - text.length) >> 1), y: tile.y + ((tile.height - 1) >> 1) };
  if (isVacant(cell)) area.write(cell.x, cell.y, text, { fg, bold: true });
}

/** An arrow or a runner flies the whole way, with a tail behind it. */
export const missile: EffectLayer = (moment) => {
  const { at, from = at, progress, colour } = moment;
  const way = wayOf(moment);
  const head = Math.ceil(way.length * progress * 1.3);
  const isAcross = Math.abs(at.x - from.x) / at.width >= Math.abs(at.y - from.y) / at.height;
  const shaft = '━'.repeat(at.width - 1);
  const point = isAcross ? (at.x > from.x ? `${shaft}▸` : `◂${shaft}`) : at.y > from.y ? '▼' : '▲';
  for (const [index, tile] of way.entries()) {
    const behind = head - index;
    if (behind < 0 || behind > 2) continue;
    glow(moment, tile, 0.45 - 0.15 * behind);
    writeInMiddle(moment, tile, behind === 0 ? point : isAcross ? '─'.repeat(at.width) : '│', colour);
  }
};

/** Dust along the way that something was shoved, which settles from the start. */
export const skid: EffectLayer = (moment) => {
  const way = wayOf(moment).slice(0, -1);
  const isAcross = moment.at.y === moment.from?.y;
  for (const tile of way.slice(Math.floor(way.length * moment.progress))) {
    glow(moment, tile, 0.35 * (1 - moment.progress));
    writeInMiddle(moment, tile, isAcross ? '══' : '║', moment.colour);
  }
};

/** Something thrown, in an arc. */
export const lob: EffectLayer = (moment) => {
  const { at, from = at, progress } = moment;
  const between = (start: number, end: number): number => Math.round(start + (end - start) * progress);
  const rise = Math.round(Math.sin(Math.PI * progress) * at.height);
  writeInMiddle(
    moment,
    { ...at, x: between(from.x, at.x), y: between(from.y, at.y) - rise },
    '•',
    moment.colour,
  );
};

/** From embers to white heat. */
const HEAT: readonly Colour[] = [0x870000, 0xd70000, 0xff5f00, 0xffaf00, 0xffff87];
const HEAT_GLYPHS = '·:*&&';

/** Fills a tile with flames. `heat` is from 0 to 1. */
function burn(moment: EffectFrame, tile: Rect, heat: number): void {
  const { area, palette, isVacant, progress } = moment;
  if (heat <= 0) return;
  if (!isVacant(tile)) {
    glow(moment, tile, 0.5 * heat);
    return;
  }
  const levelAt = (x: number, y: number): number => {
    const flicker = grainAt(tile.x + x + Math.round(progress * 50), 2 * tile.y + y);
    return Math.min(HEAT.length - 1, Math.floor(heat * (HEAT.length + 1)) - flicker);
  };
  if (palette.shaded) {
    paintPixels(area.part(tile), palette, (x, y) => HEAT[levelAt(x, y)]);
    return;
  }
  for (const y of range(tile.height)) {
    for (const x of range(tile.width)) {
      const glyph = HEAT_GLYPHS.charAt(levelAt(x, y));
      if (glyph) area.put(tile.x + x, tile.y + y, glyph, { fg: moment.colour, bold: true });
    }
  }
}

/** Fire that rolls along the way, and dies down behind its front. */
export const flames: EffectLayer = (moment) => {
  const way = wayOf(moment);
  for (const [index, tile] of way.entries()) {
    const age = moment.progress - (0.45 * index) / way.length;
    if (age >= 0) burn(moment, tile, 1 - age / 0.55);
  }
};

const SQUARE: readonly Point[] = range(9).map((index) => ({
  x: (index % 3) - 1,
  y: Math.floor(index / 3) - 1,
}));

/** Fire over a tile and the eight around it. */
export const fireball: EffectLayer = (moment) => {
  for (const offset of SQUARE) {
    const distance = Math.hypot(offset.x, offset.y);
    if (moment.progress > 0 || distance === 0)
      burn(moment, shifted(moment.at, offset), 1.15 - moment.progress - 0.12 * distance);
  }
};

/** The actor dwindles to nothing. */
export const dwindle: EffectLayer = (moment) => {
  const { area, at, thing, palette, progress, colour } = moment;
  if (!thing || !moment.isVacant(at)) return;
  const { sprite, symbol, hue } = thing;
  const fg = hue ? palette.hues[hue] : colour;
  if (!sprite || !palette.shaded || at.width < sprite.large.length) {
    const stages = [symbol, symbol.toLowerCase(), '•', '·'];
    writeInMiddle(moment, at, itemAt(stages, Math.floor(progress * stages.length)), fg);
    return;
  }
  const pixels = sprite.large;
  const side = Math.ceil(pixels.length * (1 - progress));
  const margin = (at.width - side) >> 1;
  const sample = (position: number): number => Math.floor(((position - margin + 0.5) * pixels.length) / side);
  const colourOf = spriteColours(fg, palette);
  paintPixels(area.part(at), palette, (x, y) => {
    const shade = colourOf(pixels[sample(y)]?.[sample(x)] ?? '.');
    return shade === undefined ? undefined : mix(shade, 0x000000, 0.6 * progress);
  });
};

/** A heart floats up and away. */
export const lostHeart: EffectLayer = (moment) => {
  const { at, progress, palette, area, isVacant } = moment;
  const cell = { x: at.x + at.width / 2 - 1, y: at.y - 1 - Math.floor(progress * (at.height + 1)) };
  if (isVacant(cell)) area.write(cell.x, cell.y, '-♥', { ...palette.danger, bg: palette.page });
};
