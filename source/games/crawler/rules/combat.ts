// What happens when a player and a monster meet. There are no hit points: an item decides it, or the monster wins.
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { findItem, withoutItem } from '../content/items.ts';
import { activePlayers, type CrawlerResult, type CrawlerState, type Monster } from './state.ts';
import { endGame } from './turns.ts';

/** The player whose turn it is slays a monster, and the weapon breaks. */
export function slayMonster(state: CrawlerState, monster: Monster, weapon: string): CrawlerResult {
  const { name, items } = itemAt(state.players, state.seat);
  const players = updateAt(state.players, state.seat, { items: withoutItem(items, weapon) });
  return {
    state: { ...state, players, foes: state.foes.filter((each) => each !== monster) },
    replies: [`${name} slays the ${monster.kind}, and the ${weapon} breaks.`],
    events: [
      { kind: 'fight', actor: { seat: state.seat }, target: { foe: monster.kind }, place: monster.at },
    ],
  };
}

/** A monster attacks: the player's shield breaks and repels it, or else the player is ejected. */
export function attackPlayer(
  state: CrawlerState,
  seat: Seat,
  monster: Monster,
): CrawlerResult & { readonly repelled: boolean } {
  const { name, at, items, ejections } = itemAt(state.players, seat);
  const attack = { actor: { foe: monster.kind }, target: { seat }, place: at };
  const shield = findItem(items, 'guards');
  if (shield) {
    const players = updateAt(state.players, seat, { items: withoutItem(items, shield) });
    return {
      state: { ...state, players },
      replies: [`${name}'s ${shield} turns the ${monster.kind} aside, and shatters.`],
      events: [{ kind: 'fight', ...attack }],
      repelled: true,
    };
  }
  const players = updateAt(state.players, seat, { ejected: true, ejections: ejections + 1 });
  const after = { ...state, players };
  const isLost = activePlayers(after).length === 0;
  return {
    state: isLost ? endGame(after, monster.kind, seat) : after,
    replies: [`${name} was ejected by a ${monster.kind}.`, ...(isLost ? ['LOSE'] : [])],
    events: [{ kind: 'capture', ...attack }],
    repelled: false,
  };
}
