import type { GamePilot, WalkStep } from '../engine/pilot.ts';
import type { Random } from '../engine/random.ts';
import type { WalkAssist } from './assists.ts';

/** So that every walk ends, whatever its game's pilot does. */
const LONGEST_WALK = 2000;
/** A walk that finds itself in one situation more often than this is getting nowhere. */
const MOST_REPEATS = 4;

/** One seat's walk in progress. It is given that seat's knowledge. */
export class WalkInProgress {
  #stepsTaken = 0;
  #planned: readonly string[] = [];
  readonly #timesIn = new Map<string, number>();

  constructor(
    private readonly pilot: GamePilot<unknown>,
    private readonly assist: WalkAssist,
    private knowledge: unknown,
  ) {}

  get stepsTaken(): number {
    return this.#stepsTaken;
  }

  /** The command to play now, which counts as taken, or the reason to stop. */
  next(random: Random): WalkStep {
    const step = this.#plan(random);
    if ('stop' in step) return step;
    if (step.situation !== undefined) {
      const times = (this.#timesIn.get(step.situation) ?? 0) + 1;
      if (times > MOST_REPEATS) return { stop: 'the way stays blocked; move by hand, or ask for a hint' };
      this.#timesIn.set(step.situation, times);
    }
    this.#stepsTaken++;
    this.#planned = step.following ?? [];
    return step;
  }

  /** Takes in what its own step led to, and returns the reason to stop, if there is one. */
  afterOwnStep(knowledge: unknown): string | undefined {
    const before = this.knowledge;
    this.knowledge = knowledge;
    const discovery = this.pilot.discovery(before, knowledge);
    if (discovery) this.#planned = [];
    // `explore` and `travel` stop at every discovery, but `onward` and `goto` only for news.
    const { word } = this.assist;
    return word === 'explore' || word === 'travel' ? discovery : this.pilot.news(before, knowledge);
  }

  /** The same for what other seats have played. */
  afterOthers(knowledge: unknown): string | undefined {
    const before = this.knowledge;
    this.knowledge = knowledge;
    this.#planned = [];
    return this.pilot.news(before, knowledge);
  }

  #plan(random: Random): WalkStep {
    if (this.#stepsTaken >= LONGEST_WALK) return { stop: 'that is far enough for one walk' };
    const [command, ...following] = this.#planned;
    if (command) return { command, following };

    const { assist, pilot, knowledge } = this;
    switch (assist.word) {
      case 'onward':
        return pilot.onward(knowledge, random);
      case 'explore':
        return pilot.explore(knowledge);
      case 'travel':
        return pilot.travel(knowledge, assist.place);
      case 'goto':
        if (!assist.place) return { stop: 'goto takes numbers; for a place with a name, say travel' };
        return pilot.goTo(knowledge, assist.place);
    }
  }
}
