import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Manual } from '../../../engine/game.ts';
import type { TableVisit } from '../../../lobby/tables.ts';
import { truncate } from '../../../terminal/render/glyphs.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { DIRECTION_OF, MOVES } from '../../keymap/actions.ts';
import { Keymap } from '../../keymap/keymap.ts';
import { useKeymap } from '../../keymap/use-actions.ts';
import { useTheme } from '../../theme.ts';
import { useSelected } from '../../use-session.ts';

const ARROW_KEYS = new Keymap();

/** A move is shown as its arrow. */
function abbreviate(command: string, manual: Manual): string {
  const move = MOVES.find((each) => manual.commandForArrow(DIRECTION_OF[each]) === command);
  return move ? ARROW_KEYS.label(move) : command.toLowerCase();
}

/** The commands that will be played when this player's turn comes, and the key that forgets them. */
export function QueueNote({ visit, manual }: { visit: TableVisit; manual: Manual }): ReactElement | null {
  const { columns } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const queued = useSelected(visit, (snapshot) => snapshot.queued);
  if (queued.length === 0) return null;
  const commands = truncate(
    queued.map((command) => abbreviate(command, manual)).join(' '),
    Math.floor(columns / 4),
  );
  return (
    <Box flexShrink={0} marginRight={1}>
      <Text color={theme.dim}>
        <Text bold color={theme.accent}>
          Queued: {commands}
        </Text>
        {columns >= 64 && (
          <>
            {'  '}
            <Text color={theme.text}>{keymap.label('takeBack')}</Text>: clear
          </>
        )}
      </Text>
    </Box>
  );
}
