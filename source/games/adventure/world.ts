import * as z from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { itemAt, memoize, sum } from '../../core/lists.ts';
import { checkedOnce, count, type Immutable, savedState } from '../../core/saved.ts';

export const WIN_RULES = ['collect', 'confront'] as const;

// Rooms are known by their place in the list, so any text at all can be a name.
const roomSchema = z.object({
  name: z.string(),
  description: z.string(),
  items: z.array(z.string()),
  exits: z.array(z.object({ way: z.string(), to: count })),
});

const worldSchema = z
  .object({
    title: z.string(),
    start: count,
    win: z.enum(WIN_RULES),
    villain: z.object({ name: z.string(), room: count }),
    messages: z.object({ win: z.string().nullable(), lose: z.string().nullable() }),
    rooms: z.array(roomSchema).max(LIMITS.rooms),
  })
  .refine(({ rooms, start, villain }) =>
    [start, villain.room, ...rooms.flatMap(({ exits }) => exits.map(({ to }) => to))].every(
      (room) => room < rooms.length,
    ),
  );

const stateSchema = z
  .object({
    world: checkedOnce(worldSchema),
    here: count,
    /** For each room visited, the exits whose far end is known. */
    visited: checkedOnce(z.record(z.string().regex(/^(0|[1-9]\d*)$/), checkedOnce(z.array(count)))),
    /** In the order taken. */
    carried: checkedOnce(z.array(checkedOnce(z.object({ room: count, item: count })))),
    /** Whether the player has said `leave` since coming in. */
    declined: z.boolean(),
    turns: count,
    ending: z.enum(['won', 'eaten', 'quit']).nullable(),
  })
  .refine(
    ({ world, here, visited, carried }) =>
      here in visited &&
      Object.keys(visited).every((room) => Number(room) < world.rooms.length) &&
      carried.every(({ room, item }) => world.rooms[room]?.items[item] !== undefined),
  );

export type Room = Immutable<z.infer<typeof roomSchema>>;
export type World = Immutable<z.infer<typeof worldSchema>>;
export type AdventureState = Immutable<z.infer<typeof stateSchema>>;

export const saved = savedState<AdventureState>(stateSchema, []);

export const itemCount = memoize((world: World): number => sum(world.rooms.map(({ items }) => items.length)));

const takenFrom = memoize(
  (carried: AdventureState['carried']) => new Set(carried.map(({ room, item }) => `${room} ${item}`)),
);

/** What is still lying in a room. */
export const itemsIn = ({ world, carried }: AdventureState, room: number): { name: string; item: number }[] =>
  itemAt(world.rooms, room).items.flatMap((name, item) =>
    takenFrom(carried).has(`${room} ${item}`) ? [] : { name, item },
  );

/** "the Hall", whether the author wrote "Hall" or "The Hall". */
export const the = (name: string): string => `the ${name.replace(/^the\s+(?=\S)/i, '')}`;
