import type { ReactElement } from 'react';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import { DailyScreen } from '../../extras/daily.tsx';
import { screenOfTable } from '../table/table-screen.tsx';

/** A day's dungeon on a server, where it is played at a table. With no `day`, it is today's. */
export const ServerDailyScreen = ({
  lobby,
  day,
}: {
  lobby: ServerLobby;
  day?: string | undefined;
}): ReactElement => (
  <DailyScreen
    lobby={lobby}
    day={day}
    play={(chosen) => screenOfTable(lobby, () => lobby.playDaily(chosen.day), { day: chosen.day })}
  />
);
