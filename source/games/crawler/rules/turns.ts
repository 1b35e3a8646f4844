// Whose turn it is. Each player takes two steps, in seat order, and then each monster that is awake takes one.
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { distancesFromPlayers } from './distances.ts';
import { activePlayers, type CrawlerState, type Monster, STEPS_A_TURN } from './state.ts';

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
