import { range } from 'es-toolkit';
import type { Viewer } from '../../engine/viewer.ts';
import { itemAt } from '../../util/lists.ts';
import { type Plan, planOf } from './automap/plan.ts';
import { type AdventureState, itemCount, itemsIn, type World } from './world.ts';

export interface KnownExit {
  readonly way: string;
  /** Undefined until the exit has been taken. */
  readonly to: number | undefined;
  /** Whether the villain waits behind it. */
  readonly danger: boolean;
}

export interface KnownRoom {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly items: readonly string[];
  readonly exits: readonly KnownExit[];
  readonly lair: boolean;
}

export interface AdventureKnowledge extends Pick<World, 'title' | 'win'>, Pick<AdventureState, 'declined'> {
  readonly villain: string;
  readonly total: number;
  readonly inventory: readonly string[];
  readonly here: KnownRoom;
  readonly rooms: ReadonlyMap<number, KnownRoom>;
  /** Where rooms go on the map. It is drawn up from the whole world, so that they keep their places. */
  plan(): Plan;
}

export function know(state: AdventureState, viewer: Viewer): AdventureKnowledge {
  const { world, visited } = state;
  const everything = viewer.kind === 'omniscient';
  const describe = (id: number): KnownRoom => {
    const { name, description, exits } = itemAt(world.rooms, id);
    return {
      id,
      name,
      description,
      items: itemsIn(state, id).map((item) => item.name),
      exits: exits.map(({ way, to }, index) => ({
        way,
        to: everything || (visited[id]?.includes(index) && to in visited) ? to : undefined,
        danger: to === world.villain.room,
      })),
      lair: id === world.villain.room,
    };
  };
  const ids = everything ? range(world.rooms.length) : Object.keys(visited).map(Number);
  return {
    title: world.title,
    win: world.win,
    declined: state.declined,
    villain: world.villain.name,
    total: itemCount(world),
    inventory: state.carried.map(({ room, item }) => itemAt(itemAt(world.rooms, room).items, item)),
    here: describe(state.here),
    rooms: new Map(ids.map((id) => [id, describe(id)])),
    plan: () => planOf(world),
  };
}

export const isReady = ({ inventory, total }: AdventureKnowledge): boolean => inventory.length === total;
