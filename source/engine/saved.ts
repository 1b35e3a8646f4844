// Recordings hold a game's state, so a state read from one is checked against a schema before it is played.
// A new game checks none, so the games build their schemas on first use, which keeps start-up short.

import { once } from 'es-toolkit';
import * as z from 'zod';
import type { Json } from '../bot-api.ts';
import { LIMITS } from './limits.ts';
import type { ReplyKind } from './rules.ts';

/** A game's state as a file format. */
export interface SavedState<State> {
  /** The version that is written today, from 1. */
  readonly version: number;
  /** The state, brought up from the version it was saved in; undefined if it is not valid. */
  restore(data: unknown, version: number): State | undefined;
  /** For a recording from before the game gave its replies' kinds, which has only their words. */
  kindOfOldReply?(reply: string): ReplyKind;
}

/**
 * To change a schema, add a step to `migrations`: the first turns version 1 into version 2, and so on.
 * The current version is the one after the last step.
 */
export function savedState<State>(
  schema: () => z.ZodType<State>,
  migrations: readonly ((older: unknown) => unknown)[],
): SavedState<State> {
  // A recording has a state to check for every turn. A compiled schema does that much faster.
  const compiled = once(() => z.compile(schema()));
  return {
    version: migrations.length + 1,
    restore(data, version) {
      const current = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
      // The data itself, not zod's copy: states share their unchanged parts, and caches rely on that.
      return z.validate(compiled(), current) ? (current as State) : undefined;
    },
  };
}

/** For a large part that rarely changes: each distinct object is checked once, not on every turn. */
export function checkedOnce<Value extends object>(schema: z.ZodType<Value>): z.ZodType<Value> {
  const valid = new WeakSet<object>();
  return z.custom<Value>((value) => {
    if (typeof value !== 'object' || value === null) return false;
    if (!valid.has(value) && schema.safeParse(value).success) valid.add(value);
    return valid.has(value);
  });
}

/** What a schema that is built on first use accepts. */
export type DataOf<Build extends () => z.ZodType> = z.infer<ReturnType<Build>>;

/** Read-only at every depth. Json already is, and is left alone because recursing into it would never end. */
export type Immutable<T> = Json extends T ? T : { readonly [Key in keyof T]: Immutable<T[Key]> };

export const countSchema = z.int().min(0);
export const coordinateSchema = countSchema.max(LIMITS.mapSide + 2);
export const pointSchema = z.object({ x: coordinateSchema, y: coordinateSchema });
/** Something seen somewhere, on some turn. */
export const sightingSchema = z.object({ at: pointSchema, turn: countSchema });
/** Whatever a bot chose to remember. It was read from JSON, so it need only be present. */
export const botMemorySchema = z.custom<Json>((value) => value !== undefined);
