import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useMouse } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';
import { CentredText } from './centred-text.tsx';
import type { MenuItem, MenuState } from './use-menu.ts';
import { useScrollWindow } from './use-scroll-window.ts';

interface RowProps {
  readonly item: MenuItem;
  readonly width: number;
  readonly isSelected: boolean;
  readonly isFocused: boolean;
  /** A list with settings keeps room for their arrows in every row, so that its values line up. */
  readonly isAmongSettings: boolean;
}

/** The columns that a row spends on its pointer and its margins. */
const TRIM = 4;

function MenuRow({ item, width, isSelected, isFocused, isAmongSettings }: RowProps): ReactElement {
  const { label, detail = '', change } = item;
  const theme = useTheme();
  const isLit = isSelected && isFocused;
  const atRest = isAmongSettings && detail ? `${detail}  ` : detail;
  const value = change && isLit ? `◂ ${detail} ▸` : atRest;
  // The label has first call on the room, and the value gets what is left.
  const valueWidth = Math.max(0, Math.min(widthOf(value), width - TRIM - widthOf(label) - 1));
  return (
    <Text wrap="truncate" bold={isSelected} inverse={isLit} color={isSelected ? theme.accent : theme.text}>
      {isSelected ? ' ▸ ' : '   '}
      <Cell width={width - TRIM - valueWidth}>{label}</Cell>
      <Cell width={valueWidth} color={isLit ? theme.accent : theme.dim}>
        {value}
      </Cell>{' '}
    </Text>
  );
}

interface ListProps {
  readonly items: readonly MenuItem[];
  readonly menu: Omit<MenuState, 'press'>;
  readonly width: number;
  readonly height?: number;
  /** A list without the focus still shows its choice, but quietly. */
  readonly isFocused?: boolean;
}

/** A menu's rows, scrolled so that the selected one shows. */
export function MenuList({
  items,
  menu,
  width,
  height = items.length,
  isFocused = true,
}: ListProps): ReactElement {
  const { selected, point, click } = menu;
  const first = useScrollWindow(selected, items.length, height);
  const mouse = useMouse({
    onPoint: ({ y }) => point(first + y),
    onWheel: (by) => point(selected + by),
    onClick({ x, y }) {
      // A setting ends its row as "◂ value ▸ ", and a click on the first of those arrows steps it back.
      const backArrow = width - widthOf(`◂ ${items[first + y]?.detail} ▸ `);
      click(first + y, Math.abs(x - backArrow) <= 1 ? -1 : 1);
    },
  });
  return (
    <Box {...mouse} flexDirection="column" width={width} flexShrink={0}>
      {items.slice(first, first + height).map((item, row) => (
        <MenuRow
          key={row}
          item={item}
          width={width}
          isSelected={first + row === selected}
          isFocused={isFocused}
          isAmongSettings={items.some(({ change }) => change)}
        />
      ))}
    </Box>
  );
}

const NOTE_ROWS = 2;

/** The sentence on a menu's selected item, at a height that does not change with it. */
export function MenuNote({ item, width }: { item: MenuItem | undefined; width: number }): ReactElement {
  return (
    <Box height={NOTE_ROWS}>
      <CentredText color={useTheme().dim} width={width} maxRows={NOTE_ROWS}>
        {item?.about ?? ''}
      </CentredText>
    </Box>
  );
}
