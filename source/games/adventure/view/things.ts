// The player, the villain, items and puzzles, as the legend and the list of what is in view show them.
import { compact } from 'es-toolkit';
import { playerHue } from '../../../engine/art.ts';
import type { Sighting, Thing } from '../../../engine/view.ts';
import { CHEST, FIEND, HERO, SHUT_GATE } from '../../../grid/sprites.ts';
import { BARRIER_SIGNS, DARK_SIGN, type DiagramScene } from './automap/diagram.ts';
import { type AdventureKnowledge, canFaceVillain, type KnownRoom } from './knowledge.ts';
import { itemLook, sceneryLook, villainLook } from './looks.ts';
import { MOON, UNTRIED_DOOR, WAVES } from './sprites.ts';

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
  sprite: UNTRIED_DOOR,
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
  sprite: SHUT_GATE,
  rule: 'A way that an item or a deed will open.',
};
const TIDE: Thing = {
  ...BARRIER_SIGNS.tide,
  name: 'tide',
  sprite: WAVES,
  rule: 'A way that is shut until the tide turns.',
};
const DARK: Thing = {
  role: 'gear',
  hue: 'grey',
  symbol: DARK_SIGN,
  name: 'dark',
  sprite: MOON,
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
  return hasVillain ? [{ ...VILLAIN, name: villain, ...villainLook(villain), ...rule }] : [];
}

export const glossaryOf = (knowledge: AdventureKnowledge): Thing[] =>
  knowledge.hasPuzzles
    ? [...villainOf(knowledge), PUZZLE_ITEM, SCENERY, UNEXPLORED, ...puzzleSigns(knowledge)]
    : [{ ...VILLAIN, ...villainLook(knowledge.villain) }, ITEM, UNEXPLORED];

const itemsIn = ({ items }: KnownRoom, { hasPuzzles }: AdventureKnowledge): Thing[] =>
  items.map((name) => ({ ...(hasPuzzles ? PUZZLE_ITEM : ITEM), name, ...itemLook(name) }));

export const thingsIn = (room: KnownRoom, knowledge: AdventureKnowledge): Thing[] => [
  ...(room.id === knowledge.here.id ? [PLAYER] : []),
  ...(room.hasVillain ? villainOf(knowledge) : []),
  ...itemsIn(room, knowledge),
  ...(room.isDark ? [DARK] : []),
];

export const doorSigns = (knowledge: AdventureKnowledge): DiagramScene['signs'] => ({
  untried: UNEXPLORED,
  danger: villainOf(knowledge)[0] ?? VILLAIN,
  locked: LOCK,
  tide: TIDE,
});

/** Items come last, as their names are on the map too. */
export const legendOf = (knowledge: AdventureKnowledge): Thing[] => [
  PLAYER,
  UNEXPLORED,
  ...puzzleSigns(knowledge),
  ...villainOf(knowledge),
  ...[knowledge.here, ...knowledge.rooms.values()].flatMap((room) => itemsIn(room, knowledge)),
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
  const { id, scenery } = knowledge.here;
  const things = [
    ...villainInView(knowledge),
    ...itemsIn(knowledge.here, knowledge),
    ...scenery.map(({ name, isExamined }) => ({
      ...SCENERY,
      ...sceneryLook(name),
      name,
      state: isExamined ? 'seen' : undefined,
    })),
  ];
  return things.map((thing) => ({ thing, place: { room: id } }));
}
