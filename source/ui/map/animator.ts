// Counts out the frames of the latest entry's effects. Nothing waits for it: it only asks for more repaints.
import type { GameEvent } from '../../engine/events.ts';
import type { Snapshot } from '../../match/session.ts';
import { framesFor } from './effects.ts';

const FRAME_MS = 55;

/** Events whose effects are showing, and how far along they are. */
export interface Animation {
  readonly events: readonly GameEvent[];
  readonly frame: number;
}

export class Animator {
  #events: readonly GameEvent[] = [];
  #turns: number | undefined;
  #frame = 0;
  #frames = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly requestFrame: () => void) {}

  /** What to draw over this snapshot now. While there is something, the next frame is asked for in due time. */
  animationFor({ events, progress }: Snapshot): Animation | undefined {
    // An entry in which nothing happened, such as the note that ends a walk, lets the last one play out.
    const isNew = events.length > 0 ? events[0] !== this.#events[0] : progress.turns !== this.#turns;
    if (isNew) {
      this.stop();
      this.#events = events;
      this.#turns = progress.turns;
      this.#frames = framesFor(events);
    }
    if (this.#frame >= this.#frames) return undefined;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#frame++;
      this.requestFrame();
    }, FRAME_MS);
    return { events: this.#events, frame: this.#frame };
  }

  /** Drops what is running, which does not start again. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#frame = 0;
    this.#frames = 0;
  }
}
