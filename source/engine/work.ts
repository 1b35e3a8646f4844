// Long work that must not hold up a key. It is written as a generator, which yields wherever it may be put down.

export type Work<Result> = Generator<void, Result>;

/** Does all of the work now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
