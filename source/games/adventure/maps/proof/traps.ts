// Finds where a player of a winnable world can get stuck: it follows the winning line, and tries each choice that is
// on offer along it. Every trap that it finds is real, but it may miss some.
import { itemAt } from '../../../../util/lists.ts';
import type { World } from '../../rules/world.ts';
import { withinBudget } from './budget.ts';
import { targetsMissed } from './causes.ts';
import { search } from './search.ts';
import { type Choice, choicesAt, choose, playSafely, startOf } from './stages.ts';
import { describeTarget, type Finding, findingAt } from './wording.ts';

/** This runs whenever a world is opened, and only for warnings, so it gets a small part of what the proof does. */
const TRAPS_BUDGET = 300_000;

export function trapsAlong(world: World, winning: readonly Choice[]): Finding[] {
  const traps = new Map<string, Finding>();
  withinBudget(TRAPS_BUDGET, (budget) => {
    let position = startOf(world);
    for (const next of [...winning, undefined]) {
      for (const stage of playSafely(position, budget)) {
        position = stage;
        for (const choice of choicesAt(stage, budget)) {
          const key = JSON.stringify(choice);
          const verdict = traps.has(key) ? undefined : search(choose(stage, choice), budget);
          if (verdict?.kind !== 'lost') continue;
          const lost = describeTarget(world, itemAt(targetsMissed(verdict.deadEnd.outlook), 0));
          const tell = (deed: string): string =>
            `a player can get stuck: ${deed} can put ${lost} out of reach`;
          traps.set(key, findingAt(world, choice, tell));
        }
      }
      if (next) position = choose(position, next);
    }
  });
  return [...traps.values()];
}
