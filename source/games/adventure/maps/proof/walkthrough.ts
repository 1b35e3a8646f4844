// Turns the search's plan into commands. It plays each one by the game's own rules, so what it gives has won.
import { itemAt } from '../../../../util/lists.ts';
import { commandFor, goCommand } from '../../rules/commands.ts';
import { hasEverything, isShutByTide, type Step } from '../../rules/puzzles.ts';
import { act } from '../../rules/rules.ts';
import { type AdventureState, startAdventure } from '../../rules/state.ts';
import type { World } from '../../rules/world.ts';
import { type Passage, regionAround, routesFrom, routeTo } from './passages.ts';
import { type Choice, finishOf, isRisky, isUseful, possibleSteps } from './stages.ts';

/** A command costs the rules more the more is carried, so that is what is counted. This is a few seconds' work. */
const MAX_WORK = 15_000_000;
const WORK_A_COMMAND = 100;

/** Plays one game, and keeps its commands. */
class Walker {
  readonly commands: string[] = [];
  readonly passages: Passage[] = [];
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

  #pass(passage: Passage): void {
    const { world } = this.state;
    const exit = itemAt(itemAt(world.rooms, passage.room).exits, passage.exit);
    if (isShutByTide(world, this.state.turns, exit)) this.#play('wait');
    if (!this.isOver) this.passages.push(passage);
    this.#play(goCommand(exit.way));
  }

  walkTo(room: number): void {
    const routes = routesFrom(this.state, this.state.here, (each) => each === room);
    for (const passage of routeTo(routes, room)) this.#pass(passage);
  }

  make(choice: Choice): void {
    this.walkTo(choice.room);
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
        const step = possibleSteps(state, room).find(
          (each) => !isRisky(state, each) && isUseful(state, each),
        );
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
export function walkThrough(
  world: World,
  choices: readonly Choice[],
  from = startAdventure(world),
): { commands: readonly string[]; passages: readonly Passage[] } | undefined {
  const walker = new Walker(from);
  for (const choice of choices) {
    walker.playSafely();
    walker.make(choice);
  }
  walker.playSafely();
  return walker.state.ending === 'won' ? walker : undefined;
}
