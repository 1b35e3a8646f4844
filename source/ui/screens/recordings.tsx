import { clamp } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { RecordingSummary } from '../../lobby/lobby.ts';
import type { KeyName } from '../../terminal/input/keys.ts';
import { fit } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { Question } from '../components/dialog.tsx';
import { type Hint, Hints } from '../components/hints.tsx';
import { windowOf } from '../components/menu.tsx';
import { Modal } from '../components/modal.tsx';
import { Panel } from '../components/panel.tsx';
import { Rows } from '../components/rows.tsx';
import type { Navigation } from '../navigation.ts';
import type { Span, StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';

interface Column {
  readonly title: string;
  /** Left out for the column that takes what room is left. */
  readonly width?: number;
  readonly align?: 'right';
  /** The narrowest table that has this column. */
  readonly from?: number;
  cell(listing: RecordingSummary): string;
}

const localTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');

const COLUMNS: readonly Column[] = [
  { title: 'Date', width: 16, from: 54, cell: ({ played, demo }) => (demo ? 'demo' : localTime(played)) },
  { title: 'Game', width: 9, from: 68, cell: ({ game }) => game },
  { title: 'Map', cell: ({ map }) => map },
  { title: 'Outcome', width: 11, cell: ({ result, assisted }) => result + (assisted ? '*' : '') },
  { title: 'Turns', width: 5, align: 'right', cell: ({ turns }) => String(turns) },
  { title: 'Gold', width: 4, align: 'right', cell: ({ gold }) => (gold > 0 ? String(gold) : '—') },
];

function Table({
  lobby,
  go,
  listings,
  onDelete,
}: Navigation & { listings: RecordingSummary[]; onDelete(listing: RecordingSummary): void }): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [position, setPosition] = useState(0);
  const index = clamp(position, 0, listings.length - 1);
  const picked = listings[index];
  const height = rows - 4;
  const resumable = picked?.result === 'unfinished' && !picked.demo;

  const moves: Partial<Record<KeyName, number>> = {
    up: -1,
    down: 1,
    pageUp: -height,
    pageDown: height,
    home: -index,
    end: listings.length,
  };
  useKeys(({ name, text }) => {
    const letter = name === 'char' ? text.toLowerCase() : '';
    if (name === 'escape' || letter === 'q') go({ screen: 'title' });
    else if (!picked) return;
    else if (name === 'enter')
      go(() => ({ screen: 'replay', screening: lobby.watch(picked.id), back: { screen: 'recordings' } }));
    else if (letter === 'r' && resumable) go(() => ({ screen: 'play', live: lobby.resume(picked.id) }));
    else if ((letter === 'd' || name === 'delete') && !picked.demo) onDelete(picked);
    else setPosition(index + (moves[name] ?? 0));
  });

  const width = Math.min(columns - 2, 110);
  const gap = width >= 76 ? '  ' : ' ';
  const shown = COLUMNS.filter(({ from = 0 }) => width >= from);
  const rest = shown.reduce((left, column) => left - (column.width ?? 0) - gap.length, width - 1);
  const rowOf = (text: (column: Column) => string, style: (column: Column) => Style): StyledLine =>
    shown.map(
      (column, at): Span => [
        `${at === 0 ? ' ' : ''}${fit(text(column), column.width ?? rest, column.align)}${gap}`,
        style(column),
      ],
    );
  const tones = { won: theme.good, lost: theme.roles.trace, unfinished: theme.text, unreadable: theme.dim };
  const inView = windowOf(listings, index, height);
  const body = inView.map((listing) =>
    rowOf(
      ({ cell }) => cell(listing),
      ({ title }) =>
        listing === picked ? theme.selected : title === 'Outcome' ? tones[listing.result] : theme.text,
    ),
  );
  const invitation: StyledLine[] = listings.every(({ demo }) => demo)
    ? [[], [[' Every game you play will be here.', theme.dim]]]
    : [];

  const hints: Hint[] = [
    ['enter', 'watch'],
    ['esc', 'back'],
  ];
  if (resumable) hints.push(['r', 'resume']);
  if (picked && !picked.demo) hints.push(['d', 'delete'], ['↑↓', 'choose']);
  return (
    <>
      <Panel
        title="Recordings"
        aside={listings.length > height ? [[`${index + 1} of ${listings.length}`, theme.dim]] : []}
        flexGrow={1}
        paddingX={1}
        footer={inView.some(({ assisted }) => assisted) ? [['* with undo or the autopilot', theme.dim]] : []}
      >
        <Rows
          rows={[
            rowOf(
              ({ title }) => title,
              () => theme.dim,
            ),
            ...body,
            ...invitation,
          ]}
        />
      </Panel>
      <Hints hints={hints} />
    </>
  );
}

/** The browser, which is also the score table. */
export function RecordingsScreen(navigation: Navigation): ReactElement {
  const { lobby, go } = navigation;
  const [listings] = useState(() => lobby.recordings());
  const [doomed, setDoomed] = useState<RecordingSummary>();
  const spare = (): void => setDoomed(undefined);

  function remove({ id }: RecordingSummary): void {
    spare();
    go(() => {
      lobby.remove(id);
      return { screen: 'recordings' };
    });
  }

  const question = doomed && (
    <Question
      title="Delete this recording?"
      text={`${doomed.map.slice(0, 40)}, played ${localTime(doomed.played)}. This cannot be undone.`}
      answers={[
        { label: 'Keep it', choose: spare },
        { label: 'Delete it', choose: () => remove(doomed) },
      ]}
      onCancel={spare}
    />
  );
  return (
    <Modal by={question}>
      <Table {...navigation} listings={listings} onDelete={setDoomed} />
    </Modal>
  );
}
