// The player, the villain, items and puzzles, as the legend and the list of what is in view show them.
import { compact } from 'es-toolkit';
import { playerHue } from '../../../engine/art.ts';
import { BARRIER_SIGNS, DARK_SIGN, type Sighting, type Thing } from '../../../engine/view.ts';
import { CHEST, FIEND, HERO } from '../../../grid/sprites.ts';
import { type AdventureKnowledge, canFaceVillain } from './knowledge.ts';

export const PLAYER: Thing = { role: 'you', symbol: 'P', name: 'you', hue: playerHue(0), sprite: HERO };

export const ITEM: Thing = {
  role: 'treasure',
  symbol: '*',
  name: 'item',
  hue: 'yellow',
  sprite: CHEST,
  rule: 'Take it: you need every item to win.',
};

const UNEXPLORED: Thing = {
  role: 'gear',
  symbol: '?',
  name: 'unexplored',
  hue: 'blue',
  rule: 'An exit that you have not tried.',
};

export const VILLAIN: Thing = {
  role: 'foe',
  symbol: '!',
  name: 'villain',
  hue: 'red',
  sprite: FIEND,
  rule: 'Never moves. To enter its room without every item loses.',
};

export const GLOSSARY: readonly Thing[] = [VILLAIN, ITEM, UNEXPLORED];

/** Whether an item is optional is not told, as that would say which ones solve nothing. */
const PUZZLE_ITEM: Thing = { ...ITEM, rule: 'Take it, examine it, and find its use.' };

const SCENERY: Thing = {
  role: 'gear',
  symbol: '•',
  name: 'scenery',
  hue: 'cyan',
  rule: 'Examine it, or use an item on it.',
};

const LOCK: Thing = {
  ...BARRIER_SIGNS.locked,
  name: 'locked',
  rule: 'A way that an item or a deed will open.',
};
const TIDE: Thing = { ...BARRIER_SIGNS.tide, name: 'tide', rule: 'A way that is shut until the tide turns.' };
const DARK: Thing = {
  role: 'gear',
  hue: 'grey',
  symbol: DARK_SIGN,
  name: 'dark',
  rule: 'Bring a light to see what is there.',
};

/** The signs of puzzles that the map shows now. */
function puzzleSigns({ rooms }: AdventureKnowledge): Thing[] {
  const known = [...rooms.values()];
  const barriers = known.flatMap(({ exits }) => exits.map(({ barrier }) => barrier));
  return compact([
    barriers.includes('locked') && LOCK,
    barriers.includes('tide') && TIDE,
    known.some(({ isDark }) => isDark) && DARK,
  ]);
}

function villainOf({ villain, hasVillain, goal, isGoalGuarded }: AdventureKnowledge): Thing[] {
  const rule = goal && !isGoalGuarded ? { rule: 'Never moves. To enter its room loses.' } : {};
  return hasVillain ? [{ ...VILLAIN, name: villain, ...rule }] : [];
}

export const glossaryOf = (knowledge: AdventureKnowledge): Thing[] => [
  ...villainOf(knowledge),
  PUZZLE_ITEM,
  SCENERY,
  UNEXPLORED,
  ...puzzleSigns(knowledge),
];

export const legendOf = (knowledge: AdventureKnowledge): Thing[] => [
  PLAYER,
  ITEM,
  UNEXPLORED,
  ...puzzleSigns(knowledge),
  ...villainOf(knowledge),
];

/** The villain, if it is here or next door. Its room may not be on the map yet, so its place is the player's. */
function villainInView(knowledge: AdventureKnowledge): Thing[] {
  const { here } = knowledge;
  const ways = here.exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => way);
  if (ways.length === 0 && !here.hasVillain) return [];
  const state = here.hasVillain ? undefined : ways.join(', ');
  const rule = canFaceVillain(knowledge) ? { rule: 'You have every item, so you can face it and win.' } : {};
  return villainOf(knowledge).map((thing) => ({ ...thing, state, ...rule }));
}

export function inViewOf(knowledge: AdventureKnowledge): Sighting[] {
  const { id, items, scenery } = knowledge.here;
  const things = [
    ...villainInView(knowledge),
    ...items.map((name) => ({ ...(knowledge.hasPuzzles ? PUZZLE_ITEM : ITEM), name })),
    ...scenery.map(({ name, isExamined }) => ({ ...SCENERY, name, state: isExamined ? 'seen' : undefined })),
  ];
  return things.map((thing) => ({ thing, place: { room: id } }));
}
