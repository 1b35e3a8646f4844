// Counts out the frames of the latest entry's effects. Nothing waits for it: it only asks for more repaints.

import type { GameEvent } from '../../engine/events.ts';
import type { Snapshot } from '../../match/session.ts';
import { framesFor } from './effects.ts';
import type { Animation } from './projection.ts';

export const FRAME_MS = 55;

/** A timer that is later than this has waited behind other work, such as the keys of a server's other players. */
const LATE_MS = 5;

/** Calls back when the next frame is due, and returns how to cancel that. */
export type FrameClock = (callback: (isLate?: boolean) => void) => () => void;

export const realClock: FrameClock = (callback) => {
  const due = performance.now() + FRAME_MS;
  const timer = setTimeout(() => callback(performance.now() - due > LATE_MS), FRAME_MS);
  return () => clearTimeout(timer);
};

export class Animator {
  #events: readonly GameEvent[] = [];
  #turns: number | undefined;
  #frame = 0;
  #frames = 0;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly requestFrame: () => void,
    private readonly clock: FrameClock = realClock,
  ) {}

  /** What to draw over this snapshot now. While there is something, the next frame is asked for in due time. */
  animationFor({ events, progress }: Snapshot, countFrames = framesFor): Animation | undefined {
    // An entry in which nothing happened, such as the note that ends a walk, lets the last one play out.
    const isNew = events.length > 0 ? events[0] !== this.#events[0] : progress.turns !== this.#turns;
    if (isNew) {
      this.stop();
      this.#events = events;
      this.#turns = progress.turns;
      this.#frames = countFrames(events);
    }
    if (this.#frame >= this.#frames) return undefined;
    this.#cancel ??= this.clock((isLate) => {
      this.#cancel = undefined;
      // A busy process draws every other frame, which leaves it more time for keys.
      this.#frame += isLate ? 2 : 1;
      this.requestFrame();
    });
    return { events: this.#events, frame: this.#frame };
  }

  /** Drops what is running, which does not start again. */
  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#frame = 0;
    this.#frames = 0;
  }
}
