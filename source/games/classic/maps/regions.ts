// A map's regions: the parts that walls cut off from each other. A game can be won only within one of them.
import type { Point } from '../../../engine/space.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { type ClassicMap, EXIT, GOLD, mapTileAt, WALL, widthOf } from '../rules/state.ts';

interface Region {
  gold: number;
  exits: number;
}

interface Regions {
  readonly all: readonly Region[];
  /** Undefined on a wall. */
  at(point: Point): Region | undefined;
}

const UNLABELLED = -1;

/** Labels each tile with its region's number. Unlike a Flood for each, this is one pass however many there are. */
export const regionsOf = memoizeWeak((map: ClassicMap): Regions => {
  const width = widthOf(map);
  const labels = new Int32Array(width * map.rows.length).fill(UNLABELLED);
  const isNew = (x: number, y: number): boolean =>
    mapTileAt(map, x, y) !== WALL && labels[y * width + x] === UNLABELLED;

  function fill(start: Point, label: number): Region {
    const region = { gold: 0, exits: 0 };
    const pending: Point[] = [];
    const add = (x: number, y: number): void => {
      if (!isNew(x, y)) return;
      labels[y * width + x] = label;
      pending.push({ x, y });
    };
    add(start.x, start.y);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { x, y } = next;
      const tile = mapTileAt(map, x, y);
      if (tile === GOLD) region.gold++;
      if (tile === EXIT) region.exits++;
      add(x + 1, y);
      add(x - 1, y);
      add(x, y + 1);
      add(x, y - 1);
    }
    return region;
  }

  const all: Region[] = [];
  for (let y = 0; y < map.rows.length; y++) {
    for (let x = 0; x < width; x++) if (isNew(x, y)) all.push(fill({ x, y }, all.length));
  }
  return { all, at: ({ x, y }) => all[labels[y * width + x] ?? UNLABELLED] };
});

export const canWinIn = (region: Region | undefined, map: ClassicMap): boolean =>
  region !== undefined && region.exits > 0 && region.gold >= map.win;

export const canWinFrom = (point: Point, map: ClassicMap): boolean => canWinIn(regionsOf(map).at(point), map);
