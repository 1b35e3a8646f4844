// A user's own player for either side, as the code that runs matches sees it. cli/bots/ opens one from a file.
import type { Strategy } from '../bot-api.ts';
import type { Game } from '../engine/game.ts';
import type { MatchPilot } from './turn.ts';

export type Warn = (message: string) => void;

/** Something that an entrant did wrong. */
export interface EntrantFault {
  readonly entrant: string;
  /** From 1. */
  readonly turn: number;
  /** The same each time that this fault recurs. */
  readonly key: string;
  readonly message: string;
}

/** Hears of each different fault once in a match. */
export type OnFault = (fault: EntrantFault) => void;

export const describeFault = ({ entrant, turn, message }: EntrantFault, seed: string): string =>
  `${entrant}: ${message}, on turn ${turn} of seed ${seed}`;

/**
 * Call `asStrategy` or `asPilot` anew for each match, one match at a time: that clears a pilot's memory, and
 * restarts a process that was stopped.
 */
export interface Entrant {
  /** Its file's or folder's name, for warnings and for the recording. */
  readonly name: string;
  /** How many turns its faults have cost it, in all its matches. */
  readonly errors: number;
  /** Whether it has hung, died or passed a limit, and so loses the rest of this match's turns. */
  readonly isStopped: boolean;
  asStrategy(game: Game, onFault: OnFault): Strategy<unknown>;
  asPilot(game: Game, onFault: OnFault): MatchPilot;
  close(): void;
}
