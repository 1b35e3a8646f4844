// One player's scores as lines of text.
import { formatColumns } from '../util/columns.ts';
import type { ScoredGame } from './run.ts';
import { SCORE_COLUMNS, type Scoreboard, type ScoreRow, type ScoreTable, totalsOf } from './scoreboard.ts';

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
