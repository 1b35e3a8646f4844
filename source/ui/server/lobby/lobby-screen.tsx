import { type ReactElement, useState } from 'react';
import type { Daily, ServerLobby } from '../../../lobby/server-lobby.ts';
import { formatNumber } from '../../../util/text.ts';
import { MenuDialog } from '../../components/menu-dialog.tsx';
import { Modal } from '../../components/modal.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useMainMenu } from '../../screens/main-menu.tsx';
import { RecordingsBrowser } from '../../screens/recordings.tsx';
import { watchOnly } from '../../screens/replay.tsx';
import { useNavigation } from '../../shell.tsx';
import { DailyScreen, dailyTitle, useDaily } from './daily-screen.tsx';
import { Hall } from './hall.tsx';
import { TableQuestion } from './table-question.tsx';
import { useCrowd } from './use-crowd.ts';

function aboutDaily({ yourTry, scores: [best] }: Daily): string {
  if (yourTry === 'begun') return "Carry on with today's try.";
  return best
    ? `${best.name} leads today, with ${formatNumber(best.run.score)}.`
    : 'The same for everyone here. Nobody has a score yet today.';
}

function SharedRecordings({ lobby }: { lobby: ServerLobby }): ReactElement {
  const { go } = useNavigation();
  const [recordings] = useState(() => lobby.recordings());
  return (
    <RecordingsBrowser
      recordings={recordings}
      invitation="Every game that is finished on this server will be here."
      onWatch={(id) => go(() => watchOnly(lobby)(id, <SharedRecordings lobby={lobby} />))}
    />
  );
}

/** Where a visitor arrives: the menu, the tables and who is on, with the dialogs that they open. */
export function LobbyScreen({ lobby }: { lobby: ServerLobby }): ReactElement {
  const { go, setupFor } = useNavigation();
  const menu = useMainMenu(lobby, <SharedRecordings lobby={lobby} />, watchOnly(lobby));
  const crowd = useCrowd(lobby.tables);
  const { daily } = useDaily(lobby);
  const [isChoosingGame, setChoosingGame] = useState(false);
  const [chosenName, setChosenName] = useState<string>();

  const items: MenuItem[] = [
    {
      label: 'Open a table',
      about: 'Play any game, alone or with friends.',
      choose: () => setChoosingGame(true),
    },
    ...(daily
      ? [
          {
            label: dailyTitle(daily),
            about: aboutDaily(daily),
            choose: () => go(() => <DailyScreen lobby={lobby} />),
          },
        ]
      : []),
    ...menu.items,
  ];
  const games = menu.games.map(
    (game): MenuItem => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go(() => setupFor(game)),
    }),
  );
  const gamesDialog = isChoosingGame && (
    <MenuDialog title="Open a table" items={games} onClose={() => setChoosingGame(false)} />
  );
  const chosen = crowd.tables.find(({ name }) => name === chosenName);
  const question = chosen && (
    <TableQuestion table={chosen} lobby={lobby} onClose={() => setChosenName(undefined)} />
  );
  return (
    <Modal dialog={menu.dialog ?? (gamesDialog || question)}>
      <Hall
        {...crowd}
        me={lobby.me}
        items={items}
        onChoose={({ name }) => setChosenName(name)}
        onHelp={menu.openHelp}
      />
    </Modal>
  );
}
