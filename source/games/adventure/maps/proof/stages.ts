// Plays a world as far as it goes without a choice that cannot be undone, and lists those choices.
import { itemAt } from '../../../../util/lists.ts';
import { type Deeds, hasEverything, type Step, takeStep } from '../../rules/puzzles.ts';
import type { World } from '../../rules/world.ts';
import type { Budget } from './budget.ts';
import { isOpen, type Passage, passagesOf, type Routes, regionAround, routesFrom } from './passages.ts';
import { isRisky, isUseful, possibleSteps, withoutUsingUp } from './steps.ts';

/** What a player has done, and where they stand. */
export interface Position {
  readonly deeds: Deeds;
  readonly here: number;
}

/** A position, and where the player can go from it. */
export interface Stage extends Position {
  readonly routes: Routes;
  /** The rooms that they can come back from. */
  readonly region: ReadonlySet<number>;
}

/** What cannot be undone: using up an item that has another purpose, or leaving the region. */
export type Choice = Step | Passage;

export const startOf = (world: World): Position => ({ deeds: { world, carried: [] }, here: world.start });

/** The room in which the game is won. Any will do for `collect`. */
export const finishOf = ({ win, goal, villain }: World): number | undefined =>
  win === 'collect' ? undefined : win === 'reach' ? goal : villain?.room;

/** Whether all that is left is to walk to the finish. */
export function canFinish({ deeds, routes }: Pick<Stage, 'deeds' | 'routes'>): boolean {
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
    const steps = scenery.length + uses.length;
    if (room === world.villain?.room || items.length + steps === 0) return [];
    budget.spend(
      UNITS_A_THING * (items.length + 1) * (steps + 1) +
        (steps * (exits.length + examined.length + used.length)) / 20,
    );
    return possibleSteps(deeds, room);
  });
}

function survey({ deeds, here }: Position, budget: Budget): Routes {
  const routes = routesFrom(deeds, here);
  budget.spend(routes.size + deeds.carried.length * UNITS_A_THING);
  return routes;
}

const isSafeAndUseful = (deeds: Deeds, step: Step): boolean => !isRisky(deeds, step) && isUseful(deeds, step);

/** Takes every safe step in the region, round after round as it grows. Gives the stage before each round, and the last. */
export function playSafely({ deeds, here }: Position, budget: Budget): Stage[] {
  const stages: Stage[] = [];
  for (let now = deeds; ; ) {
    const routes = survey({ deeds: now, here }, budget);
    const stage = { deeds: now, here, routes, region: regionAround(now, here, routes) };
    stages.push(stage);
    const steps = stepsAmong(now, stage.region, budget).filter((step) => isSafeAndUseful(stage.deeds, step));
    if (steps.length === 0 || canFinish(stage)) return stages;
    now = steps.reduce(takeStep, now);
  }
}

/** Every choice, wise or not, but that of walking in on the villain. */
export function choicesAt({ deeds, region }: Stage, budget: Budget): Choice[] {
  const { world } = deeds;
  const leaves = ({ to }: Passage): boolean => !region.has(to) && to !== world.villain?.room;
  const waysOut = [...region].flatMap((room) => itemAt(passagesOf(world), room).filter(leaves));
  return [
    ...stepsAmong(deeds, region, budget).filter((step) => isRisky(deeds, step)),
    ...waysOut.filter((passage) => isOpen(deeds, passage)),
  ];
}

export const choose = ({ deeds }: Position, choice: Choice): Position =>
  'verb' in choice ? { deeds: takeStep(deeds, choice), here: choice.room } : { deeds, here: choice.to };

/** All that could be done and reached if nothing were used up and every exit led back. No real player does better. */
export type Outlook = Pick<Stage, 'deeds' | 'routes'>;

export function outlookFrom({ deeds, here }: Position, budget: Budget): Outlook {
  budget.spend(deeds.world.rooms.length * UNITS_A_THING);
  for (let now = withoutUsingUp(deeds); ; ) {
    const outlook = { deeds: now, routes: survey({ deeds: now, here }, budget) };
    const steps = stepsAmong(now, outlook.routes.keys(), budget).filter((step) =>
      isUseful(outlook.deeds, step),
    );
    if (steps.length === 0) return outlook;
    now = steps.reduce(takeStep, now);
  }
}
