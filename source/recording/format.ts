import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { EVENTS } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { countSchema } from '../engine/saved.ts';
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
  setup: z.object({
    seed: z.string(),
    players: z.int().min(1).max(LIMITS.humans).optional(),
    names: z.array(z.string()).max(LIMITS.humans).optional(),
    bots: countSchema.max(LIMITS.bots).optional(),
    bot: z.string().optional(),
    sight: z.string().optional(),
    levels: z.int().min(1).max(LIMITS.levels).optional(),
  }),
  /** The name of the user's bot module. It is shown, and never loaded. */
  botModule: z.string().optional(),
  state: z.unknown(),
});

export const rowSchema = z.object({
  ms: countSchema,
  seat: countSchema,
  kind: z.enum(ENTRY_KINDS).optional(),
  command: z.string(),
  replies: z.array(z.string()).optional(),
  events: z.array(z.enum(EVENTS)).optional(),
  change: z.unknown().optional(),
  // How the game stands, so that a listing needs only a file's first and last lines.
  turn: countSchema,
  gold: countSchema.optional(),
  end: z.enum(['won', 'lost']).optional(),
  assisted: z.literal(true).optional(),
});

export type Header = z.infer<typeof headerSchema>;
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
