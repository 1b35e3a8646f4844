import * as z from 'zod';
import type { ClassicObservation, Random, Strategy } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import { countSchema, pointSchema } from '../../engine/saved.ts';
import { DIRECTIONS, type Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { isAt, manhattan, samePoint, step } from '../../grid/geometry.ts';
import { findRoute } from '../../grid/route.ts';
import { hasTile, tileSetSchema, withTiles } from '../../grid/tile-set.ts';
import { pictured } from './classic-bot.ts';
import { squareAround } from './sight.ts';

const memorySchema = z.object({
  floor: tileSetSchema,
  wall: tileSetSchema,
  /** Gold and exits, where a human must come sooner or later. */
  posts: z.array(pointSchema),
  /** The round it is walking, as direction letters, and how many of them it has taken. */
  round: z.string(),
  done: countSchema,
});

type Memory = z.infer<typeof memorySchema>;

const NEWCOMER: Memory = { floor: {}, wall: {}, posts: [], round: '', done: 0 };
const ALARM_TURNS = 12;
/** How far it will walk to answer an alarm. It also bounds the search on a vast map. */
const EARSHOT = 24;
const MOST_POSTS = 12;

function study(memory: Memory, look: NonNullable<ClassicObservation['look']>): Memory {
  const square = squareAround(look.centre);
  const fresh = square.filter(
    (tile) => 'GE'.includes(pictured(look, tile)) && !hasTile(memory.floor, tile.x, tile.y),
  );
  return {
    ...memory,
    floor: withTiles(
      memory.floor,
      square.filter((tile) => pictured(look, tile) !== '#'),
    ),
    wall: withTiles(
      memory.wall,
      square.filter((tile) => pictured(look, tile) === '#'),
    ),
    posts: [...memory.posts, ...fresh].slice(0, MOST_POSTS),
  };
}

/** One round in three visits a post; the rest search new ground while there is any. */
function planRound({ floor, wall, posts }: Memory, from: Point, random: Random): string {
  const isFloor = (x: number, y: number): boolean => hasTile(floor, x, y);
  const unexplored = (x: number, y: number): boolean =>
    DIRECTIONS.some((way) => {
      const next = step({ x, y }, way);
      return !isFloor(next.x, next.y) && !hasTile(wall, next.x, next.y);
    });
  const post = random.pick(posts.filter((each) => !samePoint(each, from)));
  const patrol = (): ReturnType<typeof findRoute> => post && findRoute(from, isFloor, isAt(post));
  const route =
    (random.int(1, 3) === 1 ? patrol() : undefined) ?? findRoute(from, isFloor, unexplored) ?? patrol();
  return route?.steps.join('') || (random.pick(DIRECTIONS) ?? '');
}

/** Runs down any human that a hunter has seen lately; otherwise searches and patrols. */
export const hunter: Strategy<ClassicObservation> = ({ position, look, alarm, turn }, recalled, random) => {
  let memory = memorySchema.safeParse(recalled).data ?? NEWCOMER;
  if (look) memory = study(memory, look);

  if (alarm && turn - alarm.turn <= ALARM_TURNS && manhattan(position, alarm.at) <= EARSHOT) {
    // Ground it has not seen is worth trying.
    const mayBeOpen = (x: number, y: number): boolean => !hasTile(memory.wall, x, y);
    const toPrey = new Flood([alarm.at], mayBeOpen, { until: isAt(position), limit: EARSHOT });
    const closer = DIRECTIONS.filter(
      (way) => toPrey.distanceTo(step(position, way)) < toPrey.distanceTo(position),
    );
    const way = random.pick(closer);
    if (way) return { command: moveCommand(way), memory: { ...memory, round: '', done: 0 } };
  }

  if (memory.done >= memory.round.length)
    memory = { ...memory, round: planRound(memory, position, random), done: 0 };
  return {
    command: `MOVE ${memory.round.charAt(memory.done)}`,
    memory: { ...memory, done: memory.done + 1 },
  };
};
