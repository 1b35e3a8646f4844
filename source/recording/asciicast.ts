// Lines of asciicast v2, which `dod export` writes: https://docs.asciinema.org/manual/asciicast/v2/
import { asciiJson } from '../util/text.ts';

const START = '{"version":2,';

export const castHeader = (width: number, height: number, title: string): string =>
  `${asciiJson({ version: 2, width, height, title, env: { TERM: 'xterm-256color' } })}\n`;

export const castFrame = (ms: number, output: string): string =>
  `${asciiJson([Math.round(ms) / 1000, 'o', output])}\n`;

/** Whether a file that starts so is an earlier export, and may be replaced. */
export const startsLikeCast = (text: string): boolean => text.startsWith(START);
