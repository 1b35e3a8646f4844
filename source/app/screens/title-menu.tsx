// The title screen's layout: the logo, a card for each game, and rows of buttons. A small screen has a list instead.

import { Box, Spacer, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/game.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea } from '../../terminal/mouse.tsx';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { paintWall } from '../../ui/art/backdrop.ts';
import { CentredText } from '../../ui/components/centred-text.tsx';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { MenuList } from '../../ui/components/menu.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { cycle, type MenuItem, type MenuState, useMenu } from '../../ui/components/use-menu.ts';
import type { MoveAction } from '../../ui/keymap/actions.ts';
import { type ActionHandlers, runAction, useKeymap } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { itemAt } from '../../util/lists.ts';
import { COVER_SIZES, paintCover } from './covers.ts';
import { Logo, logoFor, PlainLogo, torchOffset } from './logo.tsx';

export interface TitleItem extends MenuItem {
  /** A game's `card` starts it, `continue` is at that card's foot, and its `extra`s share a row under the cards. */
  readonly place: 'card' | 'continue' | 'extra' | 'common';
  /** Left out of the common items. */
  readonly game?: Game;
}

type CoverSize = (typeof COVER_SIZES)[keyof typeof COVER_SIZES];

const BORDER = 2;
const TAGLINE_ROWS = 2;
/** The two rows of buttons, the sentence on what is selected, and the hints. */
const ROWS_UNDER_CARDS = 4;
const MOST_LIST_WIDTH = 32;

const cardRows = ({ height }: CoverSize): number => height + TAGLINE_ROWS + BORDER;

/** Left and right go round a row. Up and down go between rows, and keep to one game where they can. */
function neighbourOf(items: readonly TitleItem[], from: TitleItem, move: MoveAction): TitleItem {
  const at = (place: TitleItem['place']): TitleItem[] => items.filter((item) => item.place === place);
  const ownIn = (row: readonly TitleItem[]): TitleItem | undefined =>
    row.find(({ game }) => game === from.game);
  if (move === 'left' || move === 'right') {
    const row = at(from.place === 'continue' ? 'card' : from.place);
    return cycle(row, row.includes(from) ? from : ownIn(row), move === 'left' ? -1 : 1);
  }
  const ownContinue = at('continue').filter(({ game }) => game === from.game);
  const rows = [at('card'), ownContinue, at('extra'), at('common')].filter((row) => row.length > 0);
  const next = cycle(
    rows,
    rows.find((row) => row.includes(from)),
    move === 'up' ? -1 : 1,
  );
  return ownIn(next) ?? next[0] ?? from;
}

interface MenuProps {
  readonly items: readonly TitleItem[];
  readonly menu: MenuState;
}

function Button({ item, items, menu }: MenuProps & { readonly item: TitleItem }): ReactElement {
  const theme = useTheme();
  const index = items.indexOf(item);
  const isSelected = index === menu.selected;
  const detail = item.place === 'extra' && item.detail;
  return (
    <MouseArea
      onPoint={() => menu.point(index)}
      onClick={() => menu.click(index)}
      onWheel={(by) => menu.point(menu.selected + by)}
    >
      <Text bold={isSelected} inverse={isSelected} color={isSelected ? theme.accent : theme.text}>
        {/* The extras are many, and must fit 80 columns. */}
        {(isSelected ? ' ▸ ' : '   ').slice(item.place === 'extra' ? 1 : 0)}
        {item.label}
        {detail && <Text color={isSelected ? theme.accent : theme.dim}> {detail}</Text>}{' '}
      </Text>
    </MouseArea>
  );
}

/** A game's picture, over its line. */
function GameCover({ game, size }: { game: Game; size: CoverSize }): ReactElement {
  const { hasImages } = useScreen();
  const theme = useTheme();
  return (
    <Box flexDirection="column" alignItems="center" width={size.width} flexShrink={0}>
      <Canvas
        {...size}
        flexShrink={0}
        paint={(area) => paintCover(area, game.cover, theme.palette, hasImages)}
      />
      <CentredText color={theme.text} width={COVER_SIZES.small.width} maxRows={TAGLINE_ROWS}>
        {game.manual.tagline}
      </CentredText>
    </Box>
  );
}

function Card({ item, size, items, menu }: MenuProps & { item: TitleItem; size: CoverSize }): ReactElement {
  const theme = useTheme();
  const { game, label, detail } = item;
  const index = items.indexOf(item);
  const isLit = items[menu.selected]?.game === game;
  const resume = items.find((each) => each.place === 'continue' && each.game === game);
  return (
    <Box flexDirection="column" backgroundColor={theme.page}>
      <MouseArea onPoint={() => menu.point(index)} onClick={() => menu.click(index)}>
        <Panel
          title={index === menu.selected ? `▸ ${label}` : label}
          footer={!resume && detail && <Text color={theme.dim}>{detail}</Text>}
          width={size.width + BORDER}
          height={cardRows(size)}
          inset={0}
          borderColor={isLit ? theme.accent : theme.border}
        >
          {game && <GameCover game={game} size={size} />}
        </Panel>
      </MouseArea>
      {resume && (
        <Box marginTop={-1} justifyContent="center">
          <Button item={resume} items={items} menu={menu} />
        </Box>
      )}
    </Box>
  );
}

function Cards({ size, gap, ...props }: MenuProps & { size: CoverSize; gap: number }): ReactElement {
  const theme = useTheme();
  const at = (place: TitleItem['place']): TitleItem[] => props.items.filter((item) => item.place === place);
  const buttons = (place: TitleItem['place']): ReactElement[] =>
    at(place).map((item, index) => <Button key={index} item={item} {...props} />);
  return (
    <>
      <Box marginBottom={gap}>
        {at('card').map((item) => (
          <Card key={item.label} item={item} size={size} {...props} />
        ))}
      </Box>
      <Box height={1}>
        <Text color={theme.dim}>{at('extra')[0]?.game?.manual.title.concat(':')}</Text>
        {buttons('extra')}
      </Box>
      <Box height={1}>{buttons('common')}</Box>
    </>
  );
}

/** Every item in one list, beside the picture of the game that is selected. */
function List({ items, menu, height }: MenuProps & { height: number }): ReactElement {
  const { columns } = useScreen();
  const size = COVER_SIZES.small;
  const game = items[menu.selected]?.game;
  const width = Math.min(MOST_LIST_WIDTH, columns - size.width - 2);
  const rows = items.map(({ label, detail, place, ...item }) => ({
    ...item,
    label: place === 'extra' || place === 'continue' ? `  ${label}` : label,
    detail: width < MOST_LIST_WIDTH ? undefined : detail,
  }));
  return (
    <Box height={height} columnGap={1}>
      <MenuList items={rows} menu={menu} width={width} height={height} />
      <Box width={size.width}>{game && <GameCover game={game} size={size} />}</Box>
    </Box>
  );
}

interface Props {
  readonly items: readonly TitleItem[];
  /** The item that is selected at first. */
  readonly start: number;
  /** What the title's own keys do. */
  readonly actions: Pick<ActionHandlers, 'help' | 'daily'>;
}

export function TitleMenu({ items, start, actions }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const { showsArt, scale, logoRows } = logoFor(columns, rows);
  const cardCount = items.filter(({ place }) => place === 'card').length;
  const size = [COVER_SIZES.large, COVER_SIZES.small].find(
    (each) =>
      cardCount * (each.width + BORDER) <= columns && logoRows + cardRows(each) + ROWS_UNDER_CARDS <= rows,
  );
  const menu = useMenu(items, {
    start,
    ...(size && {
      neighbourOf: (index, move) => items.indexOf(neighbourOf(items, itemAt(items, index), move)),
    }),
  });
  useKeys((key) => runAction(keymap, actions, key) || menu.press(key));
  const hints: KeyHint[] = [
    [size ? ['left', 'up', 'down', 'right'] : ['up', 'down'], 'choose'],
    [['confirm'], 'go'],
    ...(actions.daily ? [[['daily'], 'daily'] as const] : []),
    ['ctrl-c', 'close'],
  ];

  // Under a list are the sentence and the hints. The logo has a blank row over it, and plain lettering one under it.
  const listRows = Math.min(items.length, rows - logoRows - 3);
  const spareRows = rows - logoRows - (size ? cardRows(size) + ROWS_UNDER_CARDS : listRows + 2);
  const gap = spareRows >= 3 ? 1 : 0;
  const logoGap = showsArt || spareRows === 0 ? 0 : 1;
  const top = Math.round((spareRows - logoGap - 2 * gap) / 2);
  const width = size ? cardCount * (size.width + BORDER) : MOST_LIST_WIDTH + COVER_SIZES.small.width;
  const doorway = { top: top + logoRows, halfWidth: width / 2 + 6 };
  const torch = { x: torchOffset(scale), y: top + logoRows / 2 };
  return (
    <Canvas
      flexGrow={1}
      flexDirection="column"
      paddingTop={top}
      paint={(area) => showsArt && paintWall(area, doorway, torch, theme.palette)}
    >
      {showsArt && <Logo scale={scale} />}
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        {!showsArt && (
          <Box marginBottom={logoGap}>
            <PlainLogo />
          </Box>
        )}
        {size ? (
          <Cards items={items} menu={menu} size={size} gap={gap} />
        ) : (
          <List items={items} menu={menu} height={listRows} />
        )}
        <Box height={1} marginTop={gap}>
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
