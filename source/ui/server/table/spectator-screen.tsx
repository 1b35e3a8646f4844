import { type ReactElement, useState } from 'react';
import type { Session } from '../../../match/session.ts';
import { Question } from '../../components/dialog.tsx';
import { Help } from '../../components/help.tsx';
import { type Hint, Hints } from '../../components/hints.tsx';
import { Modal } from '../../components/modal.tsx';
import { SettingsDialog } from '../../components/settings-dialog.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useKeymap } from '../../keymap/use-actions.ts';
import { useSelected } from '../../use-session.ts';
import { isSeated } from '../seats.ts';
import { ChatField } from './chat.tsx';
import { SharedBoard } from './shared-board.tsx';
import type { AtTable } from './table-screen.tsx';

/** A game as the explorers know it, with a line to chat on and nothing to play with. */
export function SpectatorScreen({
  visit,
  session,
  preferences,
  settingsItems,
  openChat,
  toLobby,
}: AtTable & { readonly session: Session }): ReactElement {
  const keymap = useKeymap();
  const [open, setOpen] = useState<'menu' | 'help' | 'settings'>();
  const hasVillain = useSelected(visit, ({ summary }) =>
    summary.seats.some((seat) => seat.side === 'villain' && isSeated(seat)),
  );
  const dismiss = (): void => setOpen(undefined);
  const answers: MenuItem[] = [
    { label: 'Keep watching', choose: dismiss },
    { label: 'Help', choose: () => setOpen('help') },
    { label: 'Settings', choose: () => setOpen('settings') },
    { label: 'Leave for the lobby', choose: toLobby },
  ];
  const dialogs = {
    menu: <Question title="Menu" answers={answers} onCancel={dismiss} />,
    help: <Help games={[session.game]} onClose={dismiss} />,
    settings: <SettingsDialog items={settingsItems} onClose={dismiss} />,
  };
  const hints: Hint[] = [
    [keymap.label('menu'), 'menu'],
    ['enter', 'say it'],
    [keymap.label('chat'), 'all the chat'],
    [keymap.label('help'), 'help'],
  ];
  return (
    <Modal dialog={open && dialogs[open]}>
      <SharedBoard visit={visit} session={session} preferences={preferences} footerRows={2} />
      <ChatField
        visit={visit}
        placeholder={`you are watching: type to chat${hasVillain ? ' with other watchers' : ''}`}
        actions={{ menu: () => setOpen('menu'), help: () => setOpen('help'), chat: openChat }}
      />
      <Hints hints={hints} />
    </Modal>
  );
}
