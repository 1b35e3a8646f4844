import { partition } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { Daily } from '../../../lobby/server-lobby.ts';
import { isScored } from '../../../scores/run.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { formatNumber } from '../../../util/text.ts';
import { Help } from '../../components/help.tsx';
import { MenuDialog } from '../../components/menu-dialog.tsx';
import { Modal } from '../../components/modal.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import type { ServerNavigation } from '../navigation.ts';
import { dailyTitle, useDaily } from './daily-screen.tsx';
import { Hall } from './hall.tsx';
import { TableQuestion } from './table-question.tsx';
import { useCrowd } from './use-crowd.ts';

function aboutDaily({ yourTry, scores: [best] }: Daily): string {
  if (yourTry === 'begun') return "Carry on with today's try.";
  return best
    ? `${best.name} leads today, with ${formatNumber(best.run.score)}.`
    : 'The same for everyone here. Nobody has a score yet today.';
}

/** Where a visitor arrives: the menu, the tables and who is on, with the dialogs that they open. */
export function LobbyScreen(navigation: ServerNavigation): ReactElement {
  const { lobby, go, settingsItems } = navigation;
  const { close } = useScreen();
  const crowd = useCrowd(lobby.tables);
  const { daily } = useDaily(lobby);
  const [open, setOpen] = useState<'games' | 'help' | 'settings'>();
  const [chosenName, setChosenName] = useState<string>();
  const [scoredGames, otherGames] = partition(lobby.games, isScored);

  const items: MenuItem[] = [
    { label: 'Open a table', about: 'Play any game, alone or with friends.', choose: () => setOpen('games') },
    ...(daily
      ? [{ label: dailyTitle(daily), about: aboutDaily(daily), choose: () => go({ screen: 'daily' }) }]
      : []),
    ...scoredGames.flatMap((game) => [
      {
        label: 'Scores',
        about: 'Your best runs on this server.',
        choose: () => go({ screen: 'scores', game }),
      },
      {
        label: 'Bestiary',
        about: 'All that you have met down there.',
        choose: () => go({ screen: 'bestiary', game }),
      },
    ]),
    {
      label: 'Recordings',
      about: 'Watch a game that was played here.',
      choose: () => go({ screen: 'recordings' }),
    },
    { label: 'Settings', about: 'Theme, keys, mouse, animations.', choose: () => setOpen('settings') },
    { label: 'Help', about: 'Goals, commands and keys.', choose: () => setOpen('help') },
    { label: 'Quit', about: 'The dungeon will wait.', choose: close },
  ];
  const games = [...scoredGames, ...otherGames].map(
    (game): MenuItem => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go({ screen: 'setup', game }),
    }),
  );

  const dismiss = (): void => setOpen(undefined);
  const dialogs = {
    games: <MenuDialog title="Open a table" items={games} onClose={dismiss} />,
    help: <Help games={lobby.games} first={scoredGames[0]} onClose={dismiss} />,
    settings: <MenuDialog title="Settings" items={settingsItems} onClose={dismiss} />,
  };
  const chosen = crowd.tables.find(({ name }) => name === chosenName);
  const question = chosen && (
    <TableQuestion table={chosen} navigation={navigation} onClose={() => setChosenName(undefined)} />
  );
  return (
    <Modal dialog={open ? dialogs[open] : question}>
      <Hall
        {...crowd}
        me={lobby.me}
        items={items}
        onChoose={({ name }) => setChosenName(name)}
        onHelp={() => setOpen('help')}
      />
    </Modal>
  );
}
