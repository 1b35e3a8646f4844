import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import { truncate, wrap } from '../../terminal/render/glyphs.ts';
import type { Palette } from '../palettes.ts';
import { type StyledLine, spread } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Panel } from './panel.tsx';
import { Rows } from './rows.tsx';

const scoreOf = ({ have, need }: View['score']): string =>
  need === undefined ? `${have}` : `${have} / ${need}`;

const turnOf = ({ turns, outcome }: Snapshot['progress']): string => `Turn ${outcome ? turns : turns + 1}`;

function meter({ have, need }: View['score'], width: number, theme: Palette): StyledLine[] {
  if (!need) return [];
  const filled = Math.min(width, Math.floor((width * have) / need));
  return [
    [
      ['■'.repeat(filled), have >= need ? theme.good : theme.accent],
      ['□'.repeat(width - filled), theme.border],
    ],
  ];
}

/** So many rows of a list, the last saying that there is more. */
const clipped = (rows: string[], most: number, width: number): string[] =>
  rows.length <= most ? rows : [...rows.slice(0, most - 1), truncate(`${rows[most - 1]}…`, width)];

/** Beside the map: room, gold, inventory, party, turn and seed. Short of rows, it gives up its spacing first. */
export function StatusPanel({
  session,
  width,
  height,
}: {
  session: Session;
  width: number;
  height: number;
}): ReactElement {
  const { view, progress } = useSession(session);
  const theme = useTheme();
  const inner = width - 4;
  const heading = (text: string): StyledLine => [[text, theme.dim]];

  const room = [
    heading('Room'),
    ...clipped(wrap(view.room, inner), 2, inner).map((text): StyledLine => [[text, theme.strong]]),
  ];
  const score = [
    spread(heading(view.score.label), [[scoreOf(view.score), theme.accent]], inner),
    ...meter(view.score, inner, theme),
  ];
  const members = view.party.map(
    ({ name, token, note }, seat): StyledLine =>
      spread(
        [
          [token.symbol.padEnd(2), theme.roles[token.role]],
          [` ${name}`, seat === view.seat ? theme.strong : theme.dim],
        ],
        note ? [[note, theme.dim]] : [],
        inner,
      ),
  );
  const clock = [
    spread(
      [[turnOf(progress), theme.text]],
      view.level ? [[`Level ${view.level.number}/${view.level.count}`, theme.text]] : [],
      inner,
    ),
    [
      ['Seed ', theme.dim],
      [session.seed, theme.text],
    ] as const,
  ];

  const spare = height - 2 - room.length - score.length - clock.length - 2;
  const party = members.length <= spare ? members : members.slice(view.seat, view.seat + 1);
  const packRows = 1 + Math.max(0, spare - party.length);
  const carried =
    view.inventory.length + 4 <= packRows ? [...view.inventory] : wrap(view.inventory.join(', '), inner);
  const pack = [
    heading('Inventory'),
    ...(view.inventory.length > 0
      ? clipped(carried, packRows, inner).map((text): StyledLine => [[text, theme.text]])
      : [heading('—')]),
  ];

  const top = [room, score, pack];
  const used = top.flat().length + party.length + clock.length;
  const gaps = Math.max(0, height - 2 - used);
  const rows = top.flatMap((section, index) => (index < gaps ? [...section, []] : section));
  return (
    <Panel title="Status" width={width} flexShrink={0} justifyContent="space-between">
      <Rows rows={rows} />
      <Rows rows={[...party, ...clock]} />
    </Panel>
  );
}

/** The same facts in three rows, for a small terminal. */
export function StatusBar({ session, width }: { session: Session; width: number }): ReactElement {
  const { view, progress } = useSession(session);
  const theme = useTheme();
  const inner = width - 2;
  const player = view.party[view.seat];
  const where = [turnOf(progress), view.level && `L${view.level.number}/${view.level.count}`]
    .filter(Boolean)
    .join(' ');
  const rows = [
    spread(
      [[view.room, theme.strong]],
      [[`${view.score.label} ${scoreOf(view.score)}`, theme.accent]],
      inner,
    ),
    spread(
      [
        ['Pack ', theme.dim],
        [view.inventory.join(', ') || '—', theme.text],
      ],
      player ? [[`${truncate(player.name, 10)} ${player.note}`.trim(), theme.text]] : [],
      inner,
    ),
    spread(
      view.warning && view.caption.length === 0
        ? [[view.warning, theme.danger]]
        : [[view.objective, theme.good]],
      [[`${where} seed ${truncate(session.seed, 10)}`, theme.dim]],
      inner,
    ),
  ];
  return <Rows marginX={1} rows={rows} />;
}
