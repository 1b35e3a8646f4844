import type { Pilot, WalkStep } from '../engine/pilot.ts';
import type { WalkAssist } from './assists.ts';

/** So that a walk ends even if a bot keeps changing the safe way. */
const LONGEST_WALK = 2000;

/** An `explore` or a `travel` in progress. */
export class Walk {
  #stepsTaken = 0;
  #planned: readonly string[] = [];

  constructor(
    private readonly pilot: Pilot<unknown>,
    private readonly assist: WalkAssist,
  ) {}

  get stepsTaken(): number {
    return this.#stepsTaken;
  }

  /** The command to play now, which counts as taken, or the reason to stop. */
  next(knowledge: unknown): WalkStep {
    const step = this.#plan(knowledge);
    if ('command' in step) {
      this.#stepsTaken++;
      this.#planned = step.following ?? [];
    }
    return step;
  }

  #plan(knowledge: unknown): WalkStep {
    if (this.#stepsTaken >= LONGEST_WALK) return { stop: 'that is far enough for one walk' };
    const [command, ...following] = this.#planned;
    if (command) return { command, following };
    const { assist, pilot } = this;
    const step =
      assist.word === 'explore' ? pilot.explore?.(knowledge) : pilot.travel?.(knowledge, assist.place);
    return step ?? { stop: `this game has no ${assist.word}` };
  }
}
