import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import { useTheme } from '../theme.ts';
import { Dialog } from './dialog.tsx';
import type { KeyHint } from './hints.tsx';
import { MenuList } from './menu.tsx';
import { type MenuItem, useMenu } from './use-menu.ts';

const WIDTH = 40;

/** A menu such as Settings, with a sentence on the row that is selected. */
export function MenuDialog({
  title,
  items,
  onClose,
}: {
  title: string;
  items: readonly MenuItem[];
  onClose(): void;
}): ReactElement {
  const { rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const menu = useMenu(items);
  useKeys((key) => (keymap.means(key, 'back') ? onClose() : menu.press(key)));

  const hints: KeyHint[] = [
    items[menu.selected]?.change
      ? [keymap.label('left', 'right'), 'change']
      : [keymap.label('confirm'), 'ok'],
    [keymap.label('back'), 'back'],
    [keymap.label('up', 'down'), 'choose'],
  ];
  return (
    <Dialog title={title} width={WIDTH} hints={hints}>
      <Box flexDirection="column" marginTop={rows >= 16 ? 1 : 0} rowGap={1}>
        <MenuList items={items} menu={menu} width={WIDTH - 4} />
        <Box height={2} marginX={1}>
          <Text color={theme.dim}>{items[menu.selected]?.about}</Text>
        </Box>
      </Box>
    </Dialog>
  );
}
