// Decides whether a puzzle world can be won. Safe steps are all taken at once (stages.ts), so the depth-first
// search branches only on choices that cannot be undone, and a world with none takes no search at all.
import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { countFound, type Deeds } from '../../rules/puzzles.ts';
import type { World } from '../../rules/world.ts';
import {
  type Budget,
  type Choice,
  canFinish,
  choicesAt,
  choose,
  isUseful,
  type Outlook,
  outlookFrom,
  type Position,
  playSafely,
  type Stage,
  startOf,
  withinBudget,
} from './stages.ts';

/** About a second's work. */
export const PROOF_BUDGET = 3_000_000;

/** A position that is plainly lost, and the choice that led to it, unless it is the first. */
export interface DeadEnd {
  readonly choice: Choice | undefined;
  readonly outlook: Outlook;
}

export type Verdict =
  /** To win, take every safe step before each of these choices and after the last. */
  | { readonly kind: 'won'; readonly choices: readonly Choice[] }
  /** With the dead end that comes nearest to a win. */
  | { readonly kind: 'lost'; readonly deadEnd: DeadEnd };

/** The same for two stages that differ only in the order of their deeds, or in the room within their region. */
function keyOf({ deeds, region }: Stage): string {
  const sorted = (done: Deeds['used'] = []): string[] =>
    done.map(({ room, index }) => `${room}.${index}`).sort();
  const carried = deeds.carried.map(({ room, item }) => ({ room, index: item }));
  return [Math.min(...region), sorted(carried), sorted(deeds.examined), sorted(deeds.used)].join(' ');
}

export function search(start: Position, budget: Budget): Verdict {
  const seen = new Set<string>();
  let nearest: DeadEnd | undefined;

  function isDeadEnd(stage: Stage, choice: Choice | undefined): boolean {
    const outlook = outlookFrom(stage, budget);
    if (canFinish(outlook)) return false;
    // Dead ends are met deepest first, so on a tie the newer is nearer to the choice that did the harm.
    if (!nearest || countFound(outlook.deeds) >= countFound(nearest.outlook.deeds))
      nearest = { choice, outlook };
    return true;
  }

  function winFrom(position: Position, lastChoice?: Choice): Choice[] | undefined {
    const stages = playSafely(position, budget);
    const stage = itemAt(stages, stages.length - 1);
    if (canFinish(stage)) return [];
    const key = keyOf(stage);
    if (seen.has(key)) return undefined;
    seen.add(key);

    // The outlook is costly, and most first tries win. So after the start, it is asked for only once a try has failed.
    const [first, ...others] = choicesAt(stage, budget).filter(
      (choice) => !('verb' in choice) || isUseful(stage.deeds, choice),
    );
    const winBy = (choice: Choice): Choice[] | undefined => {
      const rest = winFrom(choose(stage, choice), choice);
      return rest && [choice, ...rest];
    };
    if (!lastChoice && isDeadEnd(stage, undefined)) return undefined;
    let win = first && winBy(first);
    if (!win && lastChoice && isDeadEnd(stage, lastChoice)) return undefined;
    for (const choice of others) win ??= winBy(choice);
    return win;
  }

  const choices = winFrom(start);
  if (choices) return { kind: 'won', choices };
  if (!nearest) throw new Error('a search failed without meeting a dead end');
  return { kind: 'lost', deadEnd: nearest };
}

/** Undefined if the world has too many choices to try. */
export const verdictOn = memoizeWeak((world: World): Verdict | undefined =>
  withinBudget(PROOF_BUDGET, (budget) => search(startOf(world), budget)),
);
