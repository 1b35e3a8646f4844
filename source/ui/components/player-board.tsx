import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { Caution } from '../../engine/pilot.ts';
import { parseAssist } from '../../match/assists.ts';
import type { LineSource, PlayerSession } from '../../match/session.ts';
import { useKeys, usePaused, useScreen } from '../../terminal/screen.ts';
import { useSession } from '../use-session.ts';
import { Board } from './board.tsx';
import { Question } from './dialog.tsx';
import { Help } from './help.tsx';
import { type Hint, Hints } from './hints.tsx';
import { Modal } from './modal.tsx';
import { Prompt } from './prompt.tsx';
import type { MenuItem } from './use-menu.ts';

/** The dialog that is open: the help, the menu, or a question about a line that would lose the game. */
type OpenDialog =
  | { readonly kind: 'help' | 'menu' }
  | { readonly kind: 'caution'; readonly line: string; readonly caution: Caution };

const AUTOPILOT_HINTS: readonly Hint[] = [
  ['autopilot', 'playing', true],
  ['esc', 'pause'],
];

/** Holds a walk or the autopilot still while a dialog, or too small a terminal, hides the game. */
function PauseWhileHidden({ session }: { session: PlayerSession }): null {
  const paused = usePaused();
  useLayoutEffect(() => session.setPaused(paused), [session, paused]);
  return null;
}

function AutopilotBar({ onMenu }: { onMenu(): void }): ReactElement {
  useKeys(({ name, text }) => {
    if (name === 'escape' || text === ' ') onMenu();
  });
  return <Hints hints={AUTOPILOT_HINTS} />;
}

interface Props {
  readonly session: PlayerSession;
  /** What the menu offers besides going back, the help and closing. */
  readonly menuItems: readonly MenuItem[];
  /** The choice that closes the screen. It is asked for when needed, as its label depends on the recording. */
  closeItem(): MenuItem;
}

/** A game in progress, for one player's session: the board, the prompt, and the dialogs over them. */
export function PlayerBoard({ session, menuItems, closeItem }: Props): ReactElement {
  const { dropQueuedKeys } = useScreen();
  const [open, setOpen] = useState<OpenDialog>();
  const isOnAutopilot = useSession(session, () => session.automation === 'autopilot');
  const dismiss = (): void => setOpen(undefined);
  const openMenu = (): void => setOpen({ kind: 'menu' });

  /** Keys typed ahead were meant for the game as it was, so they are dropped if it has changed in earnest. */
  function send(line: string, source: LineSource): void {
    const before = session.snapshot().view;
    session.send(line, source);
    const { view, progress } = session.snapshot();
    const isSurprising = view.threats > before.threats || view.level?.number !== before.level?.number;
    if (isSurprising || view.seat !== before.seat || progress.outcome) dropQueuedKeys();
  }

  /** A typed blunder is taken as meant; one made with a key is not. Giving up always asks. */
  function onCommand(line: string, source: LineSource): void {
    const caution = session.caution(line);
    if (parseAssist(line)?.word === 'help') setOpen({ kind: 'help' });
    else if (caution && (caution.quits || source === 'key')) {
      setOpen({ kind: 'caution', line, caution });
      if (source === 'key') dropQueuedKeys();
    } else send(line, source);
  }

  function cautionDialog(line: string, { question, quits }: Caution): ReactElement {
    const insist = (): void => {
      dismiss();
      send(line, 'key');
    };
    const answers = quits
      ? [{ label: 'Keep playing', choose: dismiss }, closeItem(), { label: 'Give up', choose: insist }]
      : [
          { label: 'Stay here', choose: dismiss },
          { label: 'Go anyway', choose: insist },
        ];
    return <Question title="Are you sure?" text={question} answers={answers} onCancel={dismiss} />;
  }

  function dialog(): ReactElement | undefined {
    if (!open) return undefined;
    if (open.kind === 'caution') return cautionDialog(open.line, open.caution);
    if (open.kind === 'help') return <Help games={[session.game]} onClose={dismiss} />;
    const answers = [
      { label: 'Back to the game', choose: dismiss },
      { label: 'Help', choose: () => setOpen({ kind: 'help' }) },
      ...menuItems,
      closeItem(),
    ];
    return <Question title="Menu" answers={answers} onCancel={dismiss} />;
  }

  return (
    <Modal dialog={dialog()}>
      <PauseWhileHidden session={session} />
      <Board session={session} footerRows={isOnAutopilot ? 1 : 2}>
        {isOnAutopilot ? (
          <AutopilotBar onMenu={openMenu} />
        ) : (
          <Prompt session={session} onCommand={onCommand} onMenu={openMenu} />
        )}
      </Board>
    </Modal>
  );
}
