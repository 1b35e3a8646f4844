// One process runs every table, so nothing that a subscriber or a timer throws may get any further than the log.
import { messageOf } from '../../engine/problem.ts';

/** Runs some work, and logs whatever it throws. */
export type Guard = (work: () => void) => void;

export const guardWith =
  (log: (line: string) => void): Guard =>
  (work) => {
    try {
      work();
    } catch (thrown) {
      log(`Error at a table: ${(thrown instanceof Error && thrown.stack) || messageOf(thrown)}`);
    }
  };
