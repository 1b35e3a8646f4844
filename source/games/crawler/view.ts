import type { Terrain, Thing, Tile, TileScene, View } from '../../engine/view.ts';
import { Flood } from '../../grid/flood.ts';
import { byDistanceFrom, samePoint, tileKey } from '../../grid/geometry.ts';
import { capitalise, plural } from '../../util/text.ts';
import { findInPack } from './items.ts';
import { type CrawlerKnowledge, closeFoe } from './knowledge.ts';
import { DOOR, FLOOR, HALLWAY, WALL } from './level.ts';
import { packOf } from './narration.ts';
import { activePlayers } from './state.ts';
import { foesIn, thingsIn, tokenFor } from './things.ts';

const TERRAIN: Readonly<Record<string, Terrain>> = {
  [WALL]: 'wall',
  [FLOOR]: 'floor',
  [HALLWAY]: 'hallway',
  [DOOR]: 'door',
};

export function sceneOf(knowledge: CrawlerKnowledge): TileScene {
  const { at, steps, width, height, depth, over } = knowledge;
  const things = new Map(
    thingsIn(knowledge).map((placed) => [tileKey(placed.at.x, placed.at.y), placed.thing]),
  );
  const party = activePlayers(knowledge);
  const isFree = (x: number, y: number): boolean =>
    knowledge.isOpen(x, y) && !party.some((player) => samePoint(player.at, { x, y }));
  const reach = new Set(
    new Flood([at], isFree, { limit: over || knowledge.seat !== knowledge.seatToAct ? 0 : steps })
      .tiles()
      .map(({ x, y }) => tileKey(x, y)),
  );

  function tileAt(x: number, y: number): Tile | undefined {
    const tile = knowledge.tileAt(x, y);
    const terrain = tile === undefined ? undefined : TERRAIN[tile];
    const key = tileKey(x, y);
    return (
      terrain && { terrain, light: knowledge.lightAt(x, y), thing: things.get(key), marked: reach.has(key) }
    );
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

export function view(knowledge: CrawlerKnowledge): View {
  const { me, seat, seatToAct, steps, unlocked, over } = knowledge;
  const threats = foesIn(knowledge).map(({ thing }) => thing.name);
  const goal = unlocked ? knowledge.exit : knowledge.key;
  const usable = me.items[findInPack(me.items, 'use')];
  return {
    title: knowledge.title,
    scene: sceneOf(knowledge),
    legend: legendOf(knowledge),
    seat,
    room: knowledge.place,
    inventory: packOf(knowledge),
    score: { label: 'Gold', have: me.gold },
    party: knowledge.players.map(({ name, ejected }, index) => ({
      name,
      token: tokenFor(knowledge, index),
      note: ejected ? 'ejected' : index === seatToAct && !over ? plural(steps, 'step') : '',
    })),
    level: { number: knowledge.depth, count: knowledge.levelCount },
    objective: unlocked ? 'Get to the exit' : 'Find the key',
    caption: [],
    warning:
      threats.length === 0
        ? undefined
        : threats.length > 1
          ? `${threats.length} foes in sight!`
          : `${capitalise(threats.join(''))} in sight!`,
    threats: threats.length,
    inDanger: closeFoe(knowledge) !== undefined,
    action: { command: 'WAIT', label: 'end turn', urgent: false },
    tip: goal && threats.length === 0 ? `travel ${unlocked ? 'exit' : 'key'}` : usable && `use ${usable}`,
  };
}
