import { compact, partition } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { Daily, ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSide, TableSummary } from '../../../lobby/tables.ts';
import { describeSeat, freeSeats, gameAndMap, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { isScored } from '../../../scores/run.ts';
import { formatNumber } from '../../../util/text.ts';
import { Question } from '../../components/dialog.tsx';
import { MenuDialog } from '../../components/menu-dialog.tsx';
import { Modal } from '../../components/modal.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useMainMenu } from '../../screens/main-menu.tsx';
import { RecordingsBrowser } from '../../screens/recordings.tsx';
import { useNavigation } from '../../shell.tsx';
import type { GoToTable } from '../table/table-screen.tsx';
import { useGoToTable } from '../table/table-screen.tsx';
import { DailyScreen, dailyTitle, useDaily } from './daily-screen.tsx';
import { LobbyMenu } from './lobby-menu.tsx';
import { useCrowd } from './use-crowd.ts';

function waysTo(table: TableSummary, { tables }: ServerLobby, goToTable: GoToTable): MenuItem[] {
  const { name } = table;
  if (ownSeat(table))
    return [{ label: 'Go back to your seat', choose: () => goToTable(() => tables.join(name)) }];
  const joinAs = (side: TableSide, label: string): MenuItem[] =>
    freeSeats(table, side) > 0 ? [{ label, choose: () => goToTable(() => tables.join(name, side)) }] : [];
  const joins = [...joinAs('explorer', 'Join'), ...joinAs('villain', 'Join as the villain')];
  const watch = { label: 'Watch', choose: () => goToTable(() => tables.watch(name)) };
  // Hunting strangers in the middle of their game should not be what a stray Enter does.
  return freeSeats(table, 'explorer') > 0 ? [...joins, watch] : [watch, ...joins];
}

interface Props {
  readonly table: TableSummary;
  readonly lobby: ServerLobby;
  onClose(): void;
}

/** Who is at a table, and the ways to sit down at it. */
function TableQuestion({ table, lobby, onClose }: Props): ReactElement {
  const goToTable = useGoToTable(lobby);
  const { name, seats, spectators } = table;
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

/** Where a visitor arrives: the menu, the tables and who is on, with the dialogs that they open. */
export function LobbyScreen({ lobby }: { lobby: ServerLobby }): ReactElement {
  const { go, setupFor } = useNavigation();
  const menu = useMainMenu(lobby, <SharedRecordings lobby={lobby} />);
  const crowd = useCrowd(lobby.tables);
  const { daily } = useDaily(lobby);
  const [isChoosingGame, setChoosingGame] = useState(false);
  const [chosenName, setChosenName] = useState<string>();

  const openTable: MenuItem = {
    label: 'Open a table',
    about: 'Play any game, alone or with friends.',
    choose: () => setChoosingGame(true),
  };
  const playDaily = daily && {
    label: dailyTitle(daily),
    about: aboutDaily(daily),
    choose: () => go(() => <DailyScreen lobby={lobby} />),
  };
  const [scoredGames, otherGames] = partition(lobby.games, isScored);
  const items = compact([openTable, playDaily, ...scoredGames.flatMap(menu.recordsOf), ...menu.items]);
  // A game that keeps score leads, as the one to come back to.
  const games = [...scoredGames, ...otherGames].map(
    (game): MenuItem => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go(() => setupFor(game)),
    }),
  );
  const gamesDialog = isChoosingGame && (
    <MenuDialog title="Open a table" items={games} onClose={() => setChoosingGame(false)} />
  );
  const chosen = crowd.tables.find(({ name }) => name === chosenName);
  const question = chosen && (
    <TableQuestion table={chosen} lobby={lobby} onClose={() => setChosenName(undefined)} />
  );
  return (
    <Modal dialog={menu.dialog ?? (gamesDialog || question)}>
      <LobbyMenu
        {...crowd}
        me={lobby.me}
        items={items}
        onChoose={({ name }) => setChosenName(name)}
        onHelp={menu.openHelp}
      />
    </Modal>
  );
}
