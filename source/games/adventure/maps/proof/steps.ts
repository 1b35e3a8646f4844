// Sorts a world's steps for the search. Most can only help, and are taken as soon as they can be. Only using up an
// item that is wanted elsewhere can do harm.
import { countEach, itemAt, memoizeWeak } from '../../../../util/lists.ts';
import {
  type Deeds,
  isDone,
  itemsIn,
  obstacleAt,
  type Step,
  sceneryOf,
  stepsIn,
  usesOf,
} from '../../rules/puzzles.ts';
import { itemNamed, type Scenery, type Use, type World } from '../../rules/world.ts';

/** Whether a use does more than reply, as one for a wrong try does not. */
const hasEffect = ({ gives, opens, consumes = false }: Use): boolean =>
  gives !== undefined || opens !== undefined || consumes;

/** How many purposes each item serves: each use with an effect, each lock, and lighting the dark. */
const purposesOf = memoizeWeak(({ rooms, items = [] }: World): ReadonlyMap<string, number> => {
  const lights = rooms.some(({ dark }) => dark) ? items.filter(({ light }) => light) : [];
  return countEach([
    ...lights.map(({ name }) => name),
    ...rooms.flatMap(({ uses = [] }) => uses.filter(hasEffect).map(({ item }) => item)),
    ...rooms.flatMap(({ exits }) => exits.flatMap(({ needs }) => needs ?? [])),
  ]);
});

/** The uses not yet made that are typed just as this step is, itself included. The rules make them in order. */
function twinsOf(deeds: Deeds, step: Step): Step[] {
  if (step.verb !== 'use') return [step];
  const uses = usesOf(deeds, step.room);
  const { item, on } = itemAt(uses, step.index);
  return uses
    .flatMap((use, index) => (use.item === item && use.on === on ? { ...step, index } : []))
    .filter((twin) => !isDone(deeds, twin));
}

/** The steps that a command can take in a room now. */
export const possibleSteps = (deeds: Deeds, room: number): Step[] =>
  stepsIn(deeds, room).filter((step) => twinsOf(deeds, step)[0]?.index === step.index);

/** Whether a step brings something new that a win may need, or must come before one that does. */
export const isUseful = (deeds: Deeds, step: Step): boolean =>
  twinsOf(deeds, step).some((twin) => bringsSomething(deeds, twin));

function bringsSomething(deeds: Deeds, { verb, room, index }: Step): boolean {
  const { world } = deeds;
  function isWanted(item: number): boolean {
    const name = itemAt(itemAt(world.rooms, room).items, item);
    const matters = !itemNamed(world, name).optional || purposesOf(world).has(name);
    return matters && !isDone(deeds, { verb: 'get', room, index: item });
  }
  if (verb === 'get') return isWanted(index);

  const steps: readonly Partial<Scenery & Use>[] =
    verb === 'use' ? usesOf(deeds, room) : sceneryOf(deeds, room);
  const { opens, reveals, gives } = itemAt(steps, index);
  const obstacle = opens === undefined ? undefined : obstacleAt(deeds, room, opens);
  if (obstacle === 'hidden' || obstacle === 'shut') return true;
  const item = reveals ?? gives;
  return item !== undefined && isWanted(item) && !itemsIn(deeds, room).some((lying) => lying.index === item);
}

/** Whether a step uses up an item that has another purpose. */
export function isRisky(deeds: Deeds, { verb, room, index }: Step): boolean {
  if (verb !== 'use') return false;
  const { item, consumes = false } = itemAt(usesOf(deeds, room), index);
  return consumes && purposesOf(deeds.world).get(item) !== 1;
}

/** The same deeds, in a world where nothing more is ever used up. */
export function withoutUsingUp(deeds: Deeds): Deeds {
  const { world } = deeds;
  const keep = (use: Use, room: number, index: number): Use =>
    isDone(deeds, { verb: 'use', room, index }) ? use : { ...use, consumes: false };
  if (!world.rooms.some(({ uses }) => uses?.some(({ consumes }) => consumes))) return deeds;
  const rooms = world.rooms.map((each, room) =>
    each.uses ? { ...each, uses: each.uses.map((use, index) => keep(use, room, index)) } : each,
  );
  return { ...deeds, world: { ...world, rooms } };
}
