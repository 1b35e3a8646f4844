// What the party can see now, and what it remembers having seen.
import Shadowcasting from 'rot-js/lib/fov/recursive-shadowcasting.js';
import type { Point } from '../../../engine/space.ts';
import { samePoint, tileKey } from '../../../grid/geometry.ts';
import { watchTurn } from '../../../grid/standing.ts';
import { withTiles } from '../../../grid/tile-set.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { ITEMS } from '../content/items.ts';
import { isOpenIn, type Level } from './level.ts';
import { activePlayers, type CrawlerPlayer, type CrawlerState } from './state.ts';

export const USUAL_SIGHT = 5;
/** Every sight radius is less than this, so that a tile and a radius make one number. */
const RADIUS_LIMIT = 32;
const MOST_CACHED = 256;
/** How much of the light is lost at the edge of sight. */
const FALL_OFF = 0.85;

/** What can be seen from one tile. */
interface FieldOfView {
  readonly tiles: readonly Point[];
  /** How brightly each visible tile is lit, from just over 0 to 1, by its `tileKey`. */
  readonly light: ReadonlyMap<number, number>;
}

const cacheFor = memoizeWeak((_level: Level) => new Map<number, FieldOfView>());

function castShadows(level: Level, eye: Point, radius: number): FieldOfView {
  const tiles: Point[] = [];
  const light = new Map<number, number>();
  new Shadowcasting(isOpenIn(level.rows)).compute(eye.x, eye.y, radius + 1, (x, y) => {
    // The extra half tile rounds off the circle, which would otherwise have a spike on each side.
    const shareOfRadius = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2) / (radius + 0.5);
    if (shareOfRadius > 1 || x < 0 || y < 0) return;
    tiles.push({ x, y });
    light.set(tileKey(x, y), 1 - FALL_OFF * shareOfRadius);
  });
  return { tiles, light };
}

export const sightRadius = ({ items }: CrawlerPlayer): number =>
  items.reduce((farthest, kind) => Math.max(farthest, ITEMS.get(kind)?.sight ?? 0), USUAL_SIGHT);

export function fieldOfView(level: Level, player: CrawlerPlayer): FieldOfView {
  const radius = sightRadius(player);
  const cache = cacheFor(level);
  const key = tileKey(player.at.x, player.at.y) * RADIUS_LIMIT + radius;
  if (cache.size > MOST_CACHED) cache.clear();
  const field = cache.get(key) ?? castShadows(level, player.at, radius);
  cache.set(key, field);
  return field;
}

/** The light on each tile from the party's lamps; 0 where none of them can see. */
export function lightOf(state: CrawlerState): (x: number, y: number) => number {
  // When the last player falls, their lamp stays lit to show what did it.
  const bearers = state.ending ? state.players.slice(state.seat, state.seat + 1) : activePlayers(state);
  const fields = bearers.map((player) => fieldOfView(state.level, player));
  return (x, y) => {
    let light = 0;
    for (const field of fields) light = Math.max(light, field.light.get(tileKey(x, y)) ?? 0);
    return light;
  };
}

/** Adds what the party sees now to its shared map. */
export function remember(state: CrawlerState): CrawlerState {
  const seen = activePlayers(state).reduce(
    (tiles, player) => withTiles(tiles, fieldOfView(state.level, player).tiles),
    state.seen,
  );
  return seen === state.seen ? state : { ...state, seen };
}

/** Notes where each monster was, if it was in sight a moment ago and is not now. */
export function trackMonsters(before: CrawlerState, after: CrawlerState): CrawlerState {
  const sameMonsters = before.level === after.level && before.foes.length === after.foes.length;
  if (!sameMonsters) return after;
  const [lightBefore, lightAfter] = [lightOf(before), lightOf(after)];
  const foes = after.foes.map((monster, index) => {
    const { at } = before.foes[index] ?? monster;
    const wentOutOfSight = lightBefore(at.x, at.y) > 0 && lightAfter(monster.at.x, monster.at.y) === 0;
    if (!wentOutOfSight) return monster;
    // A monster that is seen only between a player's two steps can still be noticed standing still.
    const hasStayed = [monster.at, monster.lastSeen?.at].every((each) => each && samePoint(each, at));
    return { ...(hasStayed ? watchTurn(monster, at) : monster), lastSeen: { at, turn: before.turns } };
  });
  return foes.every((monster, index) => monster === after.foes[index]) ? after : { ...after, foes };
}
