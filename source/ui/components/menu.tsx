import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import { scrollOffset } from '../fitting.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';
import { type MenuItem, useMenu } from './use-menu.ts';

interface RowProps {
  readonly item: MenuItem;
  readonly width: number;
  readonly isSelected: boolean;
  readonly isFocused: boolean;
}

/** The columns that a row spends on its pointer and its margins. */
const TRIM = 4;

function MenuRow({
  item: { label, detail = '', change },
  width,
  isSelected,
  isFocused,
}: RowProps): ReactElement {
  const theme = useTheme();
  const isLit = isSelected && isFocused;
  const setting = isLit ? `◂ ${detail} ▸` : `${detail}  `;
  const value = change ? setting : detail;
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
  readonly selected: number;
  readonly width: number;
  readonly height?: number;
  /** A list without the focus still marks its choice, but quietly. */
  readonly isFocused?: boolean;
}

/** A menu's rows, scrolled so that the selected one shows. */
export function MenuList({
  items,
  selected,
  width,
  height = items.length,
  isFocused = true,
}: ListProps): ReactElement {
  const first = scrollOffset(selected, items.length, height);
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {items.slice(first, first + height).map((item, row) => (
        <MenuRow
          key={row}
          item={item}
          width={width}
          isSelected={first + row === selected}
          isFocused={isFocused}
        />
      ))}
    </Box>
  );
}

interface MenuProps {
  readonly items: readonly MenuItem[];
  readonly width: number;
  onEscape(): void;
}

/** A list that takes the keys itself. */
export function Menu({ items, width, onEscape }: MenuProps): ReactElement {
  const menu = useMenu(items);
  useKeys((key) => (key.name === 'escape' ? onEscape() : menu.press(key)));
  return <MenuList items={items} selected={menu.selected} width={width} />;
}
