import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { DOOM, paintBanner, paintWord } from '../art/lettering.ts';
import { Help } from '../components/help.tsx';
import { Hints } from '../components/hints.tsx';
import { type MenuItem, MenuList, useMenu } from '../components/menu.tsx';
import { Modal } from '../components/modal.tsx';
import { Rows } from '../components/rows.tsx';
import type { Navigation } from '../navigation.ts';
import { useTheme } from '../theme.ts';

const MENU_WIDTH = 32;

function Hall({ items }: { items: readonly MenuItem[] }): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const menu = useMenu(items);
  useKeys(menu.press);

  const scale = columns >= 130 && rows >= 40 ? 2 : 1;
  const grand = columns >= 64 && rows >= 23;
  const logoRows = grand ? 10 * scale : 1;
  const listRows = Math.min(items.length, rows - logoRows - 3);
  const top = Math.max(0, Math.round((rows - logoRows - listRows - 3) / 2.2));
  return (
    <Canvas
      flexGrow={1}
      flexDirection="column"
      paddingTop={top}
      paint={(area) => grand && paintBackdrop(area, top + logoRows - 1, theme)}
    >
      {grand ? (
        <>
          <Canvas
            height={3 * scale}
            paint={(area) =>
              paintWord(
                area,
                theme,
                'DUNGEON OF',
                [theme.strong.fg ?? theme.wall[2], theme.wall[2], theme.wall[2]],
                scale,
              )
            }
          />
          <Canvas height={7 * scale} paint={(area) => paintBanner(area, theme, DOOM, theme.fire, scale)} />
        </>
      ) : (
        <Rows
          align="center"
          rows={[
            [
              ['DUNGEON OF ', theme.accent],
              ['DOOM', theme.danger],
            ],
          ]}
        />
      )}
      <Box justifyContent="center" marginTop={grand ? 0 : 1}>
        <MenuList items={items} index={menu.index} width={MENU_WIDTH} height={listRows} />
      </Box>
      <Rows
        align="center"
        marginTop={rows - top - logoRows - listRows > 3 ? 1 : 0}
        rows={[[[items[menu.index]?.about ?? '', theme.dim]]]}
      />
      <Box flexGrow={1} />
      <Hints
        align="center"
        hints={[
          ['↑↓', 'choose'],
          ['enter', 'go'],
          ['ctrl-c', 'close'],
        ]}
      />
    </Canvas>
  );
}

export function TitleScreen({ lobby, go, themeItem }: Navigation): ReactElement {
  const { close } = useScreen();
  const [helping, setHelping] = useState(false);
  const [unfinished] = useState(() => lobby.unfinished());
  useKeys(({ text }) => text === '?' && !helping && setHelping(true));
  const today = new Date().toISOString().slice(0, 10);

  const items: MenuItem[] = [
    ...lobby.games.map((game) => ({
      label: game.manual.title,
      about: game.manual.tagline,
      choose: () => go({ screen: 'setup', game }),
    })),
    ...lobby.games.flatMap((game) => {
      if (!game.maps.daily) return [];
      const map = { game, world: game.maps.daily, warnings: [] };
      const choose = (): void => go(() => ({ screen: 'play', live: lobby.start(map, {}, today) }));
      return {
        label: game.maps.nameOf(game.maps.daily),
        detail: today,
        about: 'The same for everyone, all day.',
        choose,
      };
    }),
    {
      label: 'Recordings',
      about: 'Watch a game, or step into it.',
      choose: () => go({ screen: 'recordings' }),
    },
    themeItem,
    { label: 'Help', about: 'Goals, commands and keys.', choose: () => setHelping(true) },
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

  return (
    <Modal by={helping && <Help games={lobby.games} onClose={() => setHelping(false)} />}>
      <Hall items={items} />
    </Modal>
  );
}
