import { type ReactElement, useState } from 'react';
import type { Session } from '../../../match/session.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { Board } from '../../components/board.tsx';
import { Question } from '../../components/dialog.tsx';
import { Help } from '../../components/help.tsx';
import { Hints, type KeyHint } from '../../components/hints.tsx';
import { MenuDialog } from '../../components/menu-dialog.tsx';
import { Modal } from '../../components/modal.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { LOG_ACTIONS } from '../../keymap/actions.ts';
import { useKeymap } from '../../keymap/use-actions.ts';
import { useSelected } from '../../use-session.ts';
import type { AtTable } from './at-table.ts';
import { AUDIENCES, ChatField } from './chat.tsx';
import { SharedBoard } from './shared-board.tsx';

const FOOTER_ROWS = 2;

/** True from a key that scrolls the log back until any other key. The shared board cannot scroll for one spectator. */
function useIsReadingBack(): boolean {
  const { press } = useScreen();
  const keymap = useKeymap();
  const [isReadingBack, setReadingBack] = useState(false);
  useKeys((key) => {
    const begins = !isReadingBack && keymap.means(key, 'scrollLogUp');
    // The board that will take this key is not mounted yet.
    if (begins) queueMicrotask(() => press(key));
    setReadingBack(begins || (isReadingBack && LOG_ACTIONS.some((action) => keymap.means(key, action))));
  });
  return isReadingBack;
}

/** A game as a spectator may know it, with a line to chat on and nothing to play with. */
export function SpectatorScreen({
  visit,
  session,
  settingsItems,
  openChat,
  toLobby,
}: AtTable & { readonly session: Session }): ReactElement {
  const keymap = useKeymap();
  const [open, setOpen] = useState<'menu' | 'help' | 'settings'>();
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const isReadingBack = useIsReadingBack();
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
    settings: <MenuDialog title="Settings" items={settingsItems} onClose={dismiss} />,
  };
  const hints: KeyHint[] = [
    [keymap.label('menu'), 'menu'],
    ['enter', 'say it'],
    [keymap.label('chat'), 'all the chat'],
    [keymap.label('scrollLogUp'), 'the story'],
    [keymap.label('help'), 'help'],
  ];
  return (
    <Modal dialog={open && dialogs[open]}>
      {isReadingBack ? (
        <Board session={session} footerRows={FOOTER_ROWS} />
      ) : (
        <SharedBoard visit={visit} session={session} footerRows={FOOTER_ROWS} />
      )}
      <ChatField
        visit={visit}
        placeholder={`you are watching: type to chat${audience === 'everyone' ? '' : ` with ${AUDIENCES[audience]}`}`}
        actions={{ menu: () => setOpen('menu'), help: () => setOpen('help'), chat: () => openChat() }}
        onInterrupted={openChat}
      />
      <Hints hints={hints} />
    </Modal>
  );
}
