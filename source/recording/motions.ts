// A motion as a recording keeps it: a short array, as a busy round has many.
import * as z from 'zod';
import { type GameEvent, MOTIONS, type Motion, tilesOf } from '../engine/events.ts';
import { countSchema } from '../engine/saved.ts';

/** An effect is drawn tile by tile, so one across a larger map is not kept. */
const FARTHEST = 255;
const coordinate = countSchema.max(FARTHEST);

/** Its kind, who made it (a seat or a kind of foe), where it ended, and where it began if it travelled. */
export const motionSchema = z.tuple([
  z.string(),
  z.union([countSchema, z.string()]),
  coordinate,
  coordinate,
  coordinate.optional(),
  coordinate.optional(),
]);
type RecordedMotion = z.infer<typeof motionSchema>;

const isKnown = (kind: string): kind is Motion => MOTIONS.some((known) => known === kind);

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
