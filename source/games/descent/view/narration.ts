// What plain mode prints around the descent's replies.
import type { Narrator } from '../../../engine/game.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { arrivalLines } from '../rules/replies.ts';
import type { DescentKnowledge } from './knowledge.ts';

export const narrator: Narrator<DescentKnowledge> = {
  opening: arrivalLines,
  prompt({ board, seat }) {
    const { name, actions } = itemAt(board.players, seat);
    return [`${name}, ${plural(actions, 'action')} left:`];
  },
};
