// Collects the problems found while reading a file, and gives each its line and column.

import { error, type FilePosition, type Problem, ReadError, warning } from '../../../../engine/problem.ts';
import { didYouMean } from '../../../../util/text.ts';

/** Turns an offset into the file's text into a line and a column. */
export type PositionAt = (offset: number) => FilePosition;

/** Of each severity, so that a flood of warnings cannot hide an error. */
const MAX_PROBLEMS = 100;
const MAX_SUGGESTIONS = 20;

export class Reporter {
  readonly problems: Problem[] = [];
  readonly #counts = { error: 0, warning: 0 };

  constructor(readonly positionAt: PositionAt) {}

  get errorCount(): number {
    return this.#counts.error;
  }

  /** Whether further warnings will be left out, so that there is no need to word them. */
  get isFull(): boolean {
    return this.#counts.warning > MAX_PROBLEMS;
  }

  /** Notes something that the author may not have meant. The world can still be played. */
  warn(message: string, offset: number): void {
    this.#add(warning(message, this.positionAt(offset)));
  }

  /** Notes something that stops the world being played. Reading goes on, to find the other problems. */
  error(message: string, offset: number): void {
    this.#add(error(message, this.positionAt(offset)));
  }

  /** "; did you mean ...?", or nothing. It is slow among many choices, so a flood of problems gets no more. */
  suggest(text: string, choices: Iterable<string>): string {
    return this.problems.length < MAX_SUGGESTIONS ? didYouMean(text, choices) : '';
  }

  /** Makes the error to throw when reading cannot go on. */
  fatal(message: string, offset: number): ReadError {
    return new ReadError(message, this.positionAt(offset));
  }

  #add(problem: Problem): void {
    this.#counts[problem.severity]++;
    if (this.#counts[problem.severity] <= MAX_PROBLEMS) this.problems.push(problem);
    if (this.#counts[problem.severity] === MAX_PROBLEMS + 1)
      this.problems.push({ ...problem, message: `there are more ${problem.severity}s, which are not shown` });
  }
}
