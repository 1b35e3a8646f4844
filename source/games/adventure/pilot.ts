import type { Advice, Pilot, WalkStep } from '../../engine/pilot.ts';
import { capitalise, foldText, formatList } from '../../util/text.ts';
import { getCommand, goCommand, PHRASES, parseCommand } from './commands.ts';
import { type AdventureKnowledge, isReady, type KnownExit, type KnownRoom } from './knowledge.ts';
import { the } from './world.ts';

/** The nearest room that passes a test, by exits already taken, and the first exit on the way there. */
function nearest(
  { here, rooms }: AdventureKnowledge,
  isGoal: (room: KnownRoom) => boolean,
): { room: KnownRoom; first: KnownExit | undefined } | undefined {
  const firstExit = new Map<number, KnownExit | undefined>([[here.id, undefined]]);
  for (const [id, first] of firstExit) {
    const room = rooms.get(id);
    if (!room) continue;
    if (isGoal(room)) return { room, first };
    for (const exit of room.exits) {
      if (exit.to !== undefined && !exit.danger && !firstExit.has(exit.to))
        firstExit.set(exit.to, first ?? exit);
    }
  }
  return undefined;
}

/** The next move toward the nearest exit of some kind, and through it. */
function towardExit(knowledge: AdventureKnowledge, wanted: (exit: KnownExit) => boolean): string | undefined {
  const found = nearest(knowledge, ({ exits }) => exits.some(wanted));
  const exit = found?.first ?? found?.room.exits.find(wanted);
  return exit && goCommand(exit.way);
}

const isUntried = ({ to, danger }: KnownExit): boolean => to === undefined && !danger;

function advise(knowledge: AdventureKnowledge): Advice {
  const [item] = knowledge.here.items;
  if (item !== undefined) return { command: getCommand(item), reason: `you need ${the(item)}` };
  const toItem = nearest(knowledge, ({ items }) => items.length > 0);
  if (toItem?.first)
    return { command: goCommand(toItem.first.way), reason: `you left something in ${the(toItem.room.name)}` };
  const toVillain = isReady(knowledge) && towardExit(knowledge, ({ danger }) => danger);
  if (toVillain) return { command: toVillain, reason: `you are ready to face ${the(knowledge.villain)}` };
  const onward = towardExit(knowledge, isUntried);
  return onward
    ? { command: onward, reason: 'it leads to an exit you have not tried' }
    : { command: 'quit', reason: 'you are stranded, with no way to the rest' };
}

function travel(knowledge: AdventureKnowledge, place: string): WalkStep {
  if (place === '') return { stop: 'say where: travel, then the name of a room' };
  const known = [...knowledge.rooms.values()];
  const exact = known.filter(({ name }) => [foldText(name), foldText(the(name))].includes(place));
  const matches = exact.length > 0 ? exact : known.filter(({ name }) => foldText(name).includes(place));
  const [target] = matches;
  if (!target) return { stop: `you know no room called ${place}` };
  if (exact.length === 0 && matches.length > 1) {
    return {
      stop: `that could be ${formatList(
        matches.slice(0, 4).map(({ name }) => the(name)),
        'or',
      )}`,
    };
  }
  const found = nearest(knowledge, ({ id }) => id === target.id);
  if (found?.first) return { command: goCommand(found.first.way) };
  return { stop: found ? `you are in ${the(target.name)}` : `you know no way to ${the(target.name)}` };
}

export const pilot: Pilot<AdventureKnowledge> = {
  advise,
  travel,

  explore(knowledge) {
    const command = towardExit(knowledge, isUntried);
    return command ? { command } : { stop: 'there is nothing left to explore safely' };
  },

  discovery(before, { here, villain }) {
    if (before.rooms.has(here.id)) return undefined;
    if (here.items.length > 0) return `you see ${formatList(here.items.map(the), 'and')}`;
    return here.exits.some(({ danger }) => danger) ? `${the(villain)} is next door` : undefined;
  },

  caution(knowledge, line) {
    const { exits } = knowledge.here;
    const command = parseCommand(
      line,
      exits.map(({ way }) => way),
    );
    if (command.verb === 'quit') return { question: 'Quitting ends the adventure as a loss.', quits: true };
    const fatal =
      command.verb === 'go' &&
      !isReady(knowledge) &&
      exits.some(({ way, danger }) => danger && way === command.way);
    const question = `${capitalise(the(knowledge.villain))} is in there, and you have ${knowledge.inventory.length} of ${knowledge.total} items.`;
    return fatal ? { question, quits: false } : undefined;
  },

  completions: ({ here, rooms }) => [
    ...here.exits.map(({ way }) => goCommand(way)),
    ...here.items.map((item) => `get ${item}`),
    ...PHRASES,
    ...[...rooms.values()].map(({ name }) => `travel ${name}`),
  ],
};
