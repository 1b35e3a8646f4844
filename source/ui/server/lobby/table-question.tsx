import type { ReactElement } from 'react';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSummary } from '../../../lobby/tables.ts';
import { describeSeat, freeSeats, gameAndMap, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { Question } from '../../components/dialog.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import type { GoToTable } from '../table/table-screen.tsx';
import { useGoToTable } from '../table/table-screen.tsx';

function waysTo(table: TableSummary, { tables }: ServerLobby, goToTable: GoToTable): MenuItem[] {
  const { name } = table;
  if (ownSeat(table))
    return [{ label: 'Go back to your seat', choose: () => goToTable(() => tables.join(name)) }];
  const joins = (
    [
      ['explorer', 'Join'],
      ['villain', 'Join as the villain'],
    ] as const
  )
    .filter(([side]) => freeSeats(table, side) > 0)
    .map(([side, label]) => ({ label, choose: () => goToTable(() => tables.join(name, side)) }));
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
export function TableQuestion({ table, lobby, onClose }: Props): ReactElement {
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
