// The adventure in words: what plain mode prints, and the sentences that the full screen shares with it.

import { compact } from 'es-toolkit';
import type { Narrator } from '../../../engine/game.ts';
import { capitalise, formatList, plural } from '../../../util/text.ts';
import { aThing, listThings } from '../rules/names.ts';
import { the } from '../rules/world.ts';
import { type AdventureKnowledge, canFaceVillain, type KnownExit } from './knowledge.ts';

/** A title that needs no "Text Adventure Game" after it: "My Text Game", "Space Adventure!". */
const ENDS_IN_GAME_OR_ADVENTURE = /\b(game|adventure)\W*$/i;

export const ADD_OR_LEAVE = 'add or leave?';

export const DARKNESS = 'It is pitch dark. You can feel the exits, and nothing more.';

/** How to win a world with no puzzles. */
export const USUAL_GOAL =
  "Collect every item, and keep out of the villain's room until you have. You are always warned when it is next door.";

/** How to win a world of puzzles, in a sentence or two. */
export function goalOf(knowledge: AdventureKnowledge): string {
  const { totalItems, goal, win, theVillain, hasVillain, isGoalGuarded } = knowledge;
  const tasks = [
    ...(totalItems > 0 ? [`find ${plural(totalItems, 'item')}`] : []),
    ...(goal ? [`reach ${the(goal.name)}`] : []),
    ...(win === 'confront' ? [`face ${theVillain}`] : []),
  ];
  const isAvoided = hasVillain && win !== 'confront' && !isGoalGuarded;
  return `${capitalise(tasks.join(', then '))}.${isAvoided ? ` Keep away from ${theVillain}.` : ''}`;
}

/** What to do next, in a few words. */
export function taskOf({ itemsFound, totalItems, theVillain, goal }: AdventureKnowledge): string {
  const missing = totalItems - itemsFound;
  if (missing <= 0) return goal ? `Reach ${the(goal.name)}` : capitalise(`face ${theVillain}`);
  return `Find ${plural(missing, itemsFound > 0 ? 'more item' : 'item')}`;
}

function instructions(knowledge: AdventureKnowledge): string[] {
  const { title, totalItems, theVillain, win, hasPuzzles, tide } = knowledge;
  const intro = knowledge.intro?.split('\n') ?? [];
  if (hasPuzzles) {
    const commands = `go North, get ITEM, examine THING, use ITEM on THING, ${tide ? 'wait, ' : ''}hint`;
    return [title, ...intro, goalOf(knowledge), `Commands: ${commands}`];
  }
  const lines = [
    ENDS_IN_GAME_OR_ADVENTURE.test(title) ? title : `${title} Text Adventure Game`,
    ...intro,
    `Collect ${plural(totalItems, 'item')} to win the game, or be ${knowledge.fate} by ${theVillain}.`,
    'Move commands: go South, go North, go East, go West',
    "Add to Inventory: get 'item name'",
  ];
  if (win === 'confront') lines.push(`With everything in hand, go and face ${theVillain}.`);
  return lines;
}

/** Says which exits lead to the villain, if any do. */
export function villainWarning(knowledge: AdventureKnowledge): string | undefined {
  const { here, theVillain } = knowledge;
  const ways = here.exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => capitalise(way));
  if (ways.length === 0 || here.hasVillain) return undefined;
  const where = `${theVillain} is through the ${formatList(ways, 'and')} ${ways.length > 1 ? 'exits' : 'exit'}`;
  return canFaceVillain(knowledge) ? `You are ready: ${where}.` : `Warning: ${where}.`;
}

/** "North", "North (locked)", or for a lock that has yet to be passed, "North (Brass Key)". */
function exitLabel({ way, to, barrier, key }: KnownExit): string {
  const remark = barrier ?? (to === undefined ? key : undefined);
  return capitalise(way) + (remark === undefined ? '' : ` (${remark})`);
}

export const exitsLine = ({ here }: AdventureKnowledge): string =>
  `Exits: ${here.exits.map(exitLabel).join(', ') || 'none'}`;

export const tideLine = ({ tide }: AdventureKnowledge): string | undefined =>
  tide && `The tide is ${tide.level} for ${plural(tide.turnsLeft, 'more turn')}.`;

export const inventoryLine = ({ inventory, naming }: AdventureKnowledge): string =>
  inventory.length > 0 ? `You carry ${listThings(inventory.map(naming), 'and')}.` : 'You carry nothing.';

/** Scripts rely on a plain world's "a Armor", unless its author has said what kind of name it is. */
function anItem({ naming, fitsArticles }: AdventureKnowledge, name: string): string {
  const item = naming(name);
  return fitsArticles || item.plural !== undefined || item.proper ? aThing(item) : `a ${name}`;
}

/** What the player's room holds, and the ways out of it. */
export function roomLines(knowledge: AdventureKnowledge): string[] {
  const { here, declined } = knowledge;
  return compact([
    ...here.items.map((item) => `You see ${anItem(knowledge, item)}`),
    here.items.length > 0 && !declined && ADD_OR_LEAVE,
    here.isDark ? DARKNESS : here.description,
    here.scenery.length > 0 && `You notice ${listThings(here.scenery, 'and')}.`,
    exitsLine(knowledge),
  ]);
}

export const statusLines = (knowledge: AdventureKnowledge): string[] =>
  compact([
    `You are in ${the(knowledge.here.name)}`,
    `Inventory: [${knowledge.inventory.join(', ')}]`,
    ...roomLines(knowledge),
    tideLine(knowledge),
    villainWarning(knowledge),
  ]);

export const narrator: Narrator<AdventureKnowledge> = {
  opening: instructions,
  status: statusLines,
  prompt: () => ['----------------------', 'Enter your move:'],
};
