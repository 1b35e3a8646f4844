// How the adventure helps its player: walks and what stops them, warnings, and what Tab completes. A walk goes only
// along exits whose far end the player knows, and never solves a puzzle.

import { uniq } from 'es-toolkit';
import { type Advisor, randomPilot } from '../../../engine/arena.ts';
import { wordsOf } from '../../../engine/commands.ts';
import type { Place } from '../../../engine/events.ts';
import type { Caution, GamePilot, ReadLine, WalkStep } from '../../../engine/pilot.ts';
import { capitalise, foldText, formatList } from '../../../util/text.ts';
import { AGAIN, examineCommand, getCommand, goCommand, PHRASES, useCommand } from '../rules/commands.ts';
import { listThings, theThing } from '../rules/names.ts';
import { isQuit, splitLine, wayTyped } from '../rules/parser/grammar.ts';
import { thingsCalled } from '../rules/parser/nouns.ts';
import { wayNamed } from '../rules/ways.ts';
import { the } from '../rules/world.ts';
import { explorer } from '../view/explorer.ts';
import {
  type AdventureKnowledge,
  canFaceVillain,
  isReady,
  type KnownExit,
  type KnownRoom,
} from '../view/knowledge.ts';
import { advise, collectOrFinish, isNoPuzzle, nearestRoom, STRANDED, tryAnExit } from './autopilot.ts';

/** How many rooms to name when what the player typed fits several. */
const MOST_ROOMS_SUGGESTED = 4;
const MOST_LEADS = 2;

const stepThrough = ({ way, barrier }: KnownExit): WalkStep =>
  barrier === 'tide'
    ? { stop: `the tide shuts the way ${way}; you could wait` }
    : { command: goCommand(way) };

/** What the player has seen and not got to the bottom of, with this room's first. */
function leads({ here, rooms }: AdventureKnowledge): string[] {
  const others = [...rooms.values()].filter(({ id }) => id !== here.id);
  return [here, ...others].flatMap(({ id, name, exits, scenery, isDark }) => {
    const where = id === here.id ? 'here' : `in ${the(name)}`;
    return [
      ...scenery
        .filter(({ isExamined }) => !isExamined)
        .slice(0, 1)
        .map((each) => `${theThing(each)} ${where}`),
      ...exits.filter((exit) => !isNoPuzzle(exit)).map(({ way }) => `the way ${way} ${where}`),
      ...(isDark ? [`the dark ${where}`] : []),
    ];
  });
}

function whyIdle(knowledge: AdventureKnowledge, inPlainWorld: string): WalkStep {
  if (!knowledge.hasPuzzles) return { stop: inPlainWorld };
  const some = leads(knowledge).slice(0, MOST_LEADS);
  const examples = some.length > 0 ? `, such as ${formatList(some, 'and')}` : '';
  return { stop: `only puzzles are left${examples}. Examine and use things, or type hint` };
}

function onward(knowledge: AdventureKnowledge): WalkStep {
  const move = collectOrFinish(knowledge, isNoPuzzle) ?? tryAnExit(knowledge, isNoPuzzle);
  if (!move) return whyIdle(knowledge, STRANDED);
  return move.exit ? stepThrough(move.exit) : { command: move.command };
}

function explore(knowledge: AdventureKnowledge): WalkStep {
  const exit = tryAnExit(knowledge, isNoPuzzle)?.exit;
  if (exit) return stepThrough(exit);
  const nothingLeft = 'there is nothing left to explore safely';
  return collectOrFinish(knowledge, isNoPuzzle) ? { stop: nothingLeft } : whyIdle(knowledge, nothingLeft);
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
  let found = nearestRoom(knowledge, ({ id }) => id === target?.id, isNoPuzzle);
  for (; found?.previous; found = found.previous) route.push({ room: found.room.id });
  return route.reverse();
}

function stepToward(knowledge: AdventureKnowledge, target: KnownRoom): WalkStep {
  const found = nearestRoom(knowledge, ({ id }) => id === target.id, isNoPuzzle);
  if (!found) return { stop: `you know no way to ${the(target.name)}` };
  return found.firstExit ? stepThrough(found.firstExit) : { stop: `you are in ${the(target.name)}` };
}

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
  if (here.items.length > 0) return `you see ${listThings(here.items.map(after.naming), 'and')}`;
  return isBesideVillain(here) ? `${theVillain} is next door` : puzzleFound(before, after);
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
  if (isQuit(line)) return { question: 'Quitting ends the adventure as a loss.', quits: true };
  const way = wayTyped(line, here.exits);
  const meetsVillain = here.exits.some((exit) => exit.way === way && exit.leadsToVillain && !exit.barrier);
  if (!meetsVillain || canFaceVillain(knowledge)) return undefined;
  if (knowledge.goal && !knowledge.isGoalGuarded)
    return { question: `${capitalise(theVillain)} is in there.`, quits: false };
  const collected = `${itemsFound} of ${totalItems} items`;
  return { question: `${capitalise(theVillain)} is in there, and you have ${collected}.`, quits: false };
}

/** Each noun by its whole name, and by its last word, which is what a player tends to begin typing. */
const nounsFor = (names: readonly string[]): string[] =>
  uniq([...names, ...names.map((name) => name.split(' ').at(-1) ?? name)]);

function nounPhrases({ here, inventory, hasPuzzles, triedPairs }: AdventureKnowledge): string[] {
  const scenery = here.scenery.map(({ name }) => name);
  const things = nounsFor([...scenery, ...here.items, ...inventory]);
  const people = nounsFor(here.scenery.filter(({ isPerson }) => isPerson).map(({ name }) => name));
  const tools = hasPuzzles ? nounsFor(inventory) : [];
  return [
    ...nounsFor(here.items).flatMap((item) => [`get ${item}`, `take ${item}`]),
    ...(here.items.length > 1 ? ['take all'] : []),
    ...things.flatMap((thing) => [examineCommand(thing), `x ${thing}`, `read ${thing}`, `look at ${thing}`]),
    ...people.flatMap((person) => [`talk to ${person}`, `ask ${person} about`]),
    ...tools.map((tool) => useCommand(tool)),
    ...tools.flatMap((tool) => nounsFor(scenery).map((thing) => useCommand(tool, thing))),
    ...(triedPairs ? tools.flatMap((tool) => tools.map((other) => useCommand(tool, other))) : []),
  ];
}

const completions = (knowledge: AdventureKnowledge): string[] => [
  ...knowledge.here.exits.map(({ way }) => goCommand(way)),
  ...knowledge.here.items.map((item) => `get ${item}`),
  ...PHRASES,
  'go back',
  ...(knowledge.tide ? ['wait'] : []),
  ...[...knowledge.rooms.values()].map(({ name }) => `travel ${name}`),
  ...nounPhrases(knowledge),
];

/** "go to the kitchen", "return to kitchen" */
const GO_TO = /^(?:(?:go|walk|run|head)(?: back)?|return|back) to (.+)/;

function firstCommand(knowledge: AdventureKnowledge, line: string): [first: string, rest: string] {
  const { here, inventory, rooms } = knowledge;
  const known = [...rooms.values()];
  const [first, rest] = splitLine(line, () => [
    ...here.items,
    ...inventory,
    ...[...here.scenery, ...known].map(({ name }) => name),
    ...here.exits.map(({ way }) => way),
  ]);
  // The rules take one step, so a room that is further off is left to a walk.
  const place = GO_TO.exec(foldText(first))?.[1] ?? '';
  const room = known.find(({ name }) => foldText(the(name)) === the(place));
  const isFar = room && room.id !== here.id && !here.exits.some(({ to }) => to === room.id);
  return [isFar ? `travel ${room.name}` : first, rest];
}

/** An exit may be named like an assist, and to inspect scenery is to examine it. */
function isAboutMap({ here }: AdventureKnowledge, line: string): boolean {
  const [word, ...rest] = wordsOf(line);
  const noun = rest.join(' ');
  const isScenery = word === 'inspect' && !wayNamed(noun) && thingsCalled(here.scenery, noun).length > 0;
  return isScenery || here.exits.some(({ way }) => foldText(way) === foldText(line));
}

function readLine(knowledge: AdventureKnowledge, line: string, last: string | undefined): ReadLine {
  const [first, rest] = firstCommand(knowledge, line);
  const meansAgain = AGAIN.includes(wordsOf(first).join(' ')) && !isAboutMap(knowledge, first);
  const command = meansAgain ? (last ?? first) : first;
  return { command, rest, isAboutMap: isAboutMap(knowledge, command) };
}

export const pilot: GamePilot<AdventureKnowledge> = {
  advise,
  onward,
  goTo,
  explore,
  travel,
  routeTo,
  discovery,
  news,
  walkPaceMs: WALK_PACE_MS,
  readLine,
  caution,
  completions,
};

/** Takes what it sees and heeds the warnings, but keeps no map, so it wanders. */
const novice: Advisor<AdventureKnowledge> = (knowledge, random) => {
  const { items, exits } = knowledge.here;
  const [item] = items;
  if (item !== undefined) return { command: getCommand(item), reason: 'it is there to be taken' };
  const toVillain = exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => goCommand(way));
  const choices = explorer
    .commands(knowledge)
    .filter((command) => canFaceVillain(knowledge) || !toVillain.includes(command));
  return { command: random.pick(choices) ?? 'quit', reason: 'it seems safe' };
};

/** The built-in pilots, from worst to best. */
export const PILOTS = { random: randomPilot(explorer), novice, expert: advise };
