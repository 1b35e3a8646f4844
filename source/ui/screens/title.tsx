import { Box, Spacer, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { DOOM, paintBanner, paintWord } from '../art/lettering.ts';
import { Help } from '../components/help.tsx';
import { type Hint, Hints } from '../components/hints.tsx';
import { MenuList } from '../components/menu.tsx';
import { Modal } from '../components/modal.tsx';
import { SettingsDialog } from '../components/settings-dialog.tsx';
import { type MenuItem, useMenu } from '../components/use-menu.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import type { Navigation } from '../navigation.ts';
import { useTheme } from '../theme.ts';

const MENU_WIDTH = 32;
/** The rows of "DUNGEON OF" and of "DOOM", at their smaller size. */
const LOGO_ROWS = { top: 3, bottom: 7 };

function Logo({ scale }: { scale: number }): ReactElement {
  const { palette } = useTheme();
  const [, , litStone] = palette.wall;
  const stone = [palette.strong.fg ?? litStone, litStone, litStone] as const;
  return (
    <>
      <Canvas
        height={LOGO_ROWS.top * scale}
        paint={(area) => paintWord(area, palette, 'DUNGEON OF', stone, scale)}
      />
      <Canvas
        height={LOGO_ROWS.bottom * scale}
        paint={(area) => paintBanner(area, palette, DOOM, palette.fire, scale)}
      />
    </>
  );
}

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
  const logoRows = showsArt ? (LOGO_ROWS.top + LOGO_ROWS.bottom) * scale : 1;
  const listRows = Math.min(items.length, rows - logoRows - 3);
  const spareRows = rows - logoRows - listRows - 3;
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
            <Text bold color={theme.accent}>
              DUNGEON OF <Text color={theme.danger}>DOOM</Text>
            </Text>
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

export function TitleScreen({ lobby, go, settingsItems }: Navigation): ReactElement {
  const { close } = useScreen();
  const [open, setOpen] = useState<'help' | 'settings'>();
  const [unfinished] = useState(() => lobby.unfinished());
  const today = new Date().toISOString().slice(0, 10);

  const games = lobby.games.map(
    (game): MenuItem => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go({ screen: 'setup', game }),
    }),
  );
  const dailies = lobby.games
    .filter(({ maps }) => maps.daily)
    .map(
      (game): MenuItem => ({
        label: game.maps.nameOf(game.maps.daily),
        detail: today,
        about: 'The same for everyone, all day.',
        choose: () =>
          go(() => ({
            screen: 'play',
            live: lobby.start({ game, world: game.maps.daily, warnings: [] }, {}, today),
          })),
      }),
    );
  const items: MenuItem[] = [
    ...games,
    ...dailies,
    {
      label: 'Recordings',
      about: 'Watch a game, or step into it.',
      choose: () => go({ screen: 'recordings' }),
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
    help: <Help games={lobby.games} onClose={dismiss} />,
    settings: <SettingsDialog items={settingsItems} onClose={dismiss} />,
  };
  return (
    <Modal dialog={open && dialogs[open]}>
      <MainMenu items={items} onHelp={() => setOpen('help')} />
    </Modal>
  );
}
