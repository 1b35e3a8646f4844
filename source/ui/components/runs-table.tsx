import { sum } from 'es-toolkit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scoring } from '../../engine/scoring.ts';
import { SCORE_COLUMNS, type ScoreRow } from '../../scores/scoreboard.ts';
import { MouseArea } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';

interface Props {
  readonly rows: readonly ScoreRow[];
  readonly scoring: Scoring<unknown>;
  readonly selected: ScoreRow | undefined;
  readonly width: number;
  onPoint(row: ScoreRow): void;
  onClick(row: ScoreRow): void;
}

const GAPS = { least: 1, most: 6 };

/** A heading, and a row for each run. */
export function RunsTable({ rows, scoring, selected, width, onPoint, onClick }: Props): ReactElement {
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
