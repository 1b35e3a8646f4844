// The rows of the main menu that are the same on the title screen and in a server's lobby, and their dialogs.

import { type ReactElement, useEffect, useState } from 'react';
import { isScored, type ScoredGame } from '../../extras/scoring.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import type { MenuItem } from '../../ui/components/use-menu.ts';
import { BestiaryScreen } from '../extras/bestiary.tsx';
import { BookScreen } from '../extras/puzzles.tsx';
import { ScoresScreen } from '../extras/scores.tsx';
import { Help } from '../play/help.tsx';
import { useNavigation } from '../shell.tsx';
import { SettingsDialog } from './menu-dialog.tsx';
import { onceRead } from './reading.tsx';

interface MainMenu {
  /** The puzzles, the scores and the bestiary of a game. */
  recordsOf(game: ScoredGame): MenuItem[];
  /** The rows that belong to no game. */
  readonly items: readonly MenuItem[];
  /** The label of the row whose screen the user has just come back from. */
  readonly cameFrom: string | undefined;
  readonly dialog: ReactElement | undefined;
  openHelp(): void;
}

/** `recordings` is the screen that lists them. A server also has a screen of everyone's scores. */
export function useMainMenu(
  lobby: CommonLobby,
  recordings: ReactElement,
  sharedScores?: (game: ScoredGame) => ReactElement,
): MainMenu {
  const { go, openedBy } = useNavigation();
  const { close } = useScreen();
  const [dialog, setDialog] = useState<ReactElement>();
  const [cameFrom] = useState(openedBy.current);
  useEffect(() => {
    openedBy.current = undefined;
  }, [openedBy]);
  const screenRow = (label: string, about: string, open: () => ReactElement): MenuItem => ({
    label,
    about,
    choose: () =>
      go(() => {
        const screen = open();
        openedBy.current = label;
        return screen;
      }),
  });
  const read = (screen: ReactElement) => (): ReactElement => onceRead(lobby, () => screen);
  const dismiss = (): void => setDialog(undefined);
  const openHelp = (): void =>
    setDialog(<Help games={lobby.games} first={lobby.games.find(isScored)} onClose={dismiss} />);
  const openSettings = (): void => setDialog(<SettingsDialog onClose={dismiss} />);

  function puzzlesOf(game: ScoredGame): MenuItem[] {
    const { puzzles: book } = lobby;
    const about = 'One turn, one way out. Three new ones each day.';
    return book?.game.id === game.id ? [screenRow('Puzzles', about, () => <BookScreen book={book} />)] : [];
  }

  const recordsOf = (game: ScoredGame): MenuItem[] => [
    ...puzzlesOf(game),
    screenRow(
      'Scores',
      sharedScores ? 'Who leads today, this week and ever.' : 'Your best runs, and your streak.',
      read(sharedScores?.(game) ?? <ScoresScreen lobby={lobby} game={game} />),
    ),
    screenRow(
      'Bestiary',
      'All that you have met down there.',
      read(<BestiaryScreen lobby={lobby} game={game} />),
    ),
  ];
  const items: MenuItem[] = [
    screenRow('Recordings', 'Watch a game again.', read(recordings)),
    { label: 'Settings', about: 'The look, the keys and the mouse.', choose: openSettings },
    { label: 'Help', about: 'Goals, commands and keys.', choose: openHelp },
    { label: 'Quit', about: 'The dungeon will wait.', choose: close },
  ];
  return { recordsOf, items, cameFrom, dialog, openHelp };
}
