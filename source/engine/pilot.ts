// How a game helps its player: the autopilot, the walks, warnings and completion.
import type { Place } from './events.ts';
import type { Random } from './random.ts';

/** The autopilot's next command. `hint` shows it with its reason, which follows the word "because". */
export interface Advice {
  readonly command: string;
  readonly reason: string;
}

/** `hint` gives the nudge, and the answer if it is asked again about the same puzzle. */
export interface Hint {
  /** The same for as long as the puzzle is, wherever the player goes. */
  readonly puzzle: string;
  readonly nudge: string;
  readonly answer: string;
}

/** What a walk does next. */
export type WalkStep =
  | {
      readonly command: string;
      /** Commands that may be played after this one without planning again, unless there is a discovery. */
      readonly following?: readonly string[];
      /** Any text for where the player is and is heading. A walk gives up if the same one keeps coming back. */
      readonly situation?: string;
    }
  /** The walk ends, for this reason. */
  | { readonly stop: string };

/** A question to ask before playing a command that would lose the game, or a part of it such as a heart. */
export interface Caution {
  readonly question: string;
  /** Whether the command gives up, as against blundering. */
  readonly quits: boolean;
}

/** The first command of a line. */
export interface ReadLine {
  readonly command: string;
  readonly rest: string;
  /** Set if it names something on the map, such as an exit called "onward", and so is no assist. */
  readonly isAboutMap?: boolean;
}

/** Everything here comes from knowledge and never from the state, so it cannot depend on anything unseen. */
export interface GamePilot<Knowledge> {
  advise(knowledge: Knowledge, random: Random): Advice;
  /** The next safe step toward winning. It must never end a turn where a foe in sight could attack. */
  onward(knowledge: Knowledge, random: Random): WalkStep;
  /** The next step toward a place that was clicked, with the same care. */
  goTo(knowledge: Knowledge, place: Place): WalkStep;
  /** The next step toward unexplored ground. */
  explore(knowledge: Knowledge): WalkStep;
  /** The next step toward a place, as the player named it, in lower case. */
  travel(knowledge: Knowledge, place: string): WalkStep;
  /** The places that a walk to this one would pass, ending with it. Empty if no way is known. */
  routeTo(knowledge: Knowledge, place: Place): readonly Place[];
  /** What came to light between two moments, which stops `explore` and `travel`. */
  discovery(before: Knowledge, after: Knowledge): string | undefined;
  /** What changed between two moments that the player would want to act on, which stops `onward` and `goto`. */
  news(before: Knowledge, after: Knowledge): string | undefined;
  /** Whether a command changed the game so much that keys typed ahead of it should be dropped. */
  isSurprising?(before: Knowledge, after: Knowledge): boolean;
  /** The time between a walk's steps on screen, if they need longer than a step from tile to tile. */
  readonly walkPaceMs?: number;
  /** Left out, a line is one command. `last` is the player's command before this one. */
  readLine?(knowledge: Knowledge, line: string, last: string | undefined): ReadLine;
  /** Given only if the player can tell that the command would lose. */
  caution(knowledge: Knowledge, line: string): Caution | undefined;
  /** Whole commands that make sense now, for Tab to complete. */
  completions(knowledge: Knowledge): readonly string[];
}

const noSuchWalk = (word: string) => (): WalkStep => ({ stop: `this game has no ${word}` });

/** For a small game, whose pilot only advises. Spread this, and add `advise`. @public */
export const NO_WALKS: Omit<GamePilot<unknown>, 'advise'> = {
  onward: noSuchWalk('onward'),
  goTo: noSuchWalk('goto'),
  explore: noSuchWalk('explore'),
  travel: noSuchWalk('travel'),
  routeTo: () => [],
  discovery: () => undefined,
  news: () => undefined,
  caution: () => undefined,
  completions: () => [],
};
