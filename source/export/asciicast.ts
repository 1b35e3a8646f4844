// Asciicast v2: https://docs.asciinema.org/manual/asciicast/v2/
import { asciiJson } from '../util/text.ts';
import { type Clip, type Format, LAST_FRAME_MS } from './format.ts';

const ENV = { TERM: 'xterm-256color' };

const eventLine = (ms: number, output: string): string =>
  `${asciiJson([Math.round(ms) / 1000, 'o', output])}\n`;

/** Clears the screen and hides the cursor. */
const FIRST_EVENT = eventLine(0, '\x1b[2J\x1b[?25l');
const HEADER_START = /^\{"version":2,"width":\d+,"height":\d+,"title":"Dungeon of Doom: /;
const HEADER_END = `","env":${asciiJson(ENV)}}\n`;

function* encode({ title, size: { columns, rows }, frames }: Clip): Generator<string> {
  yield `${asciiJson({ version: 2, width: columns, height: rows, title, env: ENV })}\n`;
  yield FIRST_EVENT;
  let lastMs = 0;
  for (const { ms, output } of frames) {
    yield eventLine(ms, output);
    lastMs = ms;
  }
  // The terminal that plays the cast is left with its own colours, and its cursor under the picture.
  yield eventLine(lastMs + LAST_FRAME_MS, `\x1b[0m\x1b[${rows};1H\x1b[?25h\r\n`);
}

export const asciicast: Format = {
  name: 'an asciicast',
  maxMoves: Number.POSITIVE_INFINITY,
  hasImages: false,
  encode,
  // The title alone would not do, as someone may give it to a cast of their own.
  wrote: (start) => HEADER_START.test(start) && start.includes(HEADER_END + FIRST_EVENT),
};
