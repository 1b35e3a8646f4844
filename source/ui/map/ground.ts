import type { Terrain, Tile } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour, Style } from '../../terminal/render/surface.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { blend, type Palette } from '../palettes.ts';

/** How a tile of bare ground is drawn, in two glyphs. */
export interface Look {
  readonly glyphs: string;
  readonly style: Style;
}

/** Each step of light that a tile crosses is a tile to send again. */
const LIGHT_STEPS = 5;
const GRAINS = 3;
const TERRAINS: Readonly<Record<Terrain, number>> = { wall: 0, floor: 1, hallway: 2, door: 3 };

/** A steady speckle, so that stone is not one flat colour. */
export const grainAt = (x: number, y: number): number =>
  (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 20) % GRAINS;

function shadeOf(palette: Palette, shades: Palette['wall'], light: number): Colour {
  return light === 0 ? shades[0] : blend(palette, shades[1], shades[2], light ** 1.6);
}

function unshaded(palette: Palette, { terrain, marked }: Tile, light: number): Look {
  // Not solid blocks, or with no colour a figure's inverse badge would merge with them.
  if (terrain === 'wall')
    return { glyphs: light > 0 ? '▒▒' : '░░', style: { fg: shadeOf(palette, palette.wall, light) } };
  if (terrain === 'door') return { glyphs: '+ ', style: { fg: palette.door, bold: light > 0 } };
  if (marked) return { glyphs: '• ', style: palette.roles.ally };
  return { glyphs: '· ', style: { fg: shadeOf(palette, palette.floorDot, light), bold: light > 0 } };
}

function shaded(
  palette: Palette,
  tile: Tile,
  light: number,
  grain: number,
  depth: number,
  faces: boolean,
): Look {
  const stratum = itemAt(
    palette.levelTints,
    depth === 0 ? 0 : 1 + ((depth - 1) % (palette.levelTints.length - 1)),
  );
  const stone = (shades: Palette['wall'], share: number): Colour =>
    blend(palette, shadeOf(palette, shades, light), stratum, share * (light === 0 ? 0.25 : 0.4 + light / 2));
  if (tile.terrain === 'wall') {
    const top = blend(palette, stone(palette.wall, 0.5), palette.page, grain * 0.06);
    return {
      glyphs: faces ? '▀▀' : '██',
      style: {
        fg: top,
        bg: faces ? (palette.blends || light === 0 ? mix(top, 0x000000, 0.38) : palette.wall[1]) : top,
      },
    };
  }
  const ground = blend(
    palette,
    stone(palette.floor, 0.1),
    palette.page,
    tile.terrain === 'hallway' ? 0.25 : 0,
  );
  const bg = tile.marked ? blend(palette, ground, palette.roles.ally.fg ?? ground, 0.13) : ground;
  if (tile.terrain === 'door') {
    return {
      glyphs: '▐▌',
      style: { fg: light > 0 ? palette.door : blend(palette, palette.door, palette.wall[0], 0.45), bg },
    };
  }
  return tile.marked
    ? { glyphs: '• ', style: { fg: palette.roles.ally.fg, bg } }
    : { glyphs: '· ', style: { fg: shadeOf(palette, palette.floorDot, light > 0 ? 0.7 : 0), bg } };
}

const looksOf = memoizeWeak((_theme: Palette) => new Map<number, Look>());

/** `faces` is set for a wall with open ground to its south, which shows its front. */
export function lookOf(palette: Palette, tile: Tile, grain: number, depth: number, faces: boolean): Look {
  const steps = Math.ceil(tile.light * LIGHT_STEPS);
  const kind = TERRAINS[tile.terrain] * 4 + (tile.marked ? 2 : 0) + (faces ? 1 : 0);
  const key = ((depth * 16 + kind) * (LIGHT_STEPS + 1) + steps) * GRAINS + grain;
  const looks = looksOf(palette);
  let look = looks.get(key);
  if (!look) {
    const light = steps / LIGHT_STEPS;
    look = palette.shaded
      ? shaded(palette, tile, light, grain, depth, faces)
      : unshaded(palette, tile, light);
    looks.set(key, look);
  }
  return look;
}
