// The classic game in words, beyond its replies.

import { differenceBy } from 'es-toolkit';
import type { ReplyContext, Telling } from '../../../engine/game.ts';
import type { SideNarrator } from '../../../extras/villains.ts';
import { itemAt } from '../../../util/lists.ts';
import { REPLIES } from '../rules/commands.ts';
import { arrivalNews, departureNews, retirementNews } from '../rules/state.ts';
import { isSleepTurn, turnsUntilSleep, turnsUntilWaking } from '../rules/turns.ts';
import type { ClassicKnowledge, PublicKnowledge } from './knowledge.ts';

function pickedUp({ gold, win }: ClassicKnowledge, actor: string | undefined): string {
  const pockets = actor ? `${actor} pockets` : 'You pocket';
  if (gold < win) return `${pockets} a gold coin: ${win - gold} more to find.`;
  return gold === win
    ? `${pockets} a gold coin, and that is enough. Now for an exit!`
    : `${pockets} one more coin.`;
}

/** The replies that an explorer and a villain both get for moving and waiting. */
export function tellingOfMove(reply: string, actor?: string): Telling {
  if (reply === REPLIES.blocked) return { text: `${actor ? `${actor} bumps` : 'You bump'} into a wall.` };
  if (reply === REPLIES.waited) return { kind: 'footstep', text: actor && `${actor} waits.` };
  return { kind: reply === REPLIES.moved ? 'footstep' : undefined };
}

function tellingOf(reply: string, context: ReplyContext<ClassicKnowledge> | undefined): Telling {
  if (!context) return tellingOfMove(reply);
  const { after, actor } = context;
  if (reply === REPLIES.pickedUp(after.gold)) return { text: pickedUp(after, actor) };
  if (reply === REPLIES.nothingToPickUp(after.gold)) return { text: 'There is no gold here.' };
  return tellingOfMove(reply, actor);
}

type Roll = readonly { readonly name: string; readonly retired?: boolean | undefined }[];

export const retirementsBetween = (before: Roll, after: Roll): string[] =>
  after.flatMap(({ name, retired }, seat) => (retired && !before[seat]?.retired ? retirementNews(name) : []));

/** The party list counts down to the villains' sleep from this many turns before it. */
const SLEEP_NOTICE_TURNS = 9;

/** Undefined while the villains' sleep is far off. */
export function sleepNote(turns: number): string | undefined {
  if (isSleepTurn(turns)) return `wakes in ${turnsUntilWaking(turns)}`;
  return turnsUntilSleep(turns) <= SLEEP_NOTICE_TURNS ? `sleeps in ${turnsUntilSleep(turns)}` : undefined;
}

export function sleepNews(before: PublicKnowledge, { villains, turns }: PublicKnowledge): string[] {
  if (villains.length === 0 || isSleepTurn(before.turns) === isSleepTurn(turns)) return [];
  const isOne = villains.length === 1;
  if (!isSleepTurn(turns)) return [isOne ? 'The villain wakes.' : 'The villains wake.'];
  const who = isOne ? 'The villain sleeps' : 'The villains sleep';
  return [`${who} for ${turnsUntilWaking(turns)} turns, and can be walked over.`];
}

/** Who has taken a bot's seat, or left one. */
export function seatNews(before: PublicKnowledge, after: PublicKnowledge): string[] {
  const onlyIn = (one: PublicKnowledge, other: PublicKnowledge): string[] =>
    differenceBy(one.villains, other.villains, ({ seat }) => seat).map(({ name }) => name);
  return [...onlyIn(after, before).map(arrivalNews), ...onlyIn(before, after).map(departureNews)];
}

/** After a villain's move, the players are told only who has come or gone, and whether the game is over. */
function report(before: ClassicKnowledge, after: ClassicKnowledge, ownReplies?: readonly string[]): string[] {
  const ending = before.lastWords.length > 0 ? [] : after.lastWords;
  return [
    ...(ownReplies ?? [...seatNews(before, after), ...ending]),
    ...(after.lastWords.length > 0 ? [] : sleepNews(before, after)),
  ];
}

export const narrator: SideNarrator<ClassicKnowledge> = {
  prompt: ({ humans, seat }) => (humans.length > 1 ? [`${itemAt(humans, seat).name} to move:`] : []),
  tellingOf,
  report,
};
