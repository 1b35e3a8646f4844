// One moment of an adventure. Recordings hold states, so these fields are a file format.
import { once } from 'es-toolkit';
import * as z from 'zod';
import type { GameEvent } from '../../../engine/events.ts';
import type { Result } from '../../../engine/rules.ts';
import { checkedOnce, countSchema, type DataOf, type Immutable, savedState } from '../../../engine/saved.ts';
import { type Item, type World, worldSchema } from './world.ts';

/** A room's id as the key of an object: "0" or "12", but not "012". */
const ROOM_ID_KEY = /^(0|[1-9]\d*)$/;

/** Each is a room's id and an index into one of that room's lists. */
const doneSchema = once(() =>
  checkedOnce(z.array(checkedOnce(z.object({ room: countSchema, index: countSchema })))),
);

const stateSchema = once(() =>
  z
    .object({
      world: checkedOnce(worldSchema()),
      /** The id of the player's room. */
      here: countSchema,
      /** The room that the player last came from, for `go back`. */
      from: countSchema.optional(),
      /** For each room visited, the indexes of the exits whose far end is known. */
      visited: checkedOnce(z.record(z.string().regex(ROOM_ID_KEY), checkedOnce(z.array(countSchema)))),
      /** In the order taken. Each is a room's id and an index into that room's items. */
      carried: checkedOnce(z.array(checkedOnce(z.object({ room: countSchema, item: countSchema })))),
      /** The scenery that has been examined. */
      examined: doneSchema().optional(),
      /** The uses that have been made. */
      used: doneSchema().optional(),
      /** The uses that came to nothing. `on` is an index into the room's scenery, if any was named, and `with` is another item. */
      tried: checkedOnce(
        z.array(
          checkedOnce(
            z.object({
              room: countSchema,
              item: z.string(),
              on: countSchema.nullable(),
              with: z.string().optional(),
            }),
          ),
        ),
      ).optional(),
      /** The dark rooms that have been seen by a light. */
      lit: z.array(countSchema).optional(),
      /** Whether the player has said `leave` since coming in. */
      declined: z.boolean(),
      turns: countSchema,
      ending: z.enum(['won', 'eaten', 'quit']).nullable(),
    })
    .refine(
      ({ world, here, from = here, visited, carried, examined = [], used = [] }) =>
        here in visited &&
        from in visited &&
        Object.keys(visited).every((room) => Number(room) < world.rooms.length) &&
        carried.every(({ room, item }) => world.rooms[room]?.items[item] !== undefined) &&
        examined.every(({ room, index }) => world.rooms[room]?.scenery?.[index] !== undefined) &&
        used.every(({ room, index }) => world.rooms[room]?.uses?.[index] !== undefined),
    ),
);

export type AdventureState = Immutable<DataOf<typeof stateSchema>>;

export const saved = savedState<AdventureState>(stateSchema, []);

export const startAdventure = (world: World): AdventureState => ({
  world,
  here: world.start,
  visited: { [world.start]: [] },
  carried: [],
  declined: false,
  turns: 0,
  ending: null,
});

// What the verbs share in making their results.

/** Something that the player was asked, which their next line may answer. */
export interface Question {
  /** Left out, any thing at hand is an answer. */
  readonly choices?: readonly Pick<Item, 'name' | 'aliases'>[];
  /** The command that was meant, given the answer. */
  complete(answer: string): string;
}

export interface AdventureResult extends Result<AdventureState> {
  /** The things that the command was about, and those that it brought to light. "it" may mean them next. */
  readonly named?: readonly string[];
  readonly found?: readonly string[];
  readonly question?: Question | undefined;
}

export const PLAYER = { seat: 0 } as const;

export const TOO_DARK = 'It is too dark to see anything here. You need a light.';

export const playerEvent = ({ here }: AdventureState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: PLAYER,
  place: { room: here },
});

/** An answer, which changes nothing and costs no turn. */
export const reply = (state: AdventureState, ...replies: string[]): AdventureResult => ({ state, replies });

export const afterTurns = (state: AdventureState, turns = 1): AdventureState => ({
  ...state,
  turns: state.turns + turns,
});

/** A reply to what could not be done, which also ends a line of several commands. */
export const refuse = (state: AdventureState, ...replies: string[]): AdventureResult => ({
  state,
  replies,
  isRefusal: true,
});

/** Does something with each of several things, as one command. It stops at a question. */
export function inTurn<Each>(
  state: AdventureState,
  list: readonly Each[],
  act: (state: AdventureState, each: Each) => AdventureResult,
): AdventureResult {
  const results: AdventureResult[] = [];
  for (const each of list) {
    if (!results.at(-1)?.question) results.push(act(results.at(-1)?.state ?? state, each));
  }
  return {
    state: results.at(-1)?.state ?? state,
    replies: results.flatMap(({ replies }) => replies),
    events: results.flatMap(({ events = [] }) => events),
    named: results.flatMap(({ named = [] }) => named),
    found: results.flatMap(({ found = [] }) => found),
    question: results.at(-1)?.question,
    isRefusal: results.some(({ isRefusal }) => isRefusal),
  };
}
