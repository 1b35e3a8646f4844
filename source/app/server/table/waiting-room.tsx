import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import {
  describeSeat,
  freeSeats,
  gameAndMap,
  isOpener,
  isSeated,
  type SeatSummary,
} from '../../../lobby/tables.ts';
import type { Key } from '../../../terminal/input/keys.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { Doorway } from '../../../ui/components/doorway.tsx';
import type { KeyHint } from '../../../ui/components/hints.tsx';
import { MenuList } from '../../../ui/components/menu.tsx';
import type { MenuItem } from '../../../ui/components/use-menu.ts';
import { useMenu } from '../../../ui/components/use-menu.ts';
import type { ActionHandlers } from '../../../ui/keymap/use-actions.ts';
import { useTheme } from '../../../ui/theme.ts';
import { useSelected } from '../../../ui/use-session.ts';
import { plural } from '../../../util/text.ts';
import { useNavigation } from '../../shell.tsx';
import { AUDIENCES, ChatField, ChatLog } from '../chat.tsx';
import type { AtTable } from './at-table.ts';
import { describeTimer, useSettingsItems } from './use-settings-items.ts';

const MOST = { columns: 62, rows: 24 };
const MENU_WIDTH = 34;

function Seats({ seats }: { seats: readonly SeatSummary[] }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={3} flexShrink={0}>
      {seats.map((seat) =>
        isSeated(seat) ? (
          <Text key={seat.seat} bold color={seat.side === 'villain' ? theme.danger : theme.good}>
            ● {describeSeat(seat.isYours ? { ...seat, name: 'you' } : seat)}
          </Text>
        ) : (
          seat.side === 'explorer' && (
            <Text key={seat.seat} color={theme.dim}>
              ○ free seat
            </Text>
          )
        ),
      )}
    </Box>
  );
}

/** A table that is short of players: who has sat down, how to bring a friend, its opener's choices, and the chat. */
export function WaitingRoom({ lobby, visit, openChat, toLobby }: AtTable): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const summary = useSelected(visit, (snapshot) => snapshot.summary);
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const { name, invitation, settings, seats, spectators } = summary;
  const { attempt } = useNavigation();
  const explorers = seats.filter((seat) => seat.side === 'explorer' && isSeated(seat)).length;
  const start: MenuItem = {
    label: 'Start now',
    detail: explorers > 0 ? `with ${plural(explorers, 'player')}` : '',
    choose: () => attempt(() => visit.start()),
  };
  const items = [...(isOpener(summary) ? [start] : []), ...useSettingsItems(visit)];
  const menu = useMenu(items);
  // Enter belongs to the chat until an arrow is pressed, so that a stray one does not start the game.
  const [isInMenu, setInMenu] = useState(false);
  const steer = (key: Key): void => (isInMenu ? menu.press(key) : setInMenu(true));
  const menuActions: ActionHandlers = {
    up: steer,
    down: steer,
    ...(isInMenu && { left: steer, right: steer, confirm: steer }),
  };
  const point = (index: number): void => {
    setInMenu(true);
    menu.point(index);
  };
  const opener = seats.find(({ seat }) => seat === summary.opener)?.name;
  const command = `ssh -t ${lobby.sshArguments()} join ${invitation}`;
  // The command is there to be copied, so it stays on one row if it can.
  const width = Math.min(columns, Math.max(MOST.columns, command.length + 4));
  const height = Math.min(rows >= 20 ? rows - 2 : rows, MOST.rows);
  const spacing = rows >= 20 ? 1 : 0;
  const howToCome = settings.isPrivate
    ? 'The table is private. Send your friends this:'
    : 'Friends find it in the lobby, or come straight in:';
  const hints: KeyHint[] = [
    ['enter', isInMenu ? 'ok' : 'say it'],
    [items.length > 0 ? '↑↓' : '', 'choose'],
    [['back'], 'leave'],
  ];
  return (
    <Doorway
      title={name}
      aside={spectators.length > 0 && <Text color={theme.dim}>{spectators.length} watching</Text>}
      width={width}
      height={height}
      hints={hints}
    >
      <Box
        flexDirection="column"
        alignItems="center"
        flexShrink={0}
        marginX={1}
        marginTop={spacing}
        rowGap={spacing}
      >
        <Box flexDirection="column" alignItems="center">
          <Text bold color={theme.accent}>
            Waiting for {plural(freeSeats(summary, 'explorer'), 'more player')}
          </Text>
          {spacing > 0 && (
            <Text color={theme.dim} wrap="truncate">
              {gameAndMap(summary)}
            </Text>
          )}
        </Box>
        <Seats seats={seats} />
        <Box flexDirection="column" alignItems="center">
          <Text color={theme.dim} wrap="truncate">
            {width < MOST.columns ? 'A friend types:' : howToCome}
          </Text>
          <Text bold color={theme.strong}>
            {command}
          </Text>
          {spacing > 0 && freeSeats(summary, 'villain') > 0 && (
            <Text color={theme.dim}>With --as bot, they are the villain.</Text>
          )}
        </Box>
        {items.length > 0 ? (
          <MenuList
            items={items}
            menu={{ ...menu, point, selected: isInMenu ? menu.selected : -1 }}
            width={Math.min(MENU_WIDTH, width - 2)}
            height={rows >= 16 ? items.length : 1}
          />
        ) : (
          <Text color={theme.dim} wrap="truncate">
            {opener} can start it sooner. Turn timer: {describeTimer(settings)}.
          </Text>
        )}
      </Box>
      <Box
        flexGrow={1}
        marginX={1}
        borderStyle="single"
        borderColor={theme.border}
        borderBottom={false}
        borderLeft={false}
        borderRight={false}
      >
        <ChatLog room={visit} />
      </Box>
      <ChatField
        room={visit}
        placeholder={audience === 'everyone' ? 'chat while you wait' : `chat with ${AUDIENCES[audience]}`}
        actions={{ back: toLobby, ...(items.length > 0 && menuActions) }}
        onEdit={() => setInMenu(false)}
        onInterrupted={openChat}
      />
    </Doorway>
  );
}
