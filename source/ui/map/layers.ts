// The layers that effects are made of: light and sparks.
import type { Point, Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area, Colour } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Projection } from './renderer.ts';

/** One frame of one event's effect. */
export interface EffectFrame {
  readonly area: Area;
  readonly palette: Palette;
  readonly colour: Colour;
  readonly isBare: Projection['isBare'];
  readonly isVacant: Projection['isVacant'];
  /** The actor, if it is a kind of thing that the game lists. */
  readonly thing: Thing | undefined;
  /** 0 in the first frame, rising towards 1. */
  readonly progress: number;
  /** The cells where it happened, and where it began if it is a move. */
  readonly at: Rect;
  readonly from: Rect | undefined;
}

export type EffectLayer = (moment: EffectFrame) => void;

/** A rectangle of the same size, so many of itself along and down. */
export const shifted = (rect: Rect, { x, y }: Point): Rect => ({
  ...rect,
  x: rect.x + x * rect.width,
  y: rect.y + y * rect.height,
});

export function glow({ area, palette, colour }: EffectFrame, rect: Rect, strength: number): void {
  // The page is left alone, so that light falls only on what is there.
  if (palette.shaded)
    area.part(rect).tint((under) => (under === palette.page ? under : mix(under, colour, strength)));
}

/** One speck, so many tiles from the middle of a tile. */
function spark({ area, palette, colour, progress, isBare }: EffectFrame, tile: Rect, offset: Point): void {
  const x = Math.floor(tile.x + (0.5 + offset.x) * tile.width);
  const y = tile.y + (0.5 + offset.y) * tile.height;
  if (!isBare({ x, y })) return;
  const pixel = y - Math.floor(y) < 0.5 ? '▀' : '▄';
  const isPixel = palette.shaded && tile.width > 2 && progress < 0.7;
  area.put(x, Math.floor(y), isPixel ? pixel : '·', { fg: colour, bold: true });
}

export const flash: EffectLayer = (moment) => glow(moment, moment.at, 0.5 * (1 - moment.progress));

/** A fading streak on the tile that was left. */
export const trail: EffectLayer = (moment) => {
  if (moment.from) glow(moment, moment.from, 0.3 * (1 - moment.progress));
};

/** Sparks that fly out every way, as far as so many tiles. They start in the second frame, to hide nothing in the first. */
export const burst =
  (count: number, reach: number): EffectLayer =>
  (moment) => {
    if (moment.progress === 0) return;
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + 0.5)) / count;
      // Every other spark is slower, or they would make a plain ring.
      const distance = 0.5 + reach * moment.progress * (index % 2 ? 0.6 : 1);
      spark(moment, moment.at, { x: distance * Math.cos(angle), y: distance * Math.sin(angle) });
    }
  };

/** Sparks that float up. */
export const glitter: EffectLayer = (moment) => {
  if (moment.progress === 0) return;
  for (const x of [-0.45, 0, 0.45])
    spark(moment, moment.at, { x, y: -0.5 - moment.progress * (1.2 - Math.abs(x)) });
};

/** A ring of light that spreads as far as so many tiles. */
export const ripple =
  (reach: number): EffectLayer =>
  (moment) => {
    const radius = Math.round(reach * moment.progress);
    for (let y = -radius; y <= radius; y++) {
      for (let x = -radius; x <= radius; x++) {
        if (Math.round(Math.hypot(x, y)) === radius)
          glow(moment, shifted(moment.at, { x, y }), 0.45 - 0.3 * moment.progress);
      }
    }
  };
