import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Session, Snapshot } from '../../match/session.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useShownSeed } from '../company.ts';
import { Counter } from '../components/counter.tsx';
import { useKeymap } from '../keymap/use-actions.ts';
import { markNouns } from '../nouns.ts';
import type { StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { formatInventory, formatScore, formatTurn } from './wording.ts';

export const STATUS_BAR_ROWS = 3;

/** The status panel's facts in three rows, for a small terminal. */
export function StatusBar({ session }: { session: Session }): ReactElement {
  const theme = useTheme();
  const { palette } = theme;
  const keymap = useKeymap();
  const seed = useShownSeed(session);
  const { room, score } = useSession(session, ({ view }) => ({ room: view.room, score: view.score }));

  function packAndPlayer({ view }: Snapshot): [StyledLine, StyledLine] {
    const player = view.party[view.seat];
    return [
      [
        ['Pack ', palette.dim],
        ...markNouns([formatInventory(view, keymap).join(', ') || '—'], palette, view.nouns).flat(),
      ],
      player ? [[`${truncate(player.name, 10)} ${player.note}`.trim(), palette.text]] : [],
    ];
  }

  function objectiveAndTurn({ view, progress }: Snapshot): [StyledLine, StyledLine] {
    const warning = view.caption.length === 0 && view.warning;
    const level = view.level ? ` L${view.level.number}/${view.level.count}` : '';
    return [
      [warning ? [warning, palette.danger] : [view.objective, palette.good]],
      [[`${formatTurn(progress)}${level}${seed && ` seed ${truncate(seed, 10)}`}`, palette.dim]],
    ];
  }

  return (
    <Box flexDirection="column" flexShrink={0} marginX={1}>
      <Box justifyContent="space-between" columnGap={1}>
        <Text bold color={theme.strong} wrap="truncate">
          {room}
        </Text>
        <Box flexShrink={0}>
          <Text bold color={theme.accent}>
            {score.label} {formatScore(score)}
          </Text>
        </Box>
      </Box>
      <Counter session={session} ends={packAndPlayer} />
      <Counter session={session} ends={objectiveAndTurn} />
    </Box>
  );
}
