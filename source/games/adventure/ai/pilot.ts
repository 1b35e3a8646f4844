// How the adventure helps its player: what stops a walk, what to warn of, and what Tab completes.
import { uniq } from 'es-toolkit';
import type { Caution, Pilot } from '../../../engine/pilot.ts';
import { capitalise, foldText, formatList } from '../../../util/text.ts';
import { examineCommand, goCommand, PHRASES, parseCommand, useCommand } from '../rules/commands.ts';
import { the } from '../rules/world.ts';
import { type AdventureKnowledge, canFaceVillain, isReady, type KnownRoom } from '../view/knowledge.ts';
import { advise } from './autopilot.ts';
import { explore, goTo, onward, routeTo, travel } from './walks.ts';

/** Long enough to read a room's name. */
const WALK_PACE_MS = 350;

/** A walk stops in a new room that may hold a puzzle, so that the player can read it. */
function puzzleFound(before: AdventureKnowledge, { here }: AdventureKnowledge): string | undefined {
  if (before.rooms.has(here.id)) return undefined;
  if (here.isDark) return 'it is dark here';
  return here.scenery.length > 0 ? 'there is something to examine here' : undefined;
}

function discovery(before: AdventureKnowledge, after: AdventureKnowledge): string | undefined {
  const { here, theVillain } = after;
  if (before.rooms.has(here.id)) return undefined;
  if (here.items.length > 0) return `you see ${formatList(here.items.map(the), 'and')}`;
  return here.exits.some((exit) => exit.leadsToVillain)
    ? `${theVillain} is next door`
    : puzzleFound(before, after);
}

const isBesideVillain = ({ exits }: KnownRoom): boolean => exits.some((exit) => exit.leadsToVillain);

function news(before: AdventureKnowledge, after: AdventureKnowledge): string | undefined {
  const villain = after.theVillain;
  if (isReady(after) && !isReady(before))
    return `you have all that you need to ${after.goal ? `reach ${the(after.goal.name)}` : `face ${villain}`}`;
  const findsLair = isBesideVillain(after.here) && ![...before.rooms.values()].some(isBesideVillain);
  return findsLair ? `${villain} is next door` : puzzleFound(before, after);
}

function caution(knowledge: AdventureKnowledge, line: string): Caution | undefined {
  const { here, theVillain, itemsFound, totalItems } = knowledge;
  const command = parseCommand(line, here.exits);
  if (command.verb === 'quit') return { question: 'Quitting ends the adventure as a loss.', quits: true };
  const meetsVillain =
    command.verb === 'go' &&
    here.exits.some((exit) => exit.way === command.way && exit.leadsToVillain && !exit.barrier);
  if (!meetsVillain || canFaceVillain(knowledge)) return undefined;
  if (knowledge.goal && !knowledge.isGoalGuarded)
    return { question: `${capitalise(theVillain)} is in there.`, quits: false };
  const collected = `${itemsFound} of ${totalItems} items`;
  return { question: `${capitalise(theVillain)} is in there, and you have ${collected}.`, quits: false };
}

/** Each noun by its whole name, and by its last word, which is what a player tends to begin typing. */
const nounsFor = (names: readonly string[]): string[] =>
  uniq([...names, ...names.map((name) => name.split(' ').at(-1) ?? name)]);

function nounPhrases({ here, inventory, hasPuzzles }: AdventureKnowledge): string[] {
  const scenery = here.scenery.map(({ name }) => name);
  const things = nounsFor([...scenery, ...here.items, ...inventory]);
  const tools = hasPuzzles ? nounsFor(inventory) : [];
  return [
    ...nounsFor(here.items).flatMap((item) => [`get ${item}`, `take ${item}`]),
    ...(here.items.length > 1 ? ['take all'] : []),
    ...things.flatMap((thing) => [examineCommand(thing), `x ${thing}`, `read ${thing}`, `look at ${thing}`]),
    ...tools.map((tool) => useCommand(tool)),
    ...tools.flatMap((tool) => nounsFor(scenery).map((thing) => useCommand(tool, thing))),
  ];
}

const completions = (knowledge: AdventureKnowledge): string[] => [
  ...knowledge.here.exits.map(({ way }) => goCommand(way)),
  ...knowledge.here.items.map((item) => `get ${item}`),
  ...PHRASES,
  ...(knowledge.tide ? ['wait'] : []),
  ...[...knowledge.rooms.values()].map(({ name }) => `travel ${name}`),
  ...nounPhrases(knowledge),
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
