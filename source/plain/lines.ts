// Splits input into lines. Node's readline would keep a line of any length in memory.
import { LIMITS } from '../engine/limits.ts';

/** Longer than any path or command. The rest of a longer line is dropped as it arrives. */
const LONGEST_LINE = LIMITS.commandLength * 5;

/** The lines of a stream, however they end and however they are split into chunks. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let partial = '';
  let afterReturn = false;
  for await (const chunk of input) {
    const text = decoder.decode(chunk, { stream: true });
    // A \r\n may be split between two chunks, and is still one line end.
    const pieces = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      partial = (partial + piece).slice(0, LONGEST_LINE);
      if (index === pieces.length - 1) break;
      yield partial;
      partial = '';
    }
  }
  if (partial !== '') yield partial;
}
