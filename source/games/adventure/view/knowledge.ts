// What the player knows of an adventure: the rooms visited, what could be seen in them, and where the exits
// already taken lead.

import { meanBy, pick, range } from 'es-toolkit';
import type { Viewer } from '../../../engine/viewer.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import type { Naming } from '../rules/names.ts';
import {
  canSee,
  combinationsOf,
  countFound,
  inventoryOf,
  isDone,
  isShutByTide,
  itemsIn,
  obstacleAt,
  type TideReading,
  tideAt,
  visibleExits,
} from '../rules/puzzles.ts';
import type { AdventureState } from '../rules/state.ts';
import {
  type Exit,
  hasPuzzles,
  isPerson,
  itemCount,
  itemNamed,
  theVillain,
  villainName,
  type World,
} from '../rules/world.ts';
import { type AutomapPlan, planOf } from './automap/plan.ts';

export interface KnownExit {
  readonly way: string;
  /** Undefined until the exit has been taken. */
  readonly to: number | undefined;
  readonly leadsToVillain: boolean;
  /** What stops the player now. A lock does not say what would open it. */
  readonly barrier?: 'locked' | 'tide' | undefined;
  /** The item that it needs, once that is in hand. */
  readonly key?: string | undefined;
  readonly isTidal?: boolean;
}

/** A piece of scenery, and the items that were tried on it in vain. */
export interface KnownScenery extends Naming {
  readonly isPerson: boolean;
  readonly isExamined: boolean;
  readonly tried: readonly string[];
}

/** A visited room, with the items that are still in it. */
export interface KnownRoom {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly items: readonly string[];
  readonly scenery: readonly KnownScenery[];
  /** The items that were used here by themselves, in vain. */
  readonly tried: readonly string[];
  readonly exits: readonly KnownExit[];
  readonly hasVillain: boolean;
  /** If so, it has no description, items or scenery, for all that the player knows. */
  readonly isDark: boolean;
}

/** All that the view, the narrator and the pilot may use. */
export interface AdventureKnowledge
  extends Pick<World, 'title' | 'intro' | 'objective' | 'win'>,
    Pick<AdventureState, 'declined'> {
  readonly villain: string;
  /** As a sentence has it: "the Dragon", or "Dracula". */
  readonly theVillain: string;
  readonly fate: 'eaten' | 'caught';
  readonly fitsArticles: boolean;
  readonly hasVillain: boolean;
  readonly hasPuzzles: boolean;
  /** Whether there is enough to read for the words to matter more than the map. */
  readonly hasProse: boolean;
  /** The room to reach. Its id is known once it has been visited. */
  readonly goal: { readonly name: string; readonly id: number | undefined } | undefined;
  /** Whether the goal is the villain's room. */
  readonly isGoalGuarded: boolean;
  /** These two leave out optional items, and count those that were used up. */
  readonly totalItems: number;
  readonly itemsFound: number;
  readonly inventory: readonly string[];
  /** How to put the name of a known item in a sentence. */
  naming(item: string): Naming;
  /** The pairs of items that were tried together in vain. Undefined in a world where none can be combined. */
  readonly triedPairs: readonly (readonly string[])[] | undefined;
  readonly hasLight: boolean;
  readonly tide: TideReading | undefined;
  readonly here: KnownRoom;
  /** By id. */
  readonly rooms: ReadonlyMap<number, KnownRoom>;
  /** Where rooms go on the map. It is drawn up from the whole world, so that they keep their places. */
  plan(): AutomapPlan;
}

function knownExits(state: AdventureState, room: number, seesEverything: boolean): KnownExit[] {
  const { world, visited, turns } = state;
  const exits = seesEverything
    ? itemAt(world.rooms, room).exits.map((exit, index) => ({ index, ...exit }))
    : visibleExits(state, room);
  const barrierAt = (exit: Exit, index: number): KnownExit['barrier'] => {
    if (obstacleAt(state, room, index)) return 'locked';
    return isShutByTide(world, turns, exit) ? 'tide' : undefined;
  };
  return exits.map((exit) => {
    const { way, to, index, needs, tide } = exit;
    const knowsFarEnd = seesEverything || (to in visited && (visited[room] ?? []).includes(index));
    const barrier = barrierAt(exit, index);
    return {
      way,
      to: knowsFarEnd ? to : undefined,
      leadsToVillain: to === world.villain?.room,
      barrier,
      key: barrier === 'locked' ? undefined : needs,
      isTidal: barrier !== 'locked' && tide !== undefined,
    };
  });
}

function knownRoom(state: AdventureState, id: number, seesEverything: boolean): KnownRoom {
  const { world, lit = [], tried = [] } = state;
  const { name, description, emptied, items, scenery = [], dark = false } = itemAt(world.rooms, id);
  // A light in hand shows nothing of a room until it has been carried there.
  const isDark = dark && !(canSee(state, id) && lit.includes(id));
  const triedOn = (on: number | null): string[] =>
    tried.filter((each) => each.room === id && each.on === on && !each.with).map(({ item }) => item);
  const room = {
    id,
    name,
    tried: triedOn(null),
    exits: knownExits(state, id, seesEverything),
    hasVillain: id === world.villain?.room,
    isDark,
  };
  if (isDark && !seesEverything) return { description: '', items: [], scenery: [], ...room };
  return {
    description: emptied !== undefined && itemsIn(state, id).length === 0 ? emptied : description,
    items: seesEverything
      ? items.filter((_, index) => !isDone(state, { verb: 'get', room: id, index }))
      : itemsIn(state, id).map((item) => item.name),
    scenery: scenery.map((each, index) => ({
      name: each.name,
      proper: each.proper,
      isPerson: isPerson(each),
      isExamined: isDone(state, { verb: 'examine', room: id, index }),
      tried: triedOn(index),
    })),
    ...room,
  };
}

/** Descriptions that are longer than this, on average, are more than a caption. */
const LONGEST_CAPTION = 120;

const hasProse = memoizeWeak(
  (world: World): boolean =>
    hasPuzzles(world) || meanBy(world.rooms, ({ description }) => description.length) > LONGEST_CAPTION,
);

export function know(state: AdventureState, viewer: Viewer): AdventureKnowledge {
  const { world, visited } = state;
  const seesEverything = viewer.kind === 'omniscient';
  const ids = seesEverything ? range(world.rooms.length) : Object.keys(visited).map(Number);
  const inventory = inventoryOf(state);
  const { goal } = world;
  return {
    title: world.title,
    intro: world.intro,
    objective: world.objective,
    win: world.win,
    declined: state.declined,
    villain: villainName(world),
    theVillain: theVillain(world),
    fate: world.villain?.fate ?? 'eaten',
    fitsArticles: world.fitsArticles ?? hasPuzzles(world),
    hasVillain: world.villain !== undefined,
    hasPuzzles: hasPuzzles(world),
    hasProse: hasProse(world),
    goal:
      goal === undefined
        ? undefined
        : { name: itemAt(world.rooms, goal).name, id: ids.includes(goal) ? goal : undefined },
    isGoalGuarded: goal !== undefined && goal === world.villain?.room,
    totalItems: itemCount(world),
    itemsFound: countFound(state),
    inventory,
    naming: (name) => pick(itemNamed(world, name), ['name', 'plural', 'proper']),
    triedPairs:
      combinationsOf(world).length > 0
        ? (state.tried ?? []).flatMap((each) => (each.with ? [[each.item, each.with]] : []))
        : undefined,
    hasLight: inventory.some((name) => itemNamed(world, name).light),
    tide: tideAt(world, state.turns),
    here: knownRoom(state, state.here, seesEverything),
    rooms: new Map(ids.map((id) => [id, knownRoom(state, id, seesEverything)])),
    plan: () => planOf(world),
  };
}

/** Whether the player has every item that it takes to win. */
export const isReady = ({ itemsFound, totalItems }: AdventureKnowledge): boolean => itemsFound === totalItems;

/** Whether to meet the villain now would win, and not lose. A villain away from the goal is only a danger. */
export const canFaceVillain = (knowledge: AdventureKnowledge): boolean =>
  isReady(knowledge) && (knowledge.win !== 'reach' || knowledge.isGoalGuarded);
