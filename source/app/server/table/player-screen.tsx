// What a player with a seat sees at a table: the board, and the moves that they have queued.

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Manual } from '../../../engine/game.ts';
import { isScored } from '../../../extras/scoring.ts';
import { isSeated, namesAway, type TableVisit } from '../../../lobby/tables.ts';
import type { PlayerSession } from '../../../match/session.ts';
import { truncate } from '../../../terminal/render/glyphs.ts';
import { useScreen } from '../../../terminal/screen.ts';
import type { MenuItem } from '../../../ui/components/use-menu.ts';
import { DIRECTION_OF, MOVES } from '../../../ui/keymap/actions.ts';
import { Keymap } from '../../../ui/keymap/keymap.ts';
import { useKeymap } from '../../../ui/keymap/use-actions.ts';
import { useTheme } from '../../../ui/theme.ts';
import { useSelected } from '../../../ui/use-session.ts';
import { PlayerBoard } from '../../play/player-board.tsx';
import { useNavigation } from '../../shell.tsx';
import type { AtTable } from './at-table.ts';
import { useSettingsItems } from './use-settings-items.ts';

function costOfGivingUp(isVillain: boolean, hasFriends: boolean): string {
  if (isVillain) return 'Giving up hands your seat back to the bot, for good.';
  return hasFriends ? 'Giving up takes you out for good. The others play on.' : 'Giving up ends this game.';
}

/** The usual board, with a table's two ways out: leaving, which holds the seat, and giving up. */
export function PlayerScreen({
  visit,
  session,
  toLobby,
}: AtTable & { session: PlayerSession }): ReactElement {
  const { attempt } = useNavigation();
  const otherSides = useSelected(visit, ({ summary }) =>
    summary.seats.filter((seat) => isSeated(seat) && !seat.isYours).map(({ side }) => side),
  );
  const isAnyoneAway = useSelected(visit, ({ summary }) => namesAway(summary).length > 0);
  const settings = useSettingsItems(visit);
  const autopilot: MenuItem = {
    label: 'Call the autopilot',
    detail: isScored(session.game) ? 'assisted run' : '',
    choose: () => attempt(() => visit.callAutopilot()),
  };
  const meanwhile = otherSides.length > 0 ? ', and the others may have the autopilot play it' : '';
  const leave: MenuItem = {
    label: 'Leave for the lobby',
    detail: 'seat held',
    about: `If you only leave, your seat is held for you${meanwhile}.`,
    choose: toLobby,
  };
  const question = costOfGivingUp(visit.role === 'villain', otherSides.includes('explorer'));
  return (
    <PlayerBoard
      session={session}
      menuItems={[...(isAnyoneAway ? [autopilot] : []), ...settings]}
      closeItem={() => leave}
      givingUp={{ question, goAhead: () => attempt(() => visit.giveUp()) }}
    />
  );
}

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
