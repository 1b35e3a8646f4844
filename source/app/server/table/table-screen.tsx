// One visit to a table, from the waiting room to the end scene, as a player or as a spectator.

import { clamp } from 'es-toolkit';
import { Box } from 'ink';
import { type ReactElement, useMemo, useState, useSyncExternalStore } from 'react';
import type { Outcome } from '../../../engine/rules.ts';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableVisit, WantedTable } from '../../../lobby/tables.ts';
import type { LiveSession, PlayerSession } from '../../../match/session.ts';
import { useLatest, useScreen } from '../../../terminal/screen.ts';
import { type Company, CompanyContext } from '../../../ui/company.ts';
import { Notice } from '../../../ui/components/dialog.tsx';
import type { KeyHint } from '../../../ui/components/hints.tsx';
import { Modal } from '../../../ui/components/modal.tsx';
import { Panel } from '../../../ui/components/panel.tsx';
import type { MenuItem } from '../../../ui/components/use-menu.ts';
import { useActions } from '../../../ui/keymap/use-actions.ts';
import { useTheme } from '../../../ui/theme.ts';
import { useSelected } from '../../../ui/use-session.ts';
import { useSavingTurn } from '../../extras/puzzles.tsx';
import { usePar } from '../../extras/use-par.tsx';
import { Ending } from '../../play/ending.tsx';
import { useNavigation } from '../../shell.tsx';
import { AUDIENCES, ChatField, ChatLog } from '../chat.tsx';
import { LoadingScreen } from '../loading-screen.tsx';
import { useTableAlerts } from '../use-alerts.ts';
import type { AtTable } from './at-table.ts';
import { PlayerScreen, QueueNote } from './player-screen.tsx';
import { SpectatorScreen } from './spectator-screen.tsx';
import { companyAt, TableBar } from './table-bar.tsx';
import { WaitingRoom } from './waiting-room.tsx';

interface Props {
  readonly visit: TableVisit;
  /** What has been typed so far. */
  readonly draft: string;
  onClose(): void;
}

/** The chat in full, over the foot of the screen. The map stays in view, and so does the countdown. */
function ChatPanel({ visit, draft, onClose }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const height = clamp(Math.floor(rows / 5), 7, 12);
  const hints: KeyHint[] = [
    ['enter', 'say it'],
    [['back'], 'close'],
  ];
  return (
    <Box
      position="absolute"
      marginTop={rows - height}
      width={columns}
      height={height}
      flexDirection="column"
      backgroundColor={theme.page}
    >
      <Panel title="Chat" flexGrow={1} inset={0} borderColor={theme.accent} hints={hints}>
        <Box flexGrow={1} marginX={1}>
          <ChatLog room={visit} />
        </Box>
        <ChatField
          initial={draft}
          room={visit}
          placeholder={`type to ${AUDIENCES[audience]}`}
          actions={{ back: onClose }}
          onDone={onClose}
        />
      </Panel>
      <TableBar table={visit} isChatShown />
    </Box>
  );
}

interface EndingProps extends AtTable {
  readonly session: LiveSession;
  readonly outcome: Outcome;
}

/** The usual end scene. Everyone may stay and talk. */
function TableEnding({ lobby, visit, session, outcome, openChat, toLobby }: EndingProps): ReactElement {
  const { go, setupFor, watch } = useNavigation();
  const { close } = useScreen();
  const [debrief] = useState(() => lobby.debrief(visit));
  useActions({ chat: () => openChat() });

  function setUp(): void {
    const { game } = visit.snapshot().summary;
    visit.leave();
    go(() => setupFor(game));
  }

  const id = lobby.recordingOf(visit);
  // The visit goes on meanwhile, so the replay leads back to this scene and its chat.
  const here = <TableScreen lobby={lobby} visit={visit} />;
  const { par, watchItem } = usePar(lobby, session.game, debrief?.parDay, here);
  const saving = useSavingTurn(lobby.puzzles, outcome, () => lobby.savingTurn(visit), here);
  const choices: MenuItem[] = [
    { label: 'Back to the lobby', choose: toLobby },
    ...saving.offer,
    watchItem ?? { label: 'New table', choose: setUp },
    ...(id ? [{ label: 'Watch the replay', choose: () => watch(id, here) }] : []),
    { label: 'Chat', choose: () => openChat() },
    // The row has no room for both at 80 columns.
    ...(saving.offer.length > 0 ? [] : [{ label: 'Disconnect', choose: close }]),
  ];
  const subject = visit.role === 'spectator' ? 'They' : 'You';
  return (
    <Ending
      session={session}
      outcome={saving.outcome ?? outcome}
      debrief={debrief && { ...debrief, par }}
      choices={choices}
      subject={subject}
      onEscape={toLobby}
    />
  );
}

function Game({ session, ...table }: AtTable & { session: PlayerSession | LiveSession }): ReactElement {
  const { visit } = table;
  const latest = useLatest({ ...table, ...useNavigation() });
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
        isOfferedAsChat: (line) => visit.offeredAsChat === line.trim(),
        ping: (place) => latest.current.attempt(() => visit.ping(place)),
      },
    }),
    [visit, session, latest],
  );

  return (
    <CompanyContext value={company}>
      {outcome && <TableEnding {...table} session={session} outcome={outcome} />}
      {!outcome && 'send' in session && <PlayerScreen {...table} session={session} />}
      {!outcome && !('send' in session) && <SpectatorScreen {...table} session={session} />}
    </CompanyContext>
  );
}

export function TableScreen({ lobby, visit }: { lobby: ServerLobby; visit: TableVisit }): ReactElement {
  const { goHome } = useNavigation();
  const session = useSyncExternalStore(visit.subscribe, () => visit.session);
  const endedBecause = useSyncExternalStore(visit.subscribe, () => visit.endedBecause);
  /** Undefined while the chat is closed. */
  const [draft, setDraft] = useState<string>();
  useTableAlerts(visit, lobby.me.name);

  function toLobby(): void {
    visit.leave();
    goHome();
  }

  const table: AtTable = { lobby, visit, toLobby, openChat: (typed = '') => setDraft(typed) };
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

/** The screen of the table that `sit` goes to. One that is `wanted` may first have to be loaded. */
export function screenOfTable(lobby: ServerLobby, sit: () => TableVisit, wanted?: WantedTable): ReactElement {
  const table = (): ReactElement => <TableScreen lobby={lobby} visit={sit()} />;
  const loading = wanted && lobby.tables.load(wanted);
  return loading ? <LoadingScreen read={() => loading} next={table} /> : table();
}

/** Goes to a table, or shows why `sit` was refused. */
export type GoToTable = (sit: () => TableVisit, wanted?: WantedTable) => void;

export function useGoToTable(lobby: ServerLobby): GoToTable {
  const { go } = useNavigation();
  return (sit, wanted) => go(() => screenOfTable(lobby, sit, wanted));
}
