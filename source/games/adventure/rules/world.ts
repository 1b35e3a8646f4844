// A world is what an adventure's map file holds: rooms with their exits, items and puzzles, and a way to win.
// Play never changes it. Recordings hold it too, so its fields are a file format.
import { once } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import { countSchema, type DataOf, type Immutable } from '../../../engine/saved.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';

/**
 * Each asks for every item that is not optional. `collect` is won on taking the last, `confront` on entering
 * the villain's room with them all, and `reach` on being in the goal with them all.
 */
export const WIN_RULES = ['collect', 'confront', 'reach'] as const;

export const TIDE_LEVELS = ['low', 'high'] as const;

// A room's id is its index in the world's list, so any text at all can be its name.
const roomIdSchema = countSchema;

/** What an author says to some words: verbs that achieve nothing, or topics of talk. They are in lower case. */
const replySchema = once(() => z.object({ words: z.array(z.string()), text: z.string() }));
const repliesSchema = once(() => z.array(replySchema()).optional());

/** What items and scenery have in common. */
const thingShape = once(() => ({
  name: z.string(),
  /** Other names that a player may type, in lower case. */
  aliases: z.array(z.string()).optional(),
  /** Left out, it is guessed from the name. */
  plural: z.boolean().optional(),
  proper: z.boolean().optional(),
  replies: repliesSchema(),
}));

const exitSchema = once(() =>
  z.object({
    way: z.string(),
    to: roomIdSchema,
    /** Other words for it, such as "stairs" or "down", in lower case. */
    aliases: z.array(z.string()).optional(),
    /** The name of an item that must be in hand to pass. */
    needs: z.string().optional(),
    /** What a player who cannot pass is told. */
    refusal: z.string().optional(),
    /** Not seen until something opens it. Any exit that something opens is shut until then. */
    hidden: z.boolean().optional(),
    /** The only tide at which it can be passed. */
    tide: z.enum(TIDE_LEVELS).optional(),
  }),
);

/** What examining scenery and using an item have in common. */
const stepShape = {
  /** What the player is told. It may be empty. */
  text: z.string(),
  /** An index into the room's exits. */
  opens: countSchema.optional(),
  /** The author's nudge toward this step. */
  hint: z.string().optional(),
};

const scenerySchema = once(() =>
  z.object({
    ...stepShape,
    ...thingShape(),
    /** Either of these two makes it a person. `otherwise` answers any other topic. */
    talk: z.string().optional(),
    topics: repliesSchema(),
    otherwise: z.string().optional(),
    /** An index into the room's items. That item is not there until this is examined. */
    reveals: countSchema.optional(),
  }),
);

const useSchema = once(() =>
  z.object({
    ...stepShape,
    /** The name of the item to use. */
    item: z.string(),
    /** An index into the room's scenery. Left out, the item is used by itself. */
    on: countSchema.optional(),
    /** An index into the room's items. That item is never seen lying there: this puts it in the player's hands. */
    gives: countSchema.optional(),
    /** Whether the item is used up. It still counts as found. */
    consumes: z.boolean().optional(),
    /** A second item, which makes this a combination. Those are kept with the start's uses, but work anywhere. */
    with: z.string().optional(),
    /** Whether that second item is used up. */
    consumesOther: z.boolean().optional(),
    /** The verbs that make this use even if only one of its things is named. */
    verbs: z.array(z.string()).optional(),
    /** To the verbs that do not make it. */
    replies: repliesSchema(),
  }),
);

const roomSchema = once(() =>
  z.object({
    name: z.string(),
    description: z.string(),
    /** Told in its place once no item lies here. */
    emptied: z.string().optional(),
    /** All that can be had here, with those that scenery reveals and uses give. */
    items: z.array(z.string()),
    exits: z.array(exitSchema()),
    /** Without a light in hand, only its exits can be made out. */
    dark: z.boolean().optional(),
    scenery: z.array(scenerySchema()).optional(),
    uses: z.array(useSchema()).optional(),
    replies: repliesSchema(),
  }),
);

/** What is true of every item with this name. */
const itemSchema = once(() =>
  z.object({
    ...thingShape(),
    description: z.string().optional(),
    light: z.boolean().optional(),
    optional: z.boolean().optional(),
  }),
);

/** The tide is low for `low` turns, then high for `high`, and so on. The texts are told as it turns. */
const tideSchema = once(() =>
  z.object({
    low: countSchema.min(1),
    high: countSchema.min(1),
    rises: z.string().optional(),
    falls: z.string().optional(),
  }),
);

export type AuthorsReply = Immutable<DataOf<typeof replySchema>>;
export type Exit = Immutable<DataOf<typeof exitSchema>>;
export type Scenery = Immutable<DataOf<typeof scenerySchema>>;
export type Use = Immutable<DataOf<typeof useSchema>>;
export type Room = Immutable<DataOf<typeof roomSchema>>;
export type Item = Immutable<DataOf<typeof itemSchema>>;
export type Tide = Immutable<DataOf<typeof tideSchema>>;

function hasValidIndexes({ items, exits, scenery = [], uses = [] }: Room): boolean {
  const isIn = (list: readonly unknown[], index?: number): boolean =>
    index === undefined || index < list.length;
  return (
    scenery.every(({ reveals, opens }) => isIn(items, reveals) && isIn(exits, opens)) &&
    uses.every(({ on, gives, opens }) => isIn(scenery, on) && isIn(items, gives) && isIn(exits, opens))
  );
}

export const worldSchema = once(() =>
  z
    .object({
      title: z.string(),
      /** Told as the game opens. */
      intro: z.string().optional(),
      /** The goal in the author's words, for the status panel. */
      objective: z.string().optional(),
      replies: repliesSchema(),
      start: roomIdSchema,
      win: z.enum(WIN_RULES),
      /** The room to `reach`. */
      goal: roomIdSchema.optional(),
      /** Play ends in the villain's room. Only a world that is won by `confront` must have one. */
      villain: z
        .object({
          name: z.string(),
          room: roomIdSchema,
          /** Whether the name takes no "the", as "Dracula" does not. */
          proper: z.boolean().optional(),
          /** What the opening threatens. Left out, it is to be eaten. */
          fate: z.literal('caught').optional(),
        })
        .optional(),
      /** Whether "You see" suits its article to the item. Scripts rely on a plain JSON world's "a Armor". */
      fitsArticles: z.boolean().optional(),
      /** The author's own last words, told in place of the stock line. */
      messages: z.object({ win: z.string().nullable(), lose: z.string().nullable() }),
      /** The author's own last scene, told before that line. */
      endings: z.object({ win: z.string().optional(), lose: z.string().optional() }).optional(),
      items: z.array(itemSchema()).optional(),
      tide: tideSchema().optional(),
      rooms: z.array(roomSchema().refine(hasValidIndexes)).max(LIMITS.rooms),
    })
    .refine(({ rooms, start, goal, villain }) => {
      const destinations = rooms.flatMap(({ exits }) => exits.map(({ to }) => to));
      return [start, goal ?? start, villain?.room ?? start, ...destinations].every((id) => id < rooms.length);
    }),
);

export type World = Immutable<DataOf<typeof worldSchema>>;

export const villainName = ({ villain }: World): string => villain?.name ?? 'villain';

export const isPerson = ({ talk, topics }: Pick<Scenery, 'talk' | 'topics'>): boolean =>
  talk !== undefined || topics !== undefined;

const itemsByName = memoizeWeak((world: World) => new Map(world.items?.map((item) => [item.name, item])));

/** What the author says of an item, which may be nothing but its name. */
export const itemNamed = (world: World, name: string): Item => itemsByName(world).get(name) ?? { name };

/** The name of one of a room's items. */
export const itemNameAt = ({ rooms }: World, room: number, index: number): string =>
  itemAt(itemAt(rooms, room).items, index);

/** How many items it takes to win. */
export const itemCount = memoizeWeak(
  (world: World): number =>
    world.rooms.flatMap(({ items }) => items).filter((name) => !itemNamed(world, name).optional).length,
);

/** Whether there is more to a world than walking about and taking everything. */
export const hasPuzzles = memoizeWeak(
  ({ win, items, rooms }: World): boolean =>
    win === 'reach' ||
    (items ?? []).some(({ optional }) => optional) ||
    rooms.some(
      ({ dark, scenery = [], uses = [], exits }) =>
        dark ||
        scenery.length + uses.length > 0 ||
        exits.some(({ needs, hidden, tide }) => needs !== undefined || hidden || tide),
    ),
);

/** The "The " of "The Hall". A name that is only "The" keeps it. */
const LEADING_THE = /^the\s+(?=\S)/i;

/** "the Hall", whether the author wrote "Hall" or "The Hall". */
export const the = (name: string): string => `the ${name.replace(LEADING_THE, '')}`;

/** "the Dragon", or "Dracula". */
export const theVillain = (world: World): string =>
  world.villain?.proper ? world.villain.name : the(villainName(world));
