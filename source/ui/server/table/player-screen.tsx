import type { ReactElement } from 'react';
import { isSeated, namesAway } from '../../../lobby/seats.ts';
import type { PlayerSession } from '../../../match/session.ts';
import { isScored } from '../../../scores/run.ts';
import { PlayerBoard } from '../../components/player-board.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useSelected } from '../../use-session.ts';
import type { AtTable } from './at-table.ts';

function costOfGivingUp(isVillain: boolean, hasFriends: boolean): string {
  if (isVillain) return 'Giving up hands your seat back to the bot, for good.';
  return hasFriends ? 'Giving up takes you out for good. The others play on.' : 'Giving up ends this game.';
}

/** The usual board, with a table's two ways out: leaving, which holds the seat, and giving up. */
export function PlayerScreen({
  visit,
  session,
  settingsItems,
  attempt,
  toLobby,
}: AtTable & { session: PlayerSession }): ReactElement {
  const otherSides = useSelected(visit, ({ summary }) =>
    summary.seats.filter((seat) => isSeated(seat) && !seat.isYours).map(({ side }) => side),
  );
  const isAnyoneAway = useSelected(visit, ({ summary }) => namesAway(summary).length > 0);
  const autopilot: MenuItem = {
    label: 'Call the autopilot',
    detail: isScored(session.game) ? 'assisted run' : '',
    choose: () => attempt(() => visit.callAutopilot()),
  };
  const meanwhile = otherSides.length > 0 ? ', and the others may have the autopilot play it' : '';
  const leave: MenuItem = {
    label: 'Leave for the lobby',
    detail: 'seat held',
    about: `If you only leave, your seat is held for you${meanwhile}.`,
    choose: toLobby,
  };
  const question = costOfGivingUp(visit.role === 'villain', otherSides.includes('explorer'));
  return (
    <PlayerBoard
      session={session}
      settingsItems={settingsItems}
      menuItems={isAnyoneAway ? [autopilot] : []}
      closeItem={() => leave}
      givingUp={{ question, giveUp: () => attempt(() => visit.giveUp()) }}
    />
  );
}
