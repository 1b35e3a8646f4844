/** A place in a file, counted from 1. */
export interface FilePosition {
  readonly line: number;
  readonly column: number;
}

export interface Problem extends Partial<FilePosition> {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export const FILE_START: FilePosition = { line: 1, column: 1 };

export const error = (message: string, place?: FilePosition): Problem => ({
  severity: 'error',
  message,
  ...place,
});

export const warning = (message: string, place?: FilePosition): Problem => ({
  severity: 'warning',
  message,
  ...place,
});

export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** `file:line:column: what is wrong` */
export function formatProblem(file: string, { severity, message, line, column }: Problem): string {
  const place = line === undefined ? '' : `:${line}:${column ?? 1}`;
  return `${file}${place}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

/** Thrown by a reader that cannot go on. */
export class ReadError extends Error {
  readonly problem: Problem;

  constructor(message: string, place?: FilePosition) {
    super(message);
    this.problem = error(message, place);
  }
}

/** Something the user can mend. Its lines are shown as they are, and `status` is the exit status. */
export class UserError extends Error {
  readonly lines: readonly string[];

  constructor(
    lines: string | readonly string[],
    readonly status: 1 | 2 = 1,
  ) {
    super([lines].flat().join(' '));
    this.lines = [lines].flat();
  }
}

export const usageError = (message: string): UserError => new UserError(message, 2);

export const messageOf = (thrown: unknown): string =>
  typeof thrown === 'object' && thrown !== null
    ? String(Reflect.get(thrown, 'message') ?? 'an object was thrown')
    : String(thrown);

/** The code of one of Node's errors, such as `ENOENT`. */
export const codeOf = (thrown: unknown): string => Object(thrown).code ?? '';

/** Turns offsets into a text into places. */
export function positionFinder(text: string): (offset: number) => FilePosition {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
