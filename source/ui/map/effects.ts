// What each kind of event looks like. Effects are drawn over a map that already shows how things now stand.
import type { Hue } from '../../engine/art.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Point, Rect } from '../../engine/space.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area, Colour } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Projection } from './scene-painter.ts';

/** One frame of one event's effect. */
interface Moment {
  readonly area: Area;
  readonly palette: Palette;
  readonly colour: Colour;
  readonly isBare: Projection['isBare'];
  /** 0 in the first frame, rising towards 1. */
  readonly progress: number;
  /** The cells where it happened, and where it began if it is a move. */
  readonly at: Rect;
  readonly from: Rect | undefined;
}

type Layer = (moment: Moment) => void;

interface Effect {
  readonly frames: number;
  readonly hue: Hue;
  readonly layers: readonly Layer[];
}

/** A rectangle of the same size, so many of itself along and down. */
const shifted = (rect: Rect, { x, y }: Point): Rect => ({
  ...rect,
  x: rect.x + x * rect.width,
  y: rect.y + y * rect.height,
});

function glow({ area, palette, colour }: Moment, rect: Rect, strength: number): void {
  // The page is left alone, so that light falls only on what is there.
  if (palette.shaded)
    area.part(rect).tint((under) => (under === palette.page ? under : mix(under, colour, strength)));
}

/** One speck, so many tiles from the middle of a tile. */
function spark({ area, palette, colour, progress, isBare }: Moment, tile: Rect, offset: Point): void {
  const x = Math.floor(tile.x + (0.5 + offset.x) * tile.width);
  const y = tile.y + (0.5 + offset.y) * tile.height;
  if (!isBare({ x, y })) return;
  const pixel = y - Math.floor(y) < 0.5 ? '▀' : '▄';
  const isPixel = palette.shaded && tile.width > 2 && progress < 0.7;
  area.put(x, Math.floor(y), isPixel ? pixel : '·', { fg: colour, bold: true });
}

const flash: Layer = (moment) => glow(moment, moment.at, 0.5 * (1 - moment.progress));

/** A fading streak on the tile that was left. */
const trail: Layer = (moment) => {
  if (moment.from) glow(moment, moment.from, 0.3 * (1 - moment.progress));
};

/** Sparks that fly out every way, as far as so many tiles. They start in the second frame, to hide nothing in the first. */
const burst =
  (count: number, reach: number): Layer =>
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
const glitter: Layer = (moment) => {
  if (moment.progress === 0) return;
  for (const x of [-0.45, 0, 0.45])
    spark(moment, moment.at, { x, y: -0.5 - moment.progress * (1.2 - Math.abs(x)) });
};

/** A ring of light that spreads as far as so many tiles. */
const ripple =
  (reach: number): Layer =>
  (moment) => {
    const radius = Math.round(reach * moment.progress);
    for (let y = -radius; y <= radius; y++) {
      for (let x = -radius; x <= radius; x++) {
        if (Math.round(Math.hypot(x, y)) === radius)
          glow(moment, shifted(moment.at, { x, y }), 0.45 - 0.3 * moment.progress);
      }
    }
  };

const EFFECTS: Readonly<Record<GameEvent['kind'], Effect | undefined>> = {
  move: { frames: 3, hue: 'white', layers: [trail] },
  gold: { frames: 5, hue: 'yellow', layers: [flash, glitter] },
  item: { frames: 5, hue: 'violet', layers: [flash, glitter] },
  key: { frames: 6, hue: 'yellow', layers: [flash, burst(8, 1.5)] },
  fight: { frames: 5, hue: 'white', layers: [flash, burst(10, 1.5)] },
  capture: { frames: 8, hue: 'red', layers: [ripple(3), flash, burst(14, 2)] },
  level: { frames: 6, hue: 'white', layers: [ripple(6)] },
  win: { frames: 10, hue: 'yellow', layers: [ripple(6), burst(20, 4)] },
  loss: undefined,
};

/** A player's step has no effect, so that the answer to an arrow key is one frame, and as small as it can be. */
function effectOf({ kind, actor }: GameEvent): Effect | undefined {
  return kind === 'move' && 'seat' in actor ? undefined : EFFECTS[kind];
}

/** How many frames it takes to show these events. */
export const framesFor = (events: readonly GameEvent[]): number =>
  events.reduce((most, event) => Math.max(most, effectOf(event)?.frames ?? 0), 0);

export function paintEffects(
  area: Area,
  events: readonly GameEvent[],
  frame: number,
  { cellsOf, isBare }: Projection,
  palette: Palette,
): void {
  for (const event of events) {
    const effect = effectOf(event);
    const at = event.place && cellsOf(event.place);
    if (!effect || !at || frame >= effect.frames) continue;
    const from = event.from && cellsOf(event.from);
    const moment = {
      area,
      palette,
      colour: palette.hues[effect.hue],
      isBare,
      progress: frame / effect.frames,
      at,
      from,
    };
    for (const layer of effect.layers) layer(moment);
  }
}
