// A session's stdin, for plain mode.
import { PassThrough, Readable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { LONGEST_PASTE } from '../../terminal/input/decode.ts';
import { Keyboard } from '../../terminal/input/keyboard.ts';
import type { Key } from '../../terminal/input/keys.ts';
import { encodingOf } from '../../terminal/render/charset.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { type Rate, TokenBucket } from '../../util/token-bucket.ts';

/** A line with its end, or the part of one that has come so far. */
const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
/** Lines that were typed and not yet read may fill this much. */
const TYPE_AHEAD_BYTES = 64 * 1024;

/** Hands on a line at a time, at a rate. A script that is piped in is slowed, and loses nothing. */
export function pacedLines(source: Readable, rate: Rate, signal: AbortSignal, onLine: () => void): Readable {
  const bucket = new TokenBucket(rate);
  async function* lines(): AsyncGenerator<Buffer> {
    for await (const chunk of source) {
      // Latin-1 gives each byte a character of its own, so any encoding passes through unchanged.
      for (const [line] of chunk.toString('latin1').matchAll(LINE)) {
        const waitMs = bucket.borrow(1);
        await (waitMs > 0 ? setTimeout(waitMs) : setImmediate());
        if (signal.aborted) return;
        onLine();
        yield Buffer.from(line, 'latin1');
      }
    }
  }
  return Readable.from(lines(), { objectMode: false, highWaterMark: 0 });
}

/** The lines typed at a terminal. Its ssh sends each key raw, so echo and erasing are done here. */
export function typedLines(terminal: Terminal): Readable {
  const lines = new PassThrough({ highWaterMark: TYPE_AHEAD_BYTES });
  // Echo is sent as frames are, so that it cannot pile up for a client that is not reading.
  const echo = terminal.writeFrame ?? terminal.write;
  let line: string[] = [];

  function erase(count: number): void {
    echo('\b \b'.repeat(line.splice(-count).length));
  }

  function press({ name, text }: Key): void {
    const control = name === 'ctrl' ? text : '';
    if (lines.writableEnded) return;
    if (control === 'c' || (control === 'd' && line.length === 0)) lines.end();
    else if (control === 'u') erase(line.length);
    else if (name === 'backspace') erase(1);
    else if (lines.writableNeedDrain) terminal.keyLimit?.onExceeded();
    else if (name === 'enter') {
      echo('\r\n');
      lines.write(`${line.join('')}\n`);
      line = [];
    } else if (name === 'char' || name === 'paste') {
      const added = [...text].slice(0, LONGEST_PASTE - line.length);
      line.push(...added);
      echo(added.join(''));
    }
  }

  // However much comes at once, it is all wanted: it may be a script.
  const keyboard = new Keyboard(press, undefined, Number.POSITIVE_INFINITY);
  terminal.input.setEncoding(encodingOf(terminal.charset));
  terminal.input.on('end', () => lines.end());
  terminal.input.on('data', (keys: string) => {
    // If a full screen is listening too, the keys are meant for it.
    if (terminal.input.listenerCount('data') === 1) keyboard.feed(keys);
  });
  return lines;
}
