// Describes a recording without playing it through, so that a long list opens quickly.

import { statSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { skimRecording } from '../recording/reader.ts';
import type { Run } from '../scores/run.ts';
import { readBytes, reasonOf } from './files.ts';

export interface RecordingSummary {
  /** What its store knows it by. */
  readonly id: string;
  readonly played: Date;
  /** When the game began, as an ISO time. Every copy of a game has the same. */
  readonly started: string;
  /** The milliseconds of play that it holds. */
  readonly ms: number;
  readonly game: string;
  readonly map: string;
  /** Who played, by name. */
  readonly party: readonly string[];
  /** The pilot that played for them, if one was chosen. */
  readonly pilot?: string | undefined;
  /** For a daily dungeon, the day. Empty if the file is unreadable. */
  readonly seed: string;
  readonly result: 'won' | 'lost' | 'unfinished' | 'unreadable';
  /** Why it is unreadable, if it is. */
  readonly problem?: string | undefined;
  readonly turns: number;
  readonly gold: number;
  /** Whether undo, a hint or the autopilot was used. */
  readonly assisted: boolean;
  /** Given if its game keeps score. */
  readonly run?: Run | undefined;
  /** Set for the recording that comes with the program, which is not the user's to delete. */
  readonly demo?: boolean;
}

export function summariseRecording(id: string, path: string, games: readonly Game[]): RecordingSummary {
  const [thrown, skimmed] = attempt(() => skimRecording(readBytes(path, LIMITS.recordingBytes), games));
  const { header, last, scorecard, party = [] } = skimmed ?? {};
  return {
    id,
    played: statSync(path).mtime,
    started: header?.run?.begun ?? header?.started ?? '',
    ms: last?.ms ?? 0,
    game: header?.game ?? '?',
    map: header?.map ?? id,
    party,
    pilot: header?.pilot,
    seed: header?.run?.seed ?? header?.setup.seed ?? '',
    result: header ? (last?.end ?? 'unfinished') : 'unreadable',
    problem: header ? undefined : reasonOf(thrown),
    turns: last?.turn ?? 0,
    gold: last?.gold ?? 0,
    assisted: last?.assisted ?? false,
    run: header?.run && scorecard && { id, ...header.run, ...scorecard },
  };
}
