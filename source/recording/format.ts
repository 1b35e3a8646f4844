import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { MILESTONES } from '../engine/events.ts';
import type { Setup } from '../engine/options.ts';
import { countSchema, pointSchema } from '../engine/saved.ts';
import { ENTRY_KINDS } from '../match/session.ts';
import { scanBrackets } from '../parsing/json.ts';
import { asciiJson } from '../util/text.ts';

// docs/recording-format.md describes these lines.

export const FORMAT = 'dod-recording';
export const VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string(),
  stateVersion: z.int().min(1),
  started: z.iso.datetime(),
  map: z.string(),
  /** The game checks its own options, once it is known which game this is. */
  setup: z.looseObject({ seed: z.string() }),
  /** The name of the user's bot module. It is shown, and never loaded. */
  botModule: z.string().optional(),
  state: z.unknown(),
});

const actorSchema = z.union([z.object({ seat: countSchema }), z.object({ foe: z.string() })]);

/** The rest of a milestone, beside its kind. The actor is left out if it is the row's own seat. */
const detailSchema = z.object({
  actor: actorSchema.optional(),
  place: z.union([pointSchema, z.object({ room: countSchema })]).optional(),
  target: actorSchema.optional(),
});

export const rowSchema = z.object({
  ms: countSchema,
  seat: countSchema,
  kind: z.enum(ENTRY_KINDS).optional(),
  command: z.string(),
  replies: z.array(z.string()).optional(),
  events: z.array(z.enum(MILESTONES)).optional(),
  details: z.array(detailSchema).optional(),
  change: z.unknown().optional(),
  // How the game stands, so that a listing needs only a file's first and last lines.
  turn: countSchema,
  gold: countSchema.optional(),
  end: z.enum(['won', 'lost']).optional(),
  assisted: z.literal(true).optional(),
});

export type Header = Omit<z.infer<typeof headerSchema>, 'setup'> & { readonly setup: Setup };
export type Row = z.infer<typeof rowSchema>;

const SEAL_LENGTH = ',"sum":"00000000"}'.length;

const sealFor = (sum: number): string => `,"sum":"${sum.toString(16).padStart(8, '0')}"}`;

/** A line of JSON whose checksum carries on from the previous line's, so a lost line shows too. */
export function seal(value: Header | Row, previousSum: number): { line: string; sum: number } {
  const body = asciiJson(value).slice(0, -1);
  const sum = crc32(body, previousSum);
  return { line: body + sealFor(sum), sum };
}

/** The line's checksum, if the line matches it. */
export function verify(line: string, previousSum: number): number | undefined {
  const sum = crc32(line.slice(0, -SEAL_LENGTH), previousSum);
  return line.endsWith(sealFor(sum)) ? sum : undefined;
}

export function parseLine<Value>(line: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    scanBrackets(line);
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
