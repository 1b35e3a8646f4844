// Checks a finished world: whether it can be won, and whether it has slips that deserve a warning.
// Distances settle that for a plain world. One with puzzles takes the search in proof/.

import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { formatList, quote } from '../../../../util/text.ts';
import { hasPuzzles, itemCount, type World } from '../../rules/world.ts';
import { causesOf, type Finding, nameOf, trapsAlong, whyCutOff } from '../proof/causes.ts';
import { verdictOn } from '../proof/search.ts';
import { canReach, isLinkedToStart, itemRooms, itemRoomsByReach } from '../routes.ts';

const MAX_ITEMS_NAMED = 5;

/** Why a world cannot be won. The list is empty if it can. */
export const whyUnwinnable = memoizeWeak((world: World): Finding[] => {
  const { start, villain } = world;
  if (start === villain?.room) {
    const message = `the start, ${nameOf(world, start)}, is the villain's room; move one of them`;
    return [{ room: start, message }];
  }
  if (world.win === 'collect' && itemRooms(world).length === 0)
    return [{ room: start, message: 'no room has an item to collect; give some an "item"' }];
  if (hasPuzzles(world)) return whyPuzzlesUnwinnable(world);

  const outOfReach = itemsOutOfReach(world);
  return outOfReach.length > 0 ? outOfReach : whyNoRouteTakesAll(world);
});

function whyPuzzlesUnwinnable(world: World): Finding[] {
  const { start, win, goal } = world;
  if (itemCount(world) === 0 && (win === 'collect' || (win === 'reach' && goal === start))) {
    const message =
      win === 'collect'
        ? 'every item is optional, so there is nothing to collect'
        : 'the start is the goal, and there is nothing to find';
    return [{ room: start, message: `${message}; add an item that is not optional` }];
  }
  const verdict = verdictOn(world);
  return verdict?.kind === 'lost' ? causesOf(world, verdict.deadEnd) : [];
}

/** One-way exits are part of a puzzle, so they get a warning only if they can trap a player. */
function puzzleMistakes(world: World): Finding[] {
  if (whyUnwinnable(world).length > 0) return [];
  const verdict = verdictOn(world);
  if (verdict?.kind !== 'won') {
    const message =
      'the search gave up, with too much to try, so it is not proved that this world can be won';
    return [{ room: world.start, message }];
  }
  const cutOff = [...world.rooms.keys()].filter((room) => !canReach(world, world.start, room));
  return [...cutOff.map((room) => unreachableRoom(world, room)), ...trapsAlong(world, verdict.choices)];
}

function unreachableRoom(world: World, room: number): Finding {
  const why = isLinkedToStart(world, room)
    ? 'can be reached only through the villain'
    : 'cannot be reached from the start';
  return { room, message: `${nameOf(world, room)} ${why}` };
}

/** What does not stop a win, but is probably not what the author meant. */
export function likelyMistakes(world: World): Finding[] {
  if (hasPuzzles(world)) return puzzleMistakes(world);
  const goals =
    world.win === 'confront' && world.villain ? [...itemRooms(world), world.villain.room] : itemRooms(world);
  return world.rooms.flatMap(({ items }, room): Finding[] => {
    if (canReach(world, world.start, room)) return oneWayExits(world, room, goals);
    // An item out of reach is an error, which `whyUnwinnable` reports.
    return items.length > 0 ? [] : [unreachableRoom(world, room)];
  });
}

function itemsOutOfReach(world: World): Finding[] {
  const { start, villain } = world;
  function whyOutOfReach(room: number): string | undefined {
    if (room === villain?.room) return "can never be taken, as that is the villain's room; move it";
    return canReach(world, start, room) ? undefined : whyCutOff(world, room);
  }
  return itemRooms(world).flatMap((room) => {
    const why = whyOutOfReach(room);
    return why ? { room, message: `${describeGoal(world, room)} ${why}` } : [];
  });
}

/** Each item can be reached, but one-way exits may still keep any one route from taking them all. */
function whyNoRouteTakesAll(world: World): Finding[] {
  let previous = world.start;
  for (const { room } of itemRoomsByReach(world)) {
    if (!canReach(world, previous, room)) {
      const pair = `${nameOf(world, previous)} and ${nameOf(world, room)}`;
      const message = `${pair} both hold items, but neither can be reached from the other; add a way back`;
      return [{ room, message }];
    }
    previous = room;
  }

  if (world.win === 'collect' || !world.villain || canReach(world, previous, world.villain.room)) return [];
  const villain = `the villain in ${nameOf(world, world.villain.room)}`;
  return [
    { room: previous, message: `${villain} cannot be reached from ${nameOf(world, previous)}; add a link` },
  ];
}

/** The exits from a room that have no exit straight back. `goals` are the rooms that a winner must visit. */
function oneWayExits(world: World, room: number, goals: readonly number[]): Finding[] {
  const { rooms, villain } = world;
  // Play ends in the villain's room, so exits into it and out of it need no way back.
  if (room === villain?.room) return [];

  return itemAt(rooms, room).exits.flatMap(({ way, to }, exit) => {
    const hasWayBack = itemAt(rooms, to).exits.some((back) => back.to === room);
    if (hasWayBack || to === villain?.room) return [];

    const isLeftBehind = (goal: number): boolean => canReach(world, room, goal) && !canReach(world, to, goal);
    const lostGoal = canReach(world, to, room) ? undefined : goals.find(isLeftBehind);
    const risk =
      lostGoal === undefined ? '' : `, and strands a player who still needs ${describeGoal(world, lostGoal)}`;
    const link = `${way} from ${nameOf(world, room)} to ${nameOf(world, to)}`;
    return { room, exit, message: `the link ${link} has no way back${risk}` };
  });
}

/** What a player goes to a room for: `"Rope" in "Loft"`, or `the villain in "Crypt"`. */
function describeGoal(world: World, room: number): string {
  const items = itemAt(world.rooms, room).items.slice(0, MAX_ITEMS_NAMED).map(quote);
  const goal = items.length > 0 ? formatList(items, 'and') : 'the villain';
  return `${goal} in ${nameOf(world, room)}`;
}
