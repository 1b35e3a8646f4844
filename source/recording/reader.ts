// Reads a recording's bytes as far as they are valid, so that a damaged file loses only what follows the damage.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { recordedSetup } from '../engine/options.ts';
import { partyNames } from '../engine/party.ts';
import { FILE_START, type Problem, ReadError, warning } from '../engine/problem.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import { finish, type Work } from '../engine/work.ts';
import type { Scorecard } from '../scores/run.ts';
import { plural, quote } from '../util/text.ts';
import {
  type EntryLine,
  FORMAT,
  type HeaderLine,
  headerSchema,
  parseEntryLine,
  parseLine,
  statedChecksum,
  unpackScorecard,
  VERSION,
  verifyChecksum,
} from './format.ts';
import { Recording } from './recording.ts';

/** As much of a recording as could be read. */
export interface ReadRecording {
  readonly recording: Recording;
  /** Why it stops short, if it does. */
  readonly damage: Problem | undefined;
  /** Whether it stops at an intact line that only a later version understands. Playing on would lose the rest. */
  readonly isFromLaterVersion: boolean;
  /** The length in bytes of the valid part, if more lines can be written there. A cut-off last line is no loss. */
  readonly appendAt: number | undefined;
}

const NEWLINE = 0x0a;
const UPGRADE = 'upgrade dungeon-of-doom to open it';
export const FROM_LATER_VERSION = `this recording is from a newer version; ${UPGRADE}`;

/** Enough of a header to tell which version of the format the rest is in. */
const versionSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

/** A line that is not blank. `end` is the offset just past the character that ends it. */
interface TextLine {
  readonly line: string;
  readonly start: number;
  readonly end: number;
}

/** The file may be vast and damaged, so lines are found one by one and the whole is never split. */
function* linesOf(text: string): Generator<TextLine> {
  const nonSpace = /\S/g;
  const newline = /[\r\n]/g;
  for (let start = nonSpace.exec(text)?.index; start !== undefined; start = nonSpace.exec(text)?.index) {
    newline.lastIndex = start;
    const lineEnd = newline.exec(text)?.index ?? text.length;
    nonSpace.lastIndex = lineEnd;
    yield { line: text.slice(start, lineEnd).trimEnd(), start, end: lineEnd + 1 };
  }
}

function firstOf(lines: Iterator<TextLine>): TextLine {
  const first = lines.next();
  if (first.done) throw new ReadError('this file is empty, so it is not a recording');
  return first.value;
}

function lineNumberAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text.charCodeAt(at) === NEWLINE) line++;
  return line;
}

function openHeader(line: string, games: readonly Game[]): Recording {
  const damaged = new ReadError(
    "this recording's first line is cut off or damaged, so none of it can be read",
    FILE_START,
  );
  const declared = line.startsWith('{') && parseLine(line, versionSchema);
  if (!declared && line.startsWith(`{"format":"${FORMAT}`)) throw damaged;
  if (!declared) throw new ReadError('this is not a Dungeon of Doom recording');
  if (declared.version > VERSION) {
    throw new ReadError(
      `this recording has format version ${declared.version}, newer than ${VERSION}; ${UPGRADE}`,
    );
  }

  const sum = verifyChecksum(line, 0);
  const header = parseLine(line, headerSchema());
  if (sum === undefined) throw damaged;
  // The checksum is right, so anything that is not understood from here on was written by a later release.
  if (!header) throw new ReadError(FROM_LATER_VERSION);
  const game = games.find(({ id }) => id === header.game);
  if (!game) throw new ReadError(`this recording is of an unknown game, ${quote(header.game)}; ${UPGRADE}`);
  const setup = recordedSetup(game.options.specs, header.setup);
  const isKnown =
    header.stateVersion <= game.saved.version &&
    game.saved.restore(header.state, header.stateVersion) !== undefined;
  if (!setup || !isKnown) throw new ReadError(FROM_LATER_VERSION);
  return new Recording(game, { ...header, setup }, sum);
}

/** The offset just past the file's last newline, if `lastLine` ends there byte for byte as a recorder writes it. */
function offsetAfter(bytes: Uint8Array, lastLine: string): number | undefined {
  const end = bytes.lastIndexOf(NEWLINE) + 1;
  const expected = Buffer.from(lastLine);
  return lastLine.endsWith('\n') && expected.equals(bytes.subarray(end - expected.length, end))
    ? end
    : undefined;
}

/** Reads up to the first line that is not valid. Throws a ReadError if even the header is not. */
export const readRecording = (bytes: Uint8Array, games: readonly Game[]): ReadRecording =>
  finish(readRecordingInSteps(bytes, games));

/** The same, a line at each step. */
export function* readRecordingInSteps(bytes: Uint8Array, games: readonly Game[]): Work<ReadRecording> {
  // A recording is ASCII, but an editor that saves it again may add a byte-order mark, which this call obeys.
  const text = legacyHookDecode(bytes);
  const lines = linesOf(text);
  let lastValid = firstOf(lines);
  const recording = openHeader(lastValid.line, games);

  let firstInvalid: TextLine | undefined;
  for (const each of lines) {
    if (!recording.accept(each.line)) {
      firstInvalid = each;
      break;
    }
    lastValid = each;
    yield;
  }

  const wholeLinesFollow = text.includes('\n', lastValid.end);
  const isFromLaterVersion =
    firstInvalid !== undefined && verifyChecksum(firstInvalid.line, recording.sum) !== undefined;
  const turns = plural(recording.totalTurns, 'turn');
  const fault = isFromLaterVersion
    ? `after ${turns}, ${FROM_LATER_VERSION}`
    : `the recording is ${wholeLinesFollow ? 'damaged' : 'cut off'} here; it is sound for ${turns}`;
  const damage = firstInvalid && warning(fault, { line: lineNumberAt(text, firstInvalid.start), column: 1 });
  const isCurrentVersion = recording.header.stateVersion === recording.game.saved.version;
  const appendAt =
    isCurrentVersion && !wholeLinesFollow
      ? offsetAfter(bytes, text.slice(lastValid.start, lastValid.end))
      : undefined;
  return { recording, damage, isFromLaterVersion, appendAt };
}

/** How a recording begins and ends. */
export interface SkimmedRecording {
  readonly header: HeaderLine;
  /** The players' names. */
  readonly party: readonly string[];
  /** The line at which `readRecording` would stop. */
  readonly last: EntryLine | undefined;
  /** The last scorecard on any intact line, so that damage earlier in the file does not lose the score. */
  readonly scorecard: Scorecard | undefined;
}

/** If the options do not say how many play, the map decides, and the first state's view shows how many it chose. */
function partyOf(recording: Recording): string[] {
  const { setup } = recording.header;
  const { presenter, options } = recording.game;
  if (setup.players || setup.names || !options.specs.players) return partyNames(setup);
  return partyNames(setup, presenter.view(presenter.know(recording.stateAt(0), HOT_SEAT)).party.length || 1);
}

/** Like `readRecording`, but it trusts a line whose checksum is right, and so is quick enough for a long list. */
export function skimRecording(bytes: Uint8Array, games: readonly Game[]): SkimmedRecording {
  const lines = linesOf(legacyHookDecode(bytes));
  const opening = openHeader(firstOf(lines).line, games);
  let [previousSum, isSound, lastSound] = [opening.sum, true, ''];
  // The last whole scorecard, and the changes to it since.
  let scored: string[] = [];
  for (const { line } of lines) {
    const lineSum = verifyChecksum(line, previousSum);
    isSound &&= lineSum !== undefined;
    if (isSound) lastSound = line;
    if (lineSum !== undefined && line.includes(',"scorecard":')) scored = [line];
    else if (lineSum !== undefined && line.includes(',"rescore":')) scored.push(line);
    previousSum = lineSum ?? statedChecksum(line);
  }
  const scorecard = scored.map(parseEntryLine).reduce(unpackScorecard, undefined);
  return { header: opening.header, party: partyOf(opening), last: parseEntryLine(lastSound), scorecard };
}
