import { sumBy } from 'es-toolkit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { RecordingSummary } from '../../lobby/lobby.ts';
import { MouseArea } from '../../terminal/mouse.tsx';
import { formatLocalTime } from '../../util/text.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';

/** On a server, a recording also says who played. */
export type ListedRecording = RecordingSummary & { readonly players?: readonly string[] };

interface Column {
  readonly title: string;
  /** Left out for the column that takes what room is left. */
  readonly width?: number;
  readonly align?: 'right';
  /** The narrowest table that has this column. */
  readonly minTableWidth?: number;
  /** Whether it is coloured by how the game went. */
  readonly showsResult?: boolean;
  text(recording: ListedRecording): string;
}

const MAP: Column = { title: 'Map', text: ({ map }) => map };
const PLAYERS: Column = {
  title: 'Players',
  text: ({ players = [], map }) => `${players.join(', ')} · ${map}`,
};

const PARTY: Column = {
  title: 'Players',
  width: 20,
  minTableWidth: 116,
  text: ({ party }) => party.join(', '),
};

const COLUMNS: readonly Column[] = [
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
  {
    title: 'Outcome',
    width: 11,
    showsResult: true,
    text: ({ result, assisted }) => result + (assisted ? '*' : ''),
  },
  { title: 'Turns', width: 5, align: 'right', text: ({ turns }) => String(turns) },
  { title: 'Gold', width: 4, align: 'right', text: ({ gold }) => (gold > 0 ? String(gold) : '—') },
];

interface Props {
  readonly recordings: readonly ListedRecording[];
  readonly selected: RecordingSummary | undefined;
  readonly width: number;
  onPoint(recording: RecordingSummary): void;
  onClick(recording: RecordingSummary): void;
}

/** A heading, and a row for each recording, with as many columns as the width allows. */
export function RecordingsTable({ recordings, selected, width, onPoint, onClick }: Props): ReactElement {
  const theme = useTheme();
  const gap = width >= 76 ? '  ' : ' ';
  const namesPlayers = recordings.some(({ players }) => players);
  const columns = COLUMNS.filter(({ minTableWidth = 0 }) => width >= minTableWidth)
    .filter((column) => !(column === PARTY && namesPlayers))
    .map((column) => (column === MAP && namesPlayers ? PLAYERS : column));
  const spareWidth = width - 1 - sumBy(columns, (column) => (column.width ?? 0) + gap.length);
  const resultColours = {
    won: theme.good,
    lost: theme.danger,
    unfinished: theme.text,
    unreadable: theme.dim,
  };

  const cells = (textOf: (column: Column) => string, resultColour?: string): ReactElement[] =>
    columns.map((column) => (
      <Text key={column.title} color={column.showsResult ? resultColour : undefined}>
        <Cell width={column.width ?? spareWidth} align={column.align}>
          {textOf(column)}
        </Cell>
        {gap}
      </Text>
    ));

  return (
    <>
      <Text color={theme.dim} wrap="truncate">
        {' '}
        {cells(({ title }) => title)}
      </Text>
      {recordings.map((recording) => {
        const isSelected = recording === selected;
        return (
          <MouseArea key={recording.id} onPoint={() => onPoint(recording)} onClick={() => onClick(recording)}>
            <Text
              bold={isSelected}
              inverse={isSelected}
              color={isSelected ? theme.accent : theme.text}
              wrap="truncate"
            >
              {' '}
              {cells(({ text }) => text(recording), isSelected ? undefined : resultColours[recording.result])}
            </Text>
          </MouseArea>
        );
      })}
    </>
  );
}
