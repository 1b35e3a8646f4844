// The rows of the main menu that are the same on the title screen and in a server's lobby, and their dialogs.

import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import { isScored } from '../../scores/run.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Help } from '../components/help.tsx';
import { MenuDialog } from '../components/menu-dialog.tsx';
import type { MenuItem } from '../components/use-menu.ts';
import { useNavigation } from '../shell.tsx';
import { BestiaryScreen } from './bestiary.tsx';
import { onceRead } from './reading.tsx';
import type { WatchRecording } from './replay.tsx';
import { ScoresScreen } from './scores.tsx';

/** What the main menu of either place is made from. */
interface MainMenu {
  /** A game that keeps score leads, as the one to come back to. */
  readonly games: readonly Game[];
  /** The rows that follow the ways to play. */
  readonly items: readonly MenuItem[];
  readonly dialog: ReactElement | undefined;
  openHelp(): void;
}

/** `recordings` is the screen that lists them, and `watch` makes the one that plays one. */
export function useMainMenu(lobby: CommonLobby, recordings: ReactElement, watch: WatchRecording): MainMenu {
  const { go, settingsItems } = useNavigation();
  const { close } = useScreen();
  const [open, setOpen] = useState<'help' | 'settings'>();
  const [scoredGames, otherGames] = partition(lobby.games, isScored);
  const opens = (screen: ReactElement) => (): void => go(() => onceRead(lobby, () => screen));
  const dismiss = (): void => setOpen(undefined);
  const openHelp = (): void => setOpen('help');

  const items: MenuItem[] = [
    ...scoredGames.flatMap((game) => [
      {
        label: 'Scores',
        about: 'Your best runs, and your streak.',
        choose: opens(<ScoresScreen lobby={lobby} game={game} watch={watch} />),
      },
      {
        label: 'Bestiary',
        about: 'All that you have met down there.',
        choose: opens(<BestiaryScreen lobby={lobby} game={game} />),
      },
    ]),
    { label: 'Recordings', about: 'Watch a game again.', choose: opens(recordings) },
    { label: 'Settings', about: 'The look, the keys and the mouse.', choose: () => setOpen('settings') },
    { label: 'Help', about: 'Goals, commands and keys.', choose: openHelp },
    { label: 'Quit', about: 'The dungeon will wait.', choose: close },
  ];
  const dialogs = {
    help: <Help games={lobby.games} first={scoredGames[0]} onClose={dismiss} />,
    settings: <MenuDialog title="Settings" items={settingsItems} onClose={dismiss} />,
  };
  return { games: [...scoredGames, ...otherGames], items, dialog: open && dialogs[open], openHelp };
}
