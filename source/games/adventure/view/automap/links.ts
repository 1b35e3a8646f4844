// Chooses which exits the automap draws as straight corridors. A world need not make sense as a floor plan
// (north of the Hall may also be east of it), so the exits that do not fit are written as notes instead.

import { partition } from 'es-toolkit';
import type { Direction } from '../../../../engine/space.ts';
import { itemAt } from '../../../../util/lists.ts';
import { oppositeOf, sideOf } from '../../rules/ways.ts';
import type { World } from '../../rules/world.ts';
import type { Axis } from './axis.ts';

/** Two rooms that a straight corridor joins. `first` is the room to the west or north. */
export interface RoomLink {
  readonly first: number;
  readonly second: number;
  readonly axis: 'across' | 'down';
}

/** The side by which a link leaves each of its rooms. */
export const LINK_SIDES = {
  across: { first: 'E', second: 'W' },
  down: { first: 'S', second: 'N' },
} as const;

/** The sides of rooms' boxes that have a corridor. */
export class LinkedSides {
  readonly #sides = new Set<string>();

  constructor(links: readonly RoomLink[] = []) {
    for (const link of links) this.add(link);
  }

  add({ first, second, axis }: RoomLink): void {
    this.#sides.add(`${first} ${LINK_SIDES[axis].first}`);
    this.#sides.add(`${second} ${LINK_SIDES[axis].second}`);
  }

  has(room: number, side: Direction | undefined): boolean {
    return side !== undefined && this.#sides.has(`${room} ${side}`);
  }

  isFreeFor({ first, second, axis }: RoomLink): boolean {
    return !this.has(first, LINK_SIDES[axis].first) && !this.has(second, LINK_SIDES[axis].second);
  }
}

/**
 * Takes the rooms' exits in order, two-way ones first, and accepts each that can still be drawn straight
 * beside those before it. What the accepted links require is recorded in `columns` and `rows`.
 */
export function chooseLinks(
  world: World,
  roomOrder: readonly number[],
  columns: Axis,
  rows: Axis,
): RoomLink[] {
  const candidates = roomOrder.flatMap((room) => candidatesFrom(world, room));
  const [twoWay, oneWay] = partition(candidates, ({ isTwoWay }) => isTwoWay);

  const linkedSides = new LinkedSides();
  const links: RoomLink[] = [];
  for (const { link } of [...twoWay, ...oneWay]) {
    const { first, second, axis } = link;
    // A corridor across needs its rooms in the same row, and their columns in order.
    const [aligned, ordered] = axis === 'across' ? [rows, columns] : [columns, rows];
    const fits =
      linkedSides.isFreeFor(link) && ordered.canOrder(first, second) && aligned.canAlign(first, second);
    if (!fits) continue;
    aligned.align(first, second);
    ordered.order(first, second);
    linkedSides.add(link);
    links.push(link);
  }
  return links;
}

function candidatesFrom({ rooms }: World, room: number): { link: RoomLink; isTwoWay: boolean }[] {
  return itemAt(rooms, room).exits.flatMap(({ way, to }) => {
    const side = sideOf(way);
    if (!side) return [];
    const facingExit = itemAt(rooms, to).exits.find((exit) => exit.way === oppositeOf(way));
    // A corridor cannot end at a door that leads somewhere else.
    if (facingExit && facingExit.to !== room) return [];

    const axis = side === 'E' || side === 'W' ? 'across' : 'down';
    const [first, second] = side === LINK_SIDES[axis].first ? [room, to] : [to, room];
    return { link: { first, second, axis }, isTwoWay: facingExit !== undefined };
  });
}
