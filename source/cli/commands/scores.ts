// dod scores: the best runs, the daily streak and today's result, as text or as JSON.
import { dayOf } from '../../scores/daily.ts';
import { reachOf, type ScoredGame } from '../../scores/run.ts';
import {
  SCORE_COLUMNS,
  type Scoreboard,
  type ScoreRow,
  type ScoreTable,
  scoreboardOf,
  totalsOf,
} from '../../scores/scoreboard.ts';
import { asciiJson } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { commandLine } from '../command-line.ts';
import { chooseScoredGame } from '../game-choice.ts';
import { print, printError } from '../stdio.ts';
import { userStore } from '../user-store.ts';

const MOST_ROWS = 10;

function tableLines({ id, title, rows }: ScoreTable, { scoring }: ScoredGame): string[] {
  const shown = id === 'byCategory' ? rows : rows.slice(0, MOST_ROWS);
  const columns = SCORE_COLUMNS.map((column) => {
    const cells = [column.title, ...shown.map((row) => column.text(row, scoring))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (column.align === 'right' ? cell.padStart(width) : cell.padEnd(width)));
  });
  const lineAt = (row: number): string => `  ${columns.map((cells) => cells[row]).join('  ')}`.trimEnd();
  const heading = shown.length < rows.length ? `${title} (${shown.length} of ${rows.length})` : title;
  return ['', heading, lineAt(0), ...shown.map((_, index) => lineAt(index + 1))];
}

function asText(board: Scoreboard, game: ScoredGame): string[] {
  const { edition, tables, goal, share } = board;
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return [
    `${game.manual.title}, edition ${edition}: ${totalsOf(board).join(', ')}`,
    filled.length > 0
      ? `Next goal: ${goal}.`
      : `No scores yet. Start with: ${commandLine(['play', game.id])}`,
    ...filled.flatMap((table) => tableLines(table, game)),
    ...(share.length > 0 ? ['', ...share] : []),
  ];
}

function asJson({ tables, ...totals }: Scoreboard, game: ScoredGame, pathOf: (id: string) => string): string {
  const describe = ({ run, rank, exclusion }: ScoreRow): object => ({
    rank: rank ?? null,
    unranked: exclusion ?? null,
    score: run.score,
    result: run.result,
    stage: run.stage,
    reached: reachOf(run, game.scoring),
    ...run.category,
    players: run.players,
    edition: run.edition,
    seed: run.seed,
    daily: run.origin === 'daily',
    begun: run.begun,
    recording: pathOf(run.id),
  });
  const lists = Object.fromEntries(tables.map(({ id, rows }) => [id, rows.map(describe)]));
  return asciiJson({ game: game.id, ...totals, ...lists });
}

export async function run(args: Arguments): Promise<number> {
  const game = chooseScoredGame(args);
  const { recordings } = userStore();
  const board = scoreboardOf(recordings.runs(game.id), game.scoring, dayOf(new Date()));
  print(
    args.switches.has('json') ? [asJson(board, game, (id) => recordings.pathOf(id))] : asText(board, game),
  );
  const unreadable = recordings.list().filter(({ result }) => result === 'unreadable');
  printError(
    unreadable.map(({ id }) => `${recordings.pathOf(id)}: this recording cannot be read, so it has no score`),
  );
  return 0;
}
