import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { TableSummary } from '../../../lobby/tables.ts';
import { freeSeats, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { MouseArea } from '../../../terminal/mouse.tsx';
import { widthOf } from '../../../terminal/render/glyphs.ts';
import { Cell } from '../../components/cell.tsx';
import { useScrollWindow } from '../../components/use-scroll-window.ts';
import { useTheme } from '../../theme.ts';

const STATE_WIDTH = 10;
const WIDEST_NAME = 16;
/** The pointer, the gaps between the columns, and the margin. */
const TRIM = 7;

function stateOf(table: TableSummary): { text: string; tone: 'accent' | 'good' | 'dim' } {
  const free = freeSeats(table, 'explorer');
  if (ownSeat(table)) return { text: 'your seat', tone: 'accent' };
  if (free > 0) return { text: `needs ${free}`, tone: 'good' };
  const isLive = table.seats.some(({ presence }) => presence === 'here');
  return { text: isLive ? `turn ${table.turns + 1}` : 'all away', tone: 'dim' };
}

export const playersAt = ({ seats }: TableSummary): string =>
  seats
    .filter(isSeated)
    .map(({ name }) => name)
    .join(', ');

interface Props {
  readonly tables: readonly TableSummary[];
  /** Undefined while the list has not the focus. */
  readonly selected: TableSummary | undefined;
  readonly width: number;
  readonly height: number;
  onPoint(table: TableSummary): void;
  onClick(table: TableSummary): void;
}

/** A row for each table: its name, its game, who is there, and how it stands. */
export function TablesList({ tables, selected, width, height, onPoint, onClick }: Props): ReactElement {
  const theme = useTheme();
  const first = useScrollWindow(selected ? tables.indexOf(selected) : 0, tables.length, height);
  const shown = tables.slice(first, first + height);
  const spare = Math.floor(width / 36);
  const nameWidth = Math.min(WIDEST_NAME, Math.max(...shown.map(({ name }) => widthOf(name)))) + spare;
  const gameWidth = Math.max(...shown.map(({ game }) => game.id.length)) + spare;
  const playersWidth = Math.max(0, width - TRIM - nameWidth - gameWidth - STATE_WIDTH);
  return (
    <Box flexDirection="column">
      {shown.map((table) => {
        const isLit = table === selected;
        const colour = (usual: string): string => (isLit ? theme.accent : usual);
        const { text, tone } = stateOf(table);
        return (
          <MouseArea key={table.name} onPoint={() => onPoint(table)} onClick={() => onClick(table)}>
            <Text wrap="truncate" bold={isLit} inverse={isLit} color={colour(theme.text)}>
              {isLit ? ' ▸ ' : '   '}
              <Cell width={nameWidth} color={colour(theme.strong)}>
                {table.name}
              </Cell>{' '}
              <Cell width={gameWidth} color={colour(theme.dim)}>
                {table.game.id}
              </Cell>{' '}
              <Cell width={playersWidth}>{playersAt(table)}</Cell>{' '}
              <Cell width={STATE_WIDTH} align="right" color={colour(theme[tone])}>
                {text}
              </Cell>{' '}
            </Text>
          </MouseArea>
        );
      })}
    </Box>
  );
}
