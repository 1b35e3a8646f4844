import type { Point } from '../../engine/space.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { type ClassicMap, isOpenOn } from './state.ts';

export interface Region {
  gold: number;
  exits: number;
}

export interface Regions {
  readonly all: readonly Region[];
  at(point: Point): Region | undefined;
}

/** Splits a map into the parts that can be walked between, in one pass however many there are. */
export const regionsOf = memoizeWeak((map: ClassicMap): Regions => {
  const width = map.rows[0]?.length ?? 0;
  const isOpen = isOpenOn(map);
  const labels = new Int32Array(width * map.rows.length).fill(-1);
  const all: Region[] = [];
  const pending: number[] = [];
  const claim = (x: number, y: number): void => {
    if (!isOpen(x, y) || labels[y * width + x] !== -1) return;
    labels[y * width + x] = all.length;
    pending.push(y * width + x);
  };
  for (let first = 0; first < labels.length; first++) {
    claim(first % width, Math.floor(first / width));
    if (pending.length === 0) continue;
    const region = { gold: 0, exits: 0 };
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      const [x, y] = [index % width, Math.floor(index / width)];
      if (map.rows[y]?.[x] === 'G') region.gold++;
      if (map.rows[y]?.[x] === 'E') region.exits++;
      claim(x + 1, y);
      claim(x - 1, y);
      claim(x, y + 1);
      claim(x, y - 1);
    }
    all.push(region);
  }
  return { all, at: ({ x, y }) => all[labels[y * width + x] ?? -1] };
});

export const canWinIn = (region: Region | undefined, map: ClassicMap): boolean =>
  region !== undefined && region.exits > 0 && region.gold >= map.win;

export const canWinFrom = (point: Point, map: ClassicMap): boolean => canWinIn(regionsOf(map).at(point), map);
