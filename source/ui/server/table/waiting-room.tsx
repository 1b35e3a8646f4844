import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { describeSeat, freeSeats, gameAndMap, isSeated, type SeatSummary } from '../../../lobby/tables.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { plural } from '../../../util/text.ts';
import type { KeyHint } from '../../components/hints.tsx';
import { useTheme } from '../../theme.ts';
import { useSelected } from '../../use-session.ts';
import { Doorway } from '../doorway.tsx';
import type { AtTable } from './at-table.ts';
import { AUDIENCES, ChatField, ChatLog } from './chat.tsx';

const MOST = { columns: 62, rows: 22 };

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

/** A table that is short of players: who has sat down, how to bring a friend, and the chat. */
export function WaitingRoom({ lobby, visit, openChat, toLobby }: AtTable): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const summary = useSelected(visit, (snapshot) => snapshot.summary);
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const { name, seats, spectators } = summary;
  const width = Math.min(columns, MOST.columns);
  const height = Math.min(rows >= 20 ? rows - 2 : rows, MOST.rows);
  const spacing = rows >= 20 ? 1 : 0;
  const hints: KeyHint[] = [
    ['enter', 'say it'],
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
        marginY={spacing}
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
            {width < MOST.columns ? 'A friend types:' : 'Friends find it in the lobby, or come straight in:'}
          </Text>
          <Text bold color={theme.strong}>
            ssh -t {lobby.sshArguments()} join {name}
          </Text>
          {spacing > 0 && freeSeats(summary, 'villain') > 0 && (
            <Text color={theme.dim}>With --as bot, they are the villain.</Text>
          )}
        </Box>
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
        <ChatLog table={visit} />
      </Box>
      <ChatField
        visit={visit}
        placeholder={audience === 'everyone' ? 'chat while you wait' : `chat with ${AUDIENCES[audience]}`}
        actions={{ back: toLobby }}
        onInterrupted={openChat}
      />
    </Doorway>
  );
}
