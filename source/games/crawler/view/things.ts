// The role, symbol and name of each player, monster and object, which the map and LOOK both show.
import type { Point } from '../../../engine/space.ts';
import type { Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { ITEMS } from '../content/items.ts';
import { MONSTERS } from '../content/monsters.ts';
import { type CrawlerKnowledge, type KnownMonster, monstersInSight } from './knowledge.ts';
import { knownObjects, type MapObject } from './objects.ts';

/** A thing, and the tile that it is on. */
export interface PlacedThing {
  readonly at: Point;
  readonly thing: Thing;
}

export function playerThing(knowledge: CrawlerKnowledge, seat: Seat): Thing {
  const { players, isSpectator } = knowledge;
  const { name, ejected } = itemAt(players, seat);
  const isYou = seat === knowledge.seat && !isSpectator;
  const role = isYou ? 'you' : 'ally';
  return {
    role: ejected ? 'trace' : role,
    symbol: players.length > 1 ? `P${seat + 1}` : 'P',
    name: isYou ? 'you' : name,
  };
}

export function monsterThing({ kind, dazzledFor }: KnownMonster): Thing {
  const { symbol } = MONSTERS[kind];
  return dazzledFor > 0
    ? { role: 'foe', symbol: `${symbol}z`, name: `dazzled ${kind}` }
    : { role: 'foe', symbol, name: kind };
}

export function objectThing(object: MapObject): Thing {
  switch (object.kind) {
    case 'key':
      return { role: 'goal', symbol: 'K', name: 'key' };
    case 'exit':
      return object.unlocked
        ? { role: 'goal', symbol: 'E', name: 'open exit' }
        : { role: 'locked', symbol: 'E', name: 'locked exit' };
    case 'item': {
      const spec = ITEMS.get(object.item);
      return { role: spec?.worth ? 'treasure' : 'gear', symbol: spec?.symbol ?? '?', name: object.item };
    }
  }
}

/** Everything on the map, each hiding any before it on the same tile. */
export function thingsIn(knowledge: CrawlerKnowledge): PlacedThing[] {
  const players = knowledge.players.flatMap(({ at, ejected }, seat) => {
    const endedTheGame = knowledge.over && seat === knowledge.seatToAct;
    return ejected && !endedTheGame ? [] : { at, thing: playerThing(knowledge, seat) };
  });
  return [
    ...knownObjects(knowledge).map((object) => ({ at: object.at, thing: objectThing(object) })),
    ...players,
    ...monstersInSight(knowledge).map((monster) => ({ at: monster.at, thing: monsterThing(monster) })),
  ];
}
