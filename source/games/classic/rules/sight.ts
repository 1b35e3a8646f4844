// What can be seen, and what the players remember of it. Sight is a square, and walls do not block it.

import { chunk } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import { squareAround } from '../../../grid/geometry.ts';
import { withTiles } from '../../../grid/tile-set.ts';
import {
  activeHumans,
  BOT_SYMBOL,
  type Bot,
  type ClassicState,
  HUMAN_SYMBOL,
  type Look,
  tileAt,
  WALL,
} from './state.ts';

/** Players and bots see this many tiles each way: a 5×5 square. */
export const SIGHT_RADIUS = 2;
const SIDE = 2 * SIGHT_RADIUS + 1;

export const withinSight = (eye: Point, x: number, y: number): boolean =>
  Math.abs(eye.x - x) <= SIGHT_RADIUS && Math.abs(eye.y - y) <= SIGHT_RADIUS;

export type Observers = Pick<ClassicState, 'sight' | 'humans'>;

/** Whether a tile can be seen at this moment, without a LOOK. */
export function isWatched({ sight, humans }: Observers, { x, y }: Point): boolean {
  if (sight === 'all') return true;
  return sight === 'live' && humans.some(({ at, retired }) => !retired && withinSight(at, x, y));
}

/** Row by row, and including any that lie outside the map. */
export const tilesInSight = (eye: Point): Point[] => squareAround(eye, SIGHT_RADIUS);

/** The five lines that LOOK prints. */
export function drawLook(state: ClassicState, centre: Point): string[] {
  const symbols = tilesInSight(centre).map(({ x, y }) => tileAt(state, x, y));
  const rows = chunk(symbols, SIDE);
  const draw = ({ x, y }: Point, symbol: string): void => {
    const row = rows[y - centre.y + SIGHT_RADIUS];
    if (row && withinSight(centre, x, y)) row[x - centre.x + SIGHT_RADIUS] = symbol;
  };
  for (const { at } of activeHumans(state)) draw(at, HUMAN_SYMBOL);
  for (const { at } of state.bots) draw(at, BOT_SYMBOL);
  return rows.map((row) => row.join(''));
}

/** What a LOOK showed at a point of the map. Wherever it showed nothing counts as wall. */
export const shownAt = ({ centre, tiles }: Look, { x, y }: Point): string =>
  tiles[y - centre.y + SIGHT_RADIUS]?.[x - centre.x + SIGHT_RADIUS] ?? WALL;

/** Adds what can be seen from these points to what the players remember. */
export function reveal(state: ClassicState, eyes: readonly Point[]): ClassicState {
  const inSight = ({ x, y }: Point): boolean => eyes.some((eye) => withinSight(eye, x, y));
  const updateSighting = (bot: Bot): Bot => {
    if (inSight(bot.at)) return { ...bot, lastSeen: { at: bot.at, turn: state.turns } };
    // With `--sight look`, a bot stays drawn where it was last seen until a LOOK shows that it has gone.
    const seenToBeGone = state.sight === 'look' && bot.lastSeen && inSight(bot.lastSeen.at);
    return seenToBeGone ? { ...bot, lastSeen: null } : bot;
  };
  const seen = eyes.reduce((tiles, eye) => withTiles(tiles, tilesInSight(eye)), state.seen);
  return { ...state, seen, bots: state.bots.map(updateSighting) };
}

/** With `--sight live`, every player sees what is around them without spending a turn. */
export function applyLiveSight(state: ClassicState): ClassicState {
  if (state.sight !== 'live') return state;
  const eyes = activeHumans(state).map(({ at }) => at);
  return reveal(state, eyes);
}
