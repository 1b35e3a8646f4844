// The application for someone who is connected to a server.
import type { ReactElement } from 'react';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import { OnServerContext } from '../company.ts';
import { Shell } from '../shell.tsx';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { OpenTableScreen } from './lobby/open-table-screen.tsx';
import { TableScreen } from './table/table-screen.tsx';

interface Props {
  readonly lobby: ServerLobby;
  /** The table to begin at, in place of the lobby. */
  readonly first?: TableVisit | undefined;
}

export const ServerApp = ({ lobby, first }: Props): ReactElement => (
  <OnServerContext value={true}>
    <Shell
      lobby={lobby}
      home={<LobbyScreen lobby={lobby} />}
      first={first && <TableScreen lobby={lobby} visit={first} />}
      setupFor={(game) => <OpenTableScreen lobby={lobby} game={game} />}
    />
  </OnServerContext>
);
