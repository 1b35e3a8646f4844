// Decides whether a puzzle world can be won. Safe steps are all taken at once (stages.ts), so the depth-first
// search branches only on choices that cannot be undone, and a world with none takes no search at all.

import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { commandFor, goCommand } from '../../rules/commands.ts';
import { countFound, type Deeds, hasEverything, isShutByTide, type Step } from '../../rules/puzzles.ts';
import { act } from '../../rules/rules.ts';
import type { AdventureState } from '../../rules/state.ts';
import type { World } from '../../rules/world.ts';
import { type ExitRef, exitAt, regionAround, routesFrom, routeTo } from './passages.ts';
import {
  type Budget,
  type Commitment,
  canFinish,
  choicesAt,
  choose,
  finishOf,
  isSafeAndUseful,
  isUseful,
  type Outlook,
  outlookFrom,
  type Position,
  playSafely,
  possibleSteps,
  type SearchNode,
  startOf,
  withinBudget,
} from './stages.ts';

/** About a second's work. */
export const PROOF_BUDGET = 3_000_000;

/** A position that is plainly lost, and the choice that led to it, unless it is the first. */
export interface DeadEnd {
  readonly choice: Commitment | undefined;
  readonly outlook: Outlook;
}

type Verdict =
  /** To win, take every safe step before each of these choices and after the last. */
  | { readonly kind: 'won'; readonly choices: readonly Commitment[] }
  /** With the dead end that comes nearest to a win. */
  | { readonly kind: 'lost'; readonly deadEnd: DeadEnd };

/** The same for two stages that differ only in the order of their deeds, or in the room within their region. */
function keyOf({ deeds, region }: SearchNode): string {
  const sorted = (done: Deeds['used'] = []): string[] =>
    done.map(({ room, index }) => `${room}.${index}`).sort();
  const carried = deeds.carried.map(({ room, item }) => ({ room, index: item }));
  return [Math.min(...region), sorted(carried), sorted(deeds.examined), sorted(deeds.used)].join(' ');
}

export function search(start: Position, budget: Budget): Verdict {
  const seen = new Set<string>();
  let nearest: DeadEnd | undefined;

  function isDeadEnd(stage: SearchNode, choice: Commitment | undefined): boolean {
    const outlook = outlookFrom(stage, budget);
    if (canFinish(outlook)) return false;
    // Dead ends are met deepest first, so on a tie the newer is nearer to the choice that did the harm.
    if (!nearest || countFound(outlook.deeds) >= countFound(nearest.outlook.deeds))
      nearest = { choice, outlook };
    return true;
  }

  function winFrom(position: Position, lastChoice?: Commitment): Commitment[] | undefined {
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
    const winBy = (choice: Commitment): Commitment[] | undefined => {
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

// Turns the search's plan into commands. It plays each one by the game's own rules, so what it gives has won.

/** A command costs the rules more the more is carried, so that is what is counted. This is a few seconds' work. */
const MAX_WORK = 15_000_000;
const WORK_A_COMMAND = 100;

/** Plays one game, and keeps its commands. */
class Walker {
  readonly commands: string[] = [];
  readonly passages: ExitRef[] = [];
  /** Set when a command does nothing, as when a name is too long to type, or the work runs out. */
  #isStopped = false;
  #work = 0;

  constructor(public state: AdventureState) {}

  get isOver(): boolean {
    return this.#isStopped || this.state.ending !== null;
  }

  #play(command: string): void {
    if (this.isOver) return;
    const { turns } = this.state;
    this.state = act(this.state, 0, command).state;
    this.commands.push(command);
    this.#work += WORK_A_COMMAND + this.state.carried.length;
    this.#isStopped = this.state.turns === turns || this.#work > MAX_WORK;
  }

  #pass(passage: ExitRef): void {
    const { world } = this.state;
    const exit = exitAt(world, passage);
    if (isShutByTide(world, this.state.turns, exit)) this.#play('wait');
    if (!this.isOver) this.passages.push(passage);
    this.#play(goCommand(exit.way));
  }

  walkTo(room: number): void {
    const routes = routesFrom(this.state, this.state.here, (each) => each === room);
    for (const passage of routeTo(routes, room)) this.#pass(passage);
  }

  make(choice: Commitment): void {
    this.walkTo(('verb' in choice ? choice.at : undefined) ?? choice.room);
    if ('verb' in choice) this.#play(commandFor(this.state.world, choice));
    else this.#pass(choice);
  }

  /** Takes the nearest safe step that there is a way back from, until there is none or the game can be finished. */
  playSafely(): void {
    let region = new Set<number>();
    while (!this.isOver) {
      const { state } = this;
      const finish = finishOf(state.world);
      if (finish !== undefined && hasEverything(state)) this.walkTo(finish);
      if (this.isOver) return;

      let isRegionCurrent = false;
      let next: Step | undefined;
      routesFrom(state, state.here, (room) => {
        if (room === state.world.villain?.room) return false;
        const step = possibleSteps(state, room).find((each) => isSafeAndUseful(state, each));
        // Safe steps only ever add to the region, so it is worked out again only for a room that it lacks.
        if (step && !region.has(room) && !isRegionCurrent) {
          region = regionAround(state, state.here);
          isRegionCurrent = true;
        }
        next = region.has(room) ? step : undefined;
        return next !== undefined;
      });
      if (!next) return;
      this.make(next);
    }
  }
}

/** Undefined if the win cannot be typed, or is too long to give. */
export function walkThrough(from: AdventureState, choices: readonly Commitment[]): Walker | undefined {
  const walker = new Walker(from);
  for (const choice of choices) {
    walker.playSafely();
    walker.make(choice);
  }
  walker.playSafely();
  return walker.state.ending === 'won' ? walker : undefined;
}
