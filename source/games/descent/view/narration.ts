// What plain mode prints around the descent's replies, and how the log tells them.

import type { Narrator } from '../../../engine/game.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { wordsIn } from '../play/replies.ts';
import { arrivalLines } from '../play/run.ts';
import { FOE_KINDS } from '../rules/board.ts';
import { fallReply, nameOfCause } from '../rules/happenings.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { describe } from './speech.ts';

/** The last heart is worth saying why it was lost. */
const RETELLINGS: ReadonlyMap<string, string> = new Map([
  ...[...FOE_KINDS, 'keg', 'arrival', 'spikes', 'fire'].map((cause): [string, string] => [
    fallReply('You fall', cause),
    `You end your turn on a tile marked by ${nameOfCause(cause)}, and lose your last heart.`,
  ]),
  [
    fallReply('You fall', 'collapse'),
    'Time is up: the collapse marks every tile, and takes your last heart.',
  ],
]);

export const narrator: Narrator<DescentKnowledge> = {
  opening: (knowledge) => arrivalLines(knowledge).map(wordsIn),
  status: (knowledge) => describe(knowledge, 'status'),
  tellingOf: (reply) => ({ kind: 'plain', text: RETELLINGS.get(reply) }),
  prompt({ board, seat, shrine }) {
    const { name, actions } = itemAt(board.players, seat);
    return [shrine ? `${name}, at the shrine:` : `${name}, ${plural(actions, 'action')} left:`];
  },
};
