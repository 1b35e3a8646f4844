// The harder bot. It maps what it sees, and runs down any player whom a hunter has seen lately. Otherwise it makes
// rounds, each either to unexplored ground or to a post: gold or an exit, where a player must come sooner or later.

import { partition } from 'es-toolkit';
import * as z from 'zod';
import type { ClassicObservation, Random, Strategy } from '../../../bot-api.ts';
import { moveCommand } from '../../../engine/commands.ts';
import { countSchema, pointSchema } from '../../../engine/saved.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';
import { Flood, findRoute, type Route } from '../../../grid/flood.ts';
import { isAt, manhattan, samePoint, step, type TileTest } from '../../../grid/geometry.ts';
import { frontier } from '../../../grid/guidance.ts';
import { hasTile, tileSetSchema, withTiles } from '../../../grid/tile-set.ts';
import { shownAt, tilesInSight } from '../rules/sight.ts';
import { EXIT, GOLD, type Look, WALL } from '../rules/state.ts';

// Recordings hold a hunter's memory, so this is a file format.
const memorySchema = z.object({
  floor: tileSetSchema,
  wall: tileSetSchema,
  posts: z.array(pointSchema),
  /** The steps of the round that it is making, such as "NNEES". */
  round: z.string(),
  /** How many of them it has taken. */
  done: countSchema,
});

type Memory = z.infer<typeof memorySchema>;

const EMPTY_MEMORY: Memory = { floor: {}, wall: {}, posts: [], round: '', done: 0 };
/** An alarm older than this is ignored. */
export const ALARM_TURNS = 12;
/** How far it will go to answer an alarm. This also bounds the search on a vast map. */
export const ALARM_RANGE = 24;
const MAX_POSTS = 12;

export const hunter: Strategy<ClassicObservation> = (observation, stored, random) => {
  const { position, look } = observation;
  let memory = memorySchema.safeParse(stored).data ?? EMPTY_MEMORY;
  if (look) memory = memorise(memory, look);

  const chase = random.pick(stepsTowardAlarm(observation, memory));
  if (chase) return { command: moveCommand(chase), memory: { ...memory, round: '', done: 0 } };

  const needsRound = memory.done >= memory.round.length;
  if (needsRound) memory = { ...memory, round: planRound(memory, position, random), done: 0 };
  return {
    command: `MOVE ${memory.round.charAt(memory.done)}`,
    memory: { ...memory, done: memory.done + 1 },
  };
};

function memorise(memory: Memory, look: Look): Memory {
  const [walls, floors] = partition(tilesInSight(look.centre), (tile) => shownAt(look, tile) === WALL);
  const newPosts = floors.filter(
    (tile) => [GOLD, EXIT].includes(shownAt(look, tile)) && !hasTile(memory.floor, tile.x, tile.y),
  );
  return {
    ...memory,
    floor: withTiles(memory.floor, floors),
    wall: withTiles(memory.wall, walls),
    posts: [...memory.posts, ...newPosts].slice(0, MAX_POSTS),
  };
}

/** The steps that lead nearer to the alarm. There are none if it is too old or too far off. */
function stepsTowardAlarm({ position, alarm, turn }: ClassicObservation, { wall }: Memory): Direction[] {
  if (!alarm || turn - alarm.turn > ALARM_TURNS || manhattan(position, alarm.at) > ALARM_RANGE) return [];
  // Ground that it has not seen is worth trying.
  const mayBeOpen: TileTest = (x, y) => !hasTile(wall, x, y);
  const toAlarm = new Flood([alarm.at], mayBeOpen, { until: isAt(position), limit: ALARM_RANGE });
  const distance = toAlarm.distanceTo(position);
  return DIRECTIONS.filter((direction) => toAlarm.distanceTo(step(position, direction)) < distance);
}

/** One round in three visits a post, and the rest explore while they can. Failing both, it takes a random step. */
function planRound({ floor, wall, posts }: Memory, from: Point, random: Random): string {
  const isFloor: TileTest = (x, y) => hasTile(floor, x, y);
  const isUnknown: TileTest = (x, y) => !isFloor(x, y) && !hasTile(wall, x, y);
  const post = random.pick(posts.filter((each) => !samePoint(each, from)));
  const patrol = (): Route | undefined => post && findRoute(from, isFloor, isAt(post));
  const explore = (): Route | undefined => findRoute(from, isFloor, frontier({ isUnknown }));

  const prefersPatrol = random.int(1, 3) === 1;
  const route = prefersPatrol ? (patrol() ?? explore()) : (explore() ?? patrol());
  return route?.steps.join('') || (random.pick(DIRECTIONS) ?? '');
}
