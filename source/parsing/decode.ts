// Turns a file's bytes into text, however an editor saved it.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

const ENCODINGS = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** jschardet's names that the Encoding Standard, and so the decoder, spells differently. */
const STANDARD_NAMES: Readonly<Record<string, string>> = { 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be' };

/**
 * Reads UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. The encoding is judged from the first
 * `sampleBytes`. Node's own TextDecoder will not do: on Node 20 it reads Windows-1252's € and curly quotes wrongly.
 */
export function decodeText(bytes: Uint8Array, sampleBytes = Number.MAX_SAFE_INTEGER): string {
  // jschardet names no encoding for text that is dense with control codes.
  const encoding =
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: sampleBytes }).encoding ?? 'ascii';
  return legacyHookDecode(bytes, STANDARD_NAMES[encoding] ?? encoding);
}

/** Windows and old Mac line ends, and the `\r\r\n` left by converting a file to Windows twice. */
const FOREIGN_NEWLINE = /\r\r\n|\r\n?/g;

export const withUnixNewlines = (text: string): string => text.replace(FOREIGN_NEWLINE, '\n');
