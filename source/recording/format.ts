// The lines of a recording, and their checksums. docs/recording-format.md describes them.

import { crc32 } from 'node:zlib';
import { attempt, once } from 'es-toolkit';
import * as z from 'zod';
import { applyChange, changeBetween } from '../engine/change.ts';
import { type GameEvent, MILESTONES, MOTIONS, type MotionKind, tilesOf } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { Setup } from '../engine/options.ts';
import type { ReplyKind } from '../engine/rules.ts';
import { REPLY_KINDS } from '../engine/rules.ts';
import { countSchema, type DataOf, pointSchema } from '../engine/saved.ts';
import type { EntryKind } from '../match/session.ts';
import { nestsTooDeeply } from '../parsing/json.ts';
import type { Scorecard } from '../scores/run.ts';
import { dayOfRun, ORIGINS } from '../scores/run.ts';
import { asciiJson } from '../util/text.ts';

export const FORMAT = 'dod-recording';
/** The latest version. Version 2 writes changes more compactly, and leaves out more fields that have their default. */
export const VERSION = 2;

/** A game that earlier releases can open is still recorded in version 1, so that friends who have one can watch it. */
export const versionFor = ({ saved }: Game): 1 | typeof VERSION => (saved.version > 1 ? VERSION : 1);

/** How every recording begins, since `format` is the header's first field. */
export const RECORDING_START = `{"format":"${FORMAT}"`;

export const headerSchema = once(() =>
  z.object({
    format: z.literal(FORMAT),
    version: z.literal([1, VERSION]),
    game: z.string(),
    stateVersion: z.int().min(1),
    started: z.iso.datetime(),
    map: z.string(),
    /** Only in a game that keeps score. */
    run: z
      .object({ begun: z.iso.datetime(), seed: z.string(), origin: z.enum(ORIGINS) })
      .refine((run) => dayOfRun(run) === undefined || z.iso.date().safeParse(run.seed).success)
      .optional(),
    /** The game checks its own options, once it is known which game this is. */
    setup: z.looseObject({ seed: z.string() }),
    /** The name of the user's bot module. It is shown, and never loaded. */
    botModule: z.string().optional(),
    /** The name of the pilot that the game began with, if one was chosen. It too is only shown. */
    pilot: z.string().optional(),
    state: z.unknown(),
  }),
);

/** An effect is drawn tile by tile, so one across a larger map is not kept. */
const FARTHEST = 255;
const coordinate = countSchema.max(FARTHEST);

/** Its kind, who made it (a seat or a kind of foe), where it ended, and where it began if it travelled. */
const motionSchema = z.tuple([
  z.string(),
  z.union([countSchema, z.string()]),
  coordinate,
  coordinate,
  coordinate.optional(),
  coordinate.optional(),
]);
type RecordedMotion = z.infer<typeof motionSchema>;

const isKnown = (kind: string): kind is MotionKind => MOTIONS.some((known) => known === kind);

export const packMotions = (events: readonly GameEvent[]): RecordedMotion[] =>
  events.flatMap((event): RecordedMotion[] => {
    const { kind, actor } = event;
    const tiles = tilesOf(event);
    const [place, from] = tiles.toReversed();
    if (!isKnown(kind) || !place || tiles.some(({ x, y }) => Math.max(x, y) > FARTHEST)) return [];
    const who = 'seat' in actor ? actor.seat : actor.foe;
    return [from ? [kind, who, place.x, place.y, from.x, from.y] : [kind, who, place.x, place.y]];
  });

/** A kind that a later release added is passed over, since nothing depends on one. */
export const unpackMotions = (motions: readonly RecordedMotion[]): GameEvent[] =>
  motions.flatMap(([kind, who, x, y, fromX, fromY]) => {
    if (!isKnown(kind)) return [];
    const actor = typeof who === 'number' ? { seat: who } : { foe: who };
    const from = fromX !== undefined && fromY !== undefined ? { from: { x: fromX, y: fromY } } : {};
    return [{ kind, actor, place: { x, y }, ...from }];
  });

const actorSchema = once(() => z.union([z.object({ seat: countSchema }), z.object({ foe: z.string() })]));

/** The rest of a milestone, beside its kind. The actor is left out if it is the line's own seat. */
const detailSchema = once(() =>
  z.object({
    actor: actorSchema().optional(),
    place: z.union([pointSchema, z.object({ room: countSchema })]).optional(),
    target: actorSchema().optional(),
  }),
);

export const scorecardSchema = once(() =>
  z.object({
    edition: countSchema,
    score: z.int(),
    stage: countSchema,
    players: countSchema,
    category: z.record(z.string(), z.union([z.string(), z.number()])),
    met: z.array(z.string()).readonly(),
    feats: countSchema.optional(),
    hasWon: z.boolean().optional(),
    gaveUp: z.boolean().optional(),
    highlights: z.object({ heartsLost: z.array(countSchema).readonly(), bestKills: countSchema }).optional(),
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
    /** Version 2 leaves out 0. */
    seat: countSchema.optional(),
    kind: z.enum(['walk', 'auto', 'undo', 'typed']).optional(),
    command: z.string(),
    replies: z.array(z.string()).optional(),
    /** The first letter of each reply's kind. */
    told: z.string().optional(),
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
    /** In version 2, a change to the last scorecard, in place of a whole one. */
    rescore: z.unknown().optional(),
  }),
);

/** The first line: what was played, and its starting state. */
export type HeaderLine = Omit<DataOf<typeof headerSchema>, 'setup'> & { readonly setup: Setup };
/** Each later line: one Entry, with its time and how it changed the state. */
export type EntryLine = DataOf<typeof entryLineSchema>;

/** The format leaves out `typed`, and writes a note as a walk with no command. */
export function packKind(kind: EntryKind): EntryLine['kind'] {
  if (kind === 'typed' || kind === 'otherSide') return undefined;
  return kind === 'note' ? 'walk' : kind;
}

export const unpackKind = ({ kind = 'typed', command }: EntryLine): EntryKind =>
  kind === 'walk' && command === '' ? 'note' : kind;

export const packReplyKinds = (kinds: readonly ReplyKind[] = []): string | undefined =>
  kinds.map((kind) => kind[0]).join('') || undefined;

export const unpackReplyKinds = ({ told }: EntryLine): ReplyKind[] | undefined =>
  told?.split('').map((letter) => REPLY_KINDS.find((kind) => kind[0] === letter) ?? 'plain');

/** A run's first card and its final ones are written whole, so that damage to the lines between costs no score. */
export function packScorecard(
  last: Scorecard | undefined,
  card: Scorecard | undefined,
  version: HeaderLine['version'],
): Pick<EntryLine, 'scorecard' | 'rescore'> {
  const rescore = changeBetween(last, card);
  if (rescore === undefined) return {};
  return version > 1 && last && card?.result === 'unfinished' ? { rescore } : { scorecard: card };
}

/** The scorecard after a line. A change that does not fit the last card is passed over. */
export function unpackScorecard(
  last: Scorecard | undefined,
  line: EntryLine | undefined,
): Scorecard | undefined {
  if (line?.rescore === undefined) return line?.scorecard ?? last;
  return attempt(() => scorecardSchema().parse(applyChange(last, line.rescore)))[1] ?? last;
}

/** A game whose actions can be taken back keeps the state before the latest one under `earlier`. */
interface Undoable {
  readonly earlier?: unknown;
}

/** A line's `change`. If `earlier` is just the previous state, which the file has already, it is written as `true`. */
export function packChange(before: unknown, after: unknown, version: HeaderLine['version']): unknown {
  const { earlier } = after as Undoable;
  const isCopy = earlier && changeBetween(earlier, { ...(before as Undoable), earlier: null }) === undefined;
  return changeBetween(before, isCopy ? { ...(after as Undoable), earlier: true } : after, version > 1) ?? {};
}

/** The state that a line's `change` leads to. Throws if the change does not fit. */
export function unpackChange(before: unknown, change: unknown): unknown {
  const after = applyChange(before, change) as Undoable | null;
  return after?.earlier === true ? { ...after, earlier: { ...(before as Undoable), earlier: null } } : after;
}

const CHECKSUM_FIELD_LENGTH = ',"sum":"00000000"}'.length;

const checksumField = (sum: number): string => `,"sum":"${sum.toString(16).padStart(8, '0')}"}`;

/** A line of JSON whose checksum carries on from the previous line's, so a lost line shows too. */
export function makeLine(value: HeaderLine | EntryLine, previousSum: number): { line: string; sum: number } {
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
  const [, value] = attempt(() => schema.parse(JSON.parse(line)));
  return value ?? undefined;
}

// A long recording has thousands of these, and a compiled schema checks them much faster.
const compiledEntryLineSchema = once(() => z.compile(entryLineSchema()));

export const parseEntryLine = (line: string): EntryLine | undefined =>
  parseLine(line, compiledEntryLineSchema());
