// Says why a puzzle world cannot be won. From each thing out of reach, it follows what that needs, and what that
// needs in turn, to the root: a circle, such as a key behind its own door, or something that is not there at all.

import { uniqBy } from 'es-toolkit';
import { itemAt } from '../../../../util/lists.ts';
import { quote } from '../../../../util/text.ts';
import { canSee, combinationsOf, inventoryOf, isDone, obstacleAt } from '../../rules/puzzles.ts';
import { itemNameAt, itemNamed, type World } from '../../rules/world.ts';
import { isLinkedToStart } from '../routes.ts';
import { type ExitRef, exitAt, passagesInto } from './passages.ts';
import { type DeadEnd, search } from './search.ts';
import {
  type Commitment,
  choicesAt,
  choose,
  finishOf,
  type Outlook,
  playSafely,
  startOf,
  withinBudget,
} from './stages.ts';

/** Following every target of a vast world would be slow, and most share a root. */
const MAX_TARGETS = 20;
const MAX_LINKS_TOLD = 4;

/** Why one target is out of reach. */
interface Link extends Finding {
  /** What it waits for, if that is in the world. */
  readonly next?: Target | undefined;
  /** What to say instead if it waits for itself. */
  readonly ifCircular?: string;
}

const allItems = ({ rooms }: World): (Required<Target> & { name: string })[] =>
  rooms.flatMap(({ items }, room) => items.map((name, item) => ({ room, item, name })));

/** What a win needs that the outlook lacks. */
function targetsMissed({ deeds, routes }: Outlook): Target[] {
  const { world } = deeds;
  const items = allItems(world).filter(
    ({ room, item, name }) =>
      !itemNamed(world, name).optional && !isDone(deeds, { verb: 'get', room, index: item }),
  );
  const finish = finishOf(world);
  return finish === undefined || routes.has(finish) ? items : [...items, { room: finish }];
}

/** The last passage that bars the way to a room, found by searching back from it. */
function barrierBefore({ deeds, routes }: Outlook, room: number): ExitRef | undefined {
  const behind = new Set([room]);
  for (const each of behind) {
    for (const passage of passagesInto(deeds.world)[each] ?? []) {
      if (routes.has(passage.room)) return passage;
      behind.add(passage.room);
    }
  }
  return undefined;
}

/** Why no route leads to a room, and what to do about it. */
export const whyCutOff = (world: World, room: number): string =>
  world.villain && isLinkedToStart(world, room)
    ? `is behind the villain in ${nameOf(world, world.villain.room)}; add a way round`
    : 'cannot be reached from the start; add a link to it';

function linkFrom(outlook: Outlook, target: Target): Link {
  const { deeds, routes } = outlook;
  const { world } = deeds;
  const { room, item } = target;
  const subject = describeTarget(world, target);

  function needsItem(clause: string, name: string): Pick<Link, 'message' | 'next'> {
    const next = allItems(world).find((each) => each.name === name);
    return { next, message: `${clause} ${quote(name)}${next ? '' : ', which is in no room; add it to one'}` };
  }
  function needsLight(clause: string): Pick<Link, 'message' | 'next'> {
    const next = allItems(world).find(({ name }) => itemNamed(world, name).light);
    const lack = ', and no room has a light; give an item "light": true';
    return { next, message: next ? `${clause} without ${quote(next.name)}` : clause + lack };
  }

  const combination = combinationsOf(world).find(({ step, gives }) => step.room === room && gives === item);
  if (combination) {
    const lacking = inventoryOf(deeds).includes(combination.item) ? combination.with : combination.item;
    return { room, ...needsItem(`${subject} is made from`, lacking) };
  }
  if (item !== undefined && room === world.villain?.room)
    return { room, message: `${subject} can never be taken, as that is the villain's room; move it` };
  if (routes.has(room)) {
    const ifCircular = `${subject} is a light that lies in the dark, with no other to find it by; move it`;
    if (!canSee(deeds, room)) return { room, ifCircular, ...needsLight(`${subject} is in the dark`) };
    const use = itemAt(world.rooms, room).uses?.find(({ gives }) => gives === item);
    return { room, ...needsItem(`${subject} is got by using`, use?.item ?? '') };
  }

  const barrier = barrierBefore(outlook, room);
  if (!barrier) return { room, message: `${subject} ${whyCutOff(world, room)}` };
  const { uses = [] } = itemAt(world.rooms, barrier.room);
  const door = describePassage(world, barrier);
  const behind = `${subject} is behind ${door}, which`;
  const place = { room: barrier.room, exit: barrier.exit };
  const ifCircular = `${subject} is behind its own door, ${door}; move it to this side`;
  if (obstacleAt(deeds, barrier.room, barrier.exit) === 'locked')
    return { ...place, ifCircular, ...needsItem(`${behind} needs`, exitAt(world, barrier).needs ?? '') };
  if (!canSee(deeds, barrier.room))
    return { ...place, ...needsLight(`${behind} cannot be opened in the dark`) };
  const use = uses.find(({ opens }) => opens === barrier.exit);
  return { ...place, ifCircular, ...needsItem(`${behind} is opened by using`, use?.item ?? '') };
}

/** The finding at the root of a target's chain, with a key that is the same from wherever that root is met. */
function rootCause(outlook: Outlook, target: Target): { key: string; finding: Finding } {
  const keys: string[] = [];
  const links: Link[] = [];
  for (let next: Target | undefined = target; next; next = links.at(-1)?.next) {
    const key = `${next.room}.${next.item}`;
    const first = keys.indexOf(key);
    if (first >= 0)
      return { key: keys.slice(first).sort().join(), finding: describeCircle(links.slice(first)) };
    keys.push(key);
    links.push(linkFrom(outlook, next));
  }
  const finding = itemAt(links, links.length - 1);
  return { key: finding.message, finding };
}

function describeCircle(links: readonly Link[]): Finding {
  const first = itemAt(links, 0);
  if (links.length === 1)
    return { ...first, message: first.ifCircular ?? `${first.message} itself; move it` };
  const told = links.slice(0, MAX_LINKS_TOLD).map(({ message }) => message);
  const more = links.length > told.length ? ', and so on round' : '';
  return { ...first, message: `${told.join(', and ')}${more}; move one of them` };
}

export function causesOf(world: World, { choice, outlook }: DeadEnd): Finding[] {
  const missed = targetsMissed(outlook).slice(0, MAX_TARGETS);
  if (!choice) {
    const causes = missed.map((target) => rootCause(outlook, target));
    return uniqBy(causes, ({ key }) => key).map(({ finding }) => finding);
  }
  const lost = describeTarget(world, itemAt(missed, 0));
  const remedy = 'verb' in choice ? 'add another, or do not use it up' : 'add a way back';
  const tell = (deed: string): string =>
    `no order of play wins: at best, ${deed} puts ${lost} out of reach; ${remedy}`;
  return [findingAt(world, choice, tell)];
}

// Finds where a player of a winnable world can get stuck: it follows the winning line, and tries each choice that is
// on offer along it. Every trap that it finds is real, but it may miss some.

/** This runs whenever a world is opened, and only for warnings, so it gets a small part of what the proof does. */
const TRAPS_BUDGET = 300_000;

export function trapsAlong(world: World, winning: readonly Commitment[]): Finding[] {
  const traps = new Map<string, Finding>();
  withinBudget(TRAPS_BUDGET, (budget) => {
    let position = startOf(world);
    for (const next of [...winning, undefined]) {
      for (const stage of playSafely(position, budget)) {
        position = stage;
        for (const choice of choicesAt(stage, budget)) {
          const key = JSON.stringify({ ...choice, at: undefined });
          const verdict = traps.has(key) ? undefined : search(choose(stage, choice), budget);
          if (verdict?.kind !== 'lost') continue;
          const lost = describeTarget(world, itemAt(targetsMissed(verdict.deadEnd.outlook), 0));
          const tell = (deed: string): string =>
            `a player can get stuck: ${deed} can put ${lost} out of reach`;
          traps.set(key, findingAt(world, choice, tell));
        }
      }
      if (next) position = choose(position, next);
    }
  });
  return [...traps.values()];
}

// How the findings of `check` name the parts of a world.

/** A mistake in a world, and the room to point at. */
export interface Finding {
  readonly message: string;
  readonly room: number;
  /** The index among that room's exits, if one of them is at fault. */
  readonly exit?: number;
}

/** What a win needs: one of a room's items, or with no `item`, to get there. */
interface Target {
  readonly room: number;
  readonly item?: number;
}

export const nameOf = (world: World, room: number): string => quote(itemAt(world.rooms, room).name);

/** `"Rope" in "Loft"`, or `the goal "Jetty"` */
function describeTarget(world: World, { room, item }: Target): string {
  if (item !== undefined) {
    const isMade = combinationsOf(world).some(({ step, gives }) => step.room === room && gives === item);
    return quote(itemNameAt(world, room, item)) + (isMade ? '' : ` in ${nameOf(world, room)}`);
  }
  return world.win === 'reach' ? `the goal ${nameOf(world, room)}` : `the villain in ${nameOf(world, room)}`;
}

/** `the link north from "Hall"` */
const describePassage = (world: World, passage: ExitRef): string =>
  `the link ${exitAt(world, passage).way} from ${nameOf(world, passage.room)}`;

/** Points at a choice, with a message made from such words as `using up "Coin" in "Well"`. */
function findingAt(world: World, choice: Commitment, message: (deed: string) => string): Finding {
  const { room } = choice;
  if (!('verb' in choice))
    return { room, exit: choice.exit, message: message(`taking ${describePassage(world, choice)}`) };
  const { uses = [], scenery = [] } = itemAt(world.rooms, room);
  const { item, on, with: other } = itemAt(uses, choice.index);
  if (other !== undefined) return { room, message: message(`combining ${quote(item)} with ${quote(other)}`) };
  const target = on === undefined ? '' : ` on ${quote(itemAt(scenery, on).name)}`;
  return { room, message: message(`using up ${quote(item)}${target} in ${nameOf(world, room)}`) };
}
