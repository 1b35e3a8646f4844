// The adventure as a program that plays it sees it. Rooms go by name, since an id would hint at those unseen.

import { uniq } from 'es-toolkit';
import type { AdventureExplorerObservation, SeenRoom } from '../../../bot-api.ts';
import type { Explorer } from '../../../engine/arena.ts';
import { canBeTyped, examineCommand, getCommand, goCommand, useCommand } from '../rules/commands.ts';
import type { AdventureKnowledge, KnownRoom } from './knowledge.ts';

const seenRoom = ({ rooms }: AdventureKnowledge, room: KnownRoom): SeenRoom => ({
  name: room.name,
  description: room.description,
  dark: room.isDark,
  items: room.items,
  scenery: room.scenery.map(({ name, isExamined }) => ({ name, examined: isExamined })),
  exits: room.exits.map(({ way, to, barrier, leadsToVillain }) => ({
    way,
    to: to === undefined ? null : (rooms.get(to)?.name ?? null),
    barrier: barrier ?? null,
    villain: leadsToVillain,
  })),
});

const observe = (knowledge: AdventureKnowledge): AdventureExplorerObservation => ({
  game: 'adventure',
  seat: 0,
  room: seenRoom(knowledge, knowledge.here),
  rooms: [...knowledge.rooms.values()].map((room) => seenRoom(knowledge, room)),
  inventory: knowledge.inventory,
  itemsFound: knowledge.itemsFound,
  itemsToWin: knowledge.totalItems,
  win: knowledge.win,
  goal: knowledge.goal?.name ?? null,
  tide: knowledge.tide ?? null,
});

/** Every use that has not yet come to nothing. To list only those that work would give the puzzles away. */
function untriedUses({ here, inventory, hasPuzzles }: AdventureKnowledge): string[] {
  if (!hasPuzzles || here.isDark) return [];
  return inventory
    .filter(canBeTyped)
    .flatMap((item) => [
      ...(here.tried.includes(item) ? [] : [useCommand(item)]),
      ...here.scenery.filter(({ tried }) => !tried.includes(item)).map(({ name }) => useCommand(item, name)),
    ]);
}

/** The same for pairs of items, in a world where any can be combined. */
export function untriedCombinations({ inventory, triedPairs }: AdventureKnowledge): string[] {
  if (!triedPairs) return [];
  const items = uniq(inventory).filter(canBeTyped);
  const isTried = (a: string, b: string): boolean =>
    triedPairs.some((pair) => pair.includes(a) && pair.includes(b));
  return items.flatMap((item, index) =>
    items.slice(index + 1).flatMap((other) => (isTried(item, other) ? [] : useCommand(item, other))),
  );
}

function commands(knowledge: AdventureKnowledge): string[] {
  const { here, declined, tide } = knowledge;
  const possible = uniq([
    ...here.exits.filter(({ barrier }) => !barrier).map(({ way }) => goCommand(way)),
    ...here.items.map(getCommand),
    ...(here.items.length > 0 && !declined ? ['leave'] : []),
    ...here.scenery.filter(({ isExamined }) => !isExamined).map(({ name }) => examineCommand(name)),
    ...untriedUses(knowledge),
    ...untriedCombinations(knowledge),
    ...(tide ? ['wait'] : []),
  ]);
  return possible.length > 0 ? possible : ['quit'];
}

export const explorer: Explorer<AdventureKnowledge> = { observe, commands };
