// Places rooms along one axis of the automap. One `Axis` gives them their columns, and another their rows.

import { range } from 'es-toolkit';
import { itemAt } from '../../../../util/lists.ts';

/** A group while it is being compacted. */
interface GroupExtent {
  readonly group: number;
  /** The first and last positions that its rooms have on the other axis. */
  low: number;
  high: number;
  /** How many more corridors join it to later groups than to earlier ones. */
  forwardPull: number;
  position: number;
}

/**
 * The constraints that corridors put on one axis. For columns: rooms joined north to south are aligned, and
 * form a group that shares a column; rooms joined west to east have their groups ordered. Ask `canAlign`
 * and `canOrder` first, so that the order never has a cycle.
 */
export class Axis {
  /** A union-find forest. Each group is known by its root, the room that is its own parent. */
  readonly #parents: number[];
  /** For each group, the rooms that must come after it. */
  readonly #laterRooms: number[][];

  constructor(roomCount: number) {
    this.#parents = range(roomCount);
    this.#laterRooms = range(roomCount).map(() => []);
  }

  canAlign(a: number, b: number): boolean {
    if (this.#groupOf(a) === this.#groupOf(b)) return true;
    return !this.#isAtOrBefore(a, b) && !this.#isAtOrBefore(b, a);
  }

  /** Requires two rooms to have the same position. */
  align(a: number, b: number): void {
    const [kept, merged] = [this.#groupOf(a), this.#groupOf(b)];
    if (kept === merged) return;
    this.#parents[merged] = kept;
    itemAt(this.#laterRooms, kept).push(...itemAt(this.#laterRooms, merged));
  }

  canOrder(first: number, second: number): boolean {
    return !this.#isAtOrBefore(second, first);
  }

  /** Requires one room to come before another. */
  order(first: number, second: number): void {
    itemAt(this.#laterRooms, this.#groupOf(first)).push(second);
  }

  /**
   * Gives each room a position, which no other group shares. This is a topological sort: of the groups that
   * may come next, it takes the one whose root room has the lowest `preferred` position.
   */
  spread(preferred: readonly number[]): number[] {
    const groups = this.#parents.filter((parent, room) => parent === room);
    const unplacedBefore = this.#parents.map(() => 0);
    for (const later of groups.flatMap((group) => this.#groupsAfter(group)))
      unplacedBefore[later] = itemAt(unplacedBefore, later) + 1;

    const ready = groups.filter((group) => unplacedBefore[group] === 0);
    const positionOfGroup: number[] = [];
    for (let position = 0; ready.length > 0; position++) {
      ready.sort((a, b) => itemAt(preferred, b) - itemAt(preferred, a));
      const group = ready.pop() ?? 0;
      positionOfGroup[group] = position;
      for (const later of this.#groupsAfter(group)) {
        unplacedBefore[later] = itemAt(unplacedBefore, later) - 1;
        if (unplacedBefore[later] === 0) ready.push(later);
      }
    }
    return this.#parents.map((_, room) => itemAt(positionOfGroup, this.#groupOf(room)));
  }

  /**
   * Slides the groups together as far as they go, given each room's position on this axis and on the other.
   * No group passes another in its path, so rooms that were apart stay apart.
   */
  compact(positions: readonly number[], otherAxis: readonly number[]): number[] {
    const extents = this.#extentsOn(otherAxis);
    const inOrder = [...extents.values()].sort(
      (a, b) => itemAt(positions, a.group) - itemAt(positions, b.group),
    );

    // For each position on the other axis, where the group last placed there is.
    const skyline = new Int32Array(otherAxis.length).fill(-1);
    const skylineUnder = ({ low, high }: GroupExtent): Int32Array => skyline.subarray(low, high + 1);

    // First move each group as early as it can be.
    for (const extent of inOrder) {
      extent.position = Math.max(...skylineUnder(extent)) + 1;
      skylineUnder(extent).fill(extent.position);
    }
    // Then, from the far end, move a group as late as it can be if most of its corridors lead that way.
    skyline.fill(Math.max(...skyline) + 1);
    for (const extent of inOrder.toReversed()) {
      if (extent.forwardPull > 0) extent.position = Math.min(...skylineUnder(extent)) - 1;
      skylineUnder(extent).fill(extent.position);
    }
    return otherAxis.map((_, room) => extents.get(this.#groupOf(room))?.position ?? 0);
  }

  #extentsOn(otherAxis: readonly number[]): Map<number, GroupExtent> {
    const extents = new Map<number, GroupExtent>();
    for (const [room, at] of otherAxis.entries()) {
      const group = this.#groupOf(room);
      const extent = extents.get(group) ?? { group, low: at, high: at, forwardPull: 0, position: 0 };
      extent.low = Math.min(extent.low, at);
      extent.high = Math.max(extent.high, at);
      extents.set(group, extent);
    }
    for (const extent of extents.values()) {
      for (const later of this.#groupsAfter(extent.group)) {
        extent.forwardPull++;
        const laterExtent = extents.get(later);
        if (laterExtent) laterExtent.forwardPull--;
      }
    }
    return extents;
  }

  #groupOf(room: number): number {
    let root = room;
    while (this.#parents[root] !== root) root = itemAt(this.#parents, root);
    // Shortens the next search from this room.
    this.#parents[room] = root;
    return root;
  }

  /** The groups that a corridor leads on to, once for each corridor. */
  #groupsAfter(group: number): number[] {
    return itemAt(this.#laterRooms, group).map((room) => this.#groupOf(room));
  }

  /** Whether the constraints so far put room `a` in the same group as room `b`, or before it. */
  #isAtOrBefore(a: number, b: number): boolean {
    const goal = this.#groupOf(b);
    // Iterating a Set also visits what is added meanwhile, which makes this a breadth-first search.
    const reached = new Set([this.#groupOf(a)]);
    for (const group of reached) {
      if (group === goal) return true;
      for (const room of itemAt(this.#laterRooms, group)) reached.add(this.#groupOf(room));
    }
    return false;
  }
}
