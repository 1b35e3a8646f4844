import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { recordedSetup } from '../engine/options.ts';
import { FILE_START, type Problem, ReadError, warning } from '../engine/problem.ts';
import { utf16Order } from '../parsing/decode.ts';
import { plural, quote } from '../util/text.ts';
import { FORMAT, headerSchema, parseLine, VERSION, verify } from './format.ts';
import { Recording } from './recording.ts';

export interface ReadRecording {
  readonly recording: Recording;
  /** Why it stops short, if it does. */
  readonly damage: Problem | undefined;
  /** The length in bytes of the sound part, if more can be written after it with nothing of worth lost. */
  readonly appendAt: number | undefined;
}

const UTF8_MARK = '\xef\xbb\xbf';
const UPGRADE = 'upgrade dungeon-of-doom to open it';

/** A recording is ASCII, so unless an editor made it UTF-16, each byte is a character. */
function textOf(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  return order
    ? new TextDecoder(order).decode(bytes)
    : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

/** The lines that are not blank. The file may be vast and damaged, so nothing is done to the whole of it. */
function* linesOf(text: string): Generator<{ line: string; start: number; end: number }> {
  const [ink, newline] = [/\S/g, /[\r\n]/g];
  ink.lastIndex = text.startsWith(UTF8_MARK) ? UTF8_MARK.length : 0;
  for (let start = ink.exec(text)?.index; start !== undefined; start = ink.exec(text)?.index) {
    newline.lastIndex = start;
    ink.lastIndex = newline.exec(text)?.index ?? text.length;
    yield { line: text.slice(start, ink.lastIndex).trimEnd(), start, end: ink.lastIndex + 1 };
  }
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text.charCodeAt(at) === 0x0a) line++;
  return line;
}

function openHeader(line: string, games: readonly Game[]): Recording {
  const damaged = new ReadError(
    "this recording's first line is cut off or damaged, so none of it can be read",
    FILE_START,
  );
  const stamp =
    line.startsWith('{') && parseLine(line, z.object({ format: z.literal(FORMAT), version: z.number() }));
  if (!stamp)
    throw line.startsWith(`{"format":"${FORMAT}`)
      ? damaged
      : new ReadError('this is not a Dungeon of Doom recording');
  if (stamp.version > VERSION) {
    throw new ReadError(
      `this recording has format version ${stamp.version}, newer than ${VERSION}; ${UPGRADE}`,
    );
  }

  const sum = verify(line, 0);
  const header = parseLine(line, headerSchema);
  if (sum === undefined || !header) throw damaged;
  const game = games.find(({ id }) => id === header.game);
  if (!game) throw new ReadError(`this recording is of an unknown game, ${quote(header.game)}; ${UPGRADE}`);
  if (header.stateVersion > game.saved.version)
    throw new ReadError(`this recording is from a newer version; ${UPGRADE}`);
  const setup = recordedSetup(game.options.specs, header.setup);
  if (!setup || game.saved.restore(header.state, header.stateVersion) === undefined) throw damaged;
  return new Recording(game, { ...header, setup }, sum);
}

/** Reads as far as the bytes are sound. Throws a Refusal if even the header is not. */
export function readRecording(bytes: Uint8Array, games: readonly Game[]): ReadRecording {
  const text = textOf(bytes);
  let recording: Recording | undefined;
  let soundUntil = 0;
  let damage: Problem | undefined;
  for (const { line, start, end } of linesOf(text)) {
    recording = recording ?? openHeader(line, games);
    if (soundUntil > 0 && !recording.accept(line)) {
      const fault = text.includes('\n', soundUntil) ? 'damaged' : 'cut off';
      const turns = plural(recording.totalTurns, 'turn');
      damage = warning(`the recording is ${fault} here; it is sound for ${turns}`, {
        line: lineAt(text, start),
        column: 1,
      });
      break;
    }
    soundUntil = end;
  }
  if (!recording) throw new ReadError('this file is empty, so it is not a recording');

  const asWritten = text.length === bytes.length && bytes[soundUntil - 1] === 0x0a;
  const current = recording.header.stateVersion === recording.game.saved.version;
  const appendable = asWritten && current && !text.includes('\n', soundUntil);
  return { recording, damage, appendAt: appendable ? soundUntil : undefined };
}
