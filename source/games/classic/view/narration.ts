// The classic game in words, beyond its replies.
import type { Narrator } from '../../../engine/game.ts';
import { itemAt } from '../../../util/lists.ts';
import type { ClassicKnowledge } from './knowledge.ts';

function pickedUp({ gold, win }: ClassicKnowledge): string {
  if (gold < win) return `You pocket a gold coin: ${win - gold} more to find.`;
  return gold === win
    ? 'You pocket a gold coin, and that is enough. Now for an exit!'
    : 'You pocket one more coin.';
}

export const narrator: Narrator<ClassicKnowledge> = {
  prompt: ({ humans, seat }) => (humans.length > 1 ? [`${itemAt(humans, seat).name} to move:`] : []),
  footsteps: ['Success', 'You wait'],
  retellings: (knowledge) =>
    new Map([
      ['Fail', 'You bump into a wall.'],
      [`Success. Gold owned: ${knowledge.gold}`, pickedUp(knowledge)],
      [`Fail. Gold owned: ${knowledge.gold}`, 'There is no gold here.'],
    ]),
};
