// How bare ground looks: the glyphs and colours of a tile, from its terrain and its light.
import type { Terrain, Tile } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour, Style } from '../../terminal/render/surface.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { blend, type Palette, type Shades } from '../palettes.ts';

/** How a tile is drawn, at the usual size and doubled. */
export interface TileLook {
  readonly left: string;
  readonly right: string;
  /** Two rows of four glyphs. */
  readonly large: readonly [string, string];
  readonly style: Style;
}

/** All that decides a tile's look, besides the palette. */
interface Ground {
  readonly terrain: Terrain;
  readonly marked: boolean;
  /** From 0 to 1, in `LIGHT_STEPS` steps. */
  readonly light: number;
  readonly grain: number;
  readonly depth: number;
  /** Set for a wall with open ground to its south, which shows its front. */
  readonly showsFront: boolean;
}

/** Light comes in steps, as each tile whose shade changes must be sent to the terminal again. */
const LIGHT_STEPS = 5;
const GRAINS = 3;
const TERRAIN_NUMBERS: Readonly<Record<Terrain, number>> = { wall: 0, floor: 1, hallway: 2, door: 3 };

/** A small number that varies from tile to tile but never over time, so that stone is not one flat colour. */
export const grainAt = (x: number, y: number): number =>
  (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 20) % GRAINS;

const look = (
  glyphs: string,
  style: Style,
  large: TileLook['large'] = [` ${glyphs} `, '    '],
): TileLook => ({
  left: glyphs.charAt(0),
  right: glyphs.charAt(1),
  large,
  style,
});

function shadeOf(palette: Palette, [remembered, dim, lit]: Shades, light: number): Colour {
  return light === 0 ? remembered : blend(palette, dim, lit, light ** 1.6);
}

function unshadedLook(palette: Palette, { terrain, marked, light }: Ground): TileLook {
  const isLit = light > 0;
  const bg = palette.page;
  // Not solid blocks, or with no colour a figure's inverse badge would merge with them.
  if (terrain === 'wall') return look(isLit ? '▒▒' : '░░', { fg: shadeOf(palette, palette.wall, light), bg });
  if (terrain === 'door') return look('+ ', { fg: palette.door, bg, bold: isLit });
  if (marked) return look('• ', { ...palette.roles.ally, bg });
  return look('· ', { fg: shadeOf(palette, palette.floorDot, light), bg, bold: isLit });
}

/** Stone in this light, with some share of its level's tint. */
function stoneColour(palette: Palette, shades: Shades, { light, depth }: Ground, tintShare: number): Colour {
  const { levelTints } = palette;
  // The first tint is for games with no levels. Levels go round the others.
  const tint = itemAt(levelTints, depth === 0 ? 0 : 1 + ((depth - 1) % (levelTints.length - 1)));
  const strength = light === 0 ? 0.25 : 0.4 + light / 2;
  return blend(palette, shadeOf(palette, shades, light), tint, tintShare * strength);
}

function shadedWall(palette: Palette, ground: Ground): TileLook {
  const top = blend(
    palette,
    stoneColour(palette, palette.wall, ground, 0.5),
    palette.page,
    ground.grain * 0.06,
  );
  // A coloured space looks the same as a solid block, and takes under half the bytes.
  if (!ground.showsFront) return look('  ', { bg: top });
  const front = palette.blends || ground.light === 0 ? mix(top, 0x000000, 0.38) : palette.wall[1];
  return look('▀▀', { fg: top, bg: front }, ['████', '    ']);
}

function shadedFloor(palette: Palette, ground: Ground): TileLook {
  const { terrain, marked, light } = ground;
  const stone = stoneColour(palette, palette.floor, ground, 0.1);
  const floor = terrain === 'hallway' ? blend(palette, stone, palette.page, 0.25) : stone;
  const markColour = palette.roles.ally.fg ?? floor;
  const bg = marked ? blend(palette, floor, markColour, 0.13) : floor;
  if (terrain === 'door') {
    const fg = light > 0 ? palette.door : blend(palette, palette.door, palette.wall[0], 0.45);
    return look('▐▌', { fg, bg }, ['▗██▖', '▐██▌']);
  }
  if (marked) return look('• ', { fg: markColour, bg });
  return look('· ', { fg: shadeOf(palette, palette.floorDot, light > 0 ? 0.7 : 0), bg });
}

function makeLook(palette: Palette, ground: Ground): TileLook {
  if (!palette.shaded) return unshadedLook(palette, ground);
  return ground.terrain === 'wall' ? shadedWall(palette, ground) : shadedFloor(palette, ground);
}

type LookFinder = (tile: Tile, grain: number, depth: number, showsFront: boolean) => TileLook;

/** Finds looks in a palette. A frame asks for thousands of them and few differ, so each is made once. */
export const lookFinderFor = memoizeWeak((palette: Palette): LookFinder => {
  const looks = new Map<number, TileLook>();
  return ({ terrain, marked = false, light }, grain, depth, showsFront) => {
    const lightStep = Math.ceil(light * LIGHT_STEPS);
    // Each part is a digit of the key, in a base large enough to hold it.
    const kind = TERRAIN_NUMBERS[terrain] * 4 + (marked ? 2 : 0) + (showsFront ? 1 : 0);
    const key = ((depth * 16 + kind) * (LIGHT_STEPS + 1) + lightStep) * GRAINS + grain;
    let found = looks.get(key);
    if (!found) {
      found = makeLook(palette, {
        terrain,
        marked,
        light: lightStep / LIGHT_STEPS,
        grain,
        depth,
        showsFront,
      });
      looks.set(key, found);
    }
    return found;
  };
});
