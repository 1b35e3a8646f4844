// One visit to a table, from the waiting room to the end scene, as a player or as a spectator.

import { type ReactElement, useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableVisit } from '../../../lobby/tables.ts';
import type { LiveSession, PlayerSession } from '../../../match/session.ts';
import { useLatest } from '../../../terminal/screen.ts';
import { type Company, CompanyContext } from '../../company.ts';
import { Notice } from '../../components/dialog.tsx';
import { Modal } from '../../components/modal.tsx';
import { useNavigation } from '../../shell.tsx';
import { useSelected } from '../../use-session.ts';
import type { AtTable } from './at-table.ts';
import { ChatPanel } from './chat-panel.tsx';
import { PlayerScreen, QueueNote } from './player-screen.tsx';
import { SpectatorScreen } from './spectator-screen.tsx';
import { companyAt } from './table-bar.tsx';
import { TableEnding } from './table-ending.tsx';
import { WaitingRoom } from './waiting-room.tsx';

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

export function TableScreen({ lobby, visit }: { lobby: ServerLobby; visit: TableVisit }): ReactElement {
  const navigation = useNavigation();
  const subscribe = useCallback((listener: () => void) => visit.subscribe(listener), [visit]);
  const session = useSyncExternalStore(subscribe, () => visit.session);
  const endedBecause = useSyncExternalStore(subscribe, () => visit.endedBecause);
  /** Undefined while the chat is closed. */
  const [draft, setDraft] = useState<string>();

  function toLobby(): void {
    visit.leave();
    navigation.goHome();
  }

  const screen = <TableScreen lobby={lobby} visit={visit} />;
  const table: AtTable = {
    ...navigation,
    lobby,
    visit,
    screen,
    toLobby,
    openChat: (typed = '') => setDraft(typed),
  };
  const dialog = endedBecause ? (
    <Notice title="You have left the table" text={endedBecause} label="Back to the lobby" onClose={toLobby} />
  ) : (
    draft !== undefined && <ChatPanel visit={visit} draft={draft} onClose={() => setDraft(undefined)} />
  );
  return (
    <Modal dialog={dialog}>
      {session ? <Game {...table} session={session} /> : <WaitingRoom {...table} />}
    </Modal>
  );
}

/** Goes to a table, or shows why `sit` was refused. */
export type GoToTable = (sit: () => TableVisit) => void;

export function useGoToTable(lobby: ServerLobby): GoToTable {
  const { go } = useNavigation();
  return (sit) => go(() => <TableScreen lobby={lobby} visit={sit()} />);
}
