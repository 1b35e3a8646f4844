import { attempt } from 'es-toolkit';
import { type ReactElement, useMemo } from 'react';
import type { LiveGame, Lobby, OpenReplay } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Ending } from '../components/ending.tsx';
import { PlayerBoard } from '../components/player-board.tsx';
import type { MenuItem } from '../components/use-menu.ts';
import { useActions } from '../keymap/use-actions.ts';
import { useNavigation } from '../shell.tsx';
import { useSession } from '../use-session.ts';
import { onceRead, ReadingScreen, useScanStep } from './reading.tsx';
import type { WatchRecording } from './replay.tsx';
import { ReplayScreen } from './replay.tsx';

/** A live game, and then its end scene, with the ways out of each. */
export function PlayScreen({ lobby, live }: { lobby: Lobby; live: LiveGame }): ReactElement {
  const { go, goHome, setupFor, settingsItems } = useNavigation();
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
  function leaveFor(open: () => ReactElement): void {
    go(() => {
      const screen = open();
      live.close();
      return screen;
    });
  }

  function toTitle(): void {
    live.close();
    goHome();
  }

  const playAgain = (): void => leaveFor(() => <PlayScreen lobby={lobby} live={live.again()} />);
  const setUp = (): void => leaveFor(() => onceRead(lobby, () => setupFor(session.game)));
  const watch = (): void =>
    go(() => (
      <OwnReplay lobby={lobby} opened={live.watch()} back={<PlayScreen lobby={lobby} live={live} />} />
    ));

  const undo = (): void => session.send('undo');
  useActions({ undo: outcome && session.canUndo && undo });

  if (scan && !isRead) return <ReadingScreen scan={scan} />;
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

/** A replay at this machine, from which the user may play on. */
export function OwnReplay({
  lobby,
  opened,
  back,
}: {
  lobby: Lobby;
  opened: OpenReplay;
  back?: ReactElement;
}): ReactElement {
  const { replay, takeOver } = opened;
  return (
    <ReplayScreen
      replay={replay}
      back={back}
      takeOver={takeOver && (() => <PlayScreen lobby={lobby} live={takeOver()} />)}
    />
  );
}

export const watchOwn =
  (lobby: Lobby): WatchRecording =>
  (id, back) => <OwnReplay lobby={lobby} opened={lobby.watch(id)} back={back} />;
