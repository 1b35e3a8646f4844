// The player, the items and the villain, as the legend and the list of what is in view show them.
import { playerHue } from '../../../engine/art.ts';
import type { Sighting, Thing } from '../../../engine/view.ts';
import { type AdventureKnowledge, isReady } from './knowledge.ts';

const PLAYER: Thing = { role: 'you', symbol: 'P', name: 'you', hue: playerHue(0) };

const ITEM: Thing = {
  role: 'treasure',
  symbol: '*',
  name: 'item',
  hue: 'yellow',
  rule: 'Take it: you need every item to win.',
};

const UNEXPLORED: Thing = {
  role: 'gear',
  symbol: '?',
  name: 'unexplored',
  hue: 'blue',
  rule: 'An exit that you have not tried.',
};

const VILLAIN: Thing = {
  role: 'foe',
  symbol: '!',
  name: 'villain',
  hue: 'red',
  rule: 'Never moves. To enter its room without every item loses.',
};

export const GLOSSARY: readonly Thing[] = [VILLAIN, ITEM, UNEXPLORED];

export const legendOf = ({ villain }: AdventureKnowledge): Thing[] => [
  PLAYER,
  ITEM,
  UNEXPLORED,
  { ...VILLAIN, name: villain },
];

/** The villain, if it is here or next door. Its room may not be on the map yet, so its place is the player's. */
function villainInView(knowledge: AdventureKnowledge): Thing[] {
  const { here, villain } = knowledge;
  const ways = here.exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => way);
  if (ways.length === 0 && !here.hasVillain) return [];
  const thing = { ...VILLAIN, name: villain, state: here.hasVillain ? undefined : ways.join(', ') };
  return [
    isReady(knowledge) ? { ...thing, rule: 'You have every item, so you can face it and win.' } : thing,
  ];
}

export function inViewOf(knowledge: AdventureKnowledge): Sighting[] {
  const { id, items } = knowledge.here;
  const things = [...villainInView(knowledge), ...items.map((name) => ({ ...ITEM, name }))];
  return things.map((thing) => ({ thing, place: { room: id } }));
}
