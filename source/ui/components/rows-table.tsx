// A table whose rows are chosen with the keys or the mouse, as the scores and the recordings are.

import { Text } from 'ink';
import type { ReactElement } from 'react';
import { MouseArea } from '../../terminal/mouse.tsx';
import type { Column } from '../../util/columns.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';

interface SizedColumn<Row> extends Column<Row> {
  readonly width: number;
  /** The colour of its cell in a row that is not selected. Left out, it is that of plain text. */
  colour?(row: Row): string | undefined;
}

/** The rows of a list that are in view, and what the mouse does to them. */
export interface ShownRows<Row> {
  readonly rows: readonly Row[];
  readonly selected: Row | undefined;
  onPoint(row: Row): void;
  onClick(row: Row): void;
  onWheel(by: 1 | -1): void;
}

interface Props<Row> extends ShownRows<Row> {
  readonly columns: readonly SizedColumn<Row>[];
  readonly gap: number;
}

export function RowsTable<Row>({ columns, gap, rows, selected, ...mouse }: Props<Row>): ReactElement {
  const theme = useTheme();
  const cells = (row?: Row): ReactElement[] =>
    columns.map(({ title, width, align, text, colour }) => (
      <Text key={title} color={row && row !== selected ? colour?.(row) : undefined}>
        <Cell width={width} align={align}>
          {row ? text(row) : title}
        </Cell>
        {' '.repeat(gap)}
      </Text>
    ));
  return (
    <MouseArea flexDirection="column" onWheel={mouse.onWheel}>
      <Text color={theme.dim} wrap="truncate">
        {' '}
        {cells()}
      </Text>
      {rows.map((row, index) => {
        const isLit = row === selected;
        return (
          <MouseArea key={index} onPoint={() => mouse.onPoint(row)} onClick={() => mouse.onClick(row)}>
            <Text bold={isLit} inverse={isLit} color={isLit ? theme.accent : theme.text} wrap="truncate">
              {' '}
              {cells(row)}
            </Text>
          </MouseArea>
        );
      })}
    </MouseArea>
  );
}
