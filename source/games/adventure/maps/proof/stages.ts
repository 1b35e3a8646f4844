// Plays a world as far as it goes without a choice that cannot be undone, and lists those choices.

import { compact, uniqBy } from 'es-toolkit';
import { countEach, itemAt, memoizeWeak } from '../../../../util/lists.ts';
import {
  combinationsOf,
  type Deeds,
  hasEverything,
  isDone,
  itemsIn,
  obstacleAt,
  type Step,
  sceneryOf,
  stepsIn,
  takeStep,
  usedUpBy,
  usesOf,
} from '../../rules/puzzles.ts';
import { itemNameAt, itemNamed, type Scenery, type Use, type World } from '../../rules/world.ts';
import { type ExitRef, isOpen, passagesOf, type Routes, regionAround, routesFrom } from './passages.ts';

// Whether a puzzle world can be won is NP-hard in general, so a search is allowed only so much work. Work is
// counted and not timed, so that a world gets the same verdict on every machine.

class OutOfBudget extends Error {}

/** A unit is about the work of looking at one room's exits. */
export class Budget {
  constructor(private left: number) {}

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new OutOfBudget();
  }
}

/** What `work` returns, or undefined if it needs more than so many units. */
export function withinBudget<T>(units: number, work: (budget: Budget) => T): T | undefined {
  try {
    return work(new Budget(units));
  } catch (thrown) {
    if (thrown instanceof OutOfBudget) return undefined;
    throw thrown;
  }
}

// Most steps can only help, so the search takes them as soon as it can. A step is risky only if it uses up an item
// that is wanted elsewhere.

/** Whether a use does more than reply, as one for a wrong try does not. */
const hasEffect = ({ gives, opens, consumes = false }: Use): boolean =>
  gives !== undefined || opens !== undefined || consumes;

/** How many purposes each item serves: each use with an effect, each lock, and lighting the dark. */
const purposesOf = memoizeWeak(({ rooms, items = [] }: World): ReadonlyMap<string, number> => {
  const lights = rooms.some(({ dark }) => dark) ? items.filter(({ light }) => light) : [];
  return countEach([
    ...lights.map(({ name }) => name),
    ...rooms.flatMap(({ uses = [] }) =>
      uses.filter(hasEffect).flatMap((use) => compact([use.item, use.with])),
    ),
    ...rooms.flatMap(({ exits }) => exits.flatMap(({ needs }) => needs ?? [])),
  ]);
});

/** The uses not yet made that are typed just as this step is, itself included. The rules make them in order. */
function twinsOf(deeds: Deeds, step: Step): Step[] {
  if (step.verb !== 'use') return [step];
  const uses = usesOf(deeds, step.room);
  const { item, on, with: other } = itemAt(uses, step.index);
  return uses
    .flatMap((use, index) =>
      use.item === item && use.on === on && use.with === other ? { ...step, index } : [],
    )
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
    const name = itemNameAt(world, room, item);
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
function isRisky(deeds: Deeds, { verb, room, index }: Step): boolean {
  if (verb !== 'use') return false;
  return usedUpBy(itemAt(usesOf(deeds, room), index)).some((item) => purposesOf(deeds.world).get(item) !== 1);
}

/** The same deeds, in a world where nothing more is ever used up. */
function withoutUsingUp(deeds: Deeds): Deeds {
  const { world } = deeds;
  const keep = (use: Use, room: number, index: number): Use =>
    isDone(deeds, { verb: 'use', room, index }) ? use : { ...use, consumes: false, consumesOther: false };
  if (!world.rooms.some(({ uses }) => uses?.some((use) => usedUpBy(use).length > 0))) return deeds;
  const rooms = world.rooms.map((each, room) =>
    each.uses ? { ...each, uses: each.uses.map((use, index) => keep(use, room, index)) } : each,
  );
  return { ...deeds, world: { ...world, rooms } };
}

/** What a player has done, and where they stand. */
export interface Position {
  readonly deeds: Deeds;
  readonly here: number;
}

/** A position, and where the player can go from it. */
export interface SearchNode extends Position {
  readonly routes: Routes;
  /** The rooms that they can come back from. */
  readonly region: ReadonlySet<number>;
}

/** What cannot be undone: using up an item that has another purpose, or leaving the region. */
export type Commitment = Step | ExitRef;

export const startOf = (world: World): Position => ({ deeds: { world, carried: [] }, here: world.start });

/** The room in which the game is won. Any will do for `collect`. */
export const finishOf = ({ win, goal, villain }: World): number | undefined =>
  win === 'collect' ? undefined : win === 'reach' ? goal : villain?.room;

/** Whether all that is left is to walk to the finish. */
export function canFinish({ deeds, routes }: Pick<SearchNode, 'deeds' | 'routes'>): boolean {
  const finish = finishOf(deeds.world);
  return (finish === undefined || routes.has(finish)) && hasEverything(deeds);
}

/** The rules take about this many units to go through a room's item, exit or step. */
const UNITS_A_THING = 2;

/** The steps that can be taken in some rooms. */
function stepsAmong(deeds: Deeds, rooms: Iterable<number>, budget: Budget): Step[] {
  const { world, examined = [], used = [] } = deeds;
  return [...rooms].flatMap((room) => {
    const { items, exits, scenery = [], uses = [] } = itemAt(world.rooms, room);
    const steps = scenery.length + uses.length + combinationsOf(world).length;
    if (room === world.villain?.room || items.length + steps === 0) return [];
    budget.spend(
      UNITS_A_THING * (items.length + 1) * (steps + 1) +
        (steps * (exits.length + examined.length + used.length)) / 20,
    );
    return possibleSteps(deeds, room);
  });
}

/** Takes some steps together. A combination is offered in every room, but can be made only once. */
const takeAll = (deeds: Deeds, steps: readonly Step[]): Deeds =>
  uniqBy(steps, (step) => (step.at === undefined ? step : step.index)).reduce(takeStep, deeds);

function survey({ deeds, here }: Position, budget: Budget): Routes {
  const routes = routesFrom(deeds, here);
  budget.spend(routes.size + deeds.carried.length * UNITS_A_THING);
  return routes;
}

export const isSafeAndUseful = (deeds: Deeds, step: Step): boolean =>
  !isRisky(deeds, step) && isUseful(deeds, step);

/** Takes every safe step in the region, round after round as it grows. Gives the stage before each round, and the last. */
export function playSafely({ deeds, here }: Position, budget: Budget): SearchNode[] {
  const stages: SearchNode[] = [];
  for (let now = deeds; ; ) {
    const routes = survey({ deeds: now, here }, budget);
    const stage = { deeds: now, here, routes, region: regionAround(now, here, routes) };
    stages.push(stage);
    const steps = stepsAmong(now, stage.region, budget).filter((step) => isSafeAndUseful(stage.deeds, step));
    if (steps.length === 0 || canFinish(stage)) return stages;
    now = takeAll(now, steps);
  }
}

/** Every choice, wise or not, but that of walking in on the villain. */
export function choicesAt({ deeds, region }: SearchNode, budget: Budget): Commitment[] {
  const { world } = deeds;
  const leaves = ({ to }: ExitRef): boolean => !region.has(to) && to !== world.villain?.room;
  const waysOut = [...region].flatMap((room) => itemAt(passagesOf(world), room).filter(leaves));
  return [
    ...stepsAmong(deeds, region, budget).filter((step) => isRisky(deeds, step)),
    ...waysOut.filter((passage) => isOpen(deeds, passage)),
  ];
}

export const choose = ({ deeds }: Position, choice: Commitment): Position =>
  'verb' in choice
    ? { deeds: takeStep(deeds, choice), here: choice.at ?? choice.room }
    : { deeds, here: choice.to };

/** All that could be done and reached if nothing were used up and every exit led back. No real player does better. */
export type Outlook = Pick<SearchNode, 'deeds' | 'routes'>;

export function outlookFrom({ deeds, here }: Position, budget: Budget): Outlook {
  budget.spend(deeds.world.rooms.length * UNITS_A_THING);
  for (let now = withoutUsingUp(deeds); ; ) {
    const outlook = { deeds: now, routes: survey({ deeds: now, here }, budget) };
    const steps = stepsAmong(now, outlook.routes.keys(), budget).filter((step) =>
      isUseful(outlook.deeds, step),
    );
    if (steps.length === 0) return outlook;
    now = takeAll(now, steps);
  }
}
