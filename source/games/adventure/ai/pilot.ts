// The adventure's autopilot, walks and warnings. They plan only along exits whose far end the player knows.
import type { Place } from '../../../engine/events.ts';
import type { Advice, Caution, Pilot, WalkStep } from '../../../engine/pilot.ts';
import { capitalise, foldText, formatList } from '../../../util/text.ts';
import { getCommand, goCommand, PHRASES, parseCommand } from '../rules/commands.ts';
import { the } from '../rules/world.ts';
import { type AdventureKnowledge, isReady, type KnownExit, type KnownRoom } from '../view/knowledge.ts';

/** How many rooms to name when what the player typed fits several. */
const MOST_ROOMS_SUGGESTED = 4;

/** Long enough to read a room's name. */
const WALK_PACE_MS = 350;

interface FoundRoom {
  readonly room: KnownRoom;
  /** The exit to take from the player's room, or undefined if they are already there. */
  readonly firstExit: KnownExit | undefined;
  /** The room before this one on the way. */
  readonly previous?: FoundRoom;
}

const isSafeAndUntried = ({ to, leadsToVillain }: KnownExit): boolean => to === undefined && !leadsToVillain;

/** A breadth-first search that keeps out of the villain's room. */
function nearestRoom(
  { here, rooms }: AdventureKnowledge,
  isGoal: (room: KnownRoom) => boolean,
): FoundRoom | undefined {
  // This is also the queue: a loop over a Map goes on to the entries added during it.
  const reached = new Map<number, FoundRoom>([[here.id, { room: here, firstExit: undefined }]]);
  for (const found of reached.values()) {
    if (isGoal(found.room)) return found;
    for (const exit of found.room.exits) {
      const room = exit.to === undefined ? undefined : rooms.get(exit.to);
      if (!room || exit.leadsToVillain || reached.has(room.id)) continue;
      reached.set(room.id, { room, firstExit: found.firstExit ?? exit, previous: found });
    }
  }
  return undefined;
}

/** The next command on the way to the nearest exit of some kind, and then through it. */
function commandToward(
  knowledge: AdventureKnowledge,
  isGoal: (exit: KnownExit) => boolean,
): string | undefined {
  const found = nearestRoom(knowledge, ({ exits }) => exits.some(isGoal));
  const exit = found?.firstExit ?? found?.room.exits.find(isGoal);
  return exit && goCommand(exit.way);
}

/** The next command toward winning, unless the player is stranded. */
function nextMove(knowledge: AdventureKnowledge): Advice | undefined {
  const [item] = knowledge.here.items;
  if (item !== undefined) return { command: getCommand(item), reason: `you need ${the(item)}` };

  const withItem = nearestRoom(knowledge, ({ items }) => items.length > 0);
  if (withItem?.firstExit) {
    const reason = `you left something in ${the(withItem.room.name)}`;
    return { command: goCommand(withItem.firstExit.way), reason };
  }

  const toVillain = isReady(knowledge) ? commandToward(knowledge, (exit) => exit.leadsToVillain) : undefined;
  if (toVillain) return { command: toVillain, reason: `you are ready to face ${the(knowledge.villain)}` };

  const toUntried = commandToward(knowledge, isSafeAndUntried);
  return toUntried ? { command: toUntried, reason: 'it leads to an exit you have not tried' } : undefined;
}

const STRANDED = 'you are stranded, with no way to the rest';

const advise = (knowledge: AdventureKnowledge): Advice =>
  nextMove(knowledge) ?? { command: 'quit', reason: STRANDED };

function onward(knowledge: AdventureKnowledge): WalkStep {
  const move = nextMove(knowledge);
  return move ? { command: move.command } : { stop: STRANDED };
}

function explore(knowledge: AdventureKnowledge): WalkStep {
  const command = commandToward(knowledge, isSafeAndUntried);
  return command ? { command } : { stop: 'there is nothing left to explore safely' };
}

/** The known room with this whole name, or else all those with it as part of their name. */
function roomsCalled({ rooms }: AdventureKnowledge, typed: string): KnownRoom[] {
  const known = [...rooms.values()];
  const exact = known.find(({ name }) => foldText(name) === typed || foldText(the(name)) === typed);
  return exact ? [exact] : known.filter(({ name }) => foldText(name).includes(typed));
}

function travel(knowledge: AdventureKnowledge, place: string): WalkStep {
  if (place === '') return { stop: 'say where: travel, then the name of a room' };
  const matches = roomsCalled(knowledge, place);
  const [target] = matches;
  if (!target) return { stop: `you know no room called ${place}` };
  if (matches.length > 1) {
    const names = matches.slice(0, MOST_ROOMS_SUGGESTED).map(({ name }) => the(name));
    return { stop: `that could be ${formatList(names, 'or')}` };
  }
  return stepToward(knowledge, target);
}

const roomAt = ({ rooms }: AdventureKnowledge, place: Place): KnownRoom | undefined =>
  'room' in place ? rooms.get(place.room) : undefined;

function goTo(knowledge: AdventureKnowledge, place: Place): WalkStep {
  const target = roomAt(knowledge, place);
  return target ? stepToward(knowledge, target) : { stop: 'you know no such room' };
}

function routeTo(knowledge: AdventureKnowledge, place: Place): Place[] {
  const target = roomAt(knowledge, place);
  const route: Place[] = [];
  for (
    let found = nearestRoom(knowledge, ({ id }) => id === target?.id);
    found?.previous;
    found = found.previous
  ) {
    route.push({ room: found.room.id });
  }
  return route.reverse();
}

function stepToward(knowledge: AdventureKnowledge, target: KnownRoom): WalkStep {
  const found = nearestRoom(knowledge, ({ id }) => id === target.id);
  if (!found) return { stop: `you know no way to ${the(target.name)}` };
  return found.firstExit
    ? { command: goCommand(found.firstExit.way) }
    : { stop: `you are in ${the(target.name)}` };
}

function discovery(before: AdventureKnowledge, { here, villain }: AdventureKnowledge): string | undefined {
  if (before.rooms.has(here.id)) return undefined;
  if (here.items.length > 0) return `you see ${formatList(here.items.map(the), 'and')}`;
  return here.exits.some((exit) => exit.leadsToVillain) ? `${the(villain)} is next door` : undefined;
}

const isBesideVillain = ({ exits }: KnownRoom): boolean => exits.some((exit) => exit.leadsToVillain);

function news(before: AdventureKnowledge, after: AdventureKnowledge): string | undefined {
  const villain = the(after.villain);
  if (isReady(after) && !isReady(before)) return `you have all that you need to face ${villain}`;
  const findsLair = isBesideVillain(after.here) && ![...before.rooms.values()].some(isBesideVillain);
  return findsLair ? `${villain} is next door` : undefined;
}

function caution(knowledge: AdventureKnowledge, line: string): Caution | undefined {
  const { here, villain, inventory, totalItems } = knowledge;
  const command = parseCommand(line, here.exits);
  if (command.verb === 'quit') return { question: 'Quitting ends the adventure as a loss.', quits: true };
  const meetsVillain =
    command.verb === 'go' && here.exits.some((exit) => exit.way === command.way && exit.leadsToVillain);
  if (!meetsVillain || isReady(knowledge)) return undefined;
  const collected = `${inventory.length} of ${totalItems} items`;
  return { question: `${capitalise(the(villain))} is in there, and you have ${collected}.`, quits: false };
}

const completions = ({ here, rooms }: AdventureKnowledge): string[] => [
  ...here.exits.map(({ way }) => goCommand(way)),
  ...here.items.map((item) => `get ${item}`),
  ...PHRASES,
  ...[...rooms.values()].map(({ name }) => `travel ${name}`),
];

export const pilot: Pilot<AdventureKnowledge> = {
  advise,
  onward,
  goTo,
  explore,
  travel,
  routeTo,
  discovery,
  news,
  walkPaceMs: WALK_PACE_MS,
  claims: ({ here }, line) => here.exits.some(({ way }) => foldText(way) === foldText(line)),
  caution,
  completions,
};
