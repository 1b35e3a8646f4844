// Turns what a viewer knows into what the screen shows: the map, the legend and the status.

import { uniqBy } from 'es-toolkit';
import { USUAL_STATUS } from '../../../engine/usual-status.ts';
import type { PartyMember, Terrain, Thing, Tile, TileScene, Usable, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { Flood } from '../../../grid/flood.ts';
import { byDistanceFrom, samePoint, tileKey } from '../../../grid/geometry.ts';
import { listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { countEach, itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { ITEMS } from '../content/items.ts';
import { DOOR, FLOOR, HALLWAY, WALL } from '../rules/level.ts';
import { USUAL_SIGHT } from '../rules/sight.ts';
import { activePlayers } from '../rules/state.ts';
import { type CrawlerKnowledge, closeMonster, type KnownMonster, monstersInSight } from './knowledge.ts';
import { inventoryOf, stackLabel } from './narration.ts';
import { figuresIn, monsterLabel, objectsIn, playerThing, tracesIn } from './things.ts';

function terrainOf(tile: string | undefined): Terrain | undefined {
  if (tile === FLOOR) return 'floor';
  if (tile === WALL) return 'wall';
  if (tile === HALLWAY) return 'hallway';
  return tile === DOOR ? 'door' : undefined;
}

/** The keys of the tiles that the player can reach this turn. Out of turn, that is only where they stand. */
function tilesInReach(knowledge: CrawlerKnowledge): Set<number> {
  const { at, steps, over, seat, seatToAct } = knowledge;
  const figures = [...activePlayers(knowledge), ...monstersInSight(knowledge)];
  const isFree = (x: number, y: number): boolean =>
    knowledge.isOpen(x, y) && !figures.some((figure) => samePoint(figure.at, { x, y }));
  const isToAct = seat === seatToAct && !over;
  const tiles = new Flood([at], isFree, { limit: isToAct ? steps : 0 }).tiles();
  return new Set(tiles.map(({ x, y }) => tileKey(x, y)));
}

/** Of several things on one tile, the last is kept. */
const byTile = (things: readonly PlacedThing[]): Map<number, Thing> =>
  new Map(things.map(({ at, thing }) => [tileKey(at.x, at.y), thing]));

export function sceneOf(knowledge: CrawlerKnowledge): TileScene {
  const { at, width, height, depth } = knowledge;
  const objectAt = byTile(objectsIn(knowledge));
  const figureAt = byTile([...tracesIn(knowledge), ...figuresIn(knowledge)]);
  const reach = tilesInReach(knowledge);

  function tileAt(x: number, y: number): Tile | undefined {
    const terrain = terrainOf(knowledge.tileAt(x, y));
    if (!terrain) return undefined;
    const key = tileKey(x, y);
    const object = objectAt.get(key);
    const figure = figureAt.get(key);
    return {
      terrain,
      light: knowledge.lightAt(x, y),
      thing: figure ?? object,
      beneath: figure && object,
      attackers: knowledge.attackersAt(x, y),
      highlighted: reach.has(key),
    };
  }

  // A torch is not counted, or the camera would jump when one is picked up, and as the turn goes round a party.
  return { kind: 'tiles', width, height, focus: at, sightRadius: USUAL_SIGHT, depth, tileAt };
}

/** The kinds of thing on the map, nearest first. */
function legendOf({ at }: CrawlerKnowledge, placed: readonly PlacedThing[]): Thing[] {
  const things = byDistanceFrom(at, placed).map(({ thing }) => thing);
  return uniqBy(
    things.filter(({ role }) => role !== 'ally'),
    ({ symbol }) => symbol,
  );
}

function partyMember(knowledge: CrawlerKnowledge, seat: Seat): PartyMember {
  const { name, ejected, retired } = itemAt(knowledge.players, seat);
  const token = playerThing(knowledge, seat);
  if (ejected) return { name, token, note: retired ? 'left' : 'ejected' };
  const isToAct = seat === knowledge.seatToAct && !knowledge.over;
  return { name, token, note: isToAct ? plural(knowledge.steps, 'step') : '' };
}

function warningOf(threats: readonly KnownMonster[]): string | undefined {
  if (threats.length > 1) return `${threats.length} foes in sight!`;
  return threats[0] && `${capitalise(monsterLabel(threats[0]))} in sight!`;
}

/** `onward` gathers the known items first, so `travel` is worth a tip only as the way to pass them by. */
function tipOf(knowledge: CrawlerKnowledge): string | undefined {
  const goal = knowledge.unlocked ? 'exit' : 'key';
  const skipsItems = knowledge[goal] !== undefined && knowledge.objects.length > 0;
  return skipsItems && monstersInSight(knowledge).length === 0 ? `travel ${goal}` : undefined;
}

/** One for each kind, in the order that they were picked up. */
const usablesOf = ({ me }: CrawlerKnowledge): Usable[] =>
  [...countEach(me.items)]
    .filter(([kind]) => ITEMS.get(kind)?.use)
    .map(([kind, count]) => ({ label: stackLabel(kind, count), command: `USE ${kind}` }));

export function view(knowledge: CrawlerKnowledge): View {
  const { me, seat, unlocked, lightAt } = knowledge;
  const threats = monstersInSight(knowledge);
  const objects = objectsIn(knowledge);
  const figures = figuresIn(knowledge);
  const others = figures.filter(({ at, thing }) => thing.role === 'foe' || !samePoint(at, me.at));
  const litObjects = objects.filter(({ at }) => lightAt(at.x, at.y) > 0);
  return {
    title: knowledge.title,
    scene: sceneOf(knowledge),
    status: USUAL_STATUS,
    legend: legendOf(knowledge, [...objects, ...figures, ...tracesIn(knowledge)]),
    inView: listInView(me.at, [...others, ...litObjects]),
    usables: usablesOf(knowledge),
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
