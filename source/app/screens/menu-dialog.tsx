import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { PREFERENCE_LIST } from '../../engine/preferences.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useIsOnServer } from '../../ui/company.ts';
import { Dialog } from '../../ui/components/dialog.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { MenuList } from '../../ui/components/menu.tsx';
import { usePreferences } from '../../ui/components/page.tsx';
import { cycle, type MenuItem, useFocusedMenu } from '../../ui/components/use-menu.ts';
import { useTheme } from '../../ui/theme.ts';
import { useNavigation } from '../shell.tsx';

const WIDTH = 40;

/** The border and the sentence. A longer menu scrolls. */
const ROWS_BESIDE_ITEMS = 5;

interface Props {
  readonly title: string;
  readonly items: readonly MenuItem[];
  onClose(): void;
}

/** A menu such as Settings, with a sentence on the row that is selected. */
export function MenuDialog({ title, items, onClose }: Props): ReactElement {
  const { rows } = useScreen();
  const theme = useTheme();
  const menu = useFocusedMenu(items, onClose);

  const hints: KeyHint[] = [
    items[menu.selected]?.change ? [['left', 'right'], 'change'] : [['confirm'], 'ok'],
    [['back'], 'back'],
    [['up', 'down'], 'choose'],
  ];
  return (
    <Dialog title={title} width={WIDTH} hints={hints}>
      <Box flexDirection="column" marginTop={rows >= 16 ? 1 : 0} rowGap={1}>
        <MenuList
          items={items}
          menu={menu}
          width={WIDTH - 4}
          height={Math.min(items.length, rows - ROWS_BESIDE_ITEMS)}
        />
        <Box height={2} marginX={1}>
          <Text color={theme.dim}>{items[menu.selected]?.about}</Text>
        </Box>
      </Box>
    </Dialog>
  );
}

export function SettingsDialog({ onClose }: Pick<Props, 'onClose'>): ReactElement {
  const preferences = usePreferences();
  const { changePreferences } = useNavigation();
  const isOnServer = useIsOnServer();
  const { hasMouse } = useScreen();
  const offered = PREFERENCE_LIST.filter(
    ([name, { isForServer }]) => (isOnServer || !isForServer) && (hasMouse || name !== 'mouse'),
  );
  const items = offered.map(([name, { label, values, about }]): MenuItem => {
    const value = preferences[name];
    return {
      label,
      detail: typeof value === 'string' ? value : value ? 'on' : 'off',
      about: typeof about === 'string' ? about : about[String(value)],
      change: (by) => changePreferences({ [name]: cycle(values, value, by) }),
    };
  });
  return <MenuDialog title="Settings" items={items} onClose={onClose} />;
}
