// The map as a viewer sees it: the ground, what stands on it, and how brightly it is lit.

import type { Point } from '../../../engine/space.ts';
import type { Thing, Tile, TileScene } from '../../../engine/view.ts';
import { tileKey } from '../../../grid/geometry.ts';
import { SIGHT_RADIUS, withinSight } from '../rules/sight.ts';
import { activeHumans, WALL } from '../rules/state.ts';
import { type ClassicKnowledge, isVisible, type KnownBot } from './knowledge.ts';
import { botThing, objectThing, playerThing } from './things.ts';

/** With the whole map in view the light is even, so that a move redraws two tiles and not fifty. */
const DAYLIGHT = 0.7;
/** A player's light, at their own tile and lost with each tile of distance. */
const TORCH = { strength: 1.1, falloff: 0.2 };
/** With `--sight look`, the ground around a player is only remembered, so it is kept dim. */
const MAX_LIGHT = { live: 1, look: 0.4 };

/** The figures by tile key. Of several on one tile, the last that is placed shows. */
function figuresOf(knowledge: ClassicKnowledge): Map<number, Thing> {
  const figures = new Map<number, Thing>();
  const place = ({ x, y }: Point, thing: Thing): void => {
    figures.set(tileKey(x, y), thing);
  };
  const isOnTop = (bot: KnownBot): boolean => isVisible(bot) && !bot.isAsleep;
  for (const bot of knowledge.bots) if (!isOnTop(bot)) place(bot.at, botThing(knowledge, bot));
  for (const [seat, human] of knowledge.humans.entries())
    if (!human.retired) place(human.at, playerThing(knowledge, seat));
  if (!knowledge.humans[knowledge.seat]?.retired) place(knowledge.at, playerThing(knowledge, knowledge.seat));
  for (const bot of knowledge.bots) if (isOnTop(bot)) place(bot.at, botThing(knowledge, bot));
  return figures;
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

export function sceneOf(knowledge: ClassicKnowledge): TileScene {
  const { width, height, at, sight } = knowledge;
  const torches = activeHumans(knowledge).map((human) => human.at);
  const figures = figuresOf(knowledge);

  function tileAt(x: number, y: number): Tile | undefined {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const tile = knowledge.tileAt(x, y);
    const figure = figures.get(tileKey(x, y));
    if (tile === undefined && !figure) return undefined;
    const object = objectThing(knowledge, tile);
    return {
      terrain: tile === WALL ? 'wall' : 'floor',
      light: sight === 'all' ? DAYLIGHT : Math.min(MAX_LIGHT[sight], torchlight(torches, x, y)),
      thing: figure ?? object,
      beneath: figure && object,
      attackers: knowledge.attackersAt(x, y),
    };
  }

  const sightRadius = sight === 'all' ? undefined : SIGHT_RADIUS;
  return { kind: 'tiles', width, height, focus: at, sightRadius, depth: 0, tileAt };
}
