// One moment of an adventure. Recordings hold states, so these fields are a file format.
import { once } from 'es-toolkit';
import * as z from 'zod';
import type { GameEvent } from '../../../engine/events.ts';
import type { Result } from '../../../engine/rules.ts';
import { checkedOnce, countSchema, type DataOf, type Immutable, savedState } from '../../../engine/saved.ts';
import { type World, worldSchema } from './world.ts';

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
      /** For each room visited, the indexes of the exits whose far end is known. */
      visited: checkedOnce(z.record(z.string().regex(ROOM_ID_KEY), checkedOnce(z.array(countSchema)))),
      /** In the order taken. Each is a room's id and an index into that room's items. */
      carried: checkedOnce(z.array(checkedOnce(z.object({ room: countSchema, item: countSchema })))),
      /** The scenery that has been examined. */
      examined: doneSchema().optional(),
      /** The uses that have been made. */
      used: doneSchema().optional(),
      /** The uses that came to nothing. `on` is an index into the room's scenery, if any was named. */
      tried: checkedOnce(
        z.array(checkedOnce(z.object({ room: countSchema, item: z.string(), on: countSchema.nullable() }))),
      ).optional(),
      /** The dark rooms that have been seen by a light. */
      lit: z.array(countSchema).optional(),
      /** Whether the player has said `leave` since coming in. */
      declined: z.boolean(),
      turns: countSchema,
      ending: z.enum(['won', 'eaten', 'quit']).nullable(),
    })
    .refine(
      ({ world, here, visited, carried, examined = [], used = [] }) =>
        here in visited &&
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

export type AdventureResult = Result<AdventureState>;

export const PLAYER = { seat: 0 } as const;

export const TOO_DARK = 'It is too dark to see anything here. You need a light.';

export const playerEvent = ({ here }: AdventureState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: PLAYER,
  place: { room: here },
});

/** An answer or a refusal, which changes nothing and costs no turn. */
export const reply = (state: AdventureState, ...replies: string[]): AdventureResult => ({ state, replies });

export const afterTurns = (state: AdventureState, turns = 1): AdventureState => ({
  ...state,
  turns: state.turns + turns,
});
