import type { Point } from '../../engine/space.ts';
import { pointsIn } from '../../grid/geometry.ts';
import { withTiles } from '../../grid/tile-set.ts';
import { type Bot, type ClassicState, tileAt } from './state.ts';

/** A player sees this many tiles each way: a 5×5 square. */
export const SIGHT = 2;
const SIDE = 2 * SIGHT + 1;

export const withinSight = (eye: Point, x: number, y: number): boolean =>
  Math.abs(eye.x - x) <= SIGHT && Math.abs(eye.y - y) <= SIGHT;

export const squareAround = ({ x, y }: Point): Point[] =>
  pointsIn({ x: x - SIGHT, y: y - SIGHT, width: SIDE, height: SIDE });

/** The five lines that LOOK prints. */
export function picture(state: ClassicState, centre: Point): string[] {
  const tiles = squareAround(centre).map(({ x, y }) => tileAt(state, x, y));
  const draw = ({ x, y }: Point, symbol: string): void => {
    if (withinSight(centre, x, y)) tiles[(y - centre.y + SIGHT) * SIDE + x - centre.x + SIGHT] = symbol;
  };
  for (const { at } of state.humans) draw(at, 'P');
  for (const { at } of state.bots) draw(at, 'B');
  return Array.from({ length: SIDE }, (_, row) => tiles.slice(row * SIDE, (row + 1) * SIDE).join(''));
}

/** Adds what these eyes see to what the humans remember. */
export function reveal(state: ClassicState, eyes: readonly Point[]): ClassicState {
  const inSight = ({ x, y }: Point): boolean => eyes.some((eye) => withinSight(eye, x, y));
  const notice = (bot: Bot): Bot => {
    if (inSight(bot.at)) return { ...bot, lastSeen: { at: bot.at, turn: state.turns } };
    const disproved = state.sight === 'look' && bot.lastSeen && inSight(bot.lastSeen.at);
    return disproved ? { ...bot, lastSeen: null } : bot;
  };
  const seen = eyes.reduce((tiles, eye) => withTiles(tiles, squareAround(eye)), state.seen);
  return { ...state, seen, bots: state.bots.map(notice) };
}

/** What live sight shows for free. */
export const glance = (state: ClassicState): ClassicState =>
  state.sight === 'live'
    ? reveal(
        state,
        state.humans.map(({ at }) => at),
      )
    : state;
