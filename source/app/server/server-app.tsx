import { type ReactElement, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { isScored } from '../../extras/scoring.ts';
import { hasVillains } from '../../extras/villains.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableRequest } from '../../lobby/tables.ts';
import { OnServerContext } from '../../ui/company.ts';
import { cycle, type MenuItem } from '../../ui/components/use-menu.ts';
import type { Layouts } from '../../ui/layouts.ts';
import { itemAt } from '../../util/lists.ts';
import { RunSetupScreen } from '../extras/run-setup.tsx';
import { ReplayScreen } from '../screens/replay.tsx';
import { type SetupProps, SetupScreen } from '../screens/setup.tsx';
import { Shell } from '../shell.tsx';
import { LoadingScreen } from './loading-screen.tsx';
import { LobbyScreen } from './lobby/lobby-screen.tsx';
import { useGoToTable } from './table/table-screen.tsx';

const NOTES = { players: 'Seats for this many, each at their own terminal. You can start with fewer.' };

/** Who may take a bot's seat. */
interface VillainChoice extends Pick<TableRequest, 'side' | 'takesVillains'> {
  readonly label: string;
  readonly about: string;
}

const VILLAIN_CHOICES: readonly VillainChoice[] = [
  { label: 'nobody', about: "You look for the gold, and nobody can take a bot's seat." },
  {
    label: 'anyone',
    about:
      "You look for the gold. Anyone may take a bot's seat and hunt you, even in the middle of the game.",
    takesVillains: true,
  },
  { label: 'you', about: "You take a bot's seat, and hunt whoever joins.", side: 'villain' },
];

/** The usual setup of a game, which here opens a table for it. */
function OpenTableScreen({ lobby, game }: { lobby: ServerLobby; game: Game }): ReactElement {
  const goToTable = useGoToTable(lobby);
  const [chosen, setChosen] = useState(itemAt(VILLAIN_CHOICES, 0));
  const { label, about, ...villains } = chosen;
  const setup: Omit<SetupProps, 'game'> = {
    lobby,
    notes: NOTES,
    onPlay: (map, options) => goToTable(() => lobby.tables.open({ map, options, ...villains })),
  };
  if (isScored(game)) return <RunSetupScreen {...setup} game={game} />;
  const villainItem: MenuItem = {
    label: 'Villain',
    detail: label,
    about,
    change: (by) => setChosen(cycle(VILLAIN_CHOICES, chosen, by)),
  };
  return <SetupScreen {...setup} game={game} moreOptions={hasVillains(game) ? [villainItem] : []} />;
}

interface Props {
  readonly lobby: ServerLobby;
  readonly layouts: Layouts;
  /** The screen to begin at, in place of the lobby. */
  readonly first?: ReactElement | undefined;
}

export const ServerApp = ({ lobby, layouts, first }: Props): ReactElement => (
  <OnServerContext value={true}>
    <Shell
      lobby={lobby}
      home={<LobbyScreen lobby={lobby} />}
      layouts={layouts}
      first={first}
      replayOf={(id, back) => (
        <LoadingScreen
          read={() => lobby.watch(id)}
          next={(replay) => <ReplayScreen replay={replay} back={back} />}
          back={back}
        />
      )}
      setupFor={(game) => <OpenTableScreen lobby={lobby} game={game} />}
    />
  </OnServerContext>
);
