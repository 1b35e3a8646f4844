// A whole screen of scores: tabs, each with a table of runs to choose from.

import { clamp, sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Run } from '../../scores/run.ts';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { RowsTable } from '../../ui/components/rows-table.tsx';
import { Tabs } from '../../ui/components/tabs.tsx';
import { listActions, useScrollWindow } from '../../ui/components/use-scroll-window.ts';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import type { Column } from '../../util/columns.ts';
import { itemAt } from '../../util/lists.ts';

export interface RunsColumn<Row> extends Column<Row> {
  /** What becomes of it on a screen that is too narrow. */
  readonly ifNarrow?: 'cut' | 'dropped';
}

export interface RunsTab<Row> {
  readonly id: string;
  readonly title: string;
  readonly rows: readonly Row[];
  readonly columns: readonly RunsColumn<Row>[];
  /** For the bottom border. */
  readonly about: string;
  readonly whenEmpty: string | undefined;
  /** Lines to go over the table, if there is room. */
  readonly heading?: readonly string[];
}

/** A row of one of the tables. */
export interface TablesPosition {
  readonly table: number;
  readonly row: number;
}

const GAPS = { least: 2, most: 6 };
const LEAST_CUT_WIDTH = 8;

type SizedColumn<Row> = RunsColumn<Row> & { readonly width: number };

/** Each column is as wide as its text, and the gaps share what is left. */
function layOut<Row>(tab: RunsTab<Row>, width: number): { columns: SizedColumn<Row>[]; gap: number } {
  const spareBeside = (columns: readonly SizedColumn<Row>[]): number =>
    width - sumBy(columns, (each) => each.width);
  const lackBeside = (columns: readonly SizedColumn<Row>[]): number =>
    Math.max(0, columns.length * GAPS.least - spareBeside(columns));
  const all = tab.columns.map((column) => ({
    ...column,
    width: tab.rows.reduce((widest, row) => Math.max(widest, widthOf(column.text(row))), column.title.length),
  }));
  const kept = lackBeside(all) > 0 ? all.filter(({ ifNarrow }) => ifNarrow !== 'dropped') : all;
  const columns = kept.map((column) =>
    column.ifNarrow === 'cut'
      ? { ...column, width: Math.max(LEAST_CUT_WIDTH, column.width - lackBeside(kept)) }
      : column,
  );
  return { columns, gap: clamp(Math.floor(spareBeside(columns) / columns.length), 1, GAPS.most) };
}

/** The border, the tabs, the table's heading and the hints. */
const TRIM_ROWS = 5;

interface Props<Row> {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly tabs: readonly RunsTab<Row>[];
  /** The row to begin at. */
  readonly from: TablesPosition | undefined;
  isYours?(row: Row): boolean;
  /** What takes the place of the tab's `about` while this row is selected. */
  noteOn?(row: Row, tab: RunsTab<Row>): string | undefined;
  /** What Enter or a click does. */
  actionFor(row: Row, tab: RunsTab<Row>, place: TablesPosition): { label: string; run(): void } | undefined;
  /** Another screen of scores, which Tab goes to. */
  readonly other: { label: string; show(place: TablesPosition): void } | undefined;
  onBack(): void;
}

export function RunTables<Row extends { readonly run: Run }>(props: Props<Row>): ReactElement {
  const {
    title,
    aside,
    tabs,
    from = { table: 0, row: 0 },
    isYours,
    noteOn,
    actionFor,
    other,
    onBack,
  } = props;
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [place, setPlace] = useState(from);
  const tabIndex = Math.min(place.table, tabs.length - 1);
  const tab = itemAt(tabs, tabIndex);
  const selected = tab.rows[place.row];
  const action = selected && actionFor(selected, tab, place);
  const layout = useMemo(() => layOut(tab, columns - 3), [tab, columns]);

  const spacing = rows >= 20 ? 1 : 0;
  const heading = (spacing && tab.heading) || [];
  const pageRows = rows - TRIM_ROWS - 2 * spacing - (heading.length > 0 ? heading.length + 1 : 0);
  const first = useScrollWindow(place.row, tab.rows.length, pageRows);

  const show = (index: number): void => setPlace({ table: (index + tabs.length) % tabs.length, row: 0 });
  const select = (row: number): void =>
    setPlace({ ...place, row: Math.max(0, clamp(row, 0, tab.rows.length - 1)) });
  useActions({
    ...listActions(place.row, pageRows, select),
    left: () => show(tabIndex - 1),
    right: () => show(tabIndex + 1),
    next: () => (other ? other.show(place) : show(tabIndex + 1)),
    confirm: action?.run,
    back: onBack,
    leave: onBack,
  });
  const hints: KeyHint[] = [
    [action ? ['confirm'] : [], action?.label ?? ''],
    [tabs.length > 1 ? ['left', 'right'] : [], 'other tables'],
    [other ? ['next'] : [], other?.label ?? ''],
    [['back'], 'back'],
    [selected ? ['up', 'down'] : [], 'choose'],
  ];
  const colour = (row: Row): string | undefined => {
    if (isYours?.(row)) return theme.accent;
    return row.run.result === 'won' ? theme.good : undefined;
  };
  const position = tab.rows.length > pageRows && (
    <Text color={theme.dim}>{`${place.row + 1} of ${tab.rows.length}`}</Text>
  );

  return (
    <>
      <Panel
        title={title}
        aside={aside ?? position}
        footer={<Text color={theme.accent}>{(selected && noteOn?.(selected, tab)) ?? tab.about}</Text>}
        flexGrow={1}
        inset={0}
      >
        <Box marginX={1} marginY={spacing} flexShrink={0}>
          <Tabs
            labels={tabs.map((each) => each.title)}
            selected={tabIndex}
            width={columns - 4}
            onSelect={show}
          />
        </Box>
        {heading.length > 0 && (
          <Box marginX={1} marginBottom={1} flexShrink={0}>
            <Text color={theme.strong}>{heading.join('\n')}</Text>
          </Box>
        )}
        {tab.rows.length > 0 ? (
          <RowsTable
            rows={tab.rows.slice(first, first + pageRows)}
            columns={layout.columns.map((column) => ({ ...column, colour }))}
            gap={layout.gap}
            selected={selected}
            onPoint={(row) => select(tab.rows.indexOf(row))}
            onClick={(row) => actionFor(row, tab, { table: tabIndex, row: tab.rows.indexOf(row) })?.run()}
            onWheel={(by) => select(place.row + by)}
          />
        ) : (
          <Box marginX={1}>
            <Text color={theme.text}>{tab.whenEmpty}</Text>
          </Box>
        )}
      </Panel>
      <Hints hints={hints} />
    </>
  );
}
