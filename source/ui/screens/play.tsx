import { type ReactElement, useContext, useLayoutEffect, useState } from 'react';
import type { LiveGame } from '../../lobby/lobby.ts';
import { parseAssist } from '../../match/assists.ts';
import type { PlayerSession } from '../../match/session.ts';
import { PausedContext, useKeys, useScreen } from '../../terminal/screen.ts';
import { Board } from '../components/board.tsx';
import { Question } from '../components/dialog.tsx';
import { Ending } from '../components/ending.tsx';
import { Help } from '../components/help.tsx';
import { Hints } from '../components/hints.tsx';
import type { MenuItem } from '../components/menu.tsx';
import { Modal } from '../components/modal.tsx';
import { Prompt } from '../components/prompt.tsx';
import type { Destination, Navigation } from '../navigation.ts';
import { useSession } from '../use-session.ts';

type Overlay =
  'help' | 'menu' | { readonly line: string; readonly question: string; readonly quits: boolean };

/** Holds a walk or the autopilot still while a dialog, or too small a terminal, hides the game. */
function PauseWhileHidden({ session }: { session: PlayerSession }): null {
  const paused = useContext(PausedContext);
  useLayoutEffect(() => session.setPaused(paused), [session, paused]);
  return null;
}

function AutopilotBar({ onMenu }: { onMenu(): void }): ReactElement {
  useKeys(({ name, text }) => (name === 'escape' || text === ' ') && onMenu());
  return (
    <Hints
      hints={[
        ['autopilot', 'playing', true],
        ['esc', 'pause'],
      ]}
    />
  );
}

export function PlayScreen({ go, themeItem, live }: Navigation & { live: LiveGame }): ReactElement {
  const { session } = live;
  const { close, dropQueuedKeys } = useScreen();
  const { outcome } = useSession(session).progress;
  const [overlay, setOverlay] = useState<Overlay>();
  const dismiss = (): void => setOverlay(undefined);
  const unattended = session.automation === 'autopilot';

  function send(line: string): void {
    const before = session.snapshot();
    session.send(line);
    const { view, progress } = session.snapshot();
    const surprised = view.threats > before.view.threats || view.level?.number !== before.view.level?.number;
    if (surprised || view.seat !== before.view.seat || progress.outcome) dropQueuedKeys();
  }

  function onCommand(line: string, source: 'key' | 'typed'): void {
    const caution = session.caution(line);
    if (parseAssist(line)?.word === 'help') setOverlay('help');
    else if (caution && (caution.quits || source === 'key')) {
      setOverlay({ line, ...caution });
      if (source === 'key') dropQueuedKeys();
    } else send(line);
  }

  const leaveFor = (open: () => Destination) => (): void =>
    go(() => {
      const route = open();
      live.close();
      return route;
    });
  const toTitle = leaveFor(() => ({ screen: 'title' }));
  const again = leaveFor(() => ({ screen: 'play', live: live.again() }));
  const recording = live.recordedAt();
  const undo: MenuItem[] =
    session.canUndo && !unattended ? [{ label: 'Undo', choose: () => send('undo') }] : [];
  const closing: MenuItem = { label: recording && !outcome ? 'Save and close' : 'Close', choose: close };

  function dialog(): ReactElement | undefined {
    if (overlay === 'help') return <Help games={[session.game]} onClose={dismiss} />;
    if (overlay === 'menu') {
      const answers = [
        { label: 'Back to the game', choose: dismiss },
        { label: 'Help', choose: () => setOverlay('help') },
        themeItem,
        { label: 'New game', choose: again },
        { label: 'Title screen', choose: toTitle },
        closing,
      ];
      return <Question title="Menu" answers={answers} onCancel={dismiss} />;
    }
    if (!overlay) return undefined;
    const insist = (): void => {
      dismiss();
      send(overlay.line);
    };
    const answers = overlay.quits
      ? [{ label: 'Keep playing', choose: dismiss }, closing, { label: 'Give up', choose: insist }]
      : [
          { label: 'Stay here', choose: dismiss },
          { label: 'Go anyway', choose: insist },
        ];
    return <Question title="Are you sure?" text={overlay.question} answers={answers} onCancel={dismiss} />;
  }

  if (outcome) {
    const watch = (): void =>
      go(() => ({ screen: 'replay', screening: live.watch(), back: { screen: 'play', live } }));
    const choices = [
      { label: 'Play again', choose: again },
      ...undo,
      ...(recording ? [{ label: 'Watch the replay', choose: watch }] : []),
      { label: 'Menu', choose: toTitle },
      closing,
    ];
    return <Ending session={session} outcome={outcome} choices={choices} onEscape={toTitle} />;
  }

  return (
    <Modal by={dialog()}>
      <PauseWhileHidden session={session} />
      <Board session={session} footerRows={unattended ? 1 : 2}>
        {unattended ? (
          <AutopilotBar onMenu={() => setOverlay('menu')} />
        ) : (
          <Prompt session={session} onCommand={onCommand} onMenu={() => setOverlay('menu')} />
        )}
      </Board>
    </Modal>
  );
}
