// Each player, monster and object as the map and LOOK show it: its symbol, its colour, its state and its rule.
import { playerLook } from '../../../engine/art.ts';
import type { Point } from '../../../engine/space.ts';
import type { Guide, Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import type { PlacedThing } from '../../../grid/sightings.ts';
import { GOLDEN_KEY, HERO, OPEN_GATE, SHUT_GATE } from '../../../grid/sprites.ts';
import { itemAt } from '../../../util/lists.ts';
import { ITEMS } from '../content/items.ts';
import { MONSTERS, type MonsterKind, monsterKinds } from '../content/monsters.ts';
import { DOOR } from '../rules/level.ts';
import { type CrawlerKnowledge, type KnownMonster, monstersInSight } from './knowledge.ts';
import { SPRITES } from './sprites.ts';

/** A thing on the map, with what LOOK calls it: "locked exit". */
export interface LabelledThing extends PlacedThing {
  readonly label: string;
}

export const KEY: Thing = {
  role: 'goal',
  symbol: 'K',
  name: 'key',
  hue: 'yellow',
  sprite: GOLDEN_KEY,
  rule: 'Step on it to unlock the exit.',
};

const EXIT: Thing = {
  role: 'goal',
  symbol: 'E',
  name: 'exit',
  hue: 'teal',
  sprite: OPEN_GATE,
  rule: 'Once the key is found, step on it to leave the level.',
};
const OPEN_EXIT: Thing = { ...EXIT, state: 'open' };
const LOCKED_EXIT: Thing = { ...EXIT, role: 'locked', hue: 'grey', sprite: SHUT_GATE, state: 'locked' };

/** The map draws doors as ground, so only the glossary has this. */
const DOORWAY: Thing = {
  role: 'gear',
  symbol: DOOR,
  name: 'door',
  hue: 'brown',
  rule: 'Always open to you. A zombie cannot step into it.',
};

export function monsterKindThing(kind: MonsterKind): Thing {
  const { symbol, hue, rule } = MONSTERS[kind];
  return { role: 'foe', symbol, name: kind, hue, sprite: SPRITES.get(kind), rule };
}

function itemThing(kind: string): Thing {
  const spec = ITEMS.get(kind);
  // A recording may hold a kind of item that this version lacks.
  if (!spec) return { role: 'gear', symbol: '?', name: kind };
  const { symbol, hue, worth, about } = spec;
  const role = worth ? 'treasure' : 'gear';
  return { role, symbol, name: kind, hue, sprite: SPRITES.get(kind), rule: about };
}

export function playerThing(knowledge: CrawlerKnowledge, seat: Seat): Thing {
  const { players, isSpectator } = knowledge;
  const { name, ejected } = itemAt(players, seat);
  const isYou = seat === knowledge.seat && !isSpectator;
  const isParty = players.length > 1;
  const role = isYou ? 'you' : 'ally';
  return {
    role: ejected ? 'trace' : role,
    name: isYou ? 'you' : name,
    ...playerLook(seat, players.length),
    sprite: HERO,
    state: ejected ? 'ejected' : undefined,
    rule: `Two steps a turn. ${isParty ? 'Anyone caught sits out the level.' : 'One touch ends the run.'}`,
  };
}

function monsterThing({ kind, dazzledFor, isAsleep }: KnownMonster): Thing {
  const thing = monsterKindThing(kind);
  if (dazzledFor === 0 && !isAsleep) return thing;
  return {
    ...thing,
    symbol: `${thing.symbol}z`,
    state: dazzledFor > 0 ? 'dazzled' : 'asleep',
    isResting: true,
  };
}

export const monsterLabel = ({ kind, dazzledFor }: KnownMonster): string =>
  dazzledFor > 0 ? `dazzled ${kind}` : kind;

/** The items, the exit and the key, as far as the party knows of them, least important first. */
export function objectsIn({ objects, key, exit, unlocked }: CrawlerKnowledge): LabelledThing[] {
  const known = objects.map(({ kind, at }) => ({ at, thing: itemThing(kind), label: kind }));
  const exitThing = unlocked ? OPEN_EXIT : LOCKED_EXIT;
  if (exit) known.push({ at: exit, thing: exitThing, label: `${exitThing.state} exit` });
  if (key) known.push({ at: key, thing: KEY, label: 'key' });
  return known;
}

/** The players and the monsters in sight, each hiding any before it on the same tile. */
export function figuresIn(knowledge: CrawlerKnowledge): LabelledThing[] {
  const players = knowledge.players.flatMap(({ at, ejected }, seat) => {
    const endedTheGame = knowledge.over && seat === knowledge.seatToAct;
    const thing = playerThing(knowledge, seat);
    return ejected && !endedTheGame ? [] : { at, thing, label: thing.name };
  });
  const monsters = monstersInSight(knowledge).map((monster) => ({
    at: monster.at,
    thing: monsterThing(monster),
    label: monsterLabel(monster),
  }));
  return [...players, ...monsters];
}

function lastSeenAt(at: Point, kind: MonsterKind): PlacedThing {
  const thing = monsterKindThing(kind);
  return { at, thing: { ...thing, role: 'trace', symbol: `${thing.symbol}?`, state: 'last seen' } };
}

/** A marker where each monster that is out of sight was last seen, for as long as the party remembers it. */
export const tracesIn = ({ monsters, oldSightings }: CrawlerKnowledge): PlacedThing[] => [
  ...oldSightings.map(({ x, y, kind }) => lastSeenAt({ x, y }, kind)),
  ...monsters.filter(({ inSight }) => !inSight).map(({ at, kind }) => lastSeenAt(at, kind)),
];

export const GUIDE: Guide = {
  goal:
    'Find the key, then the exit. You take two steps a turn, as the dots show, and foes take one. Alone, ' +
    'one touch ends the run; in a party, anyone caught sits out the level.',
  glossary: [
    ...monsterKinds().map(monsterKindThing),
    ...[...ITEMS.keys()].map(itemThing),
    KEY,
    EXIT,
    DOORWAY,
  ],
};
