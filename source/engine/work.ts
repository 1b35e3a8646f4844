// Long work that must not hold up a key. It is written as a generator, which yields wherever it may be put down.

export type Work<Result> = Generator<void, Result>;

/** Does all of the work now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does the work in slices of about `sliceMs`, and waits for `pause` before each, so that keys are read in between. */
export async function finishInSlices<Result>(
  work: Work<Result>,
  sliceMs: number,
  pause: () => Promise<unknown>,
): Promise<Result> {
  for (;;) {
    await pause();
    const end = performance.now() + sliceMs;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}
