// One player's scores as tables, for the screen and as lines of text.
import { groupBy, sortBy, uniq, uniqBy } from 'es-toolkit';
import type { ScoredGame, Scoring } from '../extras/scoring.ts';
import { formatColumns } from '../util/columns.ts';
import { formatNumber, plural } from '../util/text.ts';
import { nextGoal } from './career.ts';
import { countedTries, dayOf, streakOn, todaysResult } from './daily.ts';
import { exclusionAmong, rankedRuns, type Unranked } from './ranking.ts';
import { categoryOf, isFinished, isUnassisted, type Run, reachOf } from './run.ts';

/** A run's line in a table. It has a rank or a reason for having none. */
export interface ScoreRow {
  readonly run: Run;
  /** Among its player's runs of the same edition and size of party. */
  readonly rank: number | undefined;
  readonly exclusion: Unranked | undefined;
}

/** A list of runs. */
export interface ScoreTable {
  /** Its field in `dod scores --json`. */
  readonly id: 'best' | 'byCategory' | 'parties' | 'daily' | 'unranked' | 'earlierEditions';
  readonly title: string;
  readonly rows: readonly ScoreRow[];
}

/** All that there is to say of one player's scores. */
export interface Scoreboard {
  readonly edition: number;
  /** Finished runs, and the unassisted wins among them, of any edition. */
  readonly runs: number;
  readonly wins: number;
  readonly streak: number;
  readonly goal: string;
  /** Today's result to paste to friends; empty until the daily is done. */
  readonly share: readonly string[];
  readonly tables: readonly ScoreTable[];
}

function ranksOf(ranked: readonly Run[]): Map<Run, number> {
  const leagues = Object.values(groupBy(ranked, ({ edition, players }) => `${edition} ${players}`));
  return new Map(leagues.flatMap((league) => league.map((run, index) => [run, index + 1] as const)));
}

function tablesOf(runs: readonly Run[], edition: number): ScoreTable[] {
  const ranked = rankedRuns(runs);
  const ranks = ranksOf(ranked);
  const exclusionOf = exclusionAmong(runs);
  const table = (id: ScoreTable['id'], title: string, listed: readonly Run[]): ScoreTable => ({
    id,
    title,
    rows: listed.map((run) => ({ run, rank: ranks.get(run), exclusion: exclusionOf(run) })),
  });

  const current = ranked.filter((run) => run.edition === edition);
  const solo = current.filter(({ players }) => players === 1);
  const parties = current.filter(({ players }) => players > 1);
  const earlier = ranked.filter((run) => run.edition !== edition);
  const unranked = runs.filter((run) => isFinished(run) && !ranks.has(run));
  const options = uniq(solo.flatMap(({ category }) => Object.keys(category)));
  // A daily dungeon adds a relic and a twist to its kit, so it stands for no category.
  const ordinary = solo.filter(({ origin }) => origin !== 'daily');
  return [
    table('best', 'Best runs', solo),
    table(
      'byCategory',
      `By ${options.join(' and ') || 'kind'}`,
      sortBy(uniqBy(ordinary, categoryOf), [categoryOf]),
    ),
    table('daily', 'Daily', [...countedTries(runs).values()].reverse()),
    table('parties', 'Parties', sortBy(parties, ['players'])),
    table('unranked', 'Unranked', unranked.reverse()),
    table('earlierEditions', 'Other editions', sortBy(earlier, [(run) => -run.edition, 'players'])),
  ];
}

/** `runs` come oldest first. */
export function scoreboardOf(runs: readonly Run[], scoring: Scoring<unknown>, today: string): Scoreboard {
  return {
    edition: scoring.edition,
    runs: runs.filter(isFinished).length,
    wins: runs.filter((run) => (run.result === 'won' || run.hasWon) && isUnassisted(run)).length,
    streak: streakOn(today, runs),
    goal: nextGoal(runs, scoring),
    share: todaysResult(runs, scoring, today),
    tables: tablesOf(runs, scoring.edition),
  };
}

export const totalsOf = ({ runs, wins, streak }: Scoreboard): string[] => [
  plural(runs, 'run'),
  plural(wins, 'win'),
  `daily streak ${streak}`,
];

/** A column of a table of scores. */
export interface ScoreColumn {
  readonly title: string;
  readonly align?: 'right';
  text(row: ScoreRow, scoring: Scoring<unknown>): string;
}

function noteOn({ run, exclusion }: ScoreRow, { edition }: Scoring<unknown>): string {
  if (exclusion) return exclusion;
  if (run.edition !== edition) return `edition ${run.edition}`;
  return run.origin === 'daily' ? 'daily' : '';
}

export const SCORE_COLUMNS: readonly ScoreColumn[] = [
  { title: 'Rank', align: 'right', text: ({ rank }) => String(rank ?? '-') },
  { title: 'Score', align: 'right', text: ({ run }) => formatNumber(run.score) },
  { title: 'Reached', text: ({ run }, scoring) => reachOf(run, scoring) },
  { title: 'Played as', text: ({ run }) => categoryOf(run) },
  { title: 'Date', text: ({ run }) => (run.origin === 'daily' ? run.seed : dayOf(new Date(run.begun))) },
  { title: 'Note', text: noteOn },
];

const MOST_ROWS = 10;

function tableLines({ id, title, rows }: ScoreTable, { scoring }: ScoredGame): string[] {
  const shown = id === 'byCategory' ? rows : rows.slice(0, MOST_ROWS);
  const columns = SCORE_COLUMNS.map((column) => ({
    ...column,
    text: (row: ScoreRow) => column.text(row, scoring),
  }));
  const heading = shown.length < rows.length ? `${title} (${shown.length} of ${rows.length})` : title;
  return ['', heading, ...formatColumns(columns, shown)];
}

/** `playCommand` is what a player with no scores is told to type. */
export function scoreboardLines(board: Scoreboard, game: ScoredGame, playCommand: string): string[] {
  const { edition, tables, goal, share } = board;
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return [
    `${game.manual.title}, edition ${edition}: ${totalsOf(board).join(', ')}`,
    filled.length > 0 ? `Next goal: ${goal}.` : `No scores yet. Start with: ${playCommand}`,
    ...filled.flatMap((table) => tableLines(table, game)),
    ...(share.length > 0 ? ['', ...share] : []),
  ];
}
