// What plain mode prints around the descent's replies, and how the log tells them.

import type { Narrator, Tone } from '../../../engine/game.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { arrivalLines } from '../play/run.ts';
import { FOE_KINDS } from '../rules/board.ts';
import { nameOfCause } from '../rules/happenings.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { describe } from './speech.ts';

const FOOTSTEP = /(^You wait| waits| steps? (north|east|south|west))\.$/;
/** A row of what LOOK prints, from wall to wall, or the key to its symbols. */
const DRAWING = /^#\S+#$|^Symbols: /;

/** The first pattern that a reply matches gives its tone. */
const TONES: readonly (readonly [RegExp, Tone])[] = [
  [/^(New|Goal|Curse): |^The \w+ waits at the bottom/, 'new'],
  [/ (loses? (a heart|two hearts)|falls?) to | arrives\.$|^LOSE$|^Streak .* lost$|^With the captive/, 'bad'],
  [/^The \w+ (falls into|dies|burns|is (blown|crushed|killed|free|dead)|roars)/, 'good'],
  [/ (takes?|heals?) |^(WIN|Floor|Deep|A shrine|Your prize)|!/, 'good'],
];

/** The last heart is worth saying why it was lost. */
const RETELLINGS: ReadonlyMap<string, string> = new Map([
  ...[...FOE_KINDS, 'keg', 'arrival', 'spikes', 'fire']
    .map(nameOfCause)
    .map(
      (cause) =>
        [
          `You fall to ${cause}.`,
          `You end your turn on a tile marked by ${cause}, and lose your last heart.`,
        ] as const,
    ),
  ['You fall to the collapse.', 'Time is up: the collapse marks every tile, and takes your last heart.'],
]);

export const narrator: Narrator<DescentKnowledge> = {
  opening: arrivalLines,
  status: (knowledge) => describe(knowledge, 'status'),
  tellsOfFoes: true,
  tellingOf: (reply) => ({
    isFootstep: FOOTSTEP.test(reply),
    repeatsMap: DRAWING.test(reply),
    text: RETELLINGS.get(reply),
    tone: TONES.find(([pattern]) => pattern.test(reply))?.[1] ?? 'plain',
  }),
  prompt({ board, seat, shrine }) {
    const { name, actions } = itemAt(board.players, seat);
    return [shrine ? `${name}, at the shrine:` : `${name}, ${plural(actions, 'action')} left:`];
  },
};
