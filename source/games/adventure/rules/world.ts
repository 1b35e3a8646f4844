// A world is what an adventure's map file holds: rooms, their exits and items, and a villain. Play never
// changes it. Recordings hold it too, so its fields are a file format.
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import { countSchema, type Immutable } from '../../../engine/saved.ts';
import { memoizeWeak } from '../../../util/lists.ts';

/** `collect` is won on taking the last item, and `confront` on entering the villain's room with them all. */
export const WIN_RULES = ['collect', 'confront'] as const;

// A room's id is its index in the world's list, so any text at all can be its name.
const roomIdSchema = countSchema;

const roomSchema = z.object({
  name: z.string(),
  description: z.string(),
  items: z.array(z.string()),
  exits: z.array(z.object({ way: z.string(), to: roomIdSchema })),
});

export const worldSchema = z
  .object({
    title: z.string(),
    start: roomIdSchema,
    win: z.enum(WIN_RULES),
    villain: z.object({ name: z.string(), room: roomIdSchema }),
    /** The author's own last words, if there are any. */
    messages: z.object({ win: z.string().nullable(), lose: z.string().nullable() }),
    rooms: z.array(roomSchema).max(LIMITS.rooms),
  })
  .refine(({ rooms, start, villain }) => {
    const destinations = rooms.flatMap(({ exits }) => exits.map(({ to }) => to));
    return [start, villain.room, ...destinations].every((id) => id < rooms.length);
  });

export type Room = Immutable<z.infer<typeof roomSchema>>;
export type World = Immutable<z.infer<typeof worldSchema>>;

export const itemCount = memoizeWeak((world: World): number =>
  sumBy(world.rooms, ({ items }) => items.length),
);

/** The "The " of "The Hall". A name that is only "The" keeps it. */
const LEADING_THE = /^the\s+(?=\S)/i;

/** "the Hall", whether the author wrote "Hall" or "The Hall". */
export const the = (name: string): string => `the ${name.replace(LEADING_THE, '')}`;
