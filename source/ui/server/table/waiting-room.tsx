import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { SeatSummary } from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import { useScreen } from '../../../terminal/screen.ts';
import { plural } from '../../../util/text.ts';
import { paintWall } from '../../art/backdrop.ts';
import type { Hint } from '../../components/hints.tsx';
import { Panel } from '../../components/panel.tsx';
import { useKeymap } from '../../keymap/use-actions.ts';
import { useTheme } from '../../theme.ts';
import { useSelected } from '../../use-session.ts';
import { gameAndMap } from '../lobby/table-question.tsx';
import { describeSeat, freeSeats, isSeated } from '../seats.ts';
import { ChatField, ChatLog } from './chat.tsx';
import type { AtTable } from './table-screen.tsx';

const MOST = { columns: 62, rows: 28 };

function Seats({ seats }: { seats: readonly SeatSummary[] }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap" justifyContent="center" columnGap={3} flexShrink={0}>
      {seats.map((seat) =>
        isSeated(seat) ? (
          <Text key={seat.seat} bold color={seat.side === 'villain' ? theme.danger : theme.good}>
            ● {describeSeat(seat)}
            {seat.isYours && ' (you)'}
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
export function WaitingRoom({ visit, toLobby }: AtTable): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const summary = useSelected(visit, (snapshot) => snapshot.summary);
  const { name, seats, spectators } = summary;
  const [width, height] = [
    Math.min(columns, MOST.columns),
    Math.min(rows >= 20 ? rows - 2 : rows, MOST.rows),
  ];
  const top = (rows - height) >> 1;
  const spacing = rows >= 20 ? 1 : 0;
  const doorway = { top: top - 2, halfWidth: width / 2 + 1 };
  const hints: Hint[] = [
    ['enter', 'say it'],
    [keymap.label('back'), 'leave'],
  ];
  return (
    <Canvas
      flexGrow={1}
      paddingTop={top}
      justifyContent="center"
      paint={(area) => paintWall(area, doorway, { x: width / 2 + 4, y: top + 5 }, theme.palette)}
    >
      <Panel
        title={name}
        aside={spectators.length > 0 && <Text color={theme.dim}>{spectators.length} watching</Text>}
        width={width}
        height={height}
        inset={0}
        borderColor={theme.accent}
        backgroundColor={theme.page}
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
              A friend picks it in the lobby, or types:
            </Text>
            <Text bold color={theme.strong}>
              ssh -t … join {name}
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
        <ChatField visit={visit} placeholder="chat while you wait" actions={{ back: toLobby }} />
      </Panel>
    </Canvas>
  );
}
