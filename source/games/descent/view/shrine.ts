// The shrine, as a choice for the screen to offer.

import type { Choice, Offer } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { lairDepthIn } from '../content/perils.ts';
import { RELICS } from '../content/relics.ts';
import { HEAL, OFFERS } from '../play/shrine.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { purseLine } from './panel.ts';

export function shrineChoice(knowledge: DescentKnowledge): Choice | undefined {
  const { shrine, board, seat, depth } = knowledge;
  if (!shrine) return undefined;
  const { hearts, maxHearts, actions } = itemAt(board.players, seat);
  const title = `The shrine below floor ${depth}`;
  const purse = purseLine(knowledge);
  if (actions === 0)
    return { title, purse, about: 'You are ready. The others are still choosing.', offers: [] };

  const shortOf = (price: number): string | undefined =>
    price > board.gold ? `need ${price - board.gold} more` : undefined;
  const relics = itemAt(shrine.offers, seat).map(({ relic, price }, index): Offer => {
    const { rule, ability } = RELICS[relic];
    return {
      digit: index + 1,
      label: capitalise(relic),
      kind: ability ? 'ability' : 'relic',
      about: ability ? `${rule} Rests ${plural(ability.cooldown, 'round')}.` : rule,
      price,
      command: `BUY ${relic}`,
      refusal: shortOf(price),
    };
  });
  const heal: Offer = {
    digit: OFFERS + 1,
    label: 'Heal',
    about: 'Win back one lost heart.',
    price: shrine.heartPrice,
    command: `BUY ${HEAL}`,
    refusal: hearts === maxHearts ? 'hearts full' : shortOf(shrine.heartPrice),
  };
  const leave: Offer = {
    digit: OFFERS + 2,
    label: 'Go on down',
    about:
      depth === lairDepthIn(knowledge.edition) - 1
        ? 'The dragon is next.'
        : 'Gold that you keep goes with you.',
    command: 'WAIT',
  };
  const next =
    depth === lairDepthIn(knowledge.edition) - 1
      ? 'The dragon waits below.'
      : 'Gold that you keep goes with you.';
  const about = relics.length > 0 ? `Take one relic, or none. ${next}` : `The flame sinks low. ${next}`;
  return { title, about, purse, offers: [...relics, heal, leave] };
}
