// The lobby's picture: the logo on a torchlit wall, over the menu, the tables and who is on.

import { clamp, sortBy } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import { Fragment, type ReactElement, useState } from 'react';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSummary } from '../../../lobby/tables.ts';
import { freeSeats, gameAndMap, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import { MouseArea } from '../../../terminal/mouse.tsx';
import { widthOf } from '../../../terminal/render/glyphs.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { paintWall } from '../../art/backdrop.ts';
import { Cell } from '../../components/cell.tsx';
import { CentredText } from '../../components/centred-text.tsx';
import { Hints, type KeyHint } from '../../components/hints.tsx';
import { Logo, logoFor, PlainLogo, torchOffset } from '../../components/logo.tsx';
import { MenuList } from '../../components/menu.tsx';
import { Panel } from '../../components/panel.tsx';
import type { ShownRows } from '../../components/rows-table.tsx';
import { type MenuItem, useMenu } from '../../components/use-menu.ts';
import { useScrollWindow } from '../../components/use-scroll-window.ts';
import { asManyAsFit } from '../../fitting.ts';
import { type ActionHandlers, runAction, useKeymap } from '../../keymap/use-actions.ts';
import { useTheme } from '../../theme.ts';
import { type Crowd, isInviting } from './use-crowd.ts';

const GAP = '  ';
/** The title and the corners. */
const TITLE_WIDTH = 18;
/** The room that is kept in each row for a name that wraps, or for "+120 more". */
const SLACK = 10;

interface WhoIsOnProps extends Pick<Crowd, 'people'> {
  readonly width: number;
  readonly height: number;
}

/** Everyone who is connected. Those who are free to play come first, and are brighter. */
function WhoIsOn({ people, width, height }: WhoIsOnProps): ReactElement {
  const theme = useTheme();
  const all = sortBy(people, [({ table }) => Number(table !== undefined)]);
  const shown = asManyAsFit(all, ({ name }) => widthOf(name), (width - 4 - SLACK) * (height - 2), GAP.length);
  const playing = all.filter(({ table }) => table !== undefined).length;
  const counts = `${all.length - playing} in the lobby${playing > 0 ? `, ${playing} at tables` : ''}`;
  return (
    <Panel
      title="Who is on"
      aside={counts.length + TITLE_WIDTH <= width && <Text color={theme.dim}>{counts}</Text>}
      height={height}
      flexShrink={0}
    >
      <Text color={theme.dim}>
        {shown.map(({ name, table }) => (
          <Fragment key={name}>
            <Text color={table === undefined ? theme.good : theme.text}>{name}</Text>
            {GAP}
          </Fragment>
        ))}
        {shown.length < all.length && `+${all.length - shown.length} more`}
      </Text>
    </Panel>
  );
}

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

const playersAt = ({ seats }: TableSummary): string =>
  seats
    .filter(isSeated)
    .map(({ name }) => name)
    .join(', ');

interface TablesListProps extends ShownRows<TableSummary> {
  readonly width: number;
  readonly height: number;
}

/** A row for each table: its name, its game, who is there, and how it stands. */
function TablesList({ rows: tables, selected, width, height, ...mouse }: TablesListProps): ReactElement {
  const theme = useTheme();
  const first = useScrollWindow(selected ? tables.indexOf(selected) : 0, tables.length, height);
  const shown = tables.slice(first, first + height);
  const spare = Math.floor(width / 36);
  const nameWidth = Math.min(WIDEST_NAME, Math.max(...shown.map(({ name }) => widthOf(name)))) + spare;
  const gameWidth = Math.max(...shown.map(({ game }) => game.id.length)) + spare;
  const playersWidth = Math.max(0, width - TRIM - nameWidth - gameWidth - STATE_WIDTH);
  return (
    <MouseArea flexDirection="column" onWheel={mouse.onWheel}>
      {shown.map((table) => {
        const isLit = table === selected;
        const colour = (usual: string): string => (isLit ? theme.accent : usual);
        const { text, tone } = stateOf(table);
        return (
          <MouseArea
            key={table.name}
            onPoint={() => mouse.onPoint(table)}
            onClick={() => mouse.onClick(table)}
          >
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
    </MouseArea>
  );
}

const MENU_WIDTH = 22;
const MOST = { columns: 100, rows: 16 };
/** Under the panels are a row about the selection, and the hints. */
const FOOTER_ROWS = 2;

interface Props extends Crowd, Pick<ServerLobby, 'me'> {
  readonly items: readonly MenuItem[];
  onChoose(table: TableSummary): void;
  onHelp(): void;
}

export function LobbyMenu({ tables, people, me, items, onChoose, onHelp }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const menu = useMenu(items);
  // A table is selected by name, as the list changes under the selection. With none, the menu has the focus.
  const [selectedName, setSelectedName] = useState(() => tables.find(isInviting)?.name);
  const selected = tables.find(({ name }) => name === selectedName);
  const select = (table: TableSummary | undefined): void => setSelectedName(table?.name);
  const step = (by: number): void =>
    selected && select(tables[clamp(tables.indexOf(selected) + by, 0, tables.length - 1)]);
  const switchLists = (): void => select(selected ? undefined : tables[0]);

  const { showsArt, scale, logoRows } = logoFor(columns, rows);
  const height = Math.min(MOST.rows, rows - logoRows - FOOTER_ROWS);
  const top = Math.floor((rows - logoRows - FOOTER_ROWS - height) / 2);
  // A narrow screen shows one list at a time.
  const isWide = columns >= 64;
  const width = isWide ? Math.min(MOST.columns, columns - (showsArt ? 4 : 0)) : columns;
  const [menuWidth, tablesWidth] = isWide ? [MENU_WIDTH, width - MENU_WIDTH] : [width, width];
  const peopleRows = height >= 16 ? 4 : 3;
  const listRows = height - peopleRows - 2;

  const actions: ActionHandlers = {
    help: onHelp,
    next: switchLists,
    left: switchLists,
    right: switchLists,
    ...(selected && {
      up: () => step(-1),
      down: () => step(1),
      pageUp: () => step(-listRows),
      pageDown: () => step(listRows),
      confirm: () => onChoose(selected),
      back: switchLists,
    }),
  };
  useKeys((key) => {
    if (runAction(keymap, actions, key)) return;
    if (key.name === 'char') select(undefined);
    menu.press(key);
  });
  const hints: KeyHint[] = [
    [['up', 'down'], 'choose'],
    [['confirm'], selected ? 'join or watch' : 'go'],
    [tables.length > 0 ? ['next'] : [], selected ? 'menu' : 'tables'],
    ['ctrl-c', 'close'],
  ];

  const doorway = { top: top + logoRows - 2, halfWidth: width / 2 + 1 };
  const torch = { x: torchOffset(scale), y: top + 5 * scale };
  const about = selected
    ? `${gameAndMap(selected)}, with ${playersAt(selected)}.`
    : items[menu.selected]?.about;
  const place = selected ? `${tables.indexOf(selected) + 1} of ${tables.length}` : tables.length;
  const point = (index: number): void => {
    select(undefined);
    menu.point(index);
  };
  return (
    <Canvas
      flexGrow={1}
      flexDirection="column"
      paddingTop={top}
      paint={(area) => showsArt && paintWall(area, doorway, torch, theme.palette)}
    >
      {showsArt ? (
        <Logo scale={scale} />
      ) : (
        <Box justifyContent="center">
          <PlainLogo />
        </Box>
      )}
      <Box alignSelf="center" height={height} flexShrink={0} backgroundColor={theme.page}>
        {(isWide || !selected) && (
          <Panel
            title={me.name}
            width={menuWidth}
            inset={0}
            borderColor={selected ? theme.border : theme.dim}
          >
            <Box marginTop={height >= items.length + 4 ? 1 : 0}>
              <MenuList
                items={items}
                menu={{ ...menu, point }}
                width={menuWidth - 2}
                height={height - 2}
                isFocused={!selected}
              />
            </Box>
          </Panel>
        )}
        {(isWide || selected) && (
          <Box flexDirection="column" width={tablesWidth}>
            <Panel
              title="Tables"
              aside={tables.length > listRows && <Text color={theme.dim}>{place}</Text>}
              flexGrow={1}
              inset={0}
              borderColor={selected ? theme.dim : theme.border}
            >
              {tables.length > 0 ? (
                <TablesList
                  rows={tables}
                  selected={selected}
                  width={tablesWidth - 2}
                  height={listRows}
                  onPoint={select}
                  onClick={onChoose}
                  onWheel={step}
                />
              ) : (
                <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
                  <Text bold color={theme.accent} wrap="truncate">
                    Welcome, {me.name}.
                  </Text>
                  <CentredText color={theme.text} width={Math.min(40, tablesWidth - 4)} maxRows={2}>
                    Nobody is playing yet. Open a table, and friends can join you or watch.
                  </CentredText>
                </Box>
              )}
            </Panel>
            <WhoIsOn people={people} width={tablesWidth} height={peopleRows} />
          </Box>
        )}
      </Box>
      <Box justifyContent="center" marginX={2}>
        <Text color={theme.dim} wrap="truncate">
          {about}
        </Text>
      </Box>
      <Spacer />
      <Hints centred hints={hints} />
    </Canvas>
  );
}
