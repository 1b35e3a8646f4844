import { type ReactElement, useMemo } from 'react';
import type { LiveGame } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Ending } from '../components/ending.tsx';
import { PlayerBoard } from '../components/player-board.tsx';
import type { MenuItem } from '../components/use-menu.ts';
import { useActions } from '../keymap/use-actions.ts';
import type { Destination, Navigation } from '../navigation.ts';
import { useSession } from '../use-session.ts';

/** A live game, and then its end scene, with the ways out of each. */
export function PlayScreen({ go, settingsItems, live }: Navigation & { live: LiveGame }): ReactElement {
  const { session } = live;
  const { close } = useScreen();
  const outcome = useSession(session, ({ progress }) => progress.outcome);
  const debrief = useMemo(() => outcome && live.debrief(), [outcome, live]);

  /** The game is closed only once the next screen is sure to open. */
  function leaveFor(open: () => Destination): void {
    go(() => {
      const destination = open();
      live.close();
      return destination;
    });
  }

  const toTitle = (): void => leaveFor(() => ({ screen: 'title' }));
  const playAgain = (): void => leaveFor(() => ({ screen: 'play', live: live.again() }));
  const setUp = (): void => leaveFor(() => ({ screen: 'setup', game: session.game }));
  const watch = (): void =>
    go(() => ({ screen: 'replay', opened: live.watch(), back: { screen: 'play', live } }));

  const undo = (): void => session.send('undo');
  useActions({ undo: outcome && session.canUndo && undo });

  if (outcome) {
    const choices: MenuItem[] = [
      { label: 'Play again', choose: playAgain },
      ...(debrief ? [{ label: 'Change the setup', choose: setUp }] : []),
      ...(session.canUndo ? [{ label: 'Undo', choose: undo }] : []),
      ...(live.recordedAt() ? [{ label: 'Watch the replay', choose: watch }] : []),
      { label: 'Menu', choose: toTitle },
      { label: 'Close', choose: close },
    ];
    return (
      <Ending session={session} outcome={outcome} debrief={debrief} choices={choices} onEscape={toTitle} />
    );
  }

  return (
    <PlayerBoard
      session={session}
      settingsItems={settingsItems}
      menuItems={[
        { label: 'New game', choose: playAgain },
        { label: 'Title screen', choose: toTitle },
      ]}
      closeItem={() => ({ label: live.recordedAt() ? 'Save and close' : 'Close', choose: close })}
    />
  );
}
