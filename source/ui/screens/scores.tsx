import { clamp, sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Scoring } from '../../engine/scoring.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import { dayOf } from '../../scores/daily.ts';
import type { ScoredGame } from '../../scores/run.ts';
import {
  SCORE_COLUMNS,
  type ScoreRow,
  type ScoreTable,
  scoreboardOf,
  totalsOf,
} from '../../scores/scoreboard.ts';
import { MouseArea } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { Cell } from '../components/cell.tsx';
import { Hints, type KeyHint } from '../components/hints.tsx';
import { Panel } from '../components/panel.tsx';
import { Tabs } from '../components/tabs.tsx';
import { useScrollWindow } from '../components/use-scroll-window.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import { useNavigation } from '../shell.tsx';
import { useTheme } from '../theme.ts';
import { useNow } from '../use-now.ts';
import type { WatchRecording } from './replay.tsx';

interface RunsTableProps {
  readonly rows: readonly ScoreRow[];
  readonly scoring: Scoring<unknown>;
  readonly selected: ScoreRow | undefined;
  readonly width: number;
  onPoint(row: ScoreRow): void;
  onClick(row: ScoreRow): void;
}

const GAPS = { least: 1, most: 6 };

/** A heading, and a row for each run. */
function RunsTable({ rows, scoring, selected, width, onPoint, onClick }: RunsTableProps): ReactElement {
  const theme = useTheme();
  const widths = SCORE_COLUMNS.map(({ title, text }) =>
    Math.max(title.length, ...rows.map((row) => widthOf(text(row, scoring)))),
  );
  const spare = Math.floor((width - 1 - sum(widths)) / widths.length);
  const gap = ' '.repeat(Math.max(GAPS.least, Math.min(GAPS.most, spare)));
  const cells = (row?: ScoreRow): ReactElement[] =>
    SCORE_COLUMNS.map(({ title, align, text }, column) => (
      <Text key={title}>
        <Cell width={widths[column] ?? 0} align={align}>
          {row ? text(row, scoring) : title}
        </Cell>
        {gap}
      </Text>
    ));

  function colourOf(row: ScoreRow): string {
    if (row === selected) return theme.accent;
    return row.run.result === 'won' ? theme.good : theme.text;
  }

  return (
    <>
      <Text color={theme.dim} wrap="truncate">
        {' '}
        {cells()}
      </Text>
      {rows.map((row) => (
        <MouseArea key={row.run.id} onPoint={() => onPoint(row)} onClick={() => onClick(row)}>
          <Text bold={row === selected} inverse={row === selected} color={colourOf(row)} wrap="truncate">
            {' '}
            {cells(row)}
          </Text>
        </MouseArea>
      ))}
    </>
  );
}

/** The tables that are shown even when empty, with what they say then. */
const INVITATIONS: Partial<Record<ScoreTable['id'], string>> = {
  best: 'Finish a run with no undo, hint or autopilot, and it will be here.',
  byCategory: 'Your best run of each kind will be here.',
  daily: 'One dungeon a day, the same for everyone. Your first try counts.',
};
/** The border, the tabs, the table's heading and the hints. */
const TRIM_ROWS = 5;

interface Props {
  readonly lobby: Pick<Lobby, 'runs'>;
  readonly game: ScoredGame;
  /** The row to begin at. */
  readonly from?: { readonly table: number; readonly row: number };
  readonly watch: WatchRecording;
}

/** The player's runs, table by table. Any of them can be watched. */
export function ScoresScreen(props: Props): ReactElement {
  const { lobby, game, from = { table: 0, row: 0 } } = props;
  const { go, goHome } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const [runs] = useState(() => lobby.runs(game));
  const today = dayOf(useNow());
  const board = useMemo(() => scoreboardOf(runs, game.scoring, today), [runs, game, today]);
  const [place, setPlace] = useState(from);
  const tables = board.tables.filter(({ id, rows: listed }) => listed.length > 0 || id in INVITATIONS);
  const tableIndex = Math.min(place.table, tables.length - 1);
  const table = itemAt(tables, tableIndex);
  const selected = table.rows[place.row];

  const spacing = rows >= 20 ? 1 : 0;
  const share = table.id === 'daily' && spacing ? board.share : [];
  const pageRows = rows - TRIM_ROWS - 2 * spacing - (share.length > 0 ? share.length + 1 : 0);
  const first = useScrollWindow(place.row, table.rows.length, pageRows);

  const show = (index: number): void => setPlace({ table: (index + tables.length) % tables.length, row: 0 });
  const select = (row: number): void =>
    setPlace({ ...place, row: Math.max(0, clamp(row, 0, table.rows.length - 1)) });
  const watch = ({ run }: ScoreRow): void =>
    go(() => props.watch(run.id, <ScoresScreen {...props} from={place} />));
  useActions({
    up: () => select(place.row - 1),
    down: () => select(place.row + 1),
    pageUp: () => select(place.row - pageRows),
    pageDown: () => select(place.row + pageRows),
    first: () => select(0),
    last: () => select(table.rows.length),
    left: () => show(tableIndex - 1),
    right: () => show(tableIndex + 1),
    next: () => show(tableIndex + 1),
    confirm: selected && (() => watch(selected)),
    back: goHome,
    leave: goHome,
  });
  const hints: KeyHint[] = [
    [selected ? keymap.label('confirm') : '', 'watch'],
    [keymap.label('left', 'right'), 'other tables'],
    [keymap.label('back'), 'back'],
    [selected ? keymap.label('up', 'down') : '', 'choose'],
  ];

  return (
    <>
      <Panel
        title={`Scores, edition ${board.edition}`}
        aside={columns >= 64 && <Text color={theme.text}>{totalsOf(board).join(' · ')}</Text>}
        footer={<Text color={theme.accent}>Next goal: {board.goal}</Text>}
        flexGrow={1}
        inset={0}
      >
        <Box marginX={1} marginY={spacing} flexShrink={0}>
          <Tabs
            labels={tables.map(({ title }) => title)}
            selected={tableIndex}
            width={columns - 4}
            onSelect={show}
          />
        </Box>
        {share.length > 0 && (
          <Box marginX={1} marginBottom={1} flexShrink={0}>
            <Text color={theme.strong}>{share.join('\n')}</Text>
          </Box>
        )}
        {table.rows.length > 0 ? (
          <MouseArea flexDirection="column" onWheel={(by) => select(place.row + by)}>
            <RunsTable
              rows={table.rows.slice(first, first + pageRows)}
              scoring={game.scoring}
              selected={selected}
              width={columns - 2}
              onPoint={(row) => select(table.rows.indexOf(row))}
              onClick={watch}
            />
          </MouseArea>
        ) : (
          <Box marginX={1}>
            <Text color={theme.text}>{INVITATIONS[table.id]}</Text>
          </Box>
        )}
      </Panel>
      <Hints hints={hints} />
    </>
  );
}
