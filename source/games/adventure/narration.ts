import { capitalise, formatList, plural } from '../../util/text.ts';
import { type AdventureKnowledge, isReady } from './knowledge.ts';
import { the } from './world.ts';

export const instructions = ({ title, total, villain, win }: AdventureKnowledge): string[] => [
  /\b(game|adventure)\W*$/i.test(title) ? title : `${title} Text Adventure Game`,
  `Collect ${plural(total, 'item')} to win the game, or be eaten by ${the(villain)}.`,
  'Move commands: go South, go North, go East, go West',
  "Add to Inventory: get 'item name'",
  ...(win === 'confront' ? [`With everything in hand, go and face ${the(villain)}.`] : []),
];

export function warningFor(knowledge: AdventureKnowledge): string | undefined {
  const ways = knowledge.here.exits.filter(({ danger }) => danger).map(({ way }) => capitalise(way));
  if (ways.length === 0 || knowledge.here.lair) return undefined;
  const where = `${the(knowledge.villain)} is through the ${formatList(ways, 'and')} exit${ways.length > 1 ? 's' : ''}`;
  return isReady(knowledge) ? `You are ready: ${where}.` : `Warning: ${where}.`;
}

export const exitsLine = ({ here }: AdventureKnowledge): string =>
  `Exits: ${here.exits.map(({ way }) => capitalise(way)).join(', ') || 'none'}`;

export function statusLines(knowledge: AdventureKnowledge): string[] {
  const { here, inventory, declined } = knowledge;
  const warning = warningFor(knowledge);
  return [
    `You are in ${the(here.name)}`,
    `Inventory: [${inventory.join(', ')}]`,
    ...here.items.map((item) => `You see a ${item}`),
    ...(here.items.length > 0 && !declined ? ['add or leave?'] : []),
    ...(here.description ? [here.description] : []),
    exitsLine(knowledge),
    ...(warning ? [warning] : []),
  ];
}
