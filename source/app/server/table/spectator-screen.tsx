import { type ReactElement, useState } from 'react';
import type { Session } from '../../../match/session.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { Board } from '../../../ui/components/board.tsx';
import { Hints, type KeyHint } from '../../../ui/components/hints.tsx';
import { Modal } from '../../../ui/components/modal.tsx';
import type { MenuItem } from '../../../ui/components/use-menu.ts';
import { LOG_ACTIONS } from '../../../ui/keymap/actions.ts';
import { useKeymap } from '../../../ui/keymap/use-actions.ts';
import { useSelected } from '../../../ui/use-session.ts';
import { GameMenu } from '../../play/game-dialog.tsx';
import { Help } from '../../play/help.tsx';
import { AUDIENCES, ChatField } from '../chat.tsx';
import type { AtTable } from './at-table.ts';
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
  openChat,
  toLobby,
}: AtTable & { readonly session: Session }): ReactElement {
  const [open, setOpen] = useState<'menu' | 'help'>();
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const isReadingBack = useIsReadingBack();
  const keymap = useKeymap();
  const [showsLegend, setShowsLegend] = useState(false);
  useKeys((key) => {
    if (!keymap.means(key, 'legend')) setShowsLegend(false);
  });
  const dismiss = (): void => setOpen(undefined);
  const leave: MenuItem = { label: 'Leave for the lobby', choose: toLobby };
  const dialogs = {
    menu: (
      <GameMenu
        session={session}
        game={session.game}
        backLabel="Keep watching"
        items={[leave]}
        onClose={dismiss}
      />
    ),
    help: <Help games={[session.game]} onClose={dismiss} />,
  };
  const hints: KeyHint[] = [
    [['menu'], 'menu'],
    ['enter', 'say it'],
    [['chat'], 'all the chat'],
    [['scrollLogUp'], 'the story'],
    [['help'], 'help'],
  ];
  return (
    <Modal dialog={open && dialogs[open]}>
      {isReadingBack || showsLegend ? (
        <Board session={session} showsLegend={showsLegend} footerRows={FOOTER_ROWS} />
      ) : (
        <SharedBoard visit={visit} session={session} footerRows={FOOTER_ROWS} />
      )}
      <ChatField
        room={visit}
        placeholder={`you are watching: type to chat${audience === 'everyone' ? '' : ` with ${AUDIENCES[audience]}`}`}
        actions={{
          menu: () => setOpen('menu'),
          help: () => setOpen('help'),
          chat: () => openChat(),
          legend: () => setShowsLegend(!showsLegend),
        }}
        onInterrupted={openChat}
      />
      <Hints hints={hints} />
    </Modal>
  );
}
