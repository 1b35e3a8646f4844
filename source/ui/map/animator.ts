// Counts out the frames of the latest entry's effects. Nothing waits for it: it only asks for more repaints.

import type { GameEvent } from '../../engine/events.ts';
import type { Snapshot } from '../../match/session.ts';
import { framesFor } from './effects.ts';
import type { Animation } from './renderer.ts';

export const FRAME_MS = 55;

/** A server that is at work for more than this share of its time has none to spare for effects. */
const BUSY_SHARE = 0.6;
const SAMPLE_MS = 500;

/** Calls back when the next frame is due, and returns how to cancel that. */
export type FrameClock = (callback: (skipsRest?: boolean) => void) => () => void;

/** The load is the whole process's, so all screens share one measure of it. */
let load = { from: performance.eventLoopUtilization(), at: 0, isBusy: false };

function isBusy(): boolean {
  const at = performance.now();
  if (at - load.at > SAMPLE_MS) {
    const from = performance.eventLoopUtilization();
    load = { from, at, isBusy: performance.eventLoopUtilization(from, load.from).utilization > BUSY_SHARE };
  }
  return load.isBusy;
}

export const realClock: FrameClock = (callback) => {
  const timer = setTimeout(callback, FRAME_MS);
  return () => clearTimeout(timer);
};

/** While the server is busy, an effect goes straight to its end, so that nobody's key waits for it. */
export const serverClock: FrameClock = (callback) => realClock(() => callback(isBusy()));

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
    this.#cancel ??= this.clock((skipsRest) => {
      this.#cancel = undefined;
      this.#frame = skipsRest ? this.#frames : this.#frame + 1;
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
