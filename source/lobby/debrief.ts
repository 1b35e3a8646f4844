// Finds a game that has just ended among its player's runs, to tell them how it went.
import { basename, dirname, resolve } from 'node:path';
import { type Debrief, debrief, debriefAlone } from '../scores/debrief.ts';
import { attemptAt, isFinished, type ScoredGame } from '../scores/run.ts';
import type { RecordingStore } from '../storage/recordings.ts';

/** Undefined until the game is over. `path` is its recording, if it has one. */
export function debriefFor(
  game: ScoredGame,
  state: unknown,
  path: string | undefined,
  recordings: RecordingStore,
): Debrief | undefined {
  const { scoring } = game;
  const final = { ...attemptAt(game, state), parts: scoring.partsOf(state) };
  if (!isFinished(final)) return undefined;
  const isInStore = path !== undefined && resolve(dirname(path)) === resolve(recordings.folder);
  const runs = isInStore ? recordings.runs(game.id) : [];
  const run = runs.find(({ id }) => id === basename(path ?? ''));
  return run ? debrief(final, run, runs, scoring) : debriefAlone(final, scoring);
}
