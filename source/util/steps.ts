// Long work that can be paused, so that a server can answer keys in the middle of it.

/** Work that yields between its steps, and returns its result. */
export type Steps<Result> = Generator<void, Result, void>;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
