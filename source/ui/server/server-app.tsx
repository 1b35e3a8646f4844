// The application for someone who is connected to a server.

import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableRequest } from '../../lobby/tables.ts';
import type { Replay } from '../../match/session.ts';
import { isScored } from '../../scores/run.ts';
import { useLatest, useScreen } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { OnServerContext } from '../company.ts';
import { Hints } from '../components/hints.tsx';
import { cycle, type MenuItem } from '../components/use-menu.ts';
import { useActions } from '../keymap/use-actions.ts';
import { ReplayScreen } from '../screens/replay.tsx';
import { RunSetupScreen } from '../screens/run-setup.tsx';
import { type SetupProps, SetupScreen } from '../screens/setup.tsx';
import { Shell, useNavigation } from '../shell.tsx';
import { useTheme } from '../theme.ts';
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
  return <SetupScreen {...setup} game={game} moreOptions={game.villains ? [villainItem] : []} />;
}

/** A finished game's replay, once its recording has been read. */
function SharedReplay({
  lobby,
  id,
  back,
}: {
  lobby: ServerLobby;
  id: string;
  back: ReactElement;
}): ReactElement {
  const { go, attempt } = useNavigation();
  const { dispatch } = useScreen();
  const theme = useTheme();
  const [replay, setReplay] = useState<Replay>();
  const leave = (): void => go(() => back);
  const fail = useLatest((thrown: unknown) => {
    leave();
    attempt(() => {
      throw thrown;
    });
  });
  useActions({ back: !replay && leave });
  useLayoutEffect(() => {
    let isWanted = true;
    lobby.watch(id).then(
      (opened) => isWanted && dispatch(() => setReplay(opened)),
      (thrown) => isWanted && dispatch(() => fail.current(thrown)),
    );
    return () => {
      isWanted = false;
    };
  }, [lobby, id, dispatch, fail]);

  if (replay) return <ReplayScreen replay={replay} back={back} />;
  return (
    <>
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Text color={theme.dim}>Reading the recording…</Text>
      </Box>
      <Hints hints={[[['back'], 'back']]} />
    </>
  );
}

interface Props {
  readonly lobby: ServerLobby;
  /** The screen to begin at, in place of the lobby. */
  readonly first?: ReactElement | undefined;
}

export const ServerApp = ({ lobby, first }: Props): ReactElement => (
  <OnServerContext value={true}>
    <Shell
      lobby={lobby}
      home={<LobbyScreen lobby={lobby} />}
      first={first}
      replayOf={(id, back) => <SharedReplay lobby={lobby} id={id} back={back} />}
      setupFor={(game) => <OpenTableScreen lobby={lobby} game={game} />}
    />
  </OnServerContext>
);
