// A player leaves a shared game for good. The key belongs to the party, so only their own items go with them.
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { remember, trackMonsters } from './sight.ts';
import { activePlayers, type CrawlerResult, type CrawlerState, STEPS_A_TURN } from './state.ts';
import { endGame, passTurn } from './turns.ts';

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
