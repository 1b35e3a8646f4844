// The lines of a recording, and their checksums. docs/recording-format.md describes them.
import { crc32 } from 'node:zlib';
import { once } from 'es-toolkit';
import * as z from 'zod';
import { MILESTONES } from '../engine/events.ts';
import type { Setup } from '../engine/options.ts';
import { countSchema, type DataOf, pointSchema } from '../engine/saved.ts';
import { ENTRY_KINDS } from '../match/session.ts';
import { nestsTooDeeply } from '../parsing/json.ts';
import { ORIGINS } from '../scores/run.ts';
import { asciiJson } from '../util/text.ts';
import { motionSchema } from './motions.ts';

export const FORMAT = 'dod-recording';
export const VERSION = 1;

/** How every recording begins, since `format` is the header's first field. */
export const RECORDING_START = `{"format":"${FORMAT}"`;

export const headerSchema = once(() =>
  z.object({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    game: z.string(),
    stateVersion: z.int().min(1),
    started: z.iso.datetime(),
    map: z.string(),
    /** Only in a game that keeps score. */
    run: z
      .object({ begun: z.iso.datetime(), seed: z.string(), origin: z.enum(ORIGINS) })
      .refine(({ seed, origin }) => origin !== 'daily' || z.iso.date().safeParse(seed).success)
      .optional(),
    /** The game checks its own options, once it is known which game this is. */
    setup: z.looseObject({ seed: z.string() }),
    /** The name of the user's bot module. It is shown, and never loaded. */
    botModule: z.string().optional(),
    state: z.unknown(),
  }),
);

const actorSchema = once(() => z.union([z.object({ seat: countSchema }), z.object({ foe: z.string() })]));

/** The rest of a milestone, beside its kind. The actor is left out if it is the line's own seat. */
const detailSchema = once(() =>
  z.object({
    actor: actorSchema().optional(),
    place: z.union([pointSchema, z.object({ room: countSchema })]).optional(),
    target: actorSchema().optional(),
  }),
);

const scorecardSchema = once(() =>
  z.object({
    edition: countSchema,
    score: z.int(),
    stage: countSchema,
    players: countSchema,
    category: z.record(z.string(), z.union([z.string(), z.number()])),
    met: z.array(z.string()).readonly(),
    result: z.enum(['won', 'lost', 'unfinished']),
    assisted: z.boolean(),
    spansEditions: z.boolean(),
    playedOn: z.boolean(),
    practice: z.boolean().optional(),
    ended: z.iso.datetime().optional(),
  }),
);

const entryLineSchema = once(() =>
  z.object({
    ms: countSchema,
    seat: countSchema,
    kind: z.enum(ENTRY_KINDS).optional(),
    command: z.string(),
    replies: z.array(z.string()).optional(),
    events: z.array(z.enum(MILESTONES)).optional(),
    details: z.array(detailSchema()).optional(),
    motions: z.array(motionSchema).optional(),
    change: z.unknown().optional(),
    // How the game stands, so that a listing need not work out any state.
    turn: countSchema,
    gold: countSchema.optional(),
    end: z.enum(['won', 'lost']).optional(),
    assisted: z.literal(true).optional(),
    /** Only in a game that keeps score, and only when it has changed. */
    scorecard: scorecardSchema().optional(),
  }),
);

/** The first line: what was played, and its starting state. */
export type Header = Omit<DataOf<typeof headerSchema>, 'setup'> & { readonly setup: Setup };
/** Each later line: one Entry, with its time and how it changed the state. */
export type EntryLine = DataOf<typeof entryLineSchema>;

const CHECKSUM_FIELD_LENGTH = ',"sum":"00000000"}'.length;

const checksumField = (sum: number): string => `,"sum":"${sum.toString(16).padStart(8, '0')}"}`;

/** A line of JSON whose checksum carries on from the previous line's, so a lost line shows too. */
export function makeLine(value: Header | EntryLine, previousSum: number): { line: string; sum: number } {
  const body = asciiJson(value).slice(0, -1);
  const sum = crc32(body, previousSum);
  return { line: body + checksumField(sum), sum };
}

/** The line's checksum, if the line matches it. */
export function verifyChecksum(line: string, previousSum: number): number | undefined {
  const sum = crc32(line.slice(0, -CHECKSUM_FIELD_LENGTH), previousSum);
  return line.endsWith(checksumField(sum)) ? sum : undefined;
}

/** The checksum that a line ends with, right or wrong. */
export const statedChecksum = (line: string): number => Number.parseInt(line.slice(-10, -2), 16) || 0;

/** Undefined unless the line is JSON that fits the schema. */
export function parseLine<Value>(line: string, schema: z.ZodType<Value>): Value | undefined {
  if (nestsTooDeeply(line)) return undefined;
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

// A long recording has thousands of these, and a compiled schema checks them much faster.
const compiledEntryLineSchema = once(() => z.compile(entryLineSchema()));

export const parseEntryLine = (line: string): EntryLine | undefined =>
  parseLine(line, compiledEntryLineSchema());
