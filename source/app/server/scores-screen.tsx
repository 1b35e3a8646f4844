import { type ReactElement, useMemo } from 'react';
import type { ScoredGame } from '../../extras/scoring.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import { isPeriod, PERIODS, type ServerScore } from '../../lobby/server-lobby.ts';
import { dateOf, dayOf } from '../../scores/daily.ts';
import { categoryOf, reachOf } from '../../scores/run.ts';
import { formatNumber } from '../../util/text.ts';
import { type RunsColumn, type RunsTab, RunTables, type TablesPosition } from '../extras/run-tables.tsx';
import { ScoresScreen } from '../extras/scores.tsx';
import { useNavigation } from '../shell.tsx';
import { useNow } from '../use-now.ts';

const NO_REPLAY: Readonly<Record<NonNullable<ServerScore['noReplay']>, string>> = {
  closed: 'Its replay opens when you have had your try, or its day is over.',
  private: 'It was played at a private table, so only its players can watch it.',
  deleted: 'Its replay was deleted to make room on the disk.',
};

type Columns = RunsColumn<ServerScore>[];

function columnsOf(period: string, rows: readonly ServerScore[], { scoring }: ScoredGame): Columns {
  const rank: Columns = [{ title: 'Rank', align: 'right', text: (row) => String(row.rank) }];
  const date: Columns = [{ title: 'Date', text: ({ run }) => dateOf(run) }];
  const size: Columns = [{ title: 'Size', align: 'right', text: ({ run }) => String(run.players) }];
  const kit: Columns = [{ title: 'Played as', ifNarrow: 'dropped', text: ({ run }) => categoryOf(run) }];
  const edition: Columns = rows.some(({ run }) => run.edition !== scoring.edition)
    ? [{ title: 'Edition', align: 'right', text: ({ run }) => String(run.edition) }]
    : [];
  const result = (who: string): Columns => [
    { title: who, ifNarrow: 'cut', text: ({ name }) => name },
    { title: 'Score', align: 'right', text: ({ run }) => formatNumber(run.score) },
    { title: 'Reached', text: ({ run }) => reachOf(run, scoring) },
  ];
  if (!isPeriod(period)) return [...rank, ...result('Player'), ...edition];
  if (period === 'days') return [...date, ...result('Winner'), ...edition];
  if (period === 'parties') return [...size, ...rank, ...result('Party'), ...date, ...edition];
  return [...rank, ...result('Player'), ...kit, ...date, ...edition];
}

interface Props {
  readonly lobby: ServerLobby;
  readonly game: ScoredGame;
  /** One past day to show alone, and the screen that Esc goes back to. */
  readonly past?: { readonly day: string; readonly back: ReactElement } | undefined;
  readonly from?: TablesPosition | undefined;
}

/** Everyone's scores, table by table. A row opens its replay, and a past day's winner opens that day's table. */
export function ServerScoresScreen({ lobby, game, past, from }: Props): ReactElement {
  const { go, goHome, watch } = useNavigation();
  const now = dayOf(useNow());
  const tabs = useMemo(() => {
    function tabOf(period: string, title: string, about: string): RunsTab<ServerScore> {
      const rows = lobby.scores(period);
      const whenEmpty =
        period === 'days'
          ? 'No earlier day has a score.'
          : 'This table has no score yet. Yours could be the first.';
      return { id: period, title, about, rows, columns: columnsOf(period, rows, game), whenEmpty };
    }
    if (past) return [tabOf(past.day, past.day, "Each player's first try at that day's dungeon")];
    const today = lobby.daily()?.day ?? now;
    return [
      tabOf(today, 'Today', `Each player's first try at the dungeon of ${today}`),
      ...Object.entries(PERIODS).map(([period, { title, about }]) => tabOf(period, title, about)),
    ];
  }, [lobby, game, past, now]);

  const again = (place: TablesPosition): ReactElement => (
    <ServerScoresScreen {...{ lobby, game, past }} from={place} />
  );
  const showOwn = (place: TablesPosition): void =>
    go(() => (
      <ScoresScreen
        lobby={lobby}
        game={game}
        other={{ label: "everyone's", show: () => go(() => again(place)) }}
      />
    ));
  return (
    <RunTables
      title="Scores on this server"
      tabs={tabs}
      from={from}
      isYours={({ isYours }) => isYours}
      noteOn={({ noReplay }, { id }) => (noReplay && id !== 'days' ? NO_REPLAY[noReplay] : undefined)}
      actionFor={({ run, noReplay }, { id }, place) => {
        if (id === 'days') {
          const day = { day: run.seed, back: again(place) };
          return {
            label: "that day's scores",
            run: () => go(() => <ServerScoresScreen {...{ lobby, game }} past={day} />),
          };
        }
        return noReplay ? undefined : { label: 'watch', run: () => watch(run.id, again(place)) };
      }}
      other={past ? undefined : { label: 'your own', show: showOwn }}
      onBack={past ? () => go(() => past.back) : goHome}
    />
  );
}
