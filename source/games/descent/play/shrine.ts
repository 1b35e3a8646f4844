// The shrine after each floor: the party takes its prize and heals, and each player may buy hearts and one relic from
// the shared purse.

import { clamp, maxBy, union } from 'es-toolkit';
import { randomFor } from '../../../engine/random.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { capitalise, formatList, quote } from '../../../util/text.ts';
import { difficultyOf, zoneOf } from '../content/perils.ts';
import { abilitiesOf, MOST_ABILITIES, RELICS } from '../content/relics.ts';
import { PRIZES, prizeName } from '../content/rewards.ts';
import { twistAt } from '../content/twists.ts';
import { dealStairs, drawWeighted, firstStairs, type Stair } from '../maps/stairs.ts';
import { type Board, type DescentPlayer, partySize, RELIC_IDS, type RelicId } from '../rules/board.ts';
import { playerDoes } from '../rules/happenings.ts';
import { pointOf } from '../rules/tiles.ts';
import { outfitOf } from './daily.ts';
import { type DescentReply, type DescentResult, told } from './replies.ts';
import { noteMet } from './run.ts';
import type { DescentState, RelicOffer } from './state.ts';

export const OFFERS = 3;
/** What `BUY` calls one heart of healing. */
export const HEAL = 'heal';

/** A run's shrines draw on only so many of the relics, so that runs differ. */
const STOCK = 14;
/** A common relic is this many times as likely as a rare one to be among them. */
const COMMON_WEIGHT = 3;

/** Cheapest first. Past the lair there are none, and a relic that a stair promises is not sold as well. */
function offersFor(
  state: DescentState,
  player: DescentPlayer,
  seat: Seat,
  stairs: readonly Stair[],
  extraPrice: number,
): RelicOffer[] {
  if (player.retired || zoneOf(state) !== 'floors') return [];
  const hasFreeKey = abilitiesOf(player).length < MOST_ABILITIES;
  const stock = drawWeighted(
    RELIC_IDS,
    (id) => (RELICS[id].rare ? 1 : COMMON_WEIGHT),
    STOCK,
    randomFor(state.seed, 'stock'),
  );
  const isOfUse = (id: RelicId): boolean =>
    !player.relics.includes(id) &&
    !twistAt(state)?.spoils?.includes(id) &&
    !stairs.some(({ prize }) => prize?.relic === id) &&
    (hasFreeKey || !RELICS[id].ability);
  // Prices rise with a build, so that a full purse never buys whatever it likes. The cheapest rises half as fast, so
  // that a thin purse buys something.
  const surcharge = Math.max(0, player.relics.length - outfitOf(state).relics.length);
  const relics = randomFor(state.seed, 'shrine', state.depth, seat)
    .shuffle(stock.filter(isOfUse))
    .slice(0, OFFERS);
  return relics
    .toSorted((one, other) => RELICS[one].price - RELICS[other].price)
    .map((relic, index) => ({
      relic,
      price: RELICS[relic].price + extraPrice + (index === 0 ? Math.floor(surcharge / 2) : surcharge),
    }));
}

/** The floor's prize, unless its captive has fallen. A captive who lives pays a gold for each heart. */
function withPrize(board: Board): { board: Board; gold: number; lines: DescentReply[] } {
  const { floor, goalPiece } = board;
  const isForfeit = floor.goal === 'captive' && !goalPiece;
  const thanks = goalPiece?.kind === 'captive' ? goalPiece.hearts : 0;
  if (!floor.prize || isForfeit)
    return { board, gold: 0, lines: isForfeit ? told('bad', 'With the captive went the prize.') : [] };
  const { gold: each = 0, healing = 0, maxHearts = 0 } = PRIZES[floor.prize.kind];
  const { relic } = floor.prize;
  const players = board.players.map((player) => {
    if (player.retired) return player;
    const relics = relic ? union(player.relics, [relic]) : player.relics;
    return { ...player, relics, hearts: player.hearts + healing, maxHearts: player.maxHearts + maxHearts };
  });
  const gold = each * partySize(players) + thanks;
  const lines = [
    ...(thanks > 0 ? [`The captive is free, and gives you ${thanks} gold.`] : []),
    `Your prize: ${prizeName(floor.prize)}.${relic ? ` ${RELICS[relic].rule}` : ''}`,
  ];
  return { board: { ...board, players, gold: board.gold + gold }, gold, lines: told('good', ...lines) };
}

/** Gives the prize, heals the party, and lays out the relics and the stairs. `paid` is what the floor scored. */
export function enterShrine(
  cleared: DescentState,
  paid: DescentState['points'],
): { state: DescentState; lines: DescentReply[] } {
  const { board, gold, lines } = withPrize(cleared.board);
  const { healing, heartPrice, extraRelicPrice } = difficultyOf(
    cleared,
    partySize(board.players),
    twistAt(cleared)?.adds,
  );
  // The fallen come back with one heart. Here, one action means that a player has not yet chosen a way on.
  const players = board.players.map((player) =>
    player.retired
      ? player
      : { ...player, hearts: clamp(player.hearts + healing, 1, player.maxHearts), actions: 1 },
  );
  const state = noteMet({ ...cleared, board: { ...board, players }, goldFound: cleared.goldFound + gold });
  const stairs = stairsBelow(state);
  const shrine = {
    offers: players.map((player, seat) => offersFor(state, player, seat, stairs, extraRelicPrice)),
    heartPrice,
    stairs,
    votes: players.map(() => null),
    paid,
  };
  const isHealed = players.some(({ hearts }, seat) => hearts > itemAt(board.players, seat).hearts);
  return {
    state: { ...state, shrine },
    lines: isHealed ? [...lines, ['good', `Resting heals ${healing > 1 ? 'every' : 'a'} heart.`]] : lines,
  };
}

/** From the lessons, both stairs lead to the first floor. */
export function stairsBelow(state: DescentState): Stair[] {
  return state.depth === 0
    ? firstStairs(state.seed)
    : dealStairs({ ...state, depth: state.depth + 1 }, state.board.floor, twistAt(state)?.curse);
}

/** The way that most of the party has chosen: a stair from 1, or 0 for home. A tie goes to the lower number. */
export function chosenWay(votes: readonly (number | null)[]): number | undefined {
  const cast = votes.filter((vote) => vote !== null).sort((a, b) => a - b);
  return maxBy(cast, (way) => cast.filter((vote) => vote === way).length);
}

function pay(state: DescentState, seat: Seat, price: number, changes: Partial<DescentPlayer>): DescentState {
  const { board } = state;
  return {
    ...state,
    board: { ...board, gold: board.gold - price, players: updateAt(board.players, seat, changes) },
  };
}

export function buy(state: DescentState, seat: Seat, name: string): DescentResult {
  const { shrine, board } = state;
  const refuse = (reply: string): DescentResult => ({ state, replies: [reply] });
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
      replies: told('good', `${playerDoes(board.players, seat, 'heal')} one heart.`),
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
    replies: told('good', `${playerDoes(board.players, seat, 'take')} ${capitalise(offer.relic)}. ${rule}`),
    events: [{ kind: 'item', actor: { seat }, place: pointOf(player.at) }],
  };
}
