import { sum } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { checkedOnce, countSchema, type Immutable, savedState } from '../../engine/saved.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';

export const WIN_RULES = ['collect', 'confront'] as const;

// Rooms are known by their place in the list, so any text at all can be a name.
const roomSchema = z.object({
  name: z.string(),
  description: z.string(),
  items: z.array(z.string()),
  exits: z.array(z.object({ way: z.string(), to: countSchema })),
});

const worldSchema = z
  .object({
    title: z.string(),
    start: countSchema,
    win: z.enum(WIN_RULES),
    villain: z.object({ name: z.string(), room: countSchema }),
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
    here: countSchema,
    /** For each room visited, the exits whose far end is known. */
    visited: checkedOnce(z.record(z.string().regex(/^(0|[1-9]\d*)$/), checkedOnce(z.array(countSchema)))),
    /** In the order taken. */
    carried: checkedOnce(z.array(checkedOnce(z.object({ room: countSchema, item: countSchema })))),
    /** Whether the player has said `leave` since coming in. */
    declined: z.boolean(),
    turns: countSchema,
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

export const itemCount = memoizeWeak((world: World): number =>
  sum(world.rooms.map(({ items }) => items.length)),
);

const takenFrom = memoizeWeak(
  (carried: AdventureState['carried']) => new Set(carried.map(({ room, item }) => `${room} ${item}`)),
);

/** What is still lying in a room. */
export const itemsIn = ({ world, carried }: AdventureState, room: number): { name: string; item: number }[] =>
  itemAt(world.rooms, room).items.flatMap((name, item) =>
    takenFrom(carried).has(`${room} ${item}`) ? [] : { name, item },
  );

/** "the Hall", whether the author wrote "Hall" or "The Hall". */
export const the = (name: string): string => `the ${name.replace(/^the\s+(?=\S)/i, '')}`;
