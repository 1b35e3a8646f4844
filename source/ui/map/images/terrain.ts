// The image of bare ground, from its terrain, its neighbours, its landscape and its light.

import type { Pixels } from '../../../engine/art.ts';
import type { Landscape, Terrain, TileScene } from '../../../engine/view.ts';
import { type Bitmap, bitmapOf, CLEAR } from '../../../terminal/render/bitmap.ts';
import { greyOf, mix } from '../../../terminal/render/colour.ts';
import type { Colour } from '../../../terminal/render/surface.ts';
import { itemAt } from '../../../util/lists.ts';
import { type Inks, TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import * as art from './terrain-art.ts';

interface Stone {
  readonly paving: readonly Pixels[];
  readonly masonry: typeof art.BRICK;
  /** Dull, so that figures and marks stand out, but light enough for a pit to be darker. */
  readonly floor: Colour;
  readonly wall: Colour;
  /** Moss, frost or embers. */
  readonly accent: Colour;
}

const STONES: Readonly<Record<Landscape, Stone>> = {
  halls: { paving: art.FLAGSTONES, masonry: art.BRICK, floor: 0x48413a, wall: 0x907e66, accent: 0x56663a },
  chasm: { paving: art.BEDROCK, masonry: art.ROCK, floor: 0x464154, wall: 0x7a7090, accent: 0x6c5c94 },
  crypt: { paving: art.MOSAIC, masonry: art.BRICK, floor: 0x334446, wall: 0x628884, accent: 0x3f6a54 },
  cellar: { paving: art.BOARDS, masonry: art.TIMBER, floor: 0x46382e, wall: 0x8e6a48, accent: 0x56663a },
  garden: { paving: art.MOSSY_STONES, masonry: art.BRICK, floor: 0x45463c, wall: 0x848a6c, accent: 0x4a6234 },
  glacier: { paving: art.BEDROCK, masonry: art.ROCK, floor: 0x364256, wall: 0x84a2c0, accent: 0x6088b0 },
  volcano: { paving: art.BEDROCK, masonry: art.ROCK, floor: 0x3a3339, wall: 0x6c565e, accent: 0xb8481c },
};

/** A game that names no landscape goes round these, level by level. */
const LEVELS: readonly Landscape[] = ['halls', 'garden', 'crypt', 'chasm', 'volcano'];

export const landscapeOf = ({ landscape, depth }: Pick<TileScene, 'landscape' | 'depth'>): Landscape =>
  landscape ?? itemAt(LEVELS, Math.max(0, depth - 1) % LEVELS.length);

/** Shadows lean to blue and lights to yellow, which looks richer than black and white would. */
const SHADOW = 0x0e0a1c;
const SUNLIGHT = 0xfff4d8;
const VOID = 0x040308;
const MEMORY = 0x141a30;
const LAMPLIGHT = 0xffa83c;

/** A tile's sides, as bits. */
const SIDES = { N: 1, E: 2, S: 4, W: 8 } as const;

/** All that decides how a tile's ground looks. */
export interface Ground {
  readonly terrain: Terrain;
  readonly landscape: Landscape;
  /** From 0 to 1. */
  readonly light: number;
  /** Picks one of the terrain's drawings. */
  readonly variant: number;
  /** The `SIDES` at which the height changes. */
  readonly edges: number;
}

const isSolid = (terrain: Terrain | undefined): boolean => terrain === 'wall' || terrain === 'rock';

/** Ground that lies above or below the floor. */
export const BANKED: readonly Terrain[] = ['wall', 'pit', 'water'];

/** Banked ground has an edge wherever it ends. Other ground has only the shadow of a wall to its north. */
export function edgesOf(terrain: Terrain, beside: (dx: number, dy: number) => Terrain | undefined): number {
  if (terrain === 'rock') return 0;
  if (!BANKED.includes(terrain)) return isSolid(beside(0, -1)) ? SIDES.N : 0;
  const edge = (side: number, other: Terrain | undefined): number =>
    other !== undefined && (terrain === 'wall' ? !isSolid(other) : other !== terrain) ? side : 0;
  return (
    edge(SIDES.N, beside(0, -1)) |
    edge(SIDES.E, beside(1, 0)) |
    edge(SIDES.S, beside(0, 1)) |
    edge(SIDES.W, beside(-1, 0))
  );
}

/** Most tiles are plain. Which are not depends only on the place, so that the ground holds still. */
const VARIANTS = [0, 0, 0, 0, 0, 1, 2];

export const variantAt = (x: number, y: number): number =>
  itemAt(VARIANTS, (Math.imul(x * 73 + y * 151 + x * y * 7, 0x9e3779b1) >>> 20) % VARIANTS.length);

type Shader = (x: number, y: number) => Colour;
type Painter = (stone: Stone, ground: Ground) => Shader;

function drawing(drawings: readonly Pixels[], variant: number, inks: Inks): Shader {
  const rows = itemAt(drawings, variant % drawings.length);
  return (x, y) => inks[rows[y]?.charAt(x) ?? ''] ?? CLEAR;
}

const over =
  (top: Shader, under: Shader): Shader =>
  (x, y) =>
    top(x, y) === CLEAR ? under(x, y) : top(x, y);

const floorInks = ({ floor, accent }: Stone): Inks => ({
  '.': floor,
  '+': mix(floor, SUNLIGHT, 0.045),
  '-': mix(floor, SHADOW, 0.16),
  '#': mix(floor, SHADOW, 0.38),
  '*': accent,
});

const wallInks = ({ wall, accent }: Stone): Inks => ({
  0: mix(wall, SHADOW, 0.82),
  1: mix(wall, SHADOW, 0.66),
  2: mix(wall, SHADOW, 0.46),
  3: mix(wall, SHADOW, 0.24),
  4: wall,
  5: mix(wall, SUNLIGHT, 0.12),
  6: mix(wall, SUNLIGHT, 0.38),
  '*': accent,
});

/** How many pixels lie between this one and the nearest of these sides. */
function distanceTo(sides: number, x: number, y: number): number {
  const last = TILE_PIXELS - 1;
  const from = (side: number, distance: number): number => (sides & side ? distance : TILE_PIXELS);
  return Math.min(from(SIDES.N, y), from(SIDES.E, last - x), from(SIDES.S, last - y), from(SIDES.W, x));
}

const SHADOW_ROWS = 3;

const shadowed =
  (shader: Shader, { edges }: Ground): Shader =>
  (x, y) =>
    edges & SIDES.N && y < SHADOW_ROWS ? mix(shader(x, y), SHADOW, 0.4) : shader(x, y);

const floor: Painter = (stone, ground) =>
  shadowed(drawing(stone.paving, ground.variant, floorInks(stone)), ground);

const wall: Painter = (stone, { variant, edges }) => {
  const { tops, faces } = stone.masonry;
  const inks = wallInks(stone);
  const [top, face] = [drawing(tops, variant, inks), drawing(faces, variant, inks)];
  const faceTop = edges & SIDES.S ? TILE_PIXELS - itemAt(faces, 0).length : TILE_PIXELS;
  return (x, y) => {
    const inset = distanceTo(edges & ~SIDES.S, x, y);
    if (inset === 0) return mix(stone.wall, SHADOW, 0.82);
    if (y >= faceTop) return face(x, y - faceTop);
    return inset === 1 ? mix(stone.wall, SUNLIGHT, 0.38) : top(x, y);
  };
};

const pit: Painter = (stone, { edges }) => {
  const lip = mix(stone.floor, SUNLIGHT, 0.16);
  const inks = { ...wallInks({ ...stone, wall: mix(stone.floor, stone.wall, 0.3) }), '+': lip };
  const side = over(drawing(art.PIT_SIDES, 0, inks), () => VOID);
  return (x, y) => {
    if (distanceTo(edges, x, y) === 0) return lip;
    return edges & SIDES.N ? side(x, y) : VOID;
  };
};

const water: Painter = (stone, { variant, edges }) => {
  const { drawings, inks } = art.WATER;
  const surface = drawing(drawings, variant, inks);
  return (x, y) => {
    if (edges & SIDES.N && y < 2) return mix(stone.floor, SHADOW, y === 0 ? 0.3 : 0.6);
    return distanceTo(edges, x, edges & SIDES.N && y === 2 ? 0 : y) === 0 ? inks.l : surface(x, y);
  };
};

const onFloor =
  ({ drawings, inks }: { drawings: readonly Pixels[]; inks: Inks }): Painter =>
  (stone, ground) =>
    over(drawing(drawings, ground.variant, inks), floor(stone, { ...ground, variant: 0 }));

const PAINTERS: Readonly<Record<Terrain, Painter>> = {
  rock: (stone) => {
    const top = drawing(stone.masonry.tops, 0, wallInks(stone));
    return (x, y) => mix(top(x, y), SHADOW, 0.6);
  },
  wall,
  floor,
  hallway: (stone, ground) => shadowed(drawing(art.COBBLES, 0, floorInks(stone)), ground),
  door: onFloor(art.DOOR),
  pit,
  spikes: onFloor(art.SPIKES),
  water,
  ice: onFloor(art.ICE),
  grass: onFloor(art.GRASS),
  fire: onFloor(art.FIRE),
  web: onFloor(art.WEB),
};

/** Light comes in few steps, as each makes more images to send. The first is for what is only remembered. */
const LIGHTS: readonly ((colour: Colour) => Colour)[] = [
  (colour) => mix(mix(colour, greyOf(colour), 0.7), MEMORY, 0.6),
  (colour) => mix(colour, SHADOW, 0.32),
  (colour) => mix(colour, SHADOW, 0.15),
  (colour) => colour,
  (colour) => mix(colour, LAMPLIGHT, 0.1),
];

/** There are only so many kinds of ground, so none is ever dropped. */
const images = new Map<string, Bitmap>();

export function groundImage(ground: Ground): Bitmap {
  const { terrain, landscape, light, edges } = ground;
  const step = light > 0 ? Math.max(1, Math.round(light * (LIGHTS.length - 1))) : 0;
  const variant = terrain === 'pit' || terrain === 'rock' || terrain === 'hallway' ? 0 : ground.variant;
  const key = `${terrain} ${landscape} ${step} ${variant} ${edges}`;
  let image = images.get(key);
  if (!image) {
    const [shader, lit] = [PAINTERS[terrain](STONES[landscape], ground), itemAt(LIGHTS, step)];
    image = bitmapOf(TILE_PIXELS, TILE_PIXELS, (x, y) => lit(shader(x, y)));
    images.set(key, image);
  }
  return image;
}

/** One tile of a terrain in full light, with other ground all round it, to show what it looks like. */
export const sampleOf = (terrain: Terrain, landscape: Landscape): Bitmap =>
  groundImage({ terrain, landscape, light: 1, variant: 0, edges: edgesOf(terrain, () => 'floor') });
