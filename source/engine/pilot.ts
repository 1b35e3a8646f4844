// How a game helps its player: the autopilot, the walks, warnings and completion.
import type { Place } from './events.ts';
import type { Random } from './random.ts';

/** The autopilot's next command. `hint` shows it with its reason, which follows the word "because". */
export interface Advice {
  readonly command: string;
  readonly reason: string;
}

/** What a walk does next. */
export type WalkStep =
  /** `following` are commands that may be played after this one without planning again. */
  | { readonly command: string; readonly following?: readonly string[] }
  /** The walk ends, for this reason. */
  | { readonly stop: string };

/** A question to ask before playing a command that would lose the game. */
export interface Caution {
  readonly question: string;
  /** Whether the command gives up, as against blundering. */
  readonly quits: boolean;
}

/**
 * Everything here comes from knowledge and never from the state, so it cannot depend on anything unseen.
 * Only `advise` is required.
 */
export interface Pilot<Knowledge> {
  advise(knowledge: Knowledge, random: Random): Advice;
  /** The next step toward unexplored ground. */
  explore?(knowledge: Knowledge): WalkStep;
  /** The next step toward a place, as the player named it, in lower case. */
  travel?(knowledge: Knowledge, place: string): WalkStep;
  /** The places that a walk to this one would pass, ending with it. Empty if no way is known. */
  routeTo?(knowledge: Knowledge, place: Place): readonly Place[];
  /** What came to light between two moments, if it is worth stopping a walk for. */
  discovery?(before: Knowledge, after: Knowledge): string | undefined;
  /** Given only if the player can tell that the command would lose. */
  caution?(knowledge: Knowledge, line: string): Caution | undefined;
  /** Whole commands that make sense now, for Tab to complete. */
  completions?(knowledge: Knowledge): readonly string[];
}
