// The classic game in words, beyond its replies.
import { differenceBy } from 'es-toolkit';
import type { Narrator } from '../../../engine/game.ts';
import { itemAt } from '../../../util/lists.ts';
import { arrivalNews, departureNews, retirementNews } from '../rules/party.ts';
import type { ClassicKnowledge } from './knowledge.ts';

function pickedUp({ gold, win }: ClassicKnowledge): string {
  if (gold < win) return `You pocket a gold coin: ${win - gold} more to find.`;
  return gold === win
    ? 'You pocket a gold coin, and that is enough. Now for an exit!'
    : 'You pocket one more coin.';
}

type Roll = readonly { readonly name: string; readonly retired?: boolean | undefined }[];

export const retirementsBetween = (before: Roll, after: Roll): string[] =>
  after.flatMap(({ name, retired }, seat) => (retired && !before[seat]?.retired ? retirementNews(name) : []));

/** All that the players are told of a villain's entry: who has come or gone, and the end of the game. */
function villainNews(before: ClassicKnowledge, after: ClassicKnowledge): string[] {
  const onlyIn = (one: ClassicKnowledge, other: ClassicKnowledge): string[] =>
    differenceBy(one.villains, other.villains, ({ seat }) => seat).map(({ name }) => name);
  return [
    ...onlyIn(after, before).map(arrivalNews),
    ...onlyIn(before, after).map(departureNews),
    ...(before.lastWords.length > 0 ? [] : after.lastWords),
  ];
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
  report: (before, after, ownReplies) => ownReplies ?? villainNews(before, after),
};
