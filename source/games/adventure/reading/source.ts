import type { Field, Literal, Mention } from './literal.ts';

/** A reason to think that a room, or an item that is really a creature, is the villain. */
export interface Clue {
  /** The name of a room or of an item. */
  readonly subject: string;
  readonly weight: number;
  readonly why: string;
}

/** What a file offers toward a world, before anything is guessed or checked. */
export interface WorldSource {
  readonly rooms: readonly Field[];
  /** Other dictionaries, which may give the rooms their items or descriptions. */
  readonly extras: readonly { readonly name: string; readonly value: Literal }[];
  readonly clues: readonly Clue[];
  /** Text the program prints, where its villain may be named. */
  readonly prose: readonly string[];
  /** A file written for this game is held to its word; a learner's program is read more loosely. */
  readonly strict: boolean;
  readonly title?: string | undefined;
  readonly start?: Mention | undefined;
  readonly villainRoom?: Mention | undefined;
  readonly villainName?: string | undefined;
  readonly win?: Mention | undefined;
  readonly messages?: { readonly win: string | null; readonly lose: string | null };
}

/** Words that mark the villain, with learners' usual spellings. */
export const VILLAIN_WORD = /vill?[ai]+n|(?<![a-z])boss|enem(y|ies)|monster|antagonist|nemesis|bad ?guy/i;
