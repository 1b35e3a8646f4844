// A floor's tiles while they are being drawn, and the strokes that floor kinds draw with.
import { range } from 'es-toolkit';
import type { Random } from '../../../engine/random.ts';
import type { Rect } from '../../../engine/space.ts';
import { pointsIn } from '../../../grid/geometry.ts';
import { TERRAIN, type TerrainKind } from '../rules/terrain.ts';
import {
  HEIGHT,
  isInside,
  neighboursOf,
  pointOf,
  TILE_COUNT,
  type TileId,
  tileOf,
  WIDTH,
} from '../rules/tiles.ts';

/** Everything inside the outer wall. */
export const INTERIOR: Rect = { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2 };

export class FloorPlan {
  readonly #kinds: TerrainKind[] = range(TILE_COUNT).map((tile) =>
    isInside(pointOf(tile)) ? 'floor' : 'wall',
  );

  constructor(readonly random: Random) {}

  at(tile: TileId): TerrainKind {
    return this.#kinds[tile] ?? 'wall';
  }

  /** The outer wall is left as it is. */
  set(tile: TileId, kind: TerrainKind): void {
    if (isInside(pointOf(tile))) this.#kinds[tile] = kind;
  }

  fill(rect: Rect, kind: TerrainKind): void {
    for (const point of pointsIn(rect)) if (isInside(point)) this.set(tileOf(point), kind);
  }

  tilesOf(kind: TerrainKind): TileId[] {
    return range(TILE_COUNT).filter((tile) => this.at(tile) === kind);
  }

  /** Single tiles, on plain floor that has room to walk round them. */
  scatter(kind: TerrainKind, count: number): void {
    const hasRoom = (tile: TileId): boolean =>
      neighboursOf(tile).filter((near) => !TERRAIN[this.at(near)].impassable).length >= 3;
    let left = count;
    for (const tile of this.random.shuffle(this.tilesOf('floor'))) {
      if (left === 0) return;
      if (!hasRoom(tile)) continue;
      this.set(tile, kind);
      left--;
    }
  }

  /** Rounded patches of about so many tiles each, grown over plain floor. */
  patches(kind: TerrainKind, count: number, size: number): void {
    for (const seed of this.random.shuffle(this.tilesOf('floor')).slice(0, count)) {
      // A tile is listed once for each neighbour in the patch, so hollows fill first.
      let edge = [seed];
      for (let grown = 0; grown < size; grown++) {
        const tile = this.random.pick(edge);
        if (tile === undefined) break;
        this.set(tile, kind);
        edge = [...edge, ...neighboursOf(tile)].filter((each) => this.at(each) === 'floor');
      }
    }
  }

  toString(): string {
    return this.#kinds.map((kind) => TERRAIN[kind].symbol).join('');
  }
}
