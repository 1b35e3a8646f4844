// Opens a map file that a user made, and turns away the kinds of file that are most often mistaken for one.

import { basename } from 'node:path';
import { LIMITS } from '../engine/limits.ts';
import type { MapFile } from '../engine/maps.ts';
import { FILE_START, ReadError } from '../engine/problem.ts';
import { decodeText } from '../parsing/decode.ts';
import { replaceInLines, withUnixNewlines } from '../parsing/lines.ts';
import { RECORDING_START } from '../recording/format.ts';
import { readBytes } from './files.ts';

/** A line such as ```text, which a map pasted from a chat or a README often brings along. */
const CODE_FENCE = /^```\w* *$/gm;

/** Throws a ReadError if the file cannot be read, or is plainly no map. */
export function openMapFile(path: string): MapFile {
  const text = withUnixNewlines(decodeText(readBytes(path, LIMITS.mapBytes)));
  if (text.trim() === '') throw new ReadError('the file is empty', FILE_START);
  if (text.includes('\0'))
    throw new ReadError('this is a binary file, not a map; save it as plain text', FILE_START);
  if (text.startsWith('{\\rtf'))
    throw new ReadError('this is rich text, not a map; save it as plain text', FILE_START);
  if (text.startsWith(RECORDING_START))
    throw new ReadError('this is a recording, not a map; open it with dod replay', FILE_START);
  return { name: basename(path), text: replaceInLines(text, CODE_FENCE, '') };
}
