// Turns what a viewer knows into what the screen shows: the map, the legend and the status.

import { uniqBy } from 'es-toolkit';
import { USUAL_STATUS } from '../../../engine/usual-status.ts';
import type { PartyMember, Terrain, Thing, Tile, TileScene, Usable, View } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { Flood } from '../../../grid/flood.ts';
import { byDistanceFrom, isAnyOf, samePoint, type TileTest, tileKey } from '../../../grid/geometry.ts';
import { byTile, listInView, type PlacedThing } from '../../../grid/sightings.ts';
import { openExcept } from '../../../grid/standing.ts';
import { TILE_DESCRIBER } from '../../../grid/surroundings.ts';
import { countEach, itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { ITEMS } from '../content/items.ts';
import { DOOR, FLOOR, HALLWAY, VOID, WALL } from '../rules/level.ts';
import { USUAL_SIGHT } from '../rules/sight.ts';
import { activePlayers } from '../rules/state.ts';
import { type CrawlerKnowledge, closeMonster, type KnownMonster, monstersInSight } from './knowledge.ts';
import { inventoryOf, stackLabel } from './narration.ts';
import { figuresIn, GUIDE, monsterLabel, objectsIn, playerThing, tracesIn } from './things.ts';

const TERRAINS: Readonly<Record<string, Terrain>> = {
  [FLOOR]: 'floor',
  [WALL]: 'wall',
  [HALLWAY]: 'hallway',
  [DOOR]: 'door',
};

/** Accepts the tiles that the player can reach this turn. Out of turn, that is only where they stand. */
function withinReach(knowledge: CrawlerKnowledge): TileTest {
  const { at, steps, over, seat, seatToAct } = knowledge;
  const figures = [...activePlayers(knowledge), ...monstersInSight(knowledge)].map((figure) => figure.at);
  const limit = seat === seatToAct && !over ? steps : 0;
  return isAnyOf(new Flood([at], openExcept(knowledge.isOpen, figures), { limit }).tiles());
}

export function sceneOf(knowledge: CrawlerKnowledge): TileScene {
  const { at, width, height, depth } = knowledge;
  const objectAt = byTile(objectsIn(knowledge));
  const figureAt = byTile([...tracesIn(knowledge), ...figuresIn(knowledge)]);
  const isInReach = withinReach(knowledge);

  function tileAt(x: number, y: number): Tile | undefined {
    const terrain = TERRAINS[knowledge.tileAt(x, y) ?? VOID];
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
      highlighted: isInReach(x, y),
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
    describer: TILE_DESCRIBER,
    guide: GUIDE,
    setup: knowledge.title,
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
