// Goes through the lines of a file without holding them all, since a few megabytes can be millions of lines.

/** A line of a file, without the spaces at its end. */
export interface NumberedLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** The lines that are not blank, one at a time. */
export function* filledLines(text: string): Generator<NumberedLine> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(start, end).trimEnd();
    if (line !== '') yield { number, text: line };
    start = end + 1;
  }
}

/** Up to 10,000 characters, and on to the end of the line, however that is marked. */
const SOME_LINES = /.{1,10000}[^\r\n]*(?:\r{0,2}\n)?/gs;

/**
 * Replaces every match of a pattern that stays within one line. It works on a block of lines at a time, because one
 * `replace` over the whole text takes hundreds of megabytes when there are millions of matches.
 */
export const replaceInLines = (text: string, pattern: RegExp, replacement: string): string =>
  text.search(pattern) < 0
    ? text
    : text.replace(SOME_LINES, (lines) => lines.split(pattern).join(replacement));

/** Windows and old Mac line ends, and the `\r\r\n` left by converting a file to Windows twice. */
const FOREIGN_NEWLINE = /\r\r\n|\r\n?/g;

export const withUnixNewlines = (text: string): string => replaceInLines(text, FOREIGN_NEWLINE, '\n');
