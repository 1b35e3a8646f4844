import { attempt, noop } from 'es-toolkit';
import { type ReactElement, useMemo } from 'react';
import type { LiveGame } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Ending } from '../components/ending.tsx';
import { PlayerBoard } from '../components/player-board.tsx';
import type { MenuItem } from '../components/use-menu.ts';
import { useActions } from '../keymap/use-actions.ts';
import type { Destination, Navigation } from '../navigation.ts';
import { onceRead } from '../navigation.ts';
import { useSession } from '../use-session.ts';
import { ReadingScreen, useScanStep } from './reading.tsx';

/** A live game, and then its end scene, with the ways out of each. */
export function PlayScreen({
  lobby,
  go,
  settingsItems,
  live,
}: Navigation & { live: LiveGame }): ReactElement {
  const { session } = live;
  const { close } = useScreen();
  const outcome = useSession(session, ({ progress }) => progress.outcome);
  // A rank is among all of the player's runs, so it waits for them to be read.
  const scan = useMemo(
    () => (outcome && session.game.scoring && attempt(() => lobby.scan())[1]) || undefined,
    [outcome, session, lobby],
  );
  const isRead = useScanStep(scan, 1) === undefined;
  const debrief = useMemo(() => (outcome && isRead ? live.debrief() : undefined), [outcome, isRead, live]);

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
  const setUp = (): void => leaveFor(() => onceRead(lobby, () => ({ screen: 'setup', game: session.game })));
  const watch = (): void =>
    go(() => ({ screen: 'replay', opened: live.watch(), back: { screen: 'play', live } }));

  const undo = (): void => session.send('undo');
  useActions({ undo: outcome && session.canUndo && undo });

  if (scan && !isRead) return <ReadingScreen scan={scan} onDone={noop} onBack={toTitle} />;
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
