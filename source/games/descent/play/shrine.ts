// The shrine after each floor: the party heals, and each player may buy hearts and one relic from the shared purse.
import { randomFor } from '../../../engine/random.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { capitalise, formatList, quote } from '../../../util/text.ts';
import { difficultyOf } from '../content/perils.ts';
import { abilitiesOf, MOST_ABILITIES, RELICS } from '../content/relics.ts';
import { type DescentPlayer, partySize, RELIC_IDS } from '../rules/board.ts';
import { playerDoes } from '../rules/happenings.ts';
import { pointOf } from '../rules/tiles.ts';
import { bonusOf } from '../rules/working-board.ts';
import { noteMet } from './run.ts';
import type { DescentState, RelicOffer } from './state.ts';
import { CONTENT } from './working-copy.ts';

export const OFFERS = 3;
/** What `BUY` calls one heart of healing. */
export const HEAL = 'heal';

export function enterShrine(state: DescentState): DescentState {
  const { board, seed, depth, peril } = state;
  const { healing, heartPrice, extraRelicPrice } = difficultyOf(depth, peril, partySize(board.players));
  const offersFor = (player: DescentPlayer, seat: Seat): RelicOffer[] => {
    if (player.retired) return [];
    const hasFreeKey = abilitiesOf(player).length < MOST_ABILITIES;
    return randomFor(seed, 'shrine', depth, seat)
      .shuffle(RELIC_IDS)
      .filter((relic) => !player.relics.includes(relic) && (hasFreeKey || !RELICS[relic].ability))
      .slice(0, OFFERS)
      .map((relic) => ({ relic, price: RELICS[relic].price + extraRelicPrice }));
  };
  // The fallen come back with one heart. Here, one action means that a player has not yet chosen to go on.
  const players = board.players.map((player) => {
    if (player.retired) return player;
    const healed = player.hearts === 0 ? 1 : player.hearts + healing + bonusOf(CONTENT, player, 'healing');
    return { ...player, hearts: Math.min(player.maxHearts, healed), actions: 1 };
  });
  return { ...state, board: { ...board, players }, shrine: { offers: players.map(offersFor), heartPrice } };
}

function pay(state: DescentState, seat: Seat, price: number, changes: Partial<DescentPlayer>): DescentState {
  const { board } = state;
  return {
    ...state,
    board: { ...board, gold: board.gold - price, players: updateAt(board.players, seat, changes) },
  };
}

export function buy(state: DescentState, seat: Seat, name: string): Result<DescentState> {
  const { shrine, board } = state;
  const refuse = (reply: string): Result<DescentState> => ({ state, replies: [reply] });
  if (!shrine) return refuse('There is nothing to buy until the shrine at the end of the floor.');
  const player = itemAt(board.players, seat);
  const offers = itemAt(shrine.offers, seat);
  const offer = offers.find(({ relic }) => relic === name);
  const price = name === HEAL ? shrine.heartPrice : offer?.price;
  if (price === undefined) {
    const choices = formatList([...offers.map(({ relic }) => `BUY ${relic}`), `BUY ${HEAL}`], 'or');
    return refuse(
      `${name === '' ? 'Buy what?' : `There is no ${quote(name)} on offer.`} You can ${choices}.`,
    );
  }
  if (!offer && player.hearts === player.maxHearts) return refuse('Your hearts are full.');
  if (price > board.gold) return refuse(`That costs ${price} gold, and you have ${board.gold}.`);
  if (!offer)
    return {
      state: pay(state, seat, price, { hearts: player.hearts + 1 }),
      replies: [`${playerDoes(board.players, seat, 'heal')} one heart.`],
    };

  const { rule, maxHearts = 0 } = RELICS[offer.relic];
  const changes = {
    relics: [...player.relics, offer.relic],
    hearts: player.hearts + maxHearts,
    maxHearts: player.maxHearts + maxHearts,
  };
  const bought = {
    ...pay(state, seat, price, changes),
    shrine: { ...shrine, offers: shrine.offers.with(seat, []) },
  };
  return {
    state: noteMet(bought),
    replies: [`${playerDoes(board.players, seat, 'take')} ${capitalise(offer.relic)}. ${rule}`],
    events: [{ kind: 'item', actor: { seat }, place: pointOf(player.at) }],
  };
}
