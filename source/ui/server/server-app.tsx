// The root component for a server's visitor. The lobby and the tables are its own, and the rest are the usual screens.
import { type ReactElement, useState } from 'react';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import { OnServerContext } from '../company.ts';
import { BestiaryScreen } from '../screens/bestiary.tsx';
import { RecordingsBrowser } from '../screens/recordings.tsx';
import { ReplayScreen } from '../screens/replay.tsx';
import { ScoresScreen } from '../screens/scores.tsx';
import { Shell } from '../shell.tsx';
import { DailyScreen } from './lobby/daily-screen.tsx';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { OpenTableScreen } from './lobby/open-table-screen.tsx';
import { goToReplay, type ServerDestination, type ServerNavigation } from './navigation.ts';
import { TableScreen } from './table/table-screen.tsx';

function SharedRecordings(navigation: ServerNavigation): ReactElement {
  const [recordings] = useState(() => navigation.lobby.recordings());
  return (
    <RecordingsBrowser
      recordings={recordings}
      invitation="Every game that is finished on this server will be here."
      onWatch={(id) => goToReplay(navigation, id, { screen: 'recordings' })}
      onBack={() => navigation.go({ screen: 'lobby' })}
    />
  );
}

function screenFor(destination: ServerDestination, navigation: ServerNavigation): ReactElement {
  const { lobby, go } = navigation;
  const common = { lobby, onBack: () => go({ screen: 'lobby' }) };
  switch (destination.screen) {
    case 'lobby':
      return <LobbyScreen {...navigation} />;
    case 'daily':
      return <DailyScreen {...navigation} />;
    case 'setup':
      return <OpenTableScreen {...navigation} game={destination.game} />;
    case 'table':
      return <TableScreen {...navigation} visit={destination.visit} />;
    case 'scores':
      return (
        <ScoresScreen
          {...common}
          game={destination.game}
          from={destination.from}
          onWatch={(id, from) => goToReplay(navigation, id, { ...destination, from })}
        />
      );
    case 'bestiary':
      return <BestiaryScreen {...common} game={destination.game} />;
    case 'recordings':
      return <SharedRecordings {...navigation} />;
    case 'replay':
      return <ReplayScreen replay={destination.replay} onBack={() => go(destination.back)} />;
  }
}

interface Props {
  readonly lobby: ServerLobby;
  /** The table to begin at, in place of the lobby. */
  readonly first?: TableVisit | undefined;
}

export function ServerApp({ lobby, first }: Props): ReactElement {
  return (
    <OnServerContext value={true}>
      <Shell<ServerDestination>
        lobby={lobby}
        first={first ? { screen: 'table', visit: first } : { screen: 'lobby' }}
        screenFor={(destination, controls) => screenFor(destination, { ...controls, lobby })}
      />
    </OnServerContext>
  );
}
