import { type ReactElement, useState } from 'react';
import type { LiveGame } from '../../lobby/lobby.ts';
import { parseAssist } from '../../match/assists.ts';
import { useKeys, useScreen, useTicker } from '../../terminal/context.ts';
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

/** Milliseconds between the steps of a walk, and of the autopilot. */
const PACE = { walk: 35, auto: 130 } as const;

type Overlay =
  'help' | 'menu' | { readonly line: string; readonly question: string; readonly quits: boolean };

/** Plays a walk or the autopilot at a pace that can be watched. It is a component so that a dialog pauses it. */
function Pacer({ live: { controller } }: { live: LiveGame }): null {
  useSession(controller);
  useTicker(controller.errand && PACE[controller.errand], () => controller.advance());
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

export function PlayScreen({ lobby, go, themeItem, live }: Navigation & { live: LiveGame }): ReactElement {
  const { controller } = live;
  const { close, dropQueuedKeys } = useScreen();
  const { outcome } = useSession(controller).progress;
  const [overlay, setOverlay] = useState<Overlay>();
  const dismiss = (): void => setOverlay(undefined);
  const unattended = controller.errand === 'auto';

  function send(line: string): void {
    const before = controller.snapshot();
    controller.send(line);
    const { view, progress } = controller.snapshot();
    const surprised = view.threats > before.view.threats || view.level !== before.view.level;
    if (surprised || progress.seat !== before.progress.seat || progress.outcome) dropQueuedKeys();
  }

  function onCommand(line: string, source: 'key' | 'typed'): void {
    const caution = controller.caution(line);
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
    controller.canUndo && !unattended ? [{ label: 'Undo', choose: () => send('undo') }] : [];
  const closing: MenuItem = { label: recording && !outcome ? 'Save and close' : 'Close', choose: close };

  function dialog(): ReactElement | undefined {
    if (overlay === 'help') return <Help games={[controller.game]} onClose={dismiss} />;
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
    const watch = (path: string): void =>
      go(() => ({ screen: 'replay', screening: lobby.watch(path), back: { screen: 'play', live } }));
    const choices = [
      { label: 'Play again', choose: again },
      ...undo,
      ...(recording ? [{ label: 'Watch the replay', choose: () => watch(recording) }] : []),
      { label: 'Menu', choose: toTitle },
      closing,
    ];
    return <Ending session={controller} outcome={outcome} choices={choices} onEscape={toTitle} />;
  }

  return (
    <Modal by={dialog()}>
      <Pacer live={live} />
      <Board session={controller} footerRows={unattended ? 1 : 2}>
        {unattended ? (
          <AutopilotBar onMenu={() => setOverlay('menu')} />
        ) : (
          <Prompt controller={controller} onCommand={onCommand} onMenu={() => setOverlay('menu')} />
        )}
      </Board>
    </Modal>
  );
}
