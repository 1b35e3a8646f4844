import { range } from 'es-toolkit';
import type { Setup } from '../../engine/options.ts';
import { partyNames } from '../../engine/party.ts';
import { randomFor } from '../../engine/random.ts';
import type { Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { pointsIn, samePoint } from '../../grid/geometry.ts';
import { FAIR_DISTANCE, fairStarts } from '../../grid/starts.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import type { ClassicOptions } from './options.ts';
import { canWinFrom } from './regions.ts';
import { glance } from './sight.ts';
import { type ClassicMap, type ClassicState, isOpenOn } from './state.ts';

const fairGround = memoizeWeak((map: ClassicMap): Point[] =>
  pointsIn({ x: 0, y: 0, width: map.rows[0]?.length ?? 0, height: map.rows.length }).filter(
    (tile) => map.rows[tile.y]?.[tile.x] !== 'G' && canWinFrom(tile, map),
  ),
);

/** The marked starts, then spare tiles, shared only when there are too few. */
function fill(count: number, marked: readonly Point[], spare: () => readonly Point[]): Point[] {
  if (count <= marked.length) return marked.slice(0, count);
  const free = spare()
    .slice(0, count + marked.length)
    .filter((tile) => !marked.some((mark) => samePoint(mark, tile)));
  const starts = [...marked, ...free];
  return starts.length === 0 ? [] : range(count).map((index) => itemAt(starts, index % starts.length));
}

function humanStarts(map: ClassicMap, count: number, seed: string): Point[] {
  // If --players would leave only marks that are walled in, the others are used instead.
  const open = map.humanStarts.filter((mark) => canWinFrom(mark, map));
  const marks = map.humanStarts.slice(0, count).some((mark) => open.includes(mark)) ? map.humanStarts : open;
  return fill(count, marks, () => {
    // Away from every B, used or not, so that the number of bots changes nothing.
    const fromBots = new Flood(map.botStarts, isOpenOn(map), { limit: FAIR_DISTANCE });
    return fairStarts(fairGround(map), fromBots, randomFor(seed, 'humans'));
  });
}

function botStarts(map: ClassicMap, count: number, humans: readonly Point[], seed: string): Point[] {
  return fill(count, map.botStarts, () => {
    const fromHumans = new Flood(humans, isOpenOn(map));
    return fairStarts(fromHumans.tiles(), fromHumans, randomFor(seed, 'bots'));
  });
}

export function startClassic(map: ClassicMap, setup: Setup<ClassicOptions>): ClassicState {
  const names = partyNames(setup, map.humanStarts.length || 1);
  const humans = humanStarts(map, names.length, setup.seed);
  const bots = botStarts(map, setup.bots ?? (map.botStarts.length || 1), humans, setup.seed);
  return glance({
    map,
    sight: setup.sight ?? 'live',
    strategy: setup.bot ?? 'classic',
    humans: names.map((name, index) => ({ name, at: itemAt(humans, index) })),
    bots: bots.map((at) => ({ at, look: null, memory: null, lastSeen: null })),
    alarm: null,
    gold: 0,
    taken: {},
    seen: {},
    turns: 0,
    seat: 0,
    ending: null,
  });
}
