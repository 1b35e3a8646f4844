import { clamp, sumBy } from 'es-toolkit';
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
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import { Hints, type KeyHint } from '../components/hints.tsx';
import { Panel } from '../components/panel.tsx';
import { RowsTable, type ShownRows } from '../components/rows-table.tsx';
import { Tabs } from '../components/tabs.tsx';
import { listActions, useScrollWindow } from '../components/use-scroll-window.ts';
import { useActions } from '../keymap/use-actions.ts';
import { useNavigation } from '../shell.tsx';
import { useTheme } from '../theme.ts';
import { useNow } from '../use-now.ts';

interface RunsTableProps extends ShownRows<ScoreRow> {
  readonly scoring: Scoring<unknown>;
  readonly width: number;
}

const GAPS = { least: 1, most: 6 };

/** Each column is as wide as its text, and the gaps share what is left. */
function RunsTable({ scoring, width, ...shown }: RunsTableProps): ReactElement {
  const theme = useTheme();
  const columns = SCORE_COLUMNS.map((column) => {
    const text = (row: ScoreRow): string => column.text(row, scoring);
    return {
      ...column,
      text,
      width: Math.max(column.title.length, ...shown.rows.map((row) => widthOf(text(row)))),
      colour: ({ run }: ScoreRow) => (run.result === 'won' ? theme.good : undefined),
    };
  });
  const spare = Math.floor((width - 1 - sumBy(columns, (column) => column.width)) / columns.length);
  return <RowsTable {...shown} columns={columns} gap={clamp(spare, GAPS.least, GAPS.most)} />;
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
}

/** The player's runs, table by table. Any of them can be watched. */
export function ScoresScreen({ lobby, game, from = { table: 0, row: 0 } }: Props): ReactElement {
  const { goHome, watch } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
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
  const open = ({ run }: ScoreRow): void =>
    watch(run.id, <ScoresScreen lobby={lobby} game={game} from={place} />);
  useActions({
    ...listActions(place.row, pageRows, select),
    left: () => show(tableIndex - 1),
    right: () => show(tableIndex + 1),
    next: () => show(tableIndex + 1),
    confirm: selected && (() => open(selected)),
    back: goHome,
    leave: goHome,
  });
  const hints: KeyHint[] = [
    [selected ? ['confirm'] : [], 'watch'],
    [['left', 'right'], 'other tables'],
    [['back'], 'back'],
    [selected ? ['up', 'down'] : [], 'choose'],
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
          <RunsTable
            rows={table.rows.slice(first, first + pageRows)}
            scoring={game.scoring}
            selected={selected}
            width={columns - 2}
            onPoint={(row) => select(table.rows.indexOf(row))}
            onClick={open}
            onWheel={(by) => select(place.row + by)}
          />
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
