// What the JSON and Python readers both hand to the later steps of reading a world.

import type { World } from '../../rules/world.ts';
import type { Field, Literal, LocatedText } from './literal.ts';
import type { Reporter } from './reporter.ts';

/** What a file says about its world, before anything is guessed or checked. */
export interface WorldSource {
  /** The dictionary that defines the rooms: each key is a room's name, and each value describes it. */
  readonly roomTable: readonly Field[];
  /** The file's other dictionaries, which may give the rooms their items or descriptions. */
  readonly sideTables: readonly SideTable[];
  readonly villainEvidence: readonly Evidence[];
  /** The lines of text that a program may print, which may name its villain. */
  readonly printedLines: readonly string[];
  /** True for JSON, which is written for this game and taken literally. Python is read more forgivingly. */
  readonly strict: boolean;
  /** The object that is a whole JSON world, from which puzzles/ reads its own fields. */
  readonly document?: Literal | undefined;
  readonly title?: string | undefined;
  readonly start?: LocatedText | undefined;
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
