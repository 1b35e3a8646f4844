// A recording in plain mode: each command, and the game's replies.
import { setImmediate } from 'node:timers/promises';

import type { Par } from '../lobby/par.ts';
import type { Entry } from '../match/session.ts';
import { formatNumber } from '../util/text.ts';
import type { LineConsole } from './console.ts';

const ENTRIES_AT_A_TIME = 20;

/** As much of a recording as its transcript needs. Positions count from 1. */
export interface RecordedEntries {
  readonly length: number;
  entryAt(position: number): Entry;
}

/** A walk's steps are the replies to the word that began it. */
const transcriptOf = ({ kind, command, replies }: Entry): readonly string[] =>
  kind === 'walk' || kind === 'note' ? replies : [`> ${command}`, ...replies];

/** `warning` says why the recording stops short, if it does. */
export async function printTranscript(
  { drained, print, printError }: LineConsole,
  recording: RecordedEntries,
  warning: string | undefined,
): Promise<void> {
  for (let position = 1; position <= recording.length; position++) {
    print(transcriptOf(recording.entryAt(position)));
    await drained();
    // A quick reader never holds it up, and on a server other people's keys must be read meanwhile.
    if (position % ENTRIES_AT_A_TIME === 0) await setImmediate();
  }
  if (warning) printError([warning]);
}

/** The expert's run in a day's dungeon, and the score that it came to. */
export async function printPar(console: LineConsole, { record, attempt }: Par): Promise<void> {
  await printTranscript(console, await record(), undefined);
  console.print([`Par is ${formatNumber(attempt.score)}.`]);
}
