// One visit to a table, from the waiting room to the end scene, as a player or as a spectator.
import { type ReactElement, useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { Outcome } from '../../../engine/rules.ts';
import type { TableVisit } from '../../../lobby/tables.ts';
import type { LiveSession, PlayerSession } from '../../../match/session.ts';
import { useLatest, useScreen } from '../../../terminal/screen.ts';
import { type Company, CompanyContext } from '../../company.ts';
import { Notice } from '../../components/dialog.tsx';
import { Ending } from '../../components/ending.tsx';
import { Modal } from '../../components/modal.tsx';
import { PlayerBoard } from '../../components/player-board.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useActions } from '../../keymap/use-actions.ts';
import { useSelected } from '../../use-session.ts';
import type { ServerNavigation } from '../navigation.ts';
import { isSeated } from '../seats.ts';
import { ChatPanel } from './chat-panel.tsx';
import { companyAt } from './company-at.tsx';
import { QueueNote } from './queue-note.tsx';
import { SpectatorScreen } from './spectator-screen.tsx';
import { WaitingRoom } from './waiting-room.tsx';

/** What each part of a visit is given. */
export interface AtTable extends ServerNavigation {
  readonly visit: TableVisit;
  openChat(): void;
  /** Gets up, and goes back to the lobby. */
  toLobby(): void;
}

function TableEnding({
  session,
  outcome,
  ...table
}: AtTable & { session: LiveSession; outcome: Outcome }): ReactElement {
  const { lobby, go, visit, openChat, toLobby } = table;
  const { close } = useScreen();
  const [debrief] = useState(() => lobby.debrief(visit));
  useActions({ chat: openChat });

  function setUp(): void {
    const { game } = visit.snapshot().summary;
    visit.leave();
    go({ screen: 'setup', game });
  }

  const choices: MenuItem[] = [
    { label: 'Back to the lobby', choose: toLobby },
    { label: 'New table', choose: setUp },
    { label: 'Chat', choose: openChat },
    { label: 'Disconnect', choose: close },
  ];
  const subject = visit.role === 'spectator' ? 'They' : 'You';
  return (
    <Ending
      session={session}
      outcome={outcome}
      debrief={debrief}
      choices={choices}
      subject={subject}
      onEscape={toLobby}
    />
  );
}

function PlayerScreen({
  visit,
  session,
  settingsItems,
  attempt,
  toLobby,
}: AtTable & { session: PlayerSession }): ReactElement {
  const hasCompany = useSelected(visit, ({ summary }) => summary.seats.filter(isSeated).length > 1);
  const leave: MenuItem = {
    label: 'Leave for the lobby',
    detail: 'seat held',
    about: `If you only leave, your seat is held until you come back${hasCompany ? ', and the autopilot plays it meanwhile' : ''}.`,
    choose: toLobby,
  };
  const question = hasCompany
    ? 'Giving up takes you out for good. The others are not stopped.'
    : 'Giving up ends this game.';
  return (
    <PlayerBoard
      session={session}
      settingsItems={settingsItems}
      menuItems={[]}
      closeItem={() => leave}
      givingUp={{ question, giveUp: () => attempt(() => visit.giveUp()) }}
    />
  );
}

function Game({ session, ...table }: AtTable & { session: PlayerSession | LiveSession }): ReactElement {
  const { visit } = table;
  const latest = useLatest(table);
  // A spectator's snapshot is not asked for on each move, as that would be ahead of the player's frame.
  const isOver = useSelected(visit, ({ summary }) => summary.status === 'over');
  const outcome = isOver ? session.snapshot().progress.outcome : undefined;
  const company = useMemo(
    (): Company => ({
      ...companyAt(visit),
      controls: {
        queue: <QueueNote visit={visit} manual={session.game.manual} />,
        clearQueue() {
          const hadAny = visit.snapshot().queued.length > 0;
          if (hadAny) visit.clearQueue();
          return hadAny;
        },
        openChat: () => latest.current.openChat(),
        mark: (place) => latest.current.attempt(() => visit.ping(place)),
      },
    }),
    [visit, session, latest],
  );

  function content(): ReactElement {
    if (outcome) return <TableEnding {...table} session={session} outcome={outcome} />;
    return 'send' in session ? (
      <PlayerScreen {...table} session={session} />
    ) : (
      <SpectatorScreen {...table} session={session} />
    );
  }

  return <CompanyContext value={company}>{content()}</CompanyContext>;
}

export function TableScreen({
  visit,
  ...navigation
}: ServerNavigation & { visit: TableVisit }): ReactElement {
  const subscribe = useCallback((listener: () => void) => visit.subscribe(listener), [visit]);
  const session = useSyncExternalStore(subscribe, () => visit.session);
  const endedBecause = useSyncExternalStore(subscribe, () => visit.endedBecause);
  const [isChatOpen, setChatOpen] = useState(false);

  function toLobby(): void {
    visit.leave();
    navigation.go({ screen: 'lobby' });
  }

  const table: AtTable = { ...navigation, visit, toLobby, openChat: () => setChatOpen(true) };
  const dialog = endedBecause ? (
    <Notice title="You have left the table" text={endedBecause} label="Back to the lobby" onClose={toLobby} />
  ) : (
    isChatOpen && <ChatPanel visit={visit} onClose={() => setChatOpen(false)} />
  );
  return (
    <Modal dialog={dialog}>
      {session ? <Game {...table} session={session} /> : <WaitingRoom {...table} />}
    </Modal>
  );
}
