// Where a player can walk, given what they have done. The tide is no obstacle, as waiting always gets past it.

import { groupBy } from 'es-toolkit';
import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { type Deeds, obstacleAt } from '../../rules/puzzles.ts';
import type { Exit, World } from '../../rules/world.ts';

/** An exit, by its room and its index there. */
export interface ExitRef {
  readonly room: number;
  readonly exit: number;
  readonly to: number;
  /** False if nothing can ever stand in its way, which spares a search from asking. */
  readonly isGated: boolean;
}

/** The passages out of each room. Play ends in the villain's, so it has none. */
export const passagesOf = memoizeWeak(({ rooms, villain }: World): readonly ExitRef[][] =>
  rooms.map(({ exits, scenery = [], uses = [] }, room) => {
    if (room === villain?.room) return [];
    const opened = new Set([...scenery, ...uses].map(({ opens }) => opens));
    const isGated = ({ needs }: Exit, index: number): boolean => needs !== undefined || opened.has(index);
    return exits.map((each, exit) => ({ room, exit, to: each.to, isGated: isGated(each, exit) }));
  }),
);

export const passagesInto = memoizeWeak(
  (world: World): Partial<Record<number, ExitRef[]>> => groupBy(passagesOf(world).flat(), ({ to }) => to),
);

export const exitAt = ({ rooms }: World, { room, exit }: ExitRef): Exit =>
  itemAt(itemAt(rooms, room).exits, exit);

export const isOpen = (deeds: Deeds, { room, exit, isGated }: ExitRef): boolean =>
  !isGated || obstacleAt(deeds, room, exit) === undefined;

/** The rooms that can be walked to, nearest first, each with the last passage of a shortest route to it. */
export type Routes = ReadonlyMap<number, ExitRef | undefined>;

/** A breadth-first search, which stops early at a room that `until` accepts. */
export function routesFrom(deeds: Deeds, from: number, until?: (room: number) => boolean): Routes {
  const passages = passagesOf(deeds.world);
  const routes = new Map<number, ExitRef | undefined>([[from, undefined]]);
  for (const room of routes.keys()) {
    if (until?.(room)) break;
    for (const passage of itemAt(passages, room)) {
      if (!routes.has(passage.to) && isOpen(deeds, passage)) routes.set(passage.to, passage);
    }
  }
  return routes;
}

export function routeTo(routes: Routes, room: number): ExitRef[] {
  const route: ExitRef[] = [];
  for (let last = routes.get(room); last; last = routes.get(last.room)) route.push(last);
  return route.reverse();
}

/** The rooms that a player can walk to and back from: the strongly connected component of `here`. */
export function regionAround(deeds: Deeds, here: number, routes = routesFrom(deeds, here)): Set<number> {
  const into = passagesInto(deeds.world);
  const region = new Set([here]);
  for (const room of region) {
    for (const passage of into[room] ?? []) {
      if (routes.has(passage.room) && !region.has(passage.room) && isOpen(deeds, passage))
        region.add(passage.room);
    }
  }
  return region;
}
