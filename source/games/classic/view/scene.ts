// The map as a viewer sees it: the ground, what stands on it, and how brightly it is lit.
import type { Point } from '../../../engine/space.ts';
import type { Thing, Tile, TileScene } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { tileKey } from '../../../grid/geometry.ts';
import { withinSight } from '../rules/sight.ts';
import { BOT_MARK, EXIT, GOLD, HUMAN_MARK, WALL } from '../rules/tiles.ts';
import { type ClassicKnowledge, hasEnoughGold, isVisible } from './knowledge.ts';

const COIN: Thing = { role: 'treasure', symbol: GOLD, name: 'gold' };
const OPEN_EXIT: Thing = { role: 'goal', symbol: EXIT, name: 'exit' };
const LOCKED_EXIT: Thing = { ...OPEN_EXIT, role: 'locked' };
const BOT: Thing = { role: 'foe', symbol: BOT_MARK, name: 'bot' };
const RESTING_BOT: Thing = { role: 'foe', symbol: `${BOT_MARK}z`, name: 'resting' };
const LAST_SEEN_BOT: Thing = { role: 'trace', symbol: `${BOT_MARK}?`, name: 'last seen' };

/** With the whole map in view the light is even, so that a move redraws two tiles and not fifty. */
const DAYLIGHT = 0.7;
/** A player's light, at their own tile and lost with each tile of distance. */
const TORCH = { strength: 1.1, falloff: 0.2 };
/** With `--sight look`, the ground around a player is only remembered, so it is kept dim. */
const MAX_LIGHT = { live: 1, look: 0.4 };

const exitFor = (knowledge: ClassicKnowledge): Thing => (hasEnoughGold(knowledge) ? OPEN_EXIT : LOCKED_EXIT);

const botFor = (knowledge: ClassicKnowledge): Thing => (knowledge.botsRestIn(0) ? RESTING_BOT : BOT);

/** How the player in a seat is drawn. To a spectator, nobody is "you". */
export function tokenFor(knowledge: ClassicKnowledge, seat: Seat): Thing {
  const { humans, isSpectator } = knowledge;
  return {
    role: seat === knowledge.seat && !isSpectator ? 'you' : 'ally',
    symbol: humans.length > 1 ? `${HUMAN_MARK}${seat + 1}` : HUMAN_MARK,
    name: isSpectator ? 'player' : 'you',
  };
}

export function legendOf(knowledge: ClassicKnowledge): Thing[] {
  const bot = knowledge.sight === 'look' ? LAST_SEEN_BOT : botFor(knowledge);
  return [tokenFor(knowledge, knowledge.seat), bot, COIN, exitFor(knowledge)];
}

/** The figures by tile key. Of several on one tile, the last that is placed shows. */
function figuresOf(knowledge: ClassicKnowledge): Map<number, Thing> {
  const figures = new Map<number, Thing>();
  const place = ({ x, y }: Point, thing: Thing): void => {
    figures.set(tileKey(x, y), thing);
  };
  if (knowledge.sight === 'look') for (const bot of knowledge.bots) place(bot.at, LAST_SEEN_BOT);
  for (const [seat, human] of knowledge.humans.entries()) place(human.at, tokenFor(knowledge, seat));
  place(knowledge.at, tokenFor(knowledge, knowledge.seat));
  for (const bot of knowledge.bots.filter(isVisible)) place(bot.at, botFor(knowledge));
  return figures;
}

function objectOn(knowledge: ClassicKnowledge, tile: string | undefined): Thing | undefined {
  if (tile === GOLD) return COIN;
  return tile === EXIT ? exitFor(knowledge) : undefined;
}

function lightAt({ sight, humans }: ClassicKnowledge, x: number, y: number): number {
  if (sight === 'all') return DAYLIGHT;
  let light = 0;
  for (const { at } of humans) {
    if (!withinSight(at, x, y)) continue;
    light = Math.max(light, TORCH.strength - TORCH.falloff * Math.hypot(at.x - x, at.y - y));
  }
  return Math.min(MAX_LIGHT[sight], light);
}

export function sceneOf(knowledge: ClassicKnowledge): TileScene {
  const { width, height, at } = knowledge;
  const figures = figuresOf(knowledge);

  function tileAt(x: number, y: number): Tile | undefined {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const tile = knowledge.tileAt(x, y);
    const figure = figures.get(tileKey(x, y));
    if (tile === undefined && !figure) return undefined;
    return {
      terrain: tile === WALL ? 'wall' : 'floor',
      light: lightAt(knowledge, x, y),
      thing: figure ?? objectOn(knowledge, tile),
    };
  }

  return { kind: 'tiles', width, height, focus: at, depth: 0, tileAt };
}
