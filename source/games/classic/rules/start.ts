// The first state of a game. Figures start where the map says, and any left over start on tiles that the seed chooses.
import { range } from 'es-toolkit';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { pointsIn, samePoint } from '../../../grid/geometry.ts';
import { FAIR_DISTANCE, fairStarts } from '../../../grid/starts.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { canWinFrom } from '../maps/regions.ts';
import type { ClassicOptions } from '../options.ts';
import { applyLiveSight } from './sight.ts';
import { type ClassicMap, type ClassicState, GOLD, isOpenOn, mapTileAt, widthOf } from './state.ts';

const botsWanted = (map: ClassicMap, { bots }: ClassicOptions): number => bots ?? (map.botStarts.length || 1);

export function missingBots(
  { map, bots }: ClassicState,
  before: ClassicState | undefined,
  setup: Setup<ClassicOptions>,
): string | undefined {
  const wanted = botsWanted(map, setup);
  return !before && bots.length < wanted
    ? `This map has room for ${plural(bots.length, 'bot')}, not ${wanted}`
    : undefined;
}

export function start(map: ClassicMap, setup: Setup<ClassicOptions>): ClassicState {
  const names = partyNames(setup, map.humanStarts.length || 1);
  const humans = placeHumans(map, names.length, setup.seed);
  const bots = placeBots(map, botsWanted(map, setup), humans, setup.seed);
  return applyLiveSight({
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

/** A player may start on any tile from which the game can be won, unless it holds gold. */
const possibleHumanStarts = memoizeWeak((map: ClassicMap): Point[] =>
  pointsIn({ x: 0, y: 0, width: widthOf(map), height: map.rows.length }).filter(
    (tile) => mapTileAt(map, tile.x, tile.y) !== GOLD && canWinFrom(tile, map),
  ),
);

function placeHumans(map: ClassicMap, count: number, seed: string): Point[] {
  const canWin = (spot: Point): boolean => canWinFrom(spot, map);
  // If --players would leave only starts that are walled in, the others are used instead.
  const someoneCanWin = map.humanStarts.slice(0, count).some(canWin);
  const given = someoneCanWin ? map.humanStarts : map.humanStarts.filter(canWin);
  return chooseStarts(count, given, () => {
    // Away from every start that the map gives a bot, used or not, so that the number of bots changes nothing.
    const fromBots = new Flood(map.botStarts, isOpenOn(map), { limit: FAIR_DISTANCE });
    return fairStarts(possibleHumanStarts(map), (at) => fromBots.distanceTo(at), randomFor(seed, 'humans'));
  });
}

function placeBots(map: ClassicMap, count: number, humans: readonly Point[], seed: string): Point[] {
  return chooseStarts(count, map.botStarts, () => {
    const fromHumans = new Flood(humans, isOpenOn(map));
    return fairStarts(fromHumans.tiles(), (at) => fromHumans.distanceTo(at), randomFor(seed, 'bots'));
  });
}

/** The map's own starts, then spare tiles, which are slow to find. Figures share a start only when there are too few. */
function chooseStarts(count: number, given: readonly Point[], findSpare: () => readonly Point[]): Point[] {
  if (count <= given.length) return given.slice(0, count);
  const spare = findSpare()
    .slice(0, count + given.length)
    .filter((tile) => !given.some((spot) => samePoint(spot, tile)));
  const starts = [...given, ...spare];
  return starts.length === 0 ? [] : range(count).map((index) => itemAt(starts, index % starts.length));
}
