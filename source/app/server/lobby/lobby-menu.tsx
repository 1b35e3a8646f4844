// The lobby's picture: the logo on a torchlit wall, over the menu, the tables, who is on and the chat.

import { clamp } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Point } from '../../../bot-api.ts';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSummary } from '../../../lobby/tables.ts';
import { gameAndMap } from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import { MouseArea } from '../../../terminal/mouse.tsx';
import type { Area } from '../../../terminal/render/surface.ts';
import { PausedContext, useKeys, usePaused, useScreen } from '../../../terminal/screen.ts';
import { paintWall } from '../../../ui/art/backdrop.ts';
import { Hints, type KeyHint } from '../../../ui/components/hints.tsx';
import { MenuList } from '../../../ui/components/menu.tsx';
import { Panel } from '../../../ui/components/panel.tsx';
import { cycle, type MenuItem, useMenu } from '../../../ui/components/use-menu.ts';
import { type ActionHandlers, runAction, useKeymap } from '../../../ui/keymap/use-actions.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Logo, logoFor, PlainLogo, SmallLogo, torchOffset } from '../../screens/logo.tsx';
import { ChatField, ChatLog } from '../chat.tsx';
import { isInviting, playersAt, rankedTables, TablesList, WhoIsOn } from './crowd.tsx';

const MENU_WIDTH = 22;
const MOST = { columns: 100, rows: 24 };
/** The panels have first call on this many rows, and the logo fits in what is left. */
const LEAST_ROWS = 18;
/** Under the panels are a row about the selection, and the hints. */
const FOOTER_ROWS = 2;
const SMALL_LOGO = { columns: 80, rows: 4 };

const PANES = ['menu', 'tables', 'chat'] as const;
type Pane = (typeof PANES)[number];

interface Heading {
  readonly logo: ReactElement;
  readonly logoRows: number;
  /** The torch, and the row at which the doorway begins. Left out, there is no wall. */
  readonly wall?: { readonly torch: Point; readonly arch: number };
}

/** The largest logo that leaves room for the panels. */
function headingFor(columns: number, rows: number): Heading {
  const room = rows - LEAST_ROWS - FOOTER_ROWS;
  const full = [logoFor(columns, rows), logoFor(Math.min(columns, MOST.columns), rows)].find(
    ({ showsArt, logoRows }) => showsArt && logoRows < room,
  );
  if (full) {
    const { scale, logoRows } = full;
    const wall = { torch: { x: torchOffset(scale), y: 5 * scale + 1 }, arch: logoRows - 1 };
    // Letters that touch the top of the screen look cut off.
    const logo = (
      <Box flexDirection="column" marginTop={1}>
        <Logo scale={scale} />
      </Box>
    );
    return { logo, logoRows: logoRows + 1, wall };
  }
  if (columns >= SMALL_LOGO.columns && room >= SMALL_LOGO.rows) {
    const wall = { torch: { x: torchOffset(1), y: 2 }, arch: SMALL_LOGO.rows };
    return { logo: <SmallLogo />, logoRows: SMALL_LOGO.rows, wall };
  }
  return {
    logo: (
      <Box justifyContent="center">
        <PlainLogo />
      </Box>
    ),
    logoRows: 1,
  };
}

interface Props {
  readonly lobby: ServerLobby;
  readonly items: readonly MenuItem[];
  /** The label of the item that is selected at first, if not the top one. */
  readonly start: string | undefined;
  onChoose(table: TableSummary): void;
  onHelp(): void;
}

export function LobbyMenu({ lobby: { tables, me }, items, start, onChoose, onHelp }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const isPaused = usePaused();
  const menu = useMenu(items, {
    start: Math.max(
      0,
      items.findIndex(({ label }) => label === start),
    ),
  });
  const [selectedName, setSelectedName] = useState(() => rankedTables(tables).find(isInviting)?.name);
  const [pane, setPane] = useState<Pane>(selectedName ? 'tables' : 'menu');
  const selectedTable = (): TableSummary | undefined =>
    tables.list().find(({ name }) => name === selectedName);

  function select(table: TableSummary | undefined): void {
    setSelectedName(table?.name);
    setPane(table ? 'tables' : 'menu');
  }

  function step(by: number): void {
    const ranked = rankedTables(tables);
    const index = ranked.findIndex(({ name }) => name === selectedName);
    select(ranked[clamp(index + by, 0, ranked.length - 1)]);
  }

  function choose(): void {
    const table = selectedTable();
    if (table) onChoose(table);
    else step(0);
  }

  function switchPane(by: 1 | -1): void {
    const [first] = rankedTables(tables);
    setSelectedName(first?.name);
    setPane(
      cycle(
        PANES.filter((each) => each !== 'tables' || first || pane === each),
        pane,
        by,
      ),
    );
  }

  const { logo, logoRows, wall } = headingFor(columns, rows);
  const height = Math.min(MOST.rows, rows - logoRows - FOOTER_ROWS);
  const top = Math.floor((rows - logoRows - FOOTER_ROWS - height) / 2);
  // A narrow screen shows one pane at a time.
  const isWide = columns >= 64;
  const shows = (each: Pane): boolean => isWide || pane === each;
  const width = isWide ? Math.min(MOST.columns, columns - (wall ? 4 : 0)) : columns;
  const menuWidth = isWide ? MENU_WIDTH : width;
  const menuHeight = items.length + 2;
  const showsWho = height >= menuHeight + 4;
  const tablesHeight = isWide ? height >> 1 : height;

  const toMenu = (): void => setPane('menu');
  const actions: ActionHandlers = {
    help: onHelp,
    chat: () => setPane('chat'),
    next: () => switchPane(1),
    left: () => switchPane(-1),
    right: () => switchPane(1),
    ...(pane === 'tables' && {
      up: () => step(-1),
      down: () => step(1),
      pageUp: () => step(3 - tablesHeight),
      pageDown: () => step(tablesHeight - 3),
      confirm: choose,
      back: toMenu,
    }),
  };
  useKeys((key) => {
    if (pane === 'chat') return false;
    if (runAction(keymap, actions, key)) return true;
    if (key.name === 'char') toMenu();
    menu.press(key);
    return true;
  });
  const hints: Record<Pane, KeyHint[]> = {
    menu: [
      [['up', 'down'], 'choose'],
      [['confirm'], 'go'],
      [['next'], 'next list'],
      [['chat'], 'chat'],
    ],
    tables: [
      [['up', 'down'], 'choose'],
      [['confirm'], 'join or watch'],
      [['back'], 'menu'],
      [['chat'], 'chat'],
    ],
    chat: [
      ['enter', 'say it'],
      [['back'], 'menu'],
    ],
  };

  const selected = selectedTable();
  const about: Record<Pane, string | undefined> = {
    menu: items[menu.selected]?.about,
    tables: selected && `${gameAndMap(selected)}, with ${playersAt(selected)}.`,
    chat: "Everyone in the lobby reads this. Saying someone's name rings their bell.",
  };
  const paint = (area: Area): void =>
    wall &&
    paintWall(
      area,
      { top: top + wall.arch, halfWidth: width / 2 + 1 },
      { x: wall.torch.x, y: top + wall.torch.y },
      theme.palette,
    );
  const borderOf = (each: Pane): string => (pane === each ? theme.dim : theme.border);
  const point = (index: number): void => {
    if (pane === 'tables') toMenu();
    menu.point(index);
  };
  return (
    <Canvas flexGrow={1} flexDirection="column" paddingTop={top} paint={paint}>
      {logo}
      <Box alignSelf="center" width={width} height={height} flexShrink={0} backgroundColor={theme.page}>
        {shows('menu') && (
          <Box flexDirection="column" width={menuWidth}>
            <Panel
              title={me.name}
              height={showsWho ? menuHeight : height}
              inset={0}
              borderColor={borderOf('menu')}
            >
              <MenuList
                items={items}
                menu={{ ...menu, point }}
                width={menuWidth - 2}
                height={height - 2}
                isFocused={pane === 'menu'}
              />
            </Panel>
            {showsWho && (
              <Panel title="Who is on" flexGrow={1}>
                <WhoIsOn tables={tables} />
              </Panel>
            )}
          </Box>
        )}
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          {shows('tables') && (
            <Panel title="Tables" height={tablesHeight} inset={0} borderColor={borderOf('tables')}>
              <TablesList
                tables={tables}
                me={me}
                selected={pane === 'tables' ? selectedName : undefined}
                onPoint={(table) => pane !== 'chat' && select(table)}
                onClick={onChoose}
                onWheel={step}
              />
            </Panel>
          )}
          {shows('chat') && (
            <Panel title="Chat" flexGrow={1} inset={0} borderColor={borderOf('chat')}>
              <MouseArea flexGrow={1} marginX={1} onClick={() => setPane('chat')}>
                <ChatLog room={tables.chat} />
              </MouseArea>
              <PausedContext value={isPaused || pane !== 'chat'}>
                <ChatField
                  room={tables.chat}
                  placeholder={
                    pane === 'chat'
                      ? 'type to the lobby'
                      : `press ${keymap.label('chat') || keymap.label('next')} to chat`
                  }
                  actions={{ back: toMenu, next: toMenu }}
                />
              </PausedContext>
            </Panel>
          )}
        </Box>
      </Box>
      <Box justifyContent="center" marginX={2}>
        <Text color={theme.dim} wrap="truncate">
          {about[pane]}
        </Text>
      </Box>
      <Spacer />
      <Hints centred hints={[...hints[pane], ['ctrl-c', 'close']]} />
    </Canvas>
  );
}
