// Sets vaults into a floor.
import type { Random } from '../../../engine/random.ts';
import type { Rect } from '../../../engine/space.ts';
import { pointsIn } from '../../../grid/geometry.ts';
import { VAULTS } from '../content/vaults.ts';
import { KEG, TERRAIN, type TerrainKind } from '../rules/terrain.ts';
import { HEIGHT, type Tile, tileOf, WIDTH } from '../rules/tiles.ts';
import type { FloorPlan } from './floor-plan.ts';

type Drawing = readonly string[];

/** What vaults put on their tiles. */
export interface VaultContents {
  readonly coins: Tile[];
  readonly guards: Tile[];
  readonly kegs: Tile[];
  /** Every tile that they cover. */
  readonly tiles: Tile[];
}

const PLACING_TRIES = 30;

const KIND_BY_SYMBOL = new Map(Object.values(TERRAIN).map(({ symbol, kind }) => [symbol, kind]));
const terrainOf = (symbol: string): TerrainKind => KIND_BY_SYMBOL.get(symbol) ?? 'floor';

function turnAndMirror(drawing: Drawing, random: Random): Drawing {
  let rows = drawing;
  if (random.int(0, 1))
    rows = [...(rows[0] ?? '')].map((_, x) => drawing.map((row) => row.charAt(x)).join(''));
  if (random.int(0, 1)) rows = rows.toReversed();
  return random.int(0, 1) ? rows.map((row) => [...row].reverse().join('')) : rows;
}

/** Somewhere clear of the other vaults, that spoils as few of the floor's walls and pits as it can. */
function placeFor(plan: FloorPlan, rows: Drawing, taken: readonly Tile[]): Rect | undefined {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  let best: { rect: Rect; spoilt: number } | undefined;
  for (let attempt = 0; attempt < PLACING_TRIES; attempt++) {
    const rect = {
      x: plan.random.int(1, WIDTH - 1 - width),
      y: plan.random.int(1, HEIGHT - 1 - height),
      width,
      height,
    };
    const tiles = pointsIn(rect).map(tileOf);
    const spoilt = tiles.filter((tile) => TERRAIN[plan.at(tile)].impassable).length;
    if (!tiles.some((tile) => taken.includes(tile)) && (!best || spoilt < best.spoilt))
      best = { rect, spoilt };
  }
  return best?.rect;
}

export function stampVaults(plan: FloorPlan, count: number, known: readonly TerrainKind[]): VaultContents {
  const contents: VaultContents = { coins: [], guards: [], kegs: [], tiles: [] };
  const usable = Object.values(VAULTS).filter((rows) =>
    [...rows.join('')].every((symbol) => known.includes(terrainOf(symbol))),
  );
  for (const drawing of plan.random.shuffle(usable).slice(0, count)) {
    const rows = turnAndMirror(drawing, plan.random);
    const rect = placeFor(plan, rows, contents.tiles);
    if (!rect) continue;
    for (const point of pointsIn(rect)) {
      const symbol = rows[point.y - rect.y]?.charAt(point.x - rect.x) ?? '';
      const tile = tileOf(point);
      plan.set(tile, terrainOf(symbol));
      contents.tiles.push(tile);
      if (symbol === '$') contents.coins.push(tile);
      if (symbol === 'f') contents.guards.push(tile);
      if (symbol === KEG.symbol) contents.kegs.push(tile);
    }
  }
  return contents;
}
