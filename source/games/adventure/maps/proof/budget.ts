// Whether a puzzle world can be won is NP-hard in general, so a search is allowed only so much work. Work is
// counted and not timed, so that a world gets the same verdict on every machine.

class OutOfBudget extends Error {}

/** A unit is about the work of looking at one room's exits. */
export class Budget {
  constructor(private left: number) {}

  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new OutOfBudget();
  }
}

/** What `work` returns, or undefined if it needs more than so many units. */
export function withinBudget<T>(units: number, work: (budget: Budget) => T): T | undefined {
  try {
    return work(new Budget(units));
  } catch (thrown) {
    if (thrown instanceof OutOfBudget) return undefined;
    throw thrown;
  }
}
