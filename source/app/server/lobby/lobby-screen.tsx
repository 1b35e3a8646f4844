import { compact, partition } from 'es-toolkit';
import { Box } from 'ink';
import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Game } from '../../../engine/game.ts';
import { isScored } from '../../../extras/scoring.ts';
import type { Daily } from '../../../lobby/lobby.ts';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSide, TableSummary } from '../../../lobby/tables.ts';
import { describeSeat, freeSeats, gameAndMap, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { Dialog, Notice, Question } from '../../../ui/components/dialog.tsx';
import { Modal } from '../../../ui/components/modal.tsx';
import { TextField, useTextField } from '../../../ui/components/text-field.tsx';
import type { MenuItem } from '../../../ui/components/use-menu.ts';
import { formatNumber } from '../../../util/text.ts';
import { useDaily } from '../../extras/daily.tsx';
import { useMainMenu } from '../../screens/main-menu.tsx';
import { MenuDialog } from '../../screens/menu-dialog.tsx';
import { RecordingsBrowser } from '../../screens/recordings.tsx';
import { useNavigation } from '../../shell.tsx';
import { ServerScoresScreen } from '../scores-screen.tsx';
import type { GoToTable } from '../table/table-screen.tsx';
import { useGoToTable } from '../table/table-screen.tsx';
import { useLobbyAlerts } from '../use-alerts.ts';
import { ServerDailyScreen } from './daily-screen.tsx';
import { LobbyMenu } from './lobby-menu.tsx';

function waysTo(table: TableSummary, { tables }: ServerLobby, goToTable: GoToTable): MenuItem[] {
  const { name } = table;
  if (ownSeat(table))
    return [{ label: 'Go back to your seat', choose: () => goToTable(() => tables.join(name), { name }) }];
  const joinAs = (side: TableSide, label: string): MenuItem[] =>
    freeSeats(table, side) > 0 ? [{ label, choose: () => goToTable(() => tables.join(name, side)) }] : [];
  const joins = [...joinAs('explorer', 'Join'), ...joinAs('villain', 'Join as the villain')];
  const watch = { label: 'Watch', choose: () => goToTable(() => tables.watch(name)) };
  // Hunting strangers in the middle of their game should not be what a stray Enter does.
  return freeSeats(table, 'explorer') > 0 ? [...joins, watch] : [watch, ...joins];
}

interface Props {
  readonly name: string;
  readonly lobby: ServerLobby;
  onClose(): void;
}

/** Who is at a table, and the ways to sit down at it. */
function TableQuestion({ name, lobby, onClose }: Props): ReactElement {
  const goToTable = useGoToTable(lobby);
  const { subscribe, list } = lobby.tables;
  const table = useSyncExternalStore(subscribe, () => list().find((each) => each.name === name));
  if (!table)
    return <Notice title={name} text="This table is no longer open." label="Back" onClose={onClose} />;
  const { seats, spectators } = table;
  const text = [
    gameAndMap(table),
    `Playing: ${seats.filter(isSeated).map(describeSeat).join(', ') || 'nobody yet'}`,
    ...(spectators.length > 0
      ? [`Watching: ${spectators.length > 4 ? spectators.length : spectators.join(', ')}`]
      : []),
  ];
  const answers = [...waysTo(table, lobby, goToTable), { label: 'Back', choose: onClose }];
  return <Question title={name} text={text} answers={answers} onCancel={onClose} />;
}

function aboutDaily({ yourTry, scores: [best] }: Daily): string {
  if (yourTry === 'begun') return "Carry on with today's try.";
  return best
    ? `${best.name} leads today, with ${formatNumber(best.run.score)}.`
    : 'The same for everyone here. Nobody has a score yet today.';
}

function SharedRecordings({ lobby }: { lobby: ServerLobby }): ReactElement {
  const [recordings] = useState(() => lobby.recordings());
  const invitation = 'Every game that is finished on this server will be here.';
  return (
    <RecordingsBrowser
      recordings={recordings}
      invitation={invitation}
      again={<SharedRecordings lobby={lobby} />}
    />
  );
}

/** The most players that a game's menu offers. */
function mostPlayers({ options }: Game): number {
  const counts = options.menu.find(({ option }) => option === 'players')?.values ?? [];
  return Math.max(1, ...counts.map(({ value }) => Number(value ?? 1)));
}

function InvitationDialog({ lobby, onClose }: Omit<Props, 'name'>): ReactElement {
  const { columns } = useScreen();
  const goToTable = useGoToTable(lobby);

  function accept(line: string, way: 'join' | 'watch'): void {
    // A friend may have sent the whole ssh command, which ends with the invitation.
    const invitation = line.trim().split(/\s+/).at(-1);
    if (invitation) goToTable(() => lobby.tables[way](invitation), { name: invitation });
  }

  const field = useTextField({ onSubmit: (line) => accept(line, 'join') });
  useKeys((key) => {
    if (key.name === 'escape') return onClose();
    return key.name === 'tab' ? accept(field.value, 'watch') : field.press(key);
  });
  return (
    <Dialog
      title="Join a private table"
      width={Math.min(columns, 52)}
      hints={[
        ['enter', 'join'],
        ['tab', 'watch'],
        ['esc', 'back'],
      ]}
    >
      <Box marginY={1} flexDirection="column">
        <TextField label="Invitation ›" field={field} placeholder=" such as mossy-crypt.4f2a91c0" />
      </Box>
    </Dialog>
  );
}

/** Where a visitor arrives: the menu, the tables, who is on and the chat, with the dialogs that they open. */
export function LobbyScreen({ lobby }: { lobby: ServerLobby }): ReactElement {
  const { go, setupFor } = useNavigation();
  const goToTable = useGoToTable(lobby);
  const menu = useMainMenu(lobby, <SharedRecordings lobby={lobby} />, (game) => (
    <ServerScoresScreen lobby={lobby} game={game} />
  ));
  const { daily } = useDaily(lobby);
  const [open, setOpen] = useState<'together' | 'invitation' | 'setup' | { readonly table: string }>();
  const dismiss = (): void => setOpen(undefined);
  useLobbyAlerts(lobby);

  const playTogether: MenuItem = {
    label: 'Play together',
    about: 'Choose a game, and your friends join you.',
    choose: () => setOpen('together'),
  };
  const openTable: MenuItem = {
    label: 'Open a table',
    about: 'Any game, map and options, alone or with friends.',
    choose: () => setOpen('setup'),
  };
  const playDaily = daily && {
    label: daily.game.daily.name,
    about: aboutDaily(daily),
    choose: () => go(() => <ServerDailyScreen lobby={lobby} />),
  };
  const [scoredGames, otherGames] = partition(lobby.games, isScored);
  const items = compact([
    playTogether,
    openTable,
    playDaily,
    ...scoredGames.flatMap(menu.recordsOf),
    ...menu.items,
  ]);

  // A game that keeps score leads, as the one to come back to.
  const games = [...scoredGames, ...otherGames];
  const gameItem = (game: Game): MenuItem => ({
    label: game.manual.title,
    about: game.manual.tagline,
    choose: () => go(() => setupFor(game)),
  });
  // The table has every seat that the game allows, and its opener starts it once their friends are there.
  const partyItem = (game: Game): MenuItem => ({
    ...gameItem(game),
    detail: `up to ${mostPlayers(game)}`,
    choose: () =>
      goToTable(() =>
        lobby.tables.open({ map: lobby.standardMap(game), options: { players: mostPlayers(game) } }),
      ),
  });
  const joinPrivate: MenuItem = {
    label: 'Join a private table',
    about: 'Type or paste the invitation that a friend sent you.',
    choose: () => setOpen('invitation'),
  };

  function dialog(): ReactElement | undefined {
    if (open === 'setup')
      return <MenuDialog title="Open a table" items={games.map(gameItem)} onClose={dismiss} />;
    if (open === 'invitation') return <InvitationDialog lobby={lobby} onClose={dismiss} />;
    if (open !== 'together')
      return open && <TableQuestion name={open.table} lobby={lobby} onClose={dismiss} />;
    const parties = games.filter((game) => mostPlayers(game) > 1).map(partyItem);
    return <MenuDialog title="Play together" items={[...parties, joinPrivate]} onClose={dismiss} />;
  }

  return (
    <Modal dialog={menu.dialog ?? dialog()}>
      <LobbyMenu
        start={menu.cameFrom}
        lobby={lobby}
        items={items}
        onChoose={({ name }) => setOpen({ table: name })}
        onHelp={menu.openHelp}
      />
    </Modal>
  );
}
