// A user's own player for either side, as the code that runs matches sees it. cli/bots/ opens one from a file.
import type { Strategy } from '../bot-api.ts';
import type { Game } from '../engine/game.ts';
import type { MatchPilot } from './turn.ts';

/** Hears of each kind of fault once. The message begins with the entrant's name. */
export type Warn = (message: string) => void;

/**
 * Call `asStrategy` or `asPilot` anew for each match, one match at a time: that clears a pilot's memory, and
 * restarts a process that was stopped. Their `warn` takes the place of the one that the entrant was opened with.
 */
export interface Entrant {
  /** Its file's name, for warnings and for the recording. */
  readonly name: string;
  /** How many turns its faults have cost it, in all its matches. */
  readonly errors: number;
  /** Whether it has hung, died or passed a limit, and so loses the rest of this match's turns. */
  readonly isStopped: boolean;
  asStrategy(game: Game, warn?: Warn): Strategy<unknown>;
  asPilot(game: Game, warn?: Warn): MatchPilot;
  close(): void;
}
