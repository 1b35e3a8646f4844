// What the JSON and Python readers both hand to the later steps of reading a world.
import type { MapQuestion } from '../../../../engine/maps.ts';
import { error, type FilePosition, type Problem, ReadError, warning } from '../../../../engine/problem.ts';
import { didYouMean, foldText } from '../../../../util/text.ts';
import type { World } from '../../rules/world.ts';
import type { Field, Literal, LocatedText } from './literal.ts';

/** What a file says about its world, before anything is guessed or checked. */
export interface WorldSource {
  /** The dictionary that defines the rooms: each key is a room's name, and each value describes it. */
  readonly roomTable: readonly Field[];
  /** The file's other dictionaries, which may give the rooms their items or descriptions. */
  readonly sideTables: readonly SideTable[];
  readonly villainEvidence: readonly Evidence[];
  /** True for JSON, which is written for this game and taken literally. Python is read more forgivingly. */
  readonly strict: boolean;
  /** The object that is a whole JSON world, from which puzzles/ reads its own fields. */
  readonly document?: Literal | undefined;
  readonly title?: string | undefined;
  readonly start?: LocatedText | undefined;
  /** The rooms that a program may start in, likeliest first, if it does not settle on one `start`. */
  readonly likelyStarts?: readonly LocatedText[];
  /** Where a program makes an exit in a way that only running it would tell. */
  readonly unreadExit?: number | undefined;
  readonly villainRoom?: LocatedText | undefined;
  readonly villainName?: string | undefined;
  readonly win?: LocatedText | undefined;
  readonly messages?: { readonly win: string | null; readonly lose: string | null };
  /** Adds what can be read from a program only once its villain is settled, such as the rule for winning. */
  readonly complete?: (world: World, isWinRuleGiven: boolean, report: Reporter) => World;
}

/** A dictionary other than the room table, such as `items = {'Hall': 'Sword'}`. */
export interface SideTable {
  /** The variable that it is assigned to. */
  readonly name: string;
  readonly fields: readonly Field[];
}

/** One reason to think that the villain is in a certain room. */
export interface Evidence {
  /** The name of the room, or of an item in it: learners often list the villain as an item. */
  readonly subject: string;
  /** How much it counts, from `EVIDENCE_WEIGHTS`. */
  readonly weight: number;
  /** Ends the sentence "the villain is taken to be in the Crypt, as ...". */
  readonly reason: string;
}

/** Turns an offset into the file's text into a line and a column. */
export type PositionAt = (offset: number) => FilePosition;

/** Of each severity, so that a flood of warnings cannot hide an error. */
const MAX_PROBLEMS = 100;
const MAX_SUGGESTIONS = 20;

/** Collects the problems found while reading a file, and gives each its line and column. */
export class Reporter {
  readonly problems: Problem[] = [];
  readonly questions: MapQuestion[] = [];
  readonly #counts = { error: 0, warning: 0 };

  constructor(readonly positionAt: PositionAt) {}

  get errorCount(): number {
    return this.#counts.error;
  }

  /** Whether further warnings will be left out, so that there is no need to word them. */
  get isFull(): boolean {
    return this.#counts.warning > MAX_PROBLEMS;
  }

  /** Notes something that the author may not have meant. The world can still be played. */
  warn(message: string, offset: number): void {
    this.#add(warning(message, this.positionAt(offset)));
  }

  /** Notes something that stops the world being played. Reading goes on, to find the other problems. */
  error(message: string, offset: number): void {
    this.#add(error(message, this.positionAt(offset)));
  }

  /** "; did you mean ...?", or nothing. It is slow among many choices, so a flood of problems gets no more. */
  suggest(text: string, choices: Iterable<string>): string {
    return this.problems.length < MAX_SUGGESTIONS ? didYouMean(text, choices) : '';
  }

  /** Makes the error to throw when reading cannot go on. */
  fatal(message: string, offset: number): ReadError {
    return new ReadError(message, this.positionAt(offset));
  }

  #add(problem: Problem): void {
    this.#counts[problem.severity]++;
    if (this.#counts[problem.severity] <= MAX_PROBLEMS) this.problems.push(problem);
    if (this.#counts[problem.severity] === MAX_PROBLEMS + 1)
      this.problems.push({ ...problem, message: `there are more ${problem.severity}s, which are not shown` });
  }
}

// How the villain is recognised, and how much each sign of it counts. villain.ts adds them up.

/** A word for the villain, with learners' usual spellings: `villain`, `villian`, `final_boss`, `Bad Guy`. */
export const VILLAIN_WORD = /vill?[ai]+n|(?<![a-z])boss|enem(y|ies)|monster|antagonist|nemesis|bad ?guy/i;

/**
 * What an author states outright counts for most, then what the code does. The signs below `playEnds` never
 * make the reader sure. They order the rooms that a player is offered, and make the guess if nobody can be asked.
 */
export const EVIDENCE_WEIGHTS = {
  /** `'Crypt': {'boss': True}` */
  markedRoom: 30,
  /** `villain_room = 'Crypt'`, or in JSON `"villain": "Dracula"`, where a room lists Dracula as an item. */
  declaredName: 20,
  /** `'Crypt': {...},  # villain` */
  commentInRoom: 12,
  /** The game ends in the room, whatever the player carries. */
  playEnds: 10,
  /** Words of losing are printed there, though they may be a guard's or only a dead rat. */
  playerLoses: 6,
  /** A room or an item called `Boss Room` or `Sea Monster`. */
  villainWordInName: 5,
  /** The only room with no exits, or with no item. */
  onlyRoomOfItsKind: 4,
  /** The code does something special there, or the room holds a `Red Dragon`. */
  hint: 3,
} as const;

export const evidenceOf = (
  kind: keyof typeof EVIDENCE_WEIGHTS,
  subject: string,
  reason: string,
): Evidence => ({ subject, weight: EVIDENCE_WEIGHTS[kind], reason });

/** The `!` of `Dracula!`, or the dots of `Dracula...`. */
const TRAILING_PUNCTUATION = /[!?.]{1,3}$/;

/**
 * The form in which names are compared: an author who lists 'Dracula!' often tests for 'Dracula'.
 * A name that is all punctuation, such as '???', stays whole, or any test for '' would match it.
 */
export function normaliseName(name: string): string {
  const folded = foldText(name);
  return folded.replace(TRAILING_PUNCTUATION, '') || folded;
}
