import { attempt, noop } from 'es-toolkit';
import { type ReactElement, useMemo } from 'react';
import { isScored } from '../../extras/scoring.ts';
import type { Daily, LiveGame, Lobby, OpenReplay } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import type { MenuItem } from '../../ui/components/use-menu.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useSession } from '../../ui/use-session.ts';
import { DailyScreen } from '../extras/daily.tsx';
import { useSavingTurn } from '../extras/puzzles.tsx';
import { usePar } from '../extras/use-par.tsx';
import { Ending } from '../play/ending.tsx';
import { PlayerBoard } from '../play/player-board.tsx';
import { useWarmUp } from '../play/warm-up.tsx';
import { useNavigation } from '../shell.tsx';
import { onceRead, ReadingScreen, useScanStep } from './reading.tsx';
import { ReplayScreen } from './replay.tsx';

/** A live game, and then its end scene, with the ways out of each. */
export function PlayScreen({ lobby, live }: { lobby: Lobby; live: LiveGame }): ReactElement {
  const { go, goHome, setupFor } = useNavigation();
  const { session } = live;
  const { close } = useScreen();
  const outcome = useSession(session, ({ progress }) => progress.outcome);
  // A rank is among all of the player's runs, so it waits for them to be read.
  const scan = useMemo(
    () => (outcome && isScored(session.game) && attempt(() => lobby.scan())[1]) || undefined,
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
  const here = <PlayScreen lobby={lobby} live={live} />;
  const watch = (): void => go(() => ownReplay(lobby, live.watch(), here));
  const { par, watchItem } = usePar(lobby, session.game, debrief?.parDay, here);

  const saving = useSavingTurn(
    lobby.puzzles,
    outcome,
    () => lobby.puzzles?.savingTurnOf(live.controller),
    here,
  );

  useWarmUp(session, live.copy);

  const undo = (): void => session.send('undo');
  useActions({ undo: outcome && session.canUndo && undo });

  if (scan && !isRead) return <ReadingScreen scan={scan} />;
  if (outcome) {
    const choices: MenuItem[] = [
      { label: 'Play again', choose: playAgain },
      ...saving.offer,
      ...(debrief ? [watchItem ?? { label: 'Change the setup', choose: setUp }] : []),
      ...(session.canUndo ? [{ label: 'Undo', choose: undo }] : []),
      ...(live.recordedAt() ? [{ label: 'Watch the replay', choose: watch }] : []),
      { label: 'Menu', choose: toTitle },
      // At 80 columns, one more button would cost the map a row.
      ...(saving.offer.length > 0 ? [] : [{ label: 'Close', choose: close }]),
    ];
    return (
      <Ending
        session={session}
        outcome={saving.outcome ?? outcome}
        debrief={debrief && { ...debrief, par }}
        choices={choices}
        onEscape={toTitle}
      />
    );
  }

  return (
    <PlayerBoard
      session={session}
      menuItems={[
        { label: 'New game', choose: playAgain },
        { label: 'Title screen', choose: toTitle },
      ]}
      closeItem={() => ({ label: live.recordedAt() ? 'Save and close' : 'Close', choose: close })}
    />
  );
}

/** A day's dungeon at this machine. With no `day`, it is today's. */
export function ownDaily(lobby: Lobby, day?: string): ReactElement {
  function play({ game, day: chosen, today }: Daily): ReactElement {
    // This has par ready by the end of the run, which is also when a failure is told.
    lobby.par(game, chosen).catch(noop);
    return <PlayScreen lobby={lobby} live={lobby.startDaily(game, chosen, today)} />;
  }
  return <DailyScreen lobby={lobby} day={day} play={play} />;
}

/** A replay at this machine, from which the user may play on. */
export function ownReplay(lobby: Lobby, { replay, takeOver }: OpenReplay, back?: ReactElement): ReactElement {
  const playOn = takeOver && (() => <PlayScreen lobby={lobby} live={takeOver()} />);
  return <ReplayScreen replay={replay} back={back} takeOver={playOn} />;
}
