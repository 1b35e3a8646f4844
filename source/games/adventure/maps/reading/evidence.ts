// How the villain is recognised, and how much each sign of it counts. guess-villain.ts adds them up.

import { foldText } from '../../../../util/text.ts';

/** A word for the villain, with learners' usual spellings: `villain`, `villian`, `final_boss`, `Bad Guy`. */
export const VILLAIN_WORD = /vill?[ai]+n|(?<![a-z])boss|enem(y|ies)|monster|antagonist|nemesis|bad ?guy/i;

/** What an author states outright counts for most, then what the code does, then what names suggest. */
export const EVIDENCE_WEIGHTS = {
  /** `'Crypt': {'boss': True}` */
  markedRoom: 30,
  /** `"villain": "Dracula"` in JSON, where a room lists Dracula as an item. */
  declaredName: 20,
  /** `villain_room = 'Crypt'` */
  setting: 14,
  /** `'Crypt': {...},  # villain` */
  commentInRoom: 12,
  /** The game ends in the room, whatever the player carries. */
  playEnds: 10,
  /** `# villain` on a line of its own, next to the room's entry. */
  commentBesideRoom: 4,
  /** `# the villain is in the Crypt` */
  commentNamingRoom: 4,
  /** `if room == 'Crypt':`, before python/comparisons.ts adds to it for the words in the branch. */
  comparison: 3,
  /** The only room with no exits, with no item, or that the code never leaves. */
  onlyRoomOfItsKind: 4,
  /** A room or an item called `Boss Room` or `Sea Monster`. */
  villainWordInName: 5,
  /** An item called `Red Dragon`. */
  creatureItem: 3,
  /** An item called `???`. */
  mysteryItem: 3,
  /** An item that printed text warns of: `Beware the Pike!` */
  itemInWarning: 3,
} as const;

/** The least total weight that is better than a blind guess. */
export const MIN_WEIGHT = 3;
/** With less than this, or with another room this close behind, the guess is said to be a weak one. */
export const FIRM_WEIGHT = 8;
export const FIRM_LEAD = 3;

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
