import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { recordingsFolder } from '../cli/places.ts';
import { LIMITS } from '../engine/limits.ts';
import { formatProblem, ReadError, UserError } from '../engine/problem.ts';
import { GAMES } from '../games/registry.ts';
import { type ReadRecording, readRecording } from '../recording/reader.ts';
import { readBytes, reasonOf } from './files.ts';
import { lockFile } from './lock.ts';

export interface OpenedRecording extends Omit<ReadRecording, 'damage'> {
  readonly path: string;
  readonly size: number;
  /** Says why the recording stops short, if it does. */
  readonly warning: string | undefined;
}

/** Reads the file of that name, here or in the data folder. */
export function openRecording(name: string): OpenedRecording {
  const path = [name, join(recordingsFolder(), name)].find((each) => existsSync(each)) ?? name;
  try {
    const bytes = readBytes(path, LIMITS.recordingBytes);
    const { damage, ...read } = readRecording(bytes, GAMES);
    return { ...read, path, size: bytes.length, warning: damage && formatProblem(name, damage) };
  } catch (thrown) {
    throw thrown instanceof ReadError ? new UserError(formatProblem(name, thrown.problem)) : thrown;
  }
}

/** Deletes a recording, unless another process is writing it. */
export function removeRecording(path: string): void {
  try {
    const unlock = lockFile(realpathSync(path));
    rmSync(path);
    unlock();
  } catch (thrown) {
    throw thrown instanceof UserError ? thrown : new UserError(`${path}: ${reasonOf(thrown)}`);
  }
}
