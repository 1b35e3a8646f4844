import { minBy } from 'es-toolkit';
import type { AdversaryKind, CrawlerObservation, Decision, Random, Strategy } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import { DIRECTIONS, type Direction, type Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { manhattan, samePoint, step } from '../../grid/geometry.ts';
import { FLOOR, isWalkable, roomAt, tileIn } from './level.ts';
import { distancesFrom, WAKING_DISTANCE } from './turns.ts';

/** A ghost takes to the wall when the way round is this many steps longer than the way through. */
const GHOST_PATIENCE = 4;

export const canStandOn = (kind: AdversaryKind, tile: string | undefined): boolean =>
  kind === 'zombie' ? tile === FLOOR : isWalkable(tile);

const go = (way: Direction | undefined): Decision => ({ command: way ? moveCommand(way) : 'WAIT' });

const openWays = ({ kind, position, tiles, adversaries }: CrawlerObservation): Direction[] =>
  DIRECTIONS.filter((way) => {
    const at = step(position, way);
    return (
      canStandOn(kind, tileIn(tiles, at.x, at.y)) && !adversaries.some((other) => samePoint(other.at, at))
    );
  });

/** A step nearer. One that is blocked mills about instead, or a queue of them would never clear. */
function chase(seen: CrawlerObservation, toPrey: Flood, random: Random): Decision {
  const here = toPrey.distanceTo(seen.position);
  const open = openWays(seen);
  return go(
    random.pick(open.filter((way) => toPrey.distanceTo(step(seen.position, way)) < here)) ??
      random.pick(open),
  );
}

const hound: Strategy<CrawlerObservation> = (seen, _memory, random) =>
  chase(seen, distancesFrom(seen.tiles)(seen.players), random);

/** It wanders until a player is in its room: one that always chased would plug the doorway for good. */
const zombie: Strategy<CrawlerObservation> = (seen, _memory, random) => {
  const roomOf = (at: Point): unknown => roomAt({ rows: seen.tiles, rooms: seen.rooms }, at);
  const home = roomOf(seen.position);
  const intruders = seen.players.map(({ at }) => at).filter((at) => roomOf(at) === home);
  if (intruders.length === 0) return go(random.pick(openWays(seen)));
  const onFloor = (x: number, y: number): boolean => tileIn(seen.tiles, x, y) === FLOOR;
  return chase(seen, new Flood(intruders, onFloor, { limit: WAKING_DISTANCE }), random);
};

const ghost: Strategy<CrawlerObservation> = (seen, memory, random) => {
  const { position, players, tiles } = seen;
  const prey = minBy(players, ({ at }) => manhattan(at, position))?.at ?? position;
  const detour = distancesFrom(tiles)(players).distanceTo(position) - manhattan(prey, position);
  if (detour < GHOST_PATIENCE) return hound(seen, memory, random);
  return go(minBy(DIRECTIONS, (way) => manhattan(step(position, way), prey)));
};

export const STRATEGIES: Readonly<Record<AdversaryKind, Strategy<CrawlerObservation>>> = {
  zombie,
  ghost,
  hound,
};
