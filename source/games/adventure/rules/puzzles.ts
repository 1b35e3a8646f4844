// What can be done in a world, and what each deed changes. There are no words, turns or events here, so that
// the rules, the hints and the solver all share one account of how puzzles work.
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import type { AdventureState } from './state.ts';
import {
  type Exit,
  itemCount,
  itemNameAt,
  itemNamed,
  type Room,
  type Scenery,
  type Use,
  type World,
} from './world.ts';

/** The part of a state that says what has been done so far. */
export type Deeds = Pick<AdventureState, 'world' | 'carried' | 'examined' | 'used'>;

/** One thing to do in a room. `index` is into that room's items, scenery or uses. */
export interface Step {
  readonly verb: 'get' | 'examine' | 'use';
  readonly room: number;
  readonly index: number;
  /** Where the player stands, if that may be another room, as for a combination. */
  readonly at?: number;
}

/** An item, with its index among its room's. */
export interface RoomItem {
  readonly name: string;
  readonly index: number;
}

export const sceneryOf = ({ world }: Pick<Deeds, 'world'>, room: number): readonly Scenery[] =>
  itemAt(world.rooms, room).scenery ?? [];

export const usesOf = ({ world }: Pick<Deeds, 'world'>, room: number): readonly Use[] =>
  itemAt(world.rooms, room).uses ?? [];

/** A use that joins two items. */
type Combination = Use & { readonly with: string; readonly step: Step };

export const combinationsOf = memoizeWeak((world: World): readonly Combination[] =>
  usesOf({ world }, world.start).flatMap((use, index) =>
    use.with === undefined ? [] : { ...use, with: use.with, step: { verb: 'use', room: world.start, index } },
  ),
);

/** The names of the items that a use uses up. */
export const usedUpBy = ({ item, consumes, with: other, consumesOther }: Use): string[] => [
  ...(consumes ? [item] : []),
  ...(consumesOther && other !== undefined ? [other] : []),
];

const carriedKeys = memoizeWeak(
  (carried: Deeds['carried']) => new Set(carried.map(({ room, item }) => `${room} ${item}`)),
);

export function isDone({ carried, examined = [], used = [] }: Deeds, { verb, room, index }: Step): boolean {
  if (verb === 'get') return carriedKeys(carried).has(`${room} ${index}`);
  return (verb === 'examine' ? examined : used).some((done) => done.room === room && done.index === index);
}

/** The names of all the items taken, in order, with those since used up. */
const namesFound = ({ world, carried }: Deeds): string[] =>
  carried.map(({ room, item }) => itemNameAt(world, room, item));

/** The names of the items in hand. */
export const inventoryOf = memoizeWeak((deeds: Deeds): readonly string[] => {
  const names = namesFound(deeds);
  for (const { room, index } of deeds.used ?? []) {
    for (const item of usedUpBy(itemAt(usesOf(deeds, room), index))) names.splice(names.indexOf(item), 1);
  }
  return names;
});

const holds = (deeds: Deeds, item: string): boolean => inventoryOf(deeds).includes(item);

/** How many of the items that it takes to win have been found. */
export const countFound = (deeds: Deeds): number =>
  namesFound(deeds).filter((name) => !itemNamed(deeds.world, name).optional).length;

export const hasEverything = (deeds: Deeds): boolean => countFound(deeds) === itemCount(deeds.world);

export const canSee = (deeds: Deeds, room: number): boolean =>
  !itemAt(deeds.world.rooms, room).dark ||
  inventoryOf(deeds).some((name) => itemNamed(deeds.world, name).light);

/** The steps of a room that bring about some effect, such as opening its first exit. */
export function stepsThat(
  { scenery = [], uses = [] }: Room,
  room: number,
  hasEffect: (step: Partial<Scenery & Use>) => boolean,
): Step[] {
  return [
    ...scenery.flatMap((each, index): Step[] => (hasEffect(each) ? [{ verb: 'examine', room, index }] : [])),
    ...uses.flatMap((each, index): Step[] => (hasEffect(each) ? [{ verb: 'use', room, index }] : [])),
  ];
}

/** Whether an effect has come about: one of its steps is done, or it never needed any. */
function hasHappened(deeds: Deeds, room: number, hasEffect: Parameters<typeof stepsThat>[2]): boolean {
  const steps = stepsThat(itemAt(deeds.world.rooms, room), room, hasEffect);
  return steps.length === 0 || steps.some((step) => isDone(deeds, step));
}

/** The items that lie in the open in a room, whether or not there is light to see them by. */
export const itemsIn = (deeds: Deeds, room: number): RoomItem[] =>
  itemAt(deeds.world.rooms, room)
    .items.map((name, index) => ({ name, index }))
    .filter(
      ({ index }) =>
        !isDone(deeds, { verb: 'get', room, index }) &&
        hasHappened(deeds, room, ({ reveals, gives }) => reveals === index || gives === index),
    );

/** An exit is `hidden` or `shut` until a step opens it, and `locked` without the item that it needs. */
type Obstacle = 'hidden' | 'shut' | 'locked';

/** What keeps the player from an exit. The tide is left out, as waiting always gets past it. */
export function obstacleAt(deeds: Deeds, room: number, exit: number): Obstacle | undefined {
  const { hidden, needs } = itemAt(itemAt(deeds.world.rooms, room).exits, exit);
  if (!hasHappened(deeds, room, ({ opens }) => opens === exit)) return hidden ? 'hidden' : 'shut';
  return needs === undefined || holds(deeds, needs) ? undefined : 'locked';
}

/** A room's exits that are not hidden, each with its index among them all. */
export const visibleExits = (deeds: Deeds, room: number): (Exit & { readonly index: number })[] =>
  itemAt(deeds.world.rooms, room)
    .exits.map((exit, index) => ({ index, ...exit }))
    .filter(({ hidden, index }) => !hidden || obstacleAt(deeds, room, index) !== 'hidden');

/** The combinations that could be made with what is in hand. */
export const combinationsLeft = (deeds: Deeds): Combination[] =>
  combinationsOf(deeds.world).filter(
    (use) => holds(deeds, use.item) && holds(deeds, use.with) && !isDone(deeds, use.step),
  );

/** Every step that can be taken in a room now and would change something. */
export function stepsIn(deeds: Deeds, room: number): Step[] {
  const combinations = combinationsLeft(deeds).map(({ step }): Step => ({ at: room, ...step }));
  if (!canSee(deeds, room)) return combinations;
  const isPossible = ({ item, with: other, reveals, opens }: Partial<Scenery & Use>): boolean =>
    item === undefined
      ? reveals !== undefined || opens !== undefined
      : other === undefined && holds(deeds, item);
  return [
    ...combinations,
    ...itemsIn(deeds, room).map(({ index }): Step => ({ verb: 'get', room, index })),
    ...stepsThat(itemAt(deeds.world.rooms, room), room, isPossible).filter((step) => !isDone(deeds, step)),
  ];
}

/** Takes a step, without asking whether it is possible. */
export function takeStep<Before extends Deeds>(deeds: Before, { verb, room, index }: Step): Before {
  if (verb === 'get') return { ...deeds, carried: [...deeds.carried, { room, item: index }] };
  if (verb === 'examine') return { ...deeds, examined: [...(deeds.examined ?? []), { room, index }] };

  const used = { ...deeds, used: [...(deeds.used ?? []), { room, index }] };
  const { gives } = itemAt(usesOf(deeds, room), index);
  if (gives === undefined) return used;
  const gift: Step = { verb: 'get', room, index: gives };
  return isDone(deeds, gift) ? used : takeStep(used, gift);
}

/** How the game ends for a player who has done these deeds and stands in this room, if it does. */
export function endingAt(deeds: Deeds, room: number): 'won' | 'eaten' | undefined {
  const { win, goal, villain } = deeds.world;
  const isInPlace = win === 'collect' || room === (win === 'reach' ? goal : villain?.room);
  if (isInPlace && hasEverything(deeds)) return 'won';
  return room === villain?.room ? 'eaten' : undefined;
}

// The tide is a function of the turn, so no state holds it. Every game begins as it has just gone out.

export interface TideReading {
  readonly level: NonNullable<Exit['tide']>;
  /** Until it turns: at least 1. */
  readonly turnsLeft: number;
}

/** Undefined in a world with no tide. */
export function tideAt({ tide }: World, turns: number): TideReading | undefined {
  if (!tide) return undefined;
  const cycle = tide.low + tide.high;
  const phase = turns % cycle;
  return phase < tide.low
    ? { level: 'low', turnsLeft: tide.low - phase }
    : { level: 'high', turnsLeft: cycle - phase };
}

export const isShutByTide = (world: World, turns: number, { tide }: Exit): boolean =>
  tide !== undefined && tide !== tideAt(world, turns)?.level;

/** What is told if the tide has turned between two moments. */
export function tideNews(world: World, turnsBefore: number, turnsAfter: number): string[] {
  const level = tideAt(world, turnsAfter)?.level;
  if (level === tideAt(world, turnsBefore)?.level) return [];
  const { rises = 'The tide comes in.', falls = 'The tide goes out.' } = world.tide ?? {};
  return [level === 'high' ? rises : falls];
}
