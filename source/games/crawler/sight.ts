import Shadowcasting from 'rot-js/lib/fov/recursive-shadowcasting.js';
import type { Point } from '../../engine/space.ts';
import { tileKey } from '../../grid/geometry.ts';
import { withTiles } from '../../grid/tile-set.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { ITEMS } from './items.ts';
import { isOpenIn, type Level } from './level.ts';
import { activePlayers, type CrawlerState, type Player } from './state.ts';

const SIGHT = 5;
export const FARTHEST_SIGHT = Math.max(SIGHT, ...[...ITEMS.values()].map(({ sight = 0 }) => sight));
const CACHED_FIELDS = 256;

interface Field {
  readonly tiles: readonly Point[];
  /** How brightly each visible tile is lit, from just over 0 to 1. */
  readonly light: ReadonlyMap<number, number>;
}

const fieldsOn = memoizeWeak((_level: Level) => new Map<number, Field>());

function castField(level: Level, eye: Point, radius: number): Field {
  const tiles: Point[] = [];
  const light = new Map<number, number>();
  new Shadowcasting(isOpenIn(level.rows)).compute(eye.x, eye.y, radius + 1, (x, y) => {
    const far = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2) / (radius + 0.5);
    if (far > 1 || x < 0 || y < 0) return;
    tiles.push({ x, y });
    light.set(tileKey(x, y), 1 - 0.85 * far);
  });
  return { tiles, light };
}

export function fieldOf(level: Level, { at, items }: Player): Field {
  const radius = items.reduce((best, kind) => Math.max(best, ITEMS.get(kind)?.sight ?? 0), SIGHT);
  const fields = fieldsOn(level);
  const key = tileKey(at.x, at.y) * 32 + radius;
  if (fields.size > CACHED_FIELDS) fields.clear();
  const field = fields.get(key) ?? castField(level, at, radius);
  fields.set(key, field);
  return field;
}

/** The light on each tile from the party's lamps; 0 where none of them can see. */
export function lightOf(state: CrawlerState): (x: number, y: number) => number {
  // When the last player falls, their lamp stays lit to show what did it.
  const bearers = state.ending ? state.players.slice(state.seat, state.seat + 1) : activePlayers(state);
  const fields = bearers.map((player) => fieldOf(state.level, player));
  return (x, y) => {
    let light = 0;
    for (const field of fields) light = Math.max(light, field.light.get(tileKey(x, y)) ?? 0);
    return light;
  };
}

/** Adds what the party sees now to its shared map. */
export function remember(state: CrawlerState): CrawlerState {
  const seen = activePlayers(state).reduce(
    (tiles, player) => withTiles(tiles, fieldOf(state.level, player).tiles),
    state.seen,
  );
  return seen === state.seen ? state : { ...state, seen };
}

/** Notes each adversary that was in sight a moment ago and is not now. */
export function trackFoes(before: CrawlerState, after: CrawlerState): CrawlerState {
  if (before.level !== after.level || before.foes.length !== after.foes.length) return after;
  const [lightBefore, lightAfter] = [lightOf(before), lightOf(after)];
  const foes = after.foes.map((foe, index) => {
    const { at } = before.foes[index] ?? foe;
    const slipped = lightBefore(at.x, at.y) > 0 && lightAfter(foe.at.x, foe.at.y) === 0;
    return slipped ? { ...foe, lastSeen: { at, turn: before.turns } } : foe;
  });
  return foes.every((foe, index) => foe === after.foes[index]) ? after : { ...after, foes };
}
