// How faults in the user's input are reported. A Problem is data about a file, a ReadError carries one out of a
// reader, and a UserError ends a command with a message. Anything else that is thrown is a bug.
/** A position in a file, counted from 1. */
export interface FilePosition {
  readonly line: number;
  readonly column: number;
}

/** Something wrong with a file. An error stops it being played; a warning does not. */
export interface Problem extends Partial<FilePosition> {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export const FILE_START: FilePosition = { line: 1, column: 1 };

export const error = (message: string, position?: FilePosition): Problem => ({
  severity: 'error',
  message,
  ...position,
});

export const warning = (message: string, position?: FilePosition): Problem => ({
  severity: 'warning',
  message,
  ...position,
});

export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** `file:line:column: what is wrong` */
export function formatProblem(file: string, { severity, message, line, column }: Problem): string {
  const position = line === undefined ? '' : `:${line}:${column ?? 1}`;
  return `${file}${position}: ${severity}: ${message}`;
}

/** Thrown by a reader that cannot go on. */
export class ReadError extends Error {
  readonly problem: Problem;

  constructor(message: string, position?: FilePosition) {
    super(message);
    this.problem = error(message, position);
  }
}

/** Something the user can mend. Its lines are shown as they are, and `status` is the exit status. */
export class UserError extends Error {
  readonly lines: readonly string[];

  constructor(
    lines: string | readonly string[],
    readonly status: 1 | 2 | 255 = 1,
  ) {
    super([lines].flat().join(' '));
    this.lines = [lines].flat();
  }
}

/** A mistake on the command line, which by convention exits with status 2. */
export const usageError = (message: string): UserError => new UserError(message, 2);

/** The message of anything thrown. A user's bot may throw a value that is not an Error. */
export const messageOf = (thrown: unknown): string =>
  typeof thrown === 'object' && thrown !== null
    ? String(Reflect.get(thrown, 'message') ?? 'an object was thrown')
    : String(thrown);

/** The code of one of Node's errors, such as `ENOENT`. */
export const codeOf = (thrown: unknown): string => Object(thrown).code ?? '';

/** A file may have millions of lines, so a position is kept only once in this many characters. */
const CHECKPOINT_GAP = 1024;

/** Gives the line and column of any offset in a text, by counting on from the checkpoint before it. */
export function positionFinder(text: string): (offset: number) => FilePosition {
  const checkpoints = [FILE_START];

  function countFrom(checkpoint: number, end: number): FilePosition {
    let { line, column } = checkpoints[checkpoint] ?? FILE_START;
    for (let offset = checkpoint * CHECKPOINT_GAP; offset < end; offset++) {
      column++;
      if (text[offset] !== '\n') continue;
      line++;
      column = 1;
    }
    return { line, column };
  }

  return (offset) => {
    const checkpoint = Math.floor(offset / CHECKPOINT_GAP);
    for (let next = checkpoints.length; next <= checkpoint; next++)
      checkpoints.push(countFrom(next - 1, next * CHECKPOINT_GAP));
    return countFrom(checkpoint, offset);
  };
}
