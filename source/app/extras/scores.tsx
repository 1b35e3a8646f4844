import { Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { ScoredGame } from '../../extras/scoring.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import { dayOf } from '../../scores/daily.ts';
import {
  SCORE_COLUMNS,
  type Scoreboard,
  type ScoreRow,
  type ScoreTable,
  scoreboardOf,
  totalsOf,
} from '../../scores/scoreboard.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useTheme } from '../../ui/theme.ts';
import { useNavigation } from '../shell.tsx';
import { useNow } from '../use-now.ts';
import { type RunsTab, RunTables, type TablesPosition } from './run-tables.tsx';

/** The tables that are shown even when empty, with what they say then. */
const INVITATIONS: Partial<Record<ScoreTable['id'], string>> = {
  best: 'Finish a run with no undo, hint or autopilot, and it will be here.',
  byCategory: 'Your best run of each kind will be here.',
  daily: 'One dungeon a day, the same for everyone. Your first try counts.',
};

const tabsOf = ({ tables, goal, share }: Scoreboard, { scoring }: ScoredGame): RunsTab<ScoreRow>[] =>
  tables
    .filter(({ id, rows }) => rows.length > 0 || id in INVITATIONS)
    .map((table) => ({
      ...table,
      columns: SCORE_COLUMNS.map((column) => ({ ...column, text: (row) => column.text(row, scoring) })),
      about: `Next goal: ${goal}`,
      whenEmpty: INVITATIONS[table.id],
      heading: table.id === 'daily' ? share : [],
    }));

interface Props {
  readonly lobby: Pick<Lobby, 'runs'>;
  readonly game: ScoredGame;
  readonly from?: TablesPosition;
  /** On a server, the way to everyone's scores. */
  readonly other?: { readonly label: string; show(): void } | undefined;
}

/** The player's runs, table by table. Any of them can be watched. */
export function ScoresScreen({ lobby, game, from, other }: Props): ReactElement {
  const { goHome, watch } = useNavigation();
  const { columns } = useScreen();
  const theme = useTheme();
  const [runs] = useState(() => lobby.runs(game));
  const today = dayOf(useNow());
  const board = useMemo(() => scoreboardOf(runs, game.scoring, today), [runs, game, today]);
  const tabs = useMemo(() => tabsOf(board, game), [board, game]);
  return (
    <RunTables
      title={`${other ? 'Your scores' : 'Scores'}, edition ${board.edition}`}
      aside={columns >= 64 && <Text color={theme.text}>{totalsOf(board).join(' · ')}</Text>}
      tabs={tabs}
      from={from}
      actionFor={({ run }, _tab, place) => ({
        label: 'watch',
        run: () => watch(run.id, <ScoresScreen {...{ lobby, game, other }} from={place} />),
      })}
      other={other}
      onBack={goHome}
    />
  );
}
