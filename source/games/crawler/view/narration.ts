// The game in words: what LOOK and INVENTORY say, and the lines that plain mode prints in place of a screen.

import { compact, range } from 'es-toolkit';
import type { Narrator, ReplyContext, Telling } from '../../../engine/game.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Point } from '../../../engine/space.ts';
import {
  bearing,
  byDistanceFrom,
  directionsTo,
  samePoint,
  squareAround,
  tileKey,
} from '../../../grid/geometry.ts';
import { byTile, type PlacedThing } from '../../../grid/sightings.ts';
import { countEach, itemAt } from '../../../util/lists.ts';
import { formatList, plural } from '../../../util/text.ts';
import { enterReply, stepReply, WAIT_REPLY } from '../rules/commands.ts';
import { DOOR, FLOOR, HALLWAY, VOID } from '../rules/level.ts';
import { sightRadius } from '../rules/sight.ts';
import { type CrawlerKnowledge, monstersInSight } from './knowledge.ts';
import { figuresIn, objectsIn } from './things.ts';

/** LOOK includes what friends light up within this many tiles, even if the player cannot see so far. */
const LOOK_RADIUS = 8;
const MOST_MONSTERS_NAMED = 3;

/** "potion", or "potion (2)" */
export const stackLabel = (kind: string, count: number): string => (count > 1 ? `${kind} (${count})` : kind);

export const inventoryOf = ({ me, unlocked }: CrawlerKnowledge): string[] => [
  ...(unlocked ? ['key'] : []),
  ...[...countEach(me.items)].map(([kind, count]) => stackLabel(kind, count)),
];

export function describeInventory(knowledge: CrawlerKnowledge): string {
  const { name, gold } = knowledge.me;
  return `${name} carries ${formatList([...inventoryOf(knowledge), `${gold} gold`], 'and')}.`;
}

/** Every whole number from the least of some to the greatest. */
const rangeCovering = (values: readonly number[]): number[] =>
  range(Math.min(...values), Math.max(...values) + 1);

/** The smallest rectangle that holds the lit tiles, a line of text for each row. */
function drawTiles(
  { lightAt, tileAt }: CrawlerKnowledge,
  lit: readonly Point[],
  things: readonly PlacedThing[],
): string[] {
  const thingAt = byTile(things);
  function symbolAt(x: number, y: number): string {
    if (lightAt(x, y) === 0) return VOID;
    const tile = tileAt(x, y) ?? VOID;
    return thingAt.get(tileKey(x, y))?.symbol.charAt(0) ?? (tile === HALLWAY ? FLOOR : tile);
  }
  const columns = rangeCovering(lit.map(({ x }) => x));
  const rows = rangeCovering(lit.map(({ y }) => y));
  return rows.map((y) => columns.map((x) => symbolAt(x, y)).join('')).map((line) => line.trimEnd());
}

function describePlace({ at, isOpen, place, depth }: CrawlerKnowledge): string {
  const names = directionsTo(at, isOpen).map((direction) => DIRECTION_NAMES[direction]);
  return `${place}, level ${depth}. You can go ${formatList(names, 'or') || 'nowhere'}.`;
}

/** What LOOK prints: the visible tiles, then the same in words for those who play by ear. */
export function describeSight(knowledge: CrawlerKnowledge): string[] {
  const { at, me, lightAt, tileAt } = knowledge;
  const isLit = ({ x, y }: Point): boolean => lightAt(x, y) > 0;
  const lit = squareAround(at, Math.max(LOOK_RADIUS, sightRadius(me))).filter(isLit);
  const things = [...objectsIn(knowledge), ...figuresIn(knowledge)].filter((placed) => isLit(placed.at));

  const named = things.map((placed) => ({ at: placed.at, name: placed.label }));
  const doors = lit.filter(({ x, y }) => tileAt(x, y) === DOOR).map((door) => ({ at: door, name: 'door' }));
  const sights = byDistanceFrom(at, [...named, ...doors])
    .filter((sight) => !samePoint(sight.at, at))
    .map((sight) => `${sight.name} (${bearing(at, sight.at)})`);
  return [
    ...drawTiles(knowledge, lit, things),
    describePlace(knowledge),
    ...(sights.length > 0 ? [`You see: ${sights.join('; ')}.`] : []),
  ];
}

/** The monsters in sight, nearest first, in words. */
export function describeDanger(knowledge: CrawlerKnowledge): string | undefined {
  const monsters = byDistanceFrom(knowledge.at, monstersInSight(knowledge));
  if (monsters.length === 0) return undefined;
  const phrases = monsters
    .slice(0, MOST_MONSTERS_NAMED)
    .map(({ kind, at }) => `a ${kind} (${bearing(knowledge.at, at)})`);
  const unnamed = monsters.length - phrases.length;
  return formatList(unnamed > 0 ? [...phrases, `${unnamed} more`] : phrases, 'and');
}

const FOOTSTEPS = [WAIT_REPLY, ...DIRECTIONS.map(stepReply)];

/** The rooms that a step may have entered: the one that the player is in, and the exit's, if it ended the level. */
function roomsReached({ before, after, seat }: ReplyContext<CrawlerKnowledge>): string[] {
  const here = after.roomNameAt(itemAt(after.players, seat).at);
  return compact([here, before.exit && before.roomNameAt(before.exit)]);
}

function tellingOf(reply: string, context: ReplyContext<CrawlerKnowledge> | undefined): Telling {
  const kind = FOOTSTEPS.includes(reply) ? 'footstep' : undefined;
  if (!context?.actor) return { kind };
  if (reply === WAIT_REPLY) return { kind, text: `${context.actor} waits.` };
  const room = roomsReached(context).find((name) => reply === enterReply(name));
  return { kind, text: room && `${context.actor} enters the ${room}.` };
}

export const narrator: Narrator<CrawlerKnowledge> = {
  opening: ({ depth, levelCount }) => [
    `Level ${depth} of ${levelCount}. Find the key, then the exit. LOOK is free.`,
  ],
  status(knowledge) {
    const danger = describeDanger(knowledge);
    return danger ? [`Danger: ${danger}.`] : [];
  },
  prompt: ({ me, steps }) => [`${me.name}, ${plural(steps, 'step')} left:`],
  tellingOf,
};
