import type { ReactElement } from 'react';
import type { Milestone } from '../../engine/events.ts';
import type { Role } from '../../engine/view.ts';
import type { Replay } from '../../match/session.ts';
import { useScreen } from '../../terminal/screen.ts';
import { memoizeWeak } from '../../util/lists.ts';
import type { Span } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Rows } from './rows.tsx';

const SIGNS: Readonly<Record<Milestone, readonly [glyph: string, role: Role]>> = {
  gold: ['•', 'treasure'],
  item: ['•', 'gear'],
  fight: ['/', 'trace'],
  key: ['K', 'locked'],
  level: ['▼', 'locked'],
  capture: ['X', 'trace'],
  win: ['W', 'locked'],
  loss: ['X', 'trace'],
};

/** Where events share a cell the later in `SIGNS` is drawn last, and so shows. */
const byWeight = memoizeWeak((marks: Replay['marks']) =>
  Object.keys(SIGNS).flatMap((kind) => marks.filter(({ milestone }) => milestone === kind)),
);

/** Where a replay is, with its events marked along the way. `state` says what the viewer is doing. */
export function Timeline({ replay, state }: { replay: Replay; state: string }): ReactElement {
  const { columns } = useScreen();
  const { turns } = useSession(replay).progress;
  const theme = useTheme();
  const total = String(replay.totalTurns);
  const label = state === '' ? '' : `${state.padEnd(7)} `;
  const count = ` ${String(turns).padStart(total.length)}/${total}`;
  const width = Math.max(2, columns - 2 - label.length - count.length);
  const cellOf = (position: number): number =>
    Math.round((position / Math.max(1, replay.length)) * (width - 1));

  const head = cellOf(replay.position);
  const bar = Array.from(
    { length: width },
    (_, cell): Span => (cell <= head ? ['━', theme.roles.ally] : ['─', theme.border]),
  );
  for (const { position, milestone } of byWeight(replay.marks))
    bar[cellOf(position)] = [SIGNS[milestone][0], theme.roles[SIGNS[milestone][1]]];
  bar[head] = ['◆', theme.strong];
  return <Rows marginX={1} rows={[[[label, theme.accent], ...bar, [count, theme.text]]]} />;
}
