// What a pilot does at a shrine.
import type { Advice } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOORS } from '../content/perils.ts';
import { HEAL } from '../rules/shrine.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';

/** It heals to this many hearts before it thinks of relics. */
const SAFE_HEARTS = 3;

/** It picks among the relics that it can afford at random, so that the arena's wins by relic compare them fairly. */
export function shop({ shrine, board, seat, depth }: DescentKnowledge, random: Random): Advice {
  const { hearts, maxHearts } = itemAt(board.players, seat);
  const heartPrice = shrine?.heartPrice ?? 0;
  const canHeal = hearts < maxHearts && board.gold >= heartPrice;
  const heal = { command: `BUY ${HEAL}`, reason: 'you are hurt' };
  if (canHeal && (hearts < SAFE_HEARTS || depth === FLOORS)) return heal;
  // Friends who have yet to choose are left enough to heal.
  const hurtFriends = board.players.filter(
    (friend, index) => index !== seat && friend.actions > 0 && friend.hearts < friend.maxHearts,
  );
  const spare = board.gold - hurtFriends.length * heartPrice;
  const offer = random.pick((shrine?.offers[seat] ?? []).filter(({ price }) => price <= spare));
  if (offer) return { command: `BUY ${offer.relic}`, reason: 'you can afford it' };
  return canHeal ? heal : { command: 'WAIT', reason: 'there is nothing more to buy' };
}
