// Turns what a viewer knows into what the screen shows: the map, the legend and the status.
import type { PartyMember, Terrain, Thing, Tile, TileScene, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { Flood } from '../../../grid/flood.ts';
import { byDistanceFrom, samePoint, tileKey } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { findItem } from '../content/items.ts';
import { DOOR, FLOOR, HALLWAY, WALL } from '../rules/level.ts';
import { activePlayers } from '../rules/state.ts';
import { type CrawlerKnowledge, closeMonster, monstersInSight } from './knowledge.ts';
import { inventoryOf } from './narration.ts';
import { monsterThing, playerThing, thingsIn } from './things.ts';

const TERRAIN: Readonly<Record<string, Terrain>> = {
  [WALL]: 'wall',
  [FLOOR]: 'floor',
  [HALLWAY]: 'hallway',
  [DOOR]: 'door',
};

/** The keys of the tiles that the player can reach this turn. Out of turn, that is only where they stand. */
function tilesInReach(knowledge: CrawlerKnowledge): Set<number> {
  const { at, steps, over, seat, seatToAct } = knowledge;
  const party = activePlayers(knowledge);
  const isFree = (x: number, y: number): boolean =>
    knowledge.isOpen(x, y) && !party.some((player) => samePoint(player.at, { x, y }));
  const isToAct = seat === seatToAct && !over;
  const tiles = new Flood([at], isFree, { limit: isToAct ? steps : 0 }).tiles();
  return new Set(tiles.map(({ x, y }) => tileKey(x, y)));
}

export function sceneOf(knowledge: CrawlerKnowledge): TileScene {
  const { at, width, height, depth } = knowledge;
  const things = new Map(
    thingsIn(knowledge).map((placed) => [tileKey(placed.at.x, placed.at.y), placed.thing]),
  );
  const reach = tilesInReach(knowledge);

  function tileAt(x: number, y: number): Tile | undefined {
    const tile = knowledge.tileAt(x, y);
    const terrain = tile === undefined ? undefined : TERRAIN[tile];
    if (!terrain) return undefined;
    const key = tileKey(x, y);
    return { terrain, light: knowledge.lightAt(x, y), thing: things.get(key), marked: reach.has(key) };
  }

  return { kind: 'tiles', width, height, focus: at, depth, tileAt };
}

/** The kinds of thing on the map, nearest first. */
function legendOf(knowledge: CrawlerKnowledge): Thing[] {
  const placed = byDistanceFrom(knowledge.at, thingsIn(knowledge)).filter(
    ({ thing }) => thing.role !== 'ally',
  );
  return [...new Map(placed.map(({ thing }) => [thing.name, thing])).values()];
}

function partyMember(knowledge: CrawlerKnowledge, seat: Seat): PartyMember {
  const { name, ejected } = itemAt(knowledge.players, seat);
  const token = playerThing(knowledge, seat);
  if (ejected) return { name, token, note: 'ejected' };
  const isToAct = seat === knowledge.seatToAct && !knowledge.over;
  return { name, token, note: isToAct ? plural(knowledge.steps, 'step') : '' };
}

function warningOf(threats: readonly Thing[]): string | undefined {
  if (threats.length > 1) return `${threats.length} foes in sight!`;
  return threats[0] && `${capitalise(threats[0].name)} in sight!`;
}

function tipOf(knowledge: CrawlerKnowledge): string | undefined {
  const goal = knowledge.unlocked ? 'exit' : 'key';
  if (knowledge[goal] && monstersInSight(knowledge).length === 0) return `travel ${goal}`;
  const usable = findItem(knowledge.me.items, 'use');
  return usable && `use ${usable}`;
}

export function view(knowledge: CrawlerKnowledge): View {
  const { me, seat, unlocked } = knowledge;
  const threats = monstersInSight(knowledge).map(monsterThing);
  return {
    title: knowledge.title,
    scene: sceneOf(knowledge),
    legend: legendOf(knowledge),
    inView: [],
    usables: [],
    seat,
    room: knowledge.place,
    inventory: inventoryOf(knowledge),
    score: { label: 'Gold', have: me.gold },
    party: knowledge.players.map((_player, index) => partyMember(knowledge, index)),
    level: { number: knowledge.depth, count: knowledge.levelCount },
    objective: unlocked ? 'Get to the exit' : 'Find the key',
    caption: [],
    warning: warningOf(threats),
    threats: threats.length,
    inDanger: closeMonster(knowledge) !== undefined,
    action: { command: 'WAIT', label: 'end turn', urgent: false },
    tip: tipOf(knowledge),
  };
}
