// Describes a recording from its first and last lines alone, so that a long list opens at once.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type * as z from 'zod';
import { withUnixNewlines } from '../parsing/decode.ts';
import {
  type EntryLine,
  entryLineSchema,
  headerSchema,
  parseLine,
  statedChecksum,
  verifyChecksum,
} from '../recording/format.ts';
import type { Run, Scorecard } from '../scores/run.ts';

/** What a list of recordings says about one. */
export interface RecordingSummary {
  /** What its store knows it by. */
  readonly id: string;
  readonly played: Date;
  readonly game: string;
  readonly map: string;
  readonly result: 'won' | 'lost' | 'unfinished' | 'unreadable';
  readonly turns: number;
  readonly gold: number;
  /** Whether undo or the autopilot was used. */
  readonly assisted: boolean;
  /** Given if its game keeps score. */
  readonly run?: Run | undefined;
  /** Set for the recording that comes with the program, which is not the user's to delete. */
  readonly demo?: boolean;
}

const HEAD_BYTES = 16 * 1024;
/** How far back to look for a whole line. One that starts a new level can be long. */
const TAIL_BYTES = [16 * 1024, 256 * 1024, 4096 * 1024];

const headerStartSchema = headerSchema.pick({
  format: true,
  game: true,
  started: true,
  map: true,
  run: true,
});

function readText(descriptor: number, position: number, length: number): string {
  const buffer = Buffer.alloc(length);
  return withUnixNewlines(buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, length, position)));
}

/** The header's fields before `setup`. Those after it, the state above all, may be too large to read here. */
function readHeaderStart(descriptor: number): z.infer<typeof headerStartSchema> | undefined {
  const [firstLine = '', nextLine] = readText(descriptor, 0, HEAD_BYTES).split('\n');
  const isWhole = nextLine !== undefined;
  if (isWhole && verifyChecksum(firstLine.trim(), 0) === undefined) return undefined;
  return parseLine(`${firstLine.split(',"setup":')[0]}}`, headerStartSchema);
}

function readLastEntry(descriptor: number, size: number): EntryLine | undefined {
  for (const length of TAIL_BYTES) {
    // The first piece is the header or part of a line. The last may be empty, or cut off by a crash.
    const lines = readText(descriptor, Math.max(0, size - length), length)
      .split('\n')
      .slice(1)
      .slice(-3);
    const last = lines.map((line) => parseLine(line, entryLineSchema)).findLast((line) => line !== undefined);
    if (last) return last;
  }
  return undefined;
}

/** The last card on a line that is as it was written. Its checksum carries on from the line before. */
function readLastScorecard(descriptor: number, size: number): Scorecard | undefined {
  for (const length of TAIL_BYTES) {
    const lines = readText(descriptor, Math.max(0, size - length), length)
      .trim()
      .split(/\s*\n\s*/);
    const found = lines.findLast(
      (line, index) =>
        line.includes(',"scorecard":') &&
        verifyChecksum(line, statedChecksum(lines[index - 1] ?? '')) !== undefined,
    );
    if (found) return parseLine(found, entryLineSchema)?.scorecard;
    if (length >= size) break;
  }
  return undefined;
}

export function summariseRecording(id: string, path: string): RecordingSummary {
  const descriptor = openSync(path, 'r');
  try {
    const { size, mtime } = fstatSync(descriptor);
    const header = readHeaderStart(descriptor);
    const last = header && readLastEntry(descriptor, size);
    const scorecard = header?.run && readLastScorecard(descriptor, size);
    return {
      id,
      played: mtime,
      game: header?.game ?? '?',
      map: header?.map ?? path,
      result: header ? (last?.end ?? 'unfinished') : 'unreadable',
      turns: last?.turn ?? 0,
      gold: last?.gold ?? 0,
      assisted: last?.assisted ?? false,
      run: header?.run && scorecard && { id, ...header.run, ...scorecard },
    };
  } finally {
    closeSync(descriptor);
  }
}
