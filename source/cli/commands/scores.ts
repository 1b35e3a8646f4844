// dod scores: the best runs, the daily streak and today's result, as text or as JSON.

import type { ScoredGame } from '../../extras/scoring.ts';
import { calendarLines } from '../../scores/calendar.ts';
import { dayOf } from '../../scores/daily.ts';
import { reachOf } from '../../scores/run.ts';
import { type Scoreboard, type ScoreRow, scoreboardLines, scoreboardOf } from '../../scores/scoreboard.ts';
import { asciiJson } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { isDaily } from '../arguments.ts';
import { commandLine } from '../command-line.ts';
import { chooseDaily, chooseScoredGame } from '../game-choice.ts';
import { print, printError } from '../stdio.ts';
import { readRecordings, userStore } from '../user-store.ts';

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
  const store = userStore();
  const { recordings } = store;
  await readRecordings(store);
  if (args.switches.has('calendar') || isDaily(args)) {
    const { game: daily, day, today } = chooseDaily(args);
    const practise = `Practise one with: ${commandLine(['play'])} --day DATE`;
    print([...calendarLines(daily, recordings.runs(game.id), today, day), practise]);
    return 0;
  }
  const board = scoreboardOf(recordings.runs(game.id), game.scoring, dayOf(new Date()));
  print(
    args.switches.has('json')
      ? [asJson(board, game, (id) => recordings.pathOf(id))]
      : scoreboardLines(board, game, commandLine(['play', game.id])),
  );
  const unreadable = recordings.list().filter(({ result }) => result === 'unreadable');
  printError(
    unreadable.map(
      ({ id, problem }) =>
        `${recordings.pathOf(id)}: this recording cannot be read, so it has no score: ${problem}`,
    ),
  );
  return 0;
}
