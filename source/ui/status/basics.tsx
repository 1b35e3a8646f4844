// The sections that the status panel always has: the room, the score and the inventory.
import { Box, Text } from 'ink';
import type { Session } from '../../match/session.ts';
import { truncate, wrap } from '../../terminal/render/glyphs.ts';
import { Counter } from '../components/counter.tsx';
import { useKeymap } from '../keymap/use-actions.ts';
import { markNouns } from '../nouns.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import type { Block, Priority, Section } from './sections.ts';
import { formatInventory, formatScore } from './wording.ts';

export function useRoomSection(session: Session, width: number): Section {
  const theme = useTheme();
  const [first = '', ...rest] = wrap(
    useSession(session, ({ view }) => view.room),
    width,
  );
  const row = (priority: Priority, text: string): Block => ({
    priority,
    rows: 1,
    content: (
      <Text bold color={theme.strong}>
        {text}
      </Text>
    ),
  });
  const second = rest.length > 0 ? [row('detail', truncate(rest.join(' '), width))] : [];
  return { heading: 'Room', blocks: [row('essential', first), ...second] };
}

export function useScoreSection(session: Session, width: number): Section {
  const theme = useTheme();
  const score = useSession(session, ({ view }) => view.score);
  const { label, have, need } = score;
  const figures: Block = {
    priority: 'essential',
    rows: 1,
    content: (
      <Box justifyContent="space-between">
        <Text color={theme.text}>{label}</Text>
        <Text bold color={theme.accent}>
          {formatScore(score)}
        </Text>
      </Box>
    ),
  };
  if (!need) return { blocks: [figures] };
  const filled = Math.min(width, Math.floor((width * have) / need));
  const meter = (
    <Text color={theme.border}>
      <Text bold color={have >= need ? theme.good : theme.accent}>
        {'■'.repeat(filled)}
      </Text>
      {'□'.repeat(width - filled)}
    </Text>
  );
  return { blocks: [figures, { priority: 'detail', rows: 1, content: meter }] };
}

/** Items that fit side by side share a row. */
function packRows(items: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const joined = `${rows.at(-1)}, ${item}`;
    if (rows.length > 0 && wrap(joined, width).length === 1) rows[rows.length - 1] = joined;
    else rows.push(item);
  }
  return rows;
}

/** Rows of the inventory after these give way to the foes in view. */
const FIRST_ROWS: readonly Priority[] = ['essential', 'detail', 'detail'];

/** Up to `mostListed` items get a row each. The end of the list may be cut off, so the newest lead, unless keys number them. */
export function useInventorySection(session: Session, width: number, mostListed: number): Section {
  const theme = useTheme();
  const keymap = useKeymap();
  const items = useSession(session, ({ view }) => {
    const carried = formatInventory(view, keymap);
    return view.usables.length > 0 ? carried : carried.toReversed();
  });
  const rows = items.length <= mostListed ? items : packRows(items, width);
  const style = items.length > 0 ? theme.palette.text : theme.palette.dim;
  const blocks = (rows.length > 0 ? rows : ['—']).map(
    (row, index): Block => ({
      priority: FIRST_ROWS[index] ?? 'longList',
      rows: 1,
      content: (
        <Counter
          session={session}
          ends={({ view }) => [markNouns([row], theme.palette, view.nouns, style).flat(), []]}
        />
      ),
    }),
  );
  return { heading: 'Inventory', count: items.length, blocks };
}
