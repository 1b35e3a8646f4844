// Turns a file's bytes into text. Node 20's own TextDecoder misreads Windows-1252's € and curly quotes.
import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * Decodes a file that a person wrote. A byte-order mark overrules the encoding given here, which is how UTF-16 is read.
 * Statistical detectors are not used, as they often guess wrongly from a short file with one accent.
 */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
