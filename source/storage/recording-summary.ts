import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordingSummary } from '../lobby/lobby.ts';
import { headerSchema, parseLine, rowSchema, verify } from '../recording/format.ts';

const WINDOW_BYTES = 16 * 1024;
const summarySchema = headerSchema.pick({ format: true, game: true, started: true, map: true });

/** Describes a recording from its two ends, so that a long list opens at once. */
export function describeRecording(path: string): RecordingSummary {
  const descriptor = openSync(path, 'r');
  try {
    const { size, mtime } = fstatSync(descriptor);
    const read = (position: number, length: number): string => {
      const buffer = Buffer.alloc(length);
      return buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, length, position));
    };
    // The header names the game before it gives the setup and state, which may be large.
    const [top = '', rest] = read(0, WINDOW_BYTES).split('\n');
    const sound = rest === undefined || verify(top.trim(), 0) !== undefined;
    const header = sound ? parseLine(`${top.split(',"setup":')[0]}}`, summarySchema) : undefined;
    let last: ReturnType<typeof rowSchema.parse> | undefined;
    for (let length = WINDOW_BYTES; header && !last && length <= WINDOW_BYTES * 256; length *= 16) {
      const lines = read(Math.max(0, size - length), length)
        .split('\n')
        .slice(1)
        .slice(-3);
      last = lines.map((line) => parseLine(line, rowSchema)).findLast((row) => row !== undefined);
    }
    return {
      path,
      played: mtime,
      game: header?.game ?? '?',
      map: header?.map ?? path,
      result: header ? (last?.end ?? 'unfinished') : 'unreadable',
      turns: last?.turn ?? 0,
      gold: last?.gold ?? 0,
      assisted: last?.assisted ?? false,
    };
  } finally {
    closeSync(descriptor);
  }
}

function orNothing<T>(attempt: () => T[]): T[] {
  try {
    return attempt();
  } catch {
    return [];
  }
}

/** The recordings in a folder, most recently played first. A folder that cannot be read has none. */
export const listRecordings = (folder: string): RecordingSummary[] =>
  orNothing(() => readdirSync(folder))
    .filter((name) => name.endsWith('.dod'))
    .map((name) => join(folder, name))
    .flatMap((path) => orNothing(() => (statSync(path).isFile() ? [describeRecording(path)] : [])))
    .sort((a, b) => b.played.getTime() - a.played.getTime());
