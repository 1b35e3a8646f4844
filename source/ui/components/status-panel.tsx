import { range } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Progress } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Session } from '../../match/session.ts';
import { truncate, wrap } from '../../terminal/render/glyphs.ts';
import { itemAt } from '../../util/lists.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Counter } from './counter.tsx';
import { Panel } from './panel.tsx';

export const formatScore = ({ have, need }: View['score']): string =>
  need === undefined ? `${have}` : `${have} / ${need}`;

export const formatTurn = ({ turns, outcome }: Progress): string => `Turn ${outcome ? turns : turns + 1}`;

/** The first so many rows, the last of them ending in an ellipsis if there were more. */
function firstRows(rows: readonly string[], most: number, width: number): readonly string[] {
  return rows.length <= most ? rows : [...rows.slice(0, most - 1), truncate(`${rows[most - 1]}…`, width)];
}

function Score({ score, width }: { score: View['score']; width: number }): ReactElement {
  const theme = useTheme();
  const { label, have, need } = score;
  const filled = need ? Math.min(width, Math.floor((width * have) / need)) : 0;
  return (
    <>
      <Box justifyContent="space-between">
        <Text color={theme.dim}>{label}</Text>
        <Text bold color={theme.accent}>
          {formatScore(score)}
        </Text>
      </Box>
      {need ? (
        <Text color={theme.border}>
          <Text bold color={have >= need ? theme.good : theme.accent}>
            {'■'.repeat(filled)}
          </Text>
          {'□'.repeat(width - filled)}
        </Text>
      ) : null}
    </>
  );
}

/** A player's token, name and note. The note counts their steps, so it changes on every move. */
function PartyMember({ session, seat }: { session: Session; seat: Seat }): ReactElement {
  const { palette } = useTheme();
  return (
    <Counter
      session={session}
      ends={({ view }) => {
        const { token, name, note } = itemAt(view.party, seat);
        const nameStyle = seat === view.seat ? palette.strong : palette.dim;
        return [
          [
            [token.symbol.padEnd(2), palette.roles[token.role]],
            [` ${name}`, nameStyle],
          ],
          [[note, palette.dim]],
        ];
      }}
    />
  );
}

interface Props {
  readonly session: Session;
  readonly width: number;
  readonly height: number;
}

/** Rows that the panel always has: its border, three headings, the turn and the seed. */
const FIXED_ROWS = 7;
/** An inventory gets a row for each item only if this many rows are still left over. */
const SPARE_ROWS_FOR_LIST = 4;

/** Beside the map: room, gold, inventory, party, turn and seed. Short of rows, it gives up its spacing first. */
export function StatusPanel({ session, width, height }: Props): ReactElement {
  const theme = useTheme();
  const { room, score, inventory, seat, partySize } = useSession(session, ({ view }) => ({
    room: view.room,
    score: view.score,
    inventory: view.inventory,
    seat: view.seat,
    partySize: view.party.length,
  }));

  const inner = width - 4;
  const roomRows = firstRows(wrap(room, inner), 2, inner);
  const rowsToShare = height - FIXED_ROWS - roomRows.length - (score.need ? 1 : 0);
  const seats = partySize < rowsToShare ? range(partySize) : range(partySize).slice(seat, seat + 1);
  const roomForItems = Math.max(1, rowsToShare - seats.length);
  const isListed = inventory.length + SPARE_ROWS_FOR_LIST <= roomForItems;
  const itemRows = firstRows(isListed ? inventory : wrap(inventory.join(', '), inner), roomForItems, inner);
  const spareRows = roomForItems - Math.max(1, itemRows.length);

  return (
    <Panel title="Status" width={width} flexShrink={0}>
      <Text color={theme.dim}>Room</Text>
      <Text bold color={theme.strong}>
        {roomRows.join('\n')}
      </Text>
      <Box flexDirection="column" marginTop={spareRows > 0 ? 1 : 0} marginBottom={spareRows > 1 ? 1 : 0}>
        <Score score={score} width={inner} />
      </Box>
      <Text color={theme.dim}>Inventory</Text>
      {inventory.length === 0 && <Text color={theme.dim}>—</Text>}
      {itemRows.map((row, index) => (
        <Text key={index} color={theme.text} wrap="truncate">
          {row}
        </Text>
      ))}
      <Spacer />
      {seats.map((each) => (
        <PartyMember key={each} session={session} seat={each} />
      ))}
      <Counter
        session={session}
        ends={({ progress, view: { level } }) => [
          [[formatTurn(progress), theme.palette.text]],
          level ? [[`Level ${level.number}/${level.count}`, theme.palette.text]] : [],
        ]}
      />
      <Text color={theme.text} wrap="truncate">
        <Text color={theme.dim}>Seed </Text>
        {session.seed}
      </Text>
    </Panel>
  );
}
