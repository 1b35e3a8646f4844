import { sumBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { RecordingSummary } from '../../lobby/lobby.ts';
import { RowsTable, type ShownRows } from '../../ui/components/rows-table.tsx';
import { useTheme } from '../../ui/theme.ts';
import type { Column } from '../../util/columns.ts';
import { formatLocalTime } from '../../util/text.ts';

/** On a server, a recording also says who played. */
export type ListedRecording = RecordingSummary & { readonly players?: readonly string[] };

interface RecordingColumn extends Column<ListedRecording> {
  /** Left out for the column that takes what room is left. */
  readonly width?: number;
  /** The narrowest table that has this column. */
  readonly minTableWidth?: number;
}

const MAP: RecordingColumn = { title: 'Map', text: ({ map }) => map };
const PLAYERS: RecordingColumn = {
  title: 'Players',
  text: ({ players = [], map }) => `${players.join(', ')} · ${map}`,
};

const PARTY: RecordingColumn = {
  title: 'Players',
  width: 20,
  minTableWidth: 116,
  text: ({ party }) => party.join(', '),
};

const OUTCOME: RecordingColumn = {
  title: 'Outcome',
  width: 11,
  text: ({ result, assisted }) => result + (assisted ? '*' : ''),
};
const RESULT_TONES = { won: 'good', lost: 'danger', unfinished: 'text', unreadable: 'dim' } as const;

const COLUMNS: readonly RecordingColumn[] = [
  {
    title: 'Date',
    width: 16,
    minTableWidth: 54,
    text: ({ played, demo }) => (demo ? 'demo' : formatLocalTime(played)),
  },
  { title: 'Game', width: 9, minTableWidth: 68, text: ({ game }) => game },
  MAP,
  PARTY,
  { title: 'Seed', width: 10, minTableWidth: 96, text: ({ seed }) => seed },
  OUTCOME,
  { title: 'Turns', width: 5, align: 'right', text: ({ turns }) => String(turns) },
  { title: 'Gold', width: 4, align: 'right', text: ({ gold }) => (gold > 0 ? String(gold) : '—') },
];

const BY_PILOT: readonly RecordingColumn[] = [
  { title: 'Pilot', text: ({ pilot, party, problem, map }) => (problem ? map : (pilot ?? party.join(', '))) },
  { ...MAP, width: 16, minTableWidth: 76, text: ({ problem, map }) => (problem ? '' : map) },
  { title: 'Seed', width: 12, minTableWidth: 54, text: ({ seed }) => seed },
  { ...OUTCOME, text: ({ result }) => result },
  ...COLUMNS.slice(-2),
];

/** A heading, and a row for each recording, with as many columns as the width allows. */
export function RecordingsTable({
  width,
  isByPilot,
  ...shown
}: ShownRows<ListedRecording> & { width: number; isByPilot: boolean }): ReactElement {
  const theme = useTheme();
  const gap = width >= 76 ? 2 : 1;
  const namesPlayers = shown.rows.some(({ players }) => players);
  const columns = (isByPilot ? BY_PILOT : COLUMNS)
    .filter(({ minTableWidth = 0 }) => width >= minTableWidth)
    .filter((column) => !(column === PARTY && namesPlayers))
    .map((column) => (column === MAP && namesPlayers ? PLAYERS : column));
  const spareWidth = width - 1 - sumBy(columns, (column) => (column.width ?? 0) + gap);
  const sized = columns.map((column) => ({
    ...column,
    width: column.width ?? spareWidth,
    colour: ({ result }: ListedRecording) =>
      column.title === OUTCOME.title ? theme[RESULT_TONES[result]] : undefined,
  }));
  return <RowsTable {...shown} columns={sized} gap={gap} />;
}
