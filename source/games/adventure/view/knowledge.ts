// What the player knows of an adventure: the rooms visited, and where the exits already taken lead.
import { range } from 'es-toolkit';
import type { Viewer } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { itemsIn } from '../rules/puzzles.ts';
import type { AdventureState } from '../rules/state.ts';
import { itemCount, villainName, type World } from '../rules/world.ts';
import { type Plan, planOf } from './automap/plan.ts';

/** An exit of a visited room. */
export interface KnownExit {
  readonly way: string;
  /** Undefined until the exit has been taken. */
  readonly to: number | undefined;
  readonly leadsToVillain: boolean;
}

/** A visited room, with the items that are still in it. */
export interface KnownRoom {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly items: readonly string[];
  readonly exits: readonly KnownExit[];
  readonly hasVillain: boolean;
}

/** All that the view, the narrator and the pilot may use. */
export interface AdventureKnowledge extends Pick<World, 'title' | 'win'>, Pick<AdventureState, 'declined'> {
  /** The villain's name. */
  readonly villain: string;
  readonly totalItems: number;
  readonly inventory: readonly string[];
  readonly here: KnownRoom;
  /** By id. */
  readonly rooms: ReadonlyMap<number, KnownRoom>;
  /** Where rooms go on the map. It is drawn up from the whole world, so that they keep their places. */
  plan(): Plan;
}

export function know(state: AdventureState, viewer: Viewer): AdventureKnowledge {
  const { world, visited } = state;
  const seesEverything = viewer.kind === 'omniscient';
  const knownRoom = (id: number): KnownRoom => {
    const { name, description, exits } = itemAt(world.rooms, id);
    const knowsFarEnd = (exitIndex: number, to: number): boolean =>
      seesEverything || (to in visited && (visited[id] ?? []).includes(exitIndex));
    return {
      id,
      name,
      description,
      items: itemsIn(state, id).map((item) => item.name),
      exits: exits.map(({ way, to }, index) => ({
        way,
        to: knowsFarEnd(index, to) ? to : undefined,
        leadsToVillain: to === world.villain?.room,
      })),
      hasVillain: id === world.villain?.room,
    };
  };
  const ids = seesEverything ? range(world.rooms.length) : Object.keys(visited).map(Number);
  return {
    title: world.title,
    win: world.win,
    declined: state.declined,
    villain: villainName(world),
    totalItems: itemCount(world),
    inventory: state.carried.map(({ room, item }) => itemAt(itemAt(world.rooms, room).items, item)),
    here: knownRoom(state.here),
    rooms: new Map(ids.map((id) => [id, knownRoom(id)])),
    plan: () => planOf(world),
  };
}

/** Whether the player has every item, and so can meet the villain and win. */
export const isReady = ({ inventory, totalItems }: AdventureKnowledge): boolean =>
  inventory.length === totalItems;
