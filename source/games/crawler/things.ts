import type { Point } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import { itemAt } from '../../util/lists.ts';
import { ITEMS } from './items.ts';
import type { CrawlerKnowledge } from './knowledge.ts';

export interface Placed {
  readonly at: Point;
  readonly thing: Thing;
}

export function tokenFor({ players, seat, isSpectator }: CrawlerKnowledge, index: number): Thing {
  const { name, ejected } = itemAt(players, index);
  const isYou = index === seat && !isSpectator;
  const role = isYou ? 'you' : 'ally';
  return {
    role: ejected ? 'trace' : role,
    symbol: players.length > 1 ? `P${index + 1}` : 'P',
    name: isYou ? 'you' : name,
  };
}

/** The key, exit and objects that the party knows of. */
export function prizesIn({ objects, key, exit, unlocked }: CrawlerKnowledge): Placed[] {
  const prizes = objects.map(({ kind, at }): Placed => {
    const item = ITEMS.get(kind);
    return {
      at,
      thing: { role: item?.worth ? 'treasure' : 'gear', symbol: item?.symbol ?? '?', name: kind },
    };
  });
  if (exit)
    prizes.push({
      at: exit,
      thing: {
        role: unlocked ? 'goal' : 'locked',
        symbol: 'E',
        name: unlocked ? 'open exit' : 'locked exit',
      },
    });
  if (key) prizes.push({ at: key, thing: { role: 'goal', symbol: 'K', name: 'key' } });
  return prizes;
}

export const foesIn = ({ foes }: CrawlerKnowledge): Placed[] =>
  foes
    .filter((foe) => foe.inSight)
    .map(({ kind, at, dazzledFor }) => ({
      at,
      thing: {
        role: 'foe',
        symbol: kind.charAt(0).toUpperCase() + (dazzledFor > 0 ? 'z' : ''),
        name: dazzledFor > 0 ? `dazzled ${kind}` : kind,
      },
    }));

/** Everything on the map, each hiding any before it on the same tile. */
export const thingsIn = (knowledge: CrawlerKnowledge): Placed[] => [
  ...prizesIn(knowledge),
  ...knowledge.players.flatMap(({ at, ejected }, index) =>
    ejected && !(knowledge.over && index === knowledge.seatToAct)
      ? []
      : { at, thing: tokenFor(knowledge, index) },
  ),
  ...foesIn(knowledge),
];
