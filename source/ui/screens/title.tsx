import { attempt, partition } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { isScored } from '../../scores/run.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { Help } from '../components/help.tsx';
import { type Hint, Hints } from '../components/hints.tsx';
import { Logo, logoRowsAt, PlainLogo } from '../components/logo.tsx';
import { MenuList } from '../components/menu.tsx';
import { MenuDialog } from '../components/menu-dialog.tsx';
import { Modal } from '../components/modal.tsx';
import { type MenuItem, useMenu } from '../components/use-menu.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import type { Navigation } from '../navigation.ts';
import { onceRead } from '../navigation.ts';
import { useTheme } from '../theme.ts';
import { useNow } from '../use-now.ts';
import { useScanStep } from './reading.tsx';
import { scoredItems } from './title-items.ts';

const MENU_WIDTH = 32;

/** The logo and the menu, in a torchlit doorway if there is room for it. */
function MainMenu({ items, onHelp }: { items: readonly MenuItem[]; onHelp(): void }): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const menu = useMenu(items);
  useKeys(menu.press);
  useActions({ help: onHelp });
  const keymap = useKeymap();
  const hints: Hint[] = [
    [keymap.label('up', 'down'), 'choose'],
    [keymap.label('confirm'), 'go'],
    ['ctrl-c', 'close'],
  ];

  const showsArt = columns >= 64 && rows >= 23;
  const scale = columns >= 130 && rows >= 40 ? 2 : 1;
  const logoRows = showsArt ? logoRowsAt(scale) : 1;
  // Under the list are a row about its selection, and the hints. Plain lettering has a blank row after it.
  const freeRows = rows - logoRows - (showsArt ? 2 : 3);
  const listRows = Math.min(items.length, freeRows);
  const spareRows = freeRows - listRows;
  // A little above the middle looks centred.
  const top = Math.round(spareRows / 2.2);
  return (
    <Canvas
      flexGrow={1}
      flexDirection="column"
      paddingTop={top}
      paint={(area) => showsArt && paintBackdrop(area, top + logoRows - 1, theme.palette)}
    >
      {showsArt && <Logo scale={scale} />}
      <Box flexDirection="column" alignItems="center">
        {!showsArt && (
          <Box marginBottom={1}>
            <PlainLogo />
          </Box>
        )}
        <MenuList items={items} menu={menu} width={MENU_WIDTH} height={listRows} />
        <Box marginTop={spareRows > top ? 1 : 0}>
          <Text color={theme.dim} wrap="truncate">
            {items[menu.selected]?.about}
          </Text>
        </Box>
      </Box>
      <Spacer />
      <Hints centred hints={hints} />
    </Canvas>
  );
}

export function TitleScreen(navigation: Navigation): ReactElement {
  const { lobby, go, settingsItems } = navigation;
  const { close } = useScreen();
  const [open, setOpen] = useState<'help' | 'settings'>();
  // If the recordings cannot be read, the rows that need them say why when they are chosen.
  const [[, scan]] = useState(() => attempt(() => lobby.scan()));
  const [unfinished] = useState(() => (scan ? lobby.unfinished() : undefined));
  const isRead = useScanStep(scan ?? undefined, 1) === undefined;
  const now = useNow();
  // A game that keeps score leads, as the one to come back to.
  const [scoredGames, otherGames] = partition(lobby.games, isScored);
  // Another window may have played, so the runs are read again each minute.
  const runs = useMemo(
    () => scoredGames.map((game) => (isRead && attempt(() => lobby.runs(game))[1]) || undefined),
    [isRead, now],
  );
  const scored = scoredGames.map((game, index) => scoredItems(navigation, game, runs[index], now));

  const items: MenuItem[] = [
    ...scored.flatMap(({ play }) => play),
    ...otherGames.map((game) => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go({ screen: 'setup', game }),
    })),
    ...scored.flatMap(({ records }) => records),
    {
      label: 'Recordings',
      about: 'Watch a game, or step into it.',
      choose: () => go(() => onceRead(lobby, () => ({ screen: 'recordings' }))),
    },
    { label: 'Settings', about: 'Theme, keys, mouse, animations.', choose: () => setOpen('settings') },
    { label: 'Help', about: 'Goals, commands and keys.', choose: () => setOpen('help') },
    { label: 'Quit', about: 'The dungeon will wait.', choose: close },
  ];
  if (unfinished) {
    items.unshift({
      label: 'Continue',
      detail: unfinished.game,
      about: `${unfinished.map.slice(0, 24)}, turn ${unfinished.turns + 1}.`,
      choose: () => go(() => ({ screen: 'play', live: lobby.resume(unfinished.id) })),
    });
  }

  const dismiss = (): void => setOpen(undefined);
  const dialogs = {
    help: <Help games={lobby.games} first={scoredGames[0]} onClose={dismiss} />,
    settings: <MenuDialog title="Settings" items={settingsItems} onClose={dismiss} />,
  };
  return (
    <Modal dialog={open && dialogs[open]}>
      <MainMenu items={items} onHelp={() => setOpen('help')} />
    </Modal>
  );
}
