// The adventure in words: what plain mode prints, and the sentences that the full screen shares with it.
import type { Narrator } from '../../../engine/game.ts';
import { capitalise, formatList, plural } from '../../../util/text.ts';
import { the } from '../rules/world.ts';
import { type AdventureKnowledge, isReady } from './knowledge.ts';

/** A title that needs no "Text Adventure Game" after it: "My Text Game", "Space Adventure!". */
const ENDS_IN_GAME_OR_ADVENTURE = /\b(game|adventure)\W*$/i;

export const ADD_OR_LEAVE = 'add or leave?';

function instructions({ title, totalItems, villain, win }: AdventureKnowledge): string[] {
  const lines = [
    ENDS_IN_GAME_OR_ADVENTURE.test(title) ? title : `${title} Text Adventure Game`,
    `Collect ${plural(totalItems, 'item')} to win the game, or be eaten by ${the(villain)}.`,
    'Move commands: go South, go North, go East, go West',
    "Add to Inventory: get 'item name'",
  ];
  if (win === 'confront') lines.push(`With everything in hand, go and face ${the(villain)}.`);
  return lines;
}

/** Says which exits lead to the villain, if any do. */
export function villainWarning(knowledge: AdventureKnowledge): string | undefined {
  const { here, villain } = knowledge;
  const ways = here.exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => capitalise(way));
  if (ways.length === 0 || here.hasVillain) return undefined;
  const where = `${the(villain)} is through the ${formatList(ways, 'and')} ${ways.length > 1 ? 'exits' : 'exit'}`;
  return isReady(knowledge) ? `You are ready: ${where}.` : `Warning: ${where}.`;
}

export const exitsLine = ({ here }: AdventureKnowledge): string =>
  `Exits: ${here.exits.map(({ way }) => capitalise(way)).join(', ') || 'none'}`;

export function statusLines(knowledge: AdventureKnowledge): string[] {
  const { here, inventory, declined } = knowledge;
  const lines = [
    `You are in ${the(here.name)}`,
    `Inventory: [${inventory.join(', ')}]`,
    ...here.items.map((item) => `You see a ${item}`),
  ];
  if (here.items.length > 0 && !declined) lines.push(ADD_OR_LEAVE);
  if (here.description) lines.push(here.description);
  lines.push(exitsLine(knowledge));
  const warning = villainWarning(knowledge);
  if (warning) lines.push(warning);
  return lines;
}

export const narrator: Narrator<AdventureKnowledge> = {
  opening: instructions,
  status: statusLines,
  prompt: () => ['----------------------', 'Enter your move:'],
};
