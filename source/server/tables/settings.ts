// What the opener of a table has chosen, as its file keeps it: whether it is private, and how long a turn may take.

import { randomBytes } from 'node:crypto';
import type { TableSettings, TableSummary } from '../../lobby/tables.ts';
import { plural } from '../../util/text.ts';
import type { TableTimes } from './limits.ts';
import type { TableOpening, TableRecord } from './table-files.ts';

type SavedSettings = Pick<TableRecord, 'code' | 'turnSeconds'>;

const CODE_BYTES = 4;

export const tableSettingsOf = ({ code, turnSeconds }: SavedSettings, times: TableTimes): TableSettings => ({
  isPrivate: code !== undefined,
  turnSeconds: turnSeconds ?? times.turnMs / 1000,
});

/** A table's name may have been seen before it was private, so a private one has a code too. No name has a dot. */
export const invitationOf = ({ table, code }: Pick<TableRecord, 'table' | 'code'>): string =>
  code === undefined ? table : `${table}.${code}`;

/** The part of a table's summary that its file holds. */
export const summaryOfRecord = (
  record: TableOpening,
  times: TableTimes,
): Pick<TableSummary, 'name' | 'takesVillains' | 'invitation' | 'settings'> => ({
  name: record.table,
  takesVillains: record.takesVillains,
  invitation: invitationOf(record),
  settings: tableSettingsOf(record, times),
});

export function withSettings(saved: SavedSettings, changes: Partial<TableSettings>): SavedSettings {
  const { isPrivate = saved.code !== undefined, turnSeconds = saved.turnSeconds } = changes;
  return {
    code: isPrivate ? (saved.code ?? randomBytes(CODE_BYTES).toString('hex')) : undefined,
    turnSeconds,
  };
}

/** What the table is told of a change, as in "ada makes the table private". */
export function describeChanges({ isPrivate, turnSeconds }: Partial<TableSettings>): string[] {
  const timer = turnSeconds ? `sets the timer to ${plural(turnSeconds, 'second')}` : 'turns the timer off';
  return [
    ...(isPrivate === undefined ? [] : [isPrivate ? 'makes the table private' : 'opens the table to all']),
    ...(turnSeconds === undefined ? [] : [timer]),
  ];
}
