// The order of play, fights, and the end of a game. Each player takes two steps, in seat order, and then each monster
// that is awake takes one.
import { sumBy } from 'es-toolkit';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { findItem, withoutItem } from '../content/items.ts';
import { distancesFromPlayers } from './level.ts';
import { remember, trackMonsters } from './sight.ts';
import {
  activePlayers,
  type CrawlerPlayer,
  type CrawlerResult,
  type CrawlerState,
  type Monster,
  STEPS_A_TURN,
} from './state.ts';

export const seatsToAct = ({ seat, players, ending }: CrawlerState): Seat[] =>
  seat < players.length && !ending ? [seat] : [];

function isAwake(state: CrawlerState, { wakes, at }: Monster): boolean {
  const isDazzled = wakes > state.turns;
  return !isDazzled && distancesFromPlayers(state.level.rows, activePlayers(state)).reaches(at);
}

/** Hands the turn to the next player who is in play, or monster that is awake. */
export function passTurn(state: CrawlerState): CrawlerState {
  const { players, foes, turns } = state;
  for (let seat = state.seat + 1; seat < players.length + foes.length; seat++) {
    const monster = foes[seat - players.length];
    const mayAct = monster ? isAwake(state, monster) : !itemAt(players, seat).ejected;
    if (mayAct) return { ...state, seat, steps: STEPS_A_TURN };
  }
  const firstSeat = players.findIndex((player) => !player.ejected);
  return { ...state, seat: firstSeat, steps: STEPS_A_TURN, turns: turns + 1 };
}

/** Ends the game. The last frame follows the player in `seat`. */
export const endGame = (
  state: CrawlerState,
  ending: CrawlerState['ending'],
  seat: Seat = state.seat,
): CrawlerState => ({ ...state, ending, seat, turns: state.turns + 1 });

// What happens when a player and a monster meet. There are no hit points: an item decides it, or the monster wins.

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

// A player leaves a shared game for good. The key belongs to the party, so only their own items go with them.

export const hasRetired = ({ players }: CrawlerState, seat: Seat): boolean => players[seat]?.retired ?? false;

export function retire(before: CrawlerState, seat: Seat): CrawlerResult {
  const { name, at } = itemAt(before.players, seat);
  const players = updateAt(before.players, seat, { ejected: true, retired: true, items: [] });
  const friend = players.findIndex(({ retired }) => !retired);
  if (friend < 0) {
    const events = [{ kind: 'loss', actor: { seat }, place: at }] as const;
    return { state: endGame(before, 'quit', seat), replies: ['LOSE'], events };
  }

  const farewell = `${name} has left the game.`;
  if (activePlayers({ players }).length > 0) {
    const state = trackMonsters(before, { ...before, players });
    return { state: before.seat === seat ? passTurn(state) : state, replies: [farewell] };
  }
  // Everyone else is sitting out the level, so one of them comes back, or nobody could finish it.
  const state = remember({
    ...before,
    players: updateAt(players, friend, { ejected: false, at }),
    seat: friend,
    steps: STEPS_A_TURN,
  });
  return {
    state: trackMonsters(before, state),
    replies: [farewell, `${itemAt(players, friend).name} comes back to take their place.`],
  };
}

// How a game stands, and once it is over, its story and scores.

const SCORE_HEADING = ['', 'Keys', 'Exits', 'Ejections', 'Gold'];

const scoreRow = ({ name, keys, exits, ejections, gold }: CrawlerPlayer): string[] =>
  [name, keys, exits, ejections, gold].map(String);

function outcomeOf({ ending, depth, levelCount, players }: CrawlerState): Outcome | undefined {
  if (!ending) return undefined;
  const scores = [SCORE_HEADING, ...players.map(scoreRow)];
  const isParty = players.length > 1;
  const who = isParty ? 'The party' : 'You';
  const where = `on level ${depth}`;
  if (ending === 'won') {
    const story = `${who} came through ${plural(levelCount, 'level')} and out into the air.`;
    return { won: true, cause: 'escaped', story, scores };
  }
  if (ending === 'quit') {
    return { won: false, cause: `gave up ${where}`, story: `${who} gave up ${where}.`, scores };
  }
  const story = `A ${ending} took ${isParty ? 'the last of the party' : 'you'} ${where} of ${levelCount}.`;
  return { won: false, cause: `${ending} ${where}`, story, scores };
}

export const progress = (state: CrawlerState): Progress => ({
  turns: state.turns,
  gold: sumBy(state.players, (player) => player.gold),
  mapName: state.dungeon.name,
  outcome: outcomeOf(state),
});
