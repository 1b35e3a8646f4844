// Paints a game's picture for the title screen, as finely as the terminal and the room allow.
import { memoize, sumBy } from 'es-toolkit';
import { type Cover, MINIATURE_COLOURS } from '../../engine/cover.ts';
import type { Thing } from '../../engine/view.ts';
import { type Bitmap, CLEAR } from '../../terminal/render/bitmap.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area, Colour } from '../../terminal/render/surface.ts';
import { figureBitmap } from '../../ui/art/figure-bitmaps.ts';
import { paintPixels } from '../../ui/art/pixels.ts';
import { BRIGHT_HUES } from '../../ui/hues.ts';
import { type Palette, thingStyle } from '../../ui/palettes.ts';
import { memoizeWeak } from '../../util/lists.ts';

/** The sizes of a picture, in cells. */
export const COVER_SIZES = { small: { width: 18, height: 5 }, large: { width: 32, height: 9 } } as const;

/** A wall and a floor with room for so many figures, in pixels. */
const STAGES = {
  cells: { width: 32, height: 18, floorTop: 14, feet: 18, figures: 2 },
  image: { width: 64, height: 36, floorTop: 25, feet: 34, figures: 3 },
} as const;
type Stage = (typeof STAGES)[keyof typeof STAGES];

const NIGHT = 0x101018;
const STONE = 0x8a8a8a;
const BRICK = { width: 8, height: 4 };

/** Bricks and then flagstones, lit from the middle. */
function stoneAt(x: number, y: number, { width, height, floorTop }: Stage, stone: Colour): Colour {
  const light = 1 - Math.hypot((x - width / 2) / width, (y - floorTop) / height / 1.5);
  const course = Math.floor(y / BRICK.height);
  const isJoint = y % BRICK.height === 0 || (x + (course % 2) * (BRICK.width / 2)) % BRICK.width === 0;
  const shade = y > floorTop ? 0.72 : y === floorTop ? 0.2 : isJoint ? 0.28 : 0.48;
  return mix(NIGHT, stone, shade * light);
}

/** Foes are turned to face the player, who comes first. */
function stand(thing: Thing, figure: Bitmap, left: number, stage: Stage, pixels: Int32Array): void {
  for (const [index, colour] of figure.pixels.entries()) {
    const column = index % figure.width;
    const x = left + (thing.role === 'foe' ? figure.width - 1 - column : column);
    const y = stage.feet - figure.height + Math.floor(index / figure.width);
    if (colour !== CLEAR && x < stage.width && y >= 0) pixels[y * stage.width + x] = colour;
  }
}

function composeScene(cover: Cover, stage: Stage, palette: Palette): Bitmap {
  const { width, height } = stage;
  // In a palette that cannot blend, only greys come out as they were meant.
  const isTinted = palette.blends || stage === STAGES.image;
  const stone = isTinted ? mix(STONE, BRIGHT_HUES[cover.hue], 0.4) : STONE;
  const pixels = Int32Array.from({ length: width * height }, (_, index) =>
    stoneAt(index % width, Math.floor(index / width), stage, stone),
  );
  const cast = cover.figures.slice(0, stage.figures).flatMap((thing) => {
    const figure = figureBitmap(thing, palette);
    return figure ? { thing, figure } : [];
  });
  const gap = Math.max(
    0,
    Math.floor((width - sumBy(cast, ({ figure }) => figure.width)) / (cast.length + 1)),
  );
  let left = gap;
  for (const { thing, figure } of cast) {
    stand(thing, figure, left, stage, pixels);
    left += figure.width + gap;
  }
  return { width, height, pixels };
}

/** A terminal knows an image by its identity, so each is made once. */
const scenesIn = memoizeWeak((palette: Palette) =>
  memoize((stage: Stage) => memoize((cover: Cover) => composeScene(cover, stage, palette))),
);

/** Without shades of colour, the figures are their letters, in a little room. */
function paintLettered(area: Area, figures: readonly Thing[], palette: Palette): void {
  const wall = { fg: palette.wall[1] };
  for (const y of [0, area.height - 1]) area.write(0, y, '▒'.repeat(area.width), wall);
  for (const [index, thing] of figures.entries()) {
    const x = Math.round((area.width * (index + 0.5)) / figures.length) - 2;
    area.write(x, area.height >> 1, ` ${thing.symbol} `, thingStyle(thing, palette));
  }
}

/** Fills an area of one of the `COVER_SIZES`. */
export function paintCover(area: Area, cover: Cover, palette: Palette, hasImages = false): void {
  const { width, height } = area;
  if (hasImages) area.putImage({ x: 0, y: 0, width, height }, scenesIn(palette)(STAGES.image)(cover), NIGHT);
  else if (!palette.shaded) paintLettered(area, cover.figures, palette);
  else if (width < STAGES.cells.width)
    paintPixels(area, palette, (x, y) => MINIATURE_COLOURS[cover.miniature[y]?.[x] ?? '']);
  else {
    const scene = scenesIn(palette)(STAGES.cells)(cover);
    paintPixels(area, palette, (x, y) => scene.pixels[y * scene.width + x]);
  }
}
