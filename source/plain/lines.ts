// Splits input into lines. Node's readline would keep a line of any length in memory.
import { LIMITS } from '../engine/limits.ts';

/** Longer than any path or command. The rest of a longer line is dropped as it arrives. */
const LONGEST_LINE = LIMITS.commandLength * 5;

/** A terminal's Enter key sends a lone \r. */
const ANY_LINE_END = /\r\n|\r|\n/;
/** What a program counts its lines by. */
export const NEWLINE = /\r?\n/;

/** The lines of a stream, however they are split into chunks. */
export async function* linesOf(
  input: AsyncIterable<Uint8Array>,
  lineEnd = ANY_LINE_END,
): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let partial = '';
  let afterReturn = false;
  for await (const chunk of input) {
    const text = decoder.decode(chunk, { stream: true });
    // A \r\n may be split between two chunks, and is still one line end.
    const pieces: string[] = (afterReturn ? text.replace(/^\n/, '') : text).split(lineEnd);
    afterReturn = text.endsWith('\r') && pieces.at(-1) === '';
    for (const [index, piece] of pieces.entries()) {
      partial = (partial + piece).slice(0, LONGEST_LINE);
      if (index === pieces.length - 1) break;
      yield partial;
      partial = '';
    }
  }
  // The input may have ended in the middle of a character.
  partial += decoder.decode();
  if (partial !== '') yield partial;
}
