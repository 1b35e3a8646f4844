import type { Game, GameEvent, Progress } from '../engine/game.ts';
import type { View } from '../engine/view.ts';

export const ENTRY_KINDS = ['typed', 'walk', 'auto', 'undo'] as const;

/** One human-side command, with all that followed from it until a human was next to act. */
export interface Entry {
  /** Who gave the command: a person, `explore` or `travel`, or the autopilot. */
  readonly kind: (typeof ENTRY_KINDS)[number];
  readonly seat: number;
  /** Empty for the note that ends a walk. */
  readonly command: string;
  readonly replies: readonly string[];
  readonly events: readonly GameEvent[];
}

export interface LogEntry extends Entry {
  readonly repeats: number;
}

export interface Snapshot {
  readonly view: View;
  readonly progress: Progress;
  readonly log: readonly LogEntry[];
  /** Something wrong outside the game, such as a full disk. */
  readonly notice: string | undefined;
}

/** What the screen draws from. Live play and playback both provide it. */
export interface Session {
  readonly game: Game;
  readonly seed: string;
  subscribe(listener: () => void): () => void;
  /** The same object until something changes. */
  snapshot(): Snapshot;
}

/** A recorded game being watched. Position N is the moment after its Nth entry. */
export interface Replay extends Session {
  readonly length: number;
  readonly position: number;
  readonly totalTurns: number;
  readonly seesEverything: boolean;
  readonly marks: readonly { readonly position: number; readonly event: GameEvent }[];
  seek(position: number): void;
  stepTurn(by: 1 | -1): void;
  jumpToEvent(by: 1 | -1): void;
  toggleSight(): void;
  /** How long to hold this position when playing at normal speed, in milliseconds. */
  pause(): number;
}
