// How bare ground looks: the glyphs and colours of a tile, from its terrain and its light.
import { clamp } from 'es-toolkit';
import { sprite } from '../../engine/art.ts';
import type { Feature, Terrain } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { blend, type Palette, type Shades } from '../palettes.ts';
import { drawPit, drawTexture } from './features.ts';
import { Picture, type PictureCell } from './picture.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';
import type { Masonry } from './stone.ts';
import { hasSprites, type TileSize } from './tile-size.ts';

/** All that decides how a tile's ground looks, besides the palette and the size. */
export interface GroundLook {
  readonly terrain: Terrain;
  /** From 0 to 1. */
  readonly light: number;
  readonly grain: number;
  readonly depth: number;
  readonly masonry: Masonry;
  /** Set where the ground drops to the south: a wall shows its front, a floor that wall's shadow, a pit its far side. */
  readonly atEdge: boolean;
}

type GroundPainter = (ground: GroundLook, size: TileSize, palette: Palette) => Picture;

export const GRAINS = 3;
const BLACK = 0x000000;
const WHITE = 0xffffff;

const DOOR = sprite(`
  .i####i.  i####i
  i#-##-#i  #-##-#
  ##-##-##  iiiiii
  iiiiiiii  #-##y#
  ##-##-y#  iiiiii
  ##-##-##  #-##-#
  iiiiiiii
  ##-##-##
`);

const DOOR_GLYPHS = ['╭──╮', '│ •│'];

/** A small number that varies from tile to tile but never over time, so that stone is not one flat colour. */
export const grainAt = (x: number, y: number): number =>
  (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 20) % GRAINS;

function shadeOf(palette: Palette, [remembered, dim, lit]: Shades, light: number): Colour {
  return light === 0 ? remembered : blend(palette, dim, lit, light ** 1.6);
}

/** Stone in this light, with some share of its level's tint. */
function stoneColour(
  palette: Palette,
  shades: Shades,
  { light, depth }: GroundLook,
  tintShare: number,
): Colour {
  const { levelTints } = palette;
  // The first tint is for games with no levels. Levels go round the others.
  const tint = itemAt(levelTints, depth === 0 ? 0 : 1 + ((depth - 1) % (levelTints.length - 1)));
  const strength = light === 0 ? 0.25 : 0.4 + light / 2;
  return blend(palette, shadeOf(palette, shades, light), tint, tintShare * strength);
}

/** A wall's stone, so many steps darker than its top. */
function wallColour(palette: Palette, ground: GroundLook, steps: number): Colour {
  const { stoneRamp } = palette;
  if (stoneRamp && ground.light > 0) {
    const top = stoneRamp.length - (ground.light > 0.6 ? 2 : 3);
    return itemAt(stoneRamp, clamp(top - Math.trunc(steps), 0, stoneRamp.length - 1));
  }
  const top = stoneColour(palette, palette.wall, ground, 0.5);
  return steps < 0 ? mix(top, WHITE, -0.1 * steps) : mix(top, BLACK, 0.19 * steps);
}

function floorColour(palette: Palette, ground: GroundLook): Colour {
  const stone = stoneColour(palette, palette.floor, ground, 0.1);
  return ground.terrain === 'hallway' ? blend(palette, stone, palette.page, 0.25) : stone;
}

const plain = (bg: Colour): PictureCell => ({ glyph: ' ', style: { bg } });

/** Whether a cell is the one in which a tile shows a single glyph. */
const isMiddle = (x: number, y: number, size: TileSize): boolean =>
  x === size / 2 - 1 && y === (size / 2 - 1) >> 1;

const smallWall: GroundPainter = (ground, size, palette) => {
  const top = blend(
    palette,
    stoneColour(palette, palette.wall, ground, 0.5),
    palette.page,
    ground.grain * 0.06,
  );
  // A coloured space looks the same as a solid block, and takes under half the bytes.
  if (!ground.atEdge) return new Picture(size, () => plain(top));
  const front = palette.blends || ground.light === 0 ? mix(top, BLACK, 0.38) : palette.wall[1];
  return new Picture(size, () => ({ glyph: '▀', style: { fg: top, bg: front } }));
};

const smallFloor: GroundPainter = (ground, size, palette) => {
  const fg = shadeOf(palette, palette.floorDot, ground.light > 0 ? 0.7 : 0);
  const bg = floorColour(palette, ground);
  return new Picture(size, (x) => ({ glyph: x === 0 ? '·' : ' ', style: { fg, bg } }));
};

const doorColour = (palette: Palette, { light }: GroundLook): Colour =>
  light > 0 ? palette.door : blend(palette, palette.door, palette.wall[0], 0.45);

const smallDoor: GroundPainter = (ground, size, palette) => {
  const style = { fg: doorColour(palette, ground), bg: floorColour(palette, ground) };
  return new Picture(size, (x) => ({ glyph: x === 0 ? '▐' : '▌', style }));
};

/** Courses of brick, one to a row. A wall's front is darker than its top, and has a bright edge above it. */
const brickWall: GroundPainter = (ground, size, palette) => {
  const { grain, atEdge } = ground;
  const stone = (steps: number): Colour => wallColour(palette, ground, steps);
  const brickWidth = size === 6 ? 6 : 4;
  return new Picture(size, (x, y) => {
    if (atEdge && y === 0) return { glyph: '▀', style: { fg: stone(-1), bg: stone(2) } };
    // Every other course is set half a brick along.
    const along = x + (y % 2) * (brickWidth / 2);
    const wear = 0.25 * grainAt(Math.floor(along / brickWidth) + 2 * grain, y + grain);
    const isJoint = along % brickWidth === 0;
    if (atEdge) return { glyph: '▁', style: { fg: stone(3.6), bg: stone(isJoint ? 2.5 : 1.3 + wear) } };
    return { glyph: '▁', style: { fg: stone(1.7), bg: stone(isJoint ? 1 : wear) } };
  });
};

/** One slab to a tile, so that steps can be counted. */
const flagstone: GroundPainter = (ground, size, palette) => {
  const { grain, atEdge } = ground;
  // Slabs are all one colour, as each change of colour costs more bytes than a slab does.
  const bg = floorColour(palette, ground);
  const seam = palette.blends ? mix(bg, BLACK, 0.22) : palette.floor[0];
  // Remembered ground is too near the page's colour for a shadow to show on it.
  const outline = ground.light > 0 ? seam : mix(bg, palette.floorDot[0], 0.4);
  if (ground.masonry === 'plain') {
    const dot = {
      glyph: '·',
      style: { fg: shadeOf(palette, palette.floorDot, ground.light > 0 ? 0.7 : 0), bg },
    };
    return new Picture(size, (x, y) => (isMiddle(x, y, size) ? dot : plain(bg)));
  }
  return new Picture(size, (x, y) => {
    if (atEdge && y === 0) return { glyph: '▀', style: { fg: seam, bg } };
    const style = { fg: outline, bg };
    if (y === size / 2 - 1) return { glyph: '▁', style };
    const isPitted = size > 4 && grain > 0 && x === 2 * grain && y === grain - 1;
    if (isPitted) return { glyph: '·', style };
    return { glyph: x === 0 ? '▏' : ' ', style };
  });
};

const plankDoor: GroundPainter = (ground, size, palette) => {
  if (!hasSprites(size)) {
    const style = { fg: palette.page, bg: doorColour(palette, ground) };
    return new Picture(size, (x, y) => ({ glyph: itemAt(DOOR_GLYPHS, y).charAt(x), style }));
  }
  const picture = flagstone(ground, size, palette);
  const fade = ground.light > 0 ? 0 : 0.45;
  picture.stamp(pixelsOf(DOOR, size), spriteColours(palette.door, palette, fade));
  return picture;
};

/** Not solid blocks, or with no colour a figure's inverse badge would merge with them. */
const glyphWall: GroundPainter = ({ light }, size, palette) => {
  const style = { fg: shadeOf(palette, palette.wall, light), bg: palette.page };
  return new Picture(size, () => ({ glyph: light > 0 ? '▒' : '░', style }));
};

const glyphFloor: GroundPainter = ({ light }, size, palette) => {
  const style = { fg: shadeOf(palette, palette.floorDot, light), bg: palette.page, bold: light > 0 };
  return new Picture(size, (x, y) => ({ glyph: isMiddle(x, y, size) ? '·' : ' ', style }));
};

const glyphDoor: GroundPainter = ({ light }, size, palette) => {
  const style = { fg: palette.door, bg: palette.page, bold: light > 0 };
  if (size === 2) return new Picture(size, (x) => ({ glyph: x === 0 ? '+' : ' ', style }));
  return new Picture(size, (x) => ({ glyph: x === 0 || x === size - 1 ? '│' : '+', style }));
};

/** Unworked stone, in blotches. Its front is darker, as a brick wall's is. */
const rockWall: GroundPainter = (ground, size, palette) => {
  const { grain, atEdge } = ground;
  const pixel = (x: number, y: number): Colour => {
    const isFront = atEdge && y >= size / 2 - ((x + grain) % 3 === 0 ? 1 : 0);
    const blotch = grainAt(((x + (y % 2)) >> 1) + 5 * grain, y + 3 * grain);
    return wallColour(palette, ground, isFront ? 1.3 + 0.3 * blotch : 0.35 * blotch);
  };
  return new Picture(size, (x, y) => ({
    glyph: '▀',
    style: { fg: pixel(x, 2 * y), bg: pixel(x, 2 * y + 1) },
  }));
};

/** Upright planks under a beam. */
const timberWall: GroundPainter = (ground, size, palette) => {
  const { grain, atEdge } = ground;
  const wood = (steps: number): Colour => wallColour(palette, ground, steps);
  return new Picture(size, (x, y) => {
    if (atEdge && y === 0) return { glyph: '▀', style: { fg: wood(-1), bg: wood(2) } };
    const wear = 0.3 * grainAt(x >> 1, grain) + (atEdge ? 1.4 : 0);
    return { glyph: x % 2 === 0 ? '▏' : ' ', style: { fg: wood(wear + 2), bg: wood(wear) } };
  });
};

/** Dark, so that the shape of the rooms stands out, but not so dark as a pit. */
const deepRock: GroundPainter = (ground, size, palette) => {
  if (!palette.shaded) return glyphWall({ ...ground, light: 0 }, size, palette);
  const bg = palette.blends ? mix(wallColour(palette, ground, 0), palette.page, 0.45) : palette.wall[1];
  return new Picture(size, () => plain(bg));
};

/** A plain top, and a darker front. */
const blockWall: GroundPainter = (ground, size, palette) => {
  const stone = (steps: number): Colour => wallColour(palette, ground, steps + 0.12 * ground.grain);
  const front = { glyph: '▁', style: { fg: stone(3), bg: stone(1.2) } };
  return new Picture(size, (_x, y) => (ground.atEdge && y > 0 ? front : plain(stone(0))));
};

/** It is either lit or not, so that only the floor changes as the lamp comes nearer. */
const plainWall: GroundPainter = (ground, size, palette) => {
  const evenlyLit = { ...ground, light: ground.light > 0 ? 0.7 : 0 };
  return new Picture(size, (_x, y) =>
    plain(wallColour(palette, evenlyLit, ground.atEdge && y > 0 ? 1.2 : 0)),
  );
};

const WALLS: Readonly<Record<Masonry, GroundPainter>> = {
  plain: plainWall,
  block: blockWall,
  brick: brickWall,
  rock: rockWall,
  timber: timberWall,
};

const largeWall: GroundPainter = (ground, size, palette) => WALLS[ground.masonry](ground, size, palette);

/** One painter of the three: by glyphs alone, shaded in two cells, or shaded at a larger size. */
const bySize =
  (glyphs: GroundPainter, small: GroundPainter, large: GroundPainter): GroundPainter =>
  (ground, size, palette) => {
    const shaded = size === 2 ? small : large;
    return (palette.shaded ? shaded : glyphs)(ground, size, palette);
  };

const textured =
  (feature: Exclude<Feature, 'pit'>): GroundPainter =>
  (_ground, size, palette) =>
    drawTexture(feature, size, palette);

const PAINTERS: Readonly<Record<Terrain, GroundPainter>> = {
  rock: deepRock,
  wall: bySize(glyphWall, smallWall, largeWall),
  floor: bySize(glyphFloor, smallFloor, flagstone),
  hallway: bySize(glyphFloor, smallFloor, flagstone),
  door: bySize(glyphDoor, smallDoor, plankDoor),
  pit: (ground, size, palette) => drawPit(ground.atEdge, floorColour(palette, ground), size, palette),
  spikes: textured('spikes'),
  water: textured('water'),
  ice: textured('ice'),
  grass: textured('grass'),
  fire: textured('fire'),
  web: textured('web'),
};

export const TERRAINS = Object.keys(PAINTERS);

export const drawGround: GroundPainter = (ground, size, palette) =>
  PAINTERS[ground.terrain](ground, size, palette);
