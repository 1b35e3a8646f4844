// The map as a viewer sees it: the ground, what stands on it, and how brightly it is lit.

import { partition } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import type { Thing, Tile, TileScene } from '../../../engine/view.ts';
import type { AttackersAt } from '../../../grid/danger.ts';
import { tileKey } from '../../../grid/geometry.ts';
import { byTile, type PlacedThing } from '../../../grid/sightings.ts';
import { itemAt } from '../../../util/lists.ts';
import { SIGHT_RADIUS, withinSight } from '../rules/sight.ts';
import { activeHumans, WALL } from '../rules/state.ts';
import { type ClassicKnowledge, isVisible, type KnownBot } from './knowledge.ts';
import { botThing, objectThings, playerThing } from './things.ts';

/** With the whole map in view the light is even, so that a move redraws two tiles and not fifty. */
const DAYLIGHT = 0.7;
/** A player's light, at their own tile and lost with each tile of distance. */
const TORCH = { strength: 1.1, falloff: 0.2 };
/** With `--sight look`, the ground around a player is only remembered, so it is kept dim. */
const MAX_LIGHT = { live: 1, look: 0.4 };

/** The viewer's player hides the others on a tile, and a bot that can catch them hides them all. */
function figuresOf(knowledge: ClassicKnowledge): PlacedThing[] {
  const placeBot = (bot: KnownBot): PlacedThing => ({ at: bot.at, thing: botThing(knowledge, bot) });
  const [above, below] = partition(knowledge.bots, (bot) => isVisible(bot) && !bot.isAsleep);
  const players = [...knowledge.humans.keys(), knowledge.seat].flatMap((seat) => {
    const { at, retired } = itemAt(knowledge.humans, seat);
    return retired ? [] : { at, thing: playerThing(knowledge, seat) };
  });
  return [...below.map(placeBot), ...players, ...above.map(placeBot)];
}

/** The brightest light that falls on a tile from torches at these points. */
export function torchlight(torches: readonly Point[], x: number, y: number): number {
  let light = 0;
  for (const at of torches) {
    if (!withinSight(at, x, y)) continue;
    light = Math.max(light, TORCH.strength - TORCH.falloff * Math.hypot(at.x - x, at.y - y));
  }
  return light;
}

/** How one side sees what is on the ground. */
interface Picture {
  readonly focus: Point;
  /** Of several on one tile, the last shows. */
  readonly figures: readonly PlacedThing[];
  /** By the character of their tile. */
  readonly objects: Readonly<Record<string, Thing>>;
  /** Drawn in place of ground that has not been seen. */
  readonly unseen?: Tile;
  readonly sightRadius?: number | undefined;
  lightAt(x: number, y: number): number;
}

type KnownMap = Pick<ClassicKnowledge, 'width' | 'height' | 'tileAt'> & {
  readonly attackersAt?: AttackersAt;
};

/** The explorers, the villains and a neutral watcher all have their map drawn by this. */
export function drawScene(
  known: KnownMap,
  { focus, figures, objects, unseen, sightRadius, lightAt }: Picture,
): TileScene {
  const { width, height } = known;
  const figureAt = byTile(figures);

  function tileAt(x: number, y: number): Tile | undefined {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const tile = known.tileAt(x, y);
    const figure = figureAt.get(tileKey(x, y));
    if (tile === undefined && !figure) return unseen;
    const object = objects[tile ?? WALL];
    return {
      terrain: tile === WALL ? 'wall' : 'floor',
      light: lightAt(x, y),
      thing: figure ?? object,
      beneath: figure && object,
      attackers: known.attackersAt?.(x, y),
    };
  }

  return { kind: 'tiles', width, height, focus, sightRadius, depth: 0, tileAt };
}

export function sceneOf(knowledge: ClassicKnowledge): TileScene {
  const { at, sight } = knowledge;
  const torches = activeHumans(knowledge).map((human) => human.at);
  return drawScene(knowledge, {
    focus: at,
    figures: figuresOf(knowledge),
    objects: objectThings(knowledge),
    sightRadius: sight === 'all' ? undefined : SIGHT_RADIUS,
    lightAt: (x, y) => (sight === 'all' ? DAYLIGHT : Math.min(MAX_LIGHT[sight], torchlight(torches, x, y))),
  });
}
