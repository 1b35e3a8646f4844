// Turns a file's bytes into text, however an editor saved it.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
// The package's main file also loads its Japanese tables, which would slow start-up.
import { isUTF16BE, isUTF16LE } from 'encoding-japanese/src/encoding-detect.js';
import { replaceInLines } from './lines.ts';

/** UTF-16 shows at once, by its zero bytes. A zero further on, or a lone one, is damage to some other encoding. */
function utf16Evidence(bytes: Uint8Array): Uint8Array {
  const start = bytes.subarray(0, 64);
  // Cutting off the last zero leaves none, if it was the only one.
  return start.subarray(0, Math.max(0, start.lastIndexOf(0)));
}

/**
 * The encodings that are read; the first that fits is used. Statistical detectors will not do: they expect prose,
 * and take a map in unmarked UTF-16, which is mostly `#` and `.`, for something else.
 */
const ENCODINGS: readonly { readonly name: string; fits(bytes: Uint8Array): boolean }[] = [
  { name: 'utf-16le', fits: (bytes) => isUTF16LE(utf16Evidence(bytes)) },
  { name: 'utf-16be', fits: (bytes) => isUTF16BE(utf16Evidence(bytes)) },
  { name: 'utf-8', fits: isUtf8 },
  { name: 'windows-1252', fits: () => true },
];

/**
 * A byte-order mark overrules the list above, and is removed. Node 20's own TextDecoder is not used, as it reads
 * Windows-1252's € and curly quotes wrongly.
 */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, ENCODINGS.find(({ fits }) => fits(bytes))?.name);

/** Windows and old Mac line ends, and the `\r\r\n` left by converting a file to Windows twice. */
const FOREIGN_NEWLINE = /\r\r\n|\r\n?/g;

export const withUnixNewlines = (text: string): string => replaceInLines(text, FOREIGN_NEWLINE, '\n');
