// The section at the foot of the status panel: the party, the turn and the seed.
import { range } from 'es-toolkit';
import { Text } from 'ink';
import type { Seat } from '../../engine/viewer.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import { itemAt } from '../../util/lists.ts';
import { useShownSeed } from '../company.ts';
import { Counter } from '../components/counter.tsx';
import { type Palette, thingStyle } from '../palettes.ts';
import type { StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import type { Block, Section } from './sections.ts';
import { formatTurn } from './wording.ts';

/** A player's token, name and note. The note counts their steps, so it changes on every move. */
function partyRow({ view }: Snapshot, seat: Seat, palette: Palette): [StyledLine, StyledLine] {
  const { token, name, note } = itemAt(view.party, seat);
  return [
    [
      [token.symbol.padEnd(2), thingStyle(token, palette)],
      [` ${name}`, seat === view.seat ? palette.strong : palette.dim],
    ],
    [[note, palette.dim]],
  ];
}

const turnRow = ({ progress, view: { level } }: Snapshot, palette: Palette): [StyledLine, StyledLine] => [
  [[formatTurn(progress), palette.text]],
  level ? [[`Level ${level.number}/${level.count}`, palette.text]] : [],
];

export function useProgressSection(session: Session): Section {
  const { palette, text, dim } = useTheme();
  const { followed, partySize } = useSession(session, ({ view }) => ({
    followed: view.seat,
    partySize: view.party.length,
  }));
  const party = range(partySize).map(
    (seat): Block => ({
      priority: seat === followed ? 'turn' : 'longList',
      rows: 1,
      content: <Counter session={session} ends={(snapshot) => partyRow(snapshot, seat, palette)} />,
    }),
  );
  const turn = <Counter session={session} ends={(snapshot) => turnRow(snapshot, palette)} />;
  const seed = useShownSeed(session);
  const seedRow = (
    <Text color={text} wrap="truncate">
      <Text color={dim}>Seed </Text>
      {seed}
    </Text>
  );
  return {
    heading: partySize > 1 ? 'Party' : 'Progress',
    blocks: [
      ...party,
      { priority: 'turn', rows: 1, content: turn },
      ...(seed ? [{ priority: 'detail', rows: 1, content: seedRow } as const] : []),
    ],
  };
}
