// The `scores` command: a server's tables of scores as lines of text.

import { groupBy } from 'es-toolkit';
import { UserError, usageError } from '../../engine/problem.ts';
import type { ScoredGame } from '../../extras/scoring.ts';
import type { Daily } from '../../lobby/lobby.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import { isPeriod, PERIODS, type ServerScore } from '../../lobby/server-lobby.ts';
import { calendarLines } from '../../scores/calendar.ts';
import { dateOf, dayNamed } from '../../scores/daily.ts';
import { reachOf } from '../../scores/run.ts';
import { scoreboardLines, scoreboardOf } from '../../scores/scoreboard.ts';
import { type Column, formatColumns } from '../../util/columns.ts';
import { foldText, formatNumber, quote } from '../../util/text.ts';

const YOUR_TRY: Readonly<Record<Daily['yourTry'], string>> = {
  unplayed: 'Your first try counts, and opens the replays. Play it with: daily',
  begun: 'Your try is unfinished. Carry on with: daily',
  done: 'You have played today, so further tries are practice.',
  missed: 'Its day is over, so it is practice.',
  barred: "It opens when another player's try at it is over.",
  guest: "A guest plays an earlier day's. Log in with a key to play today's.",
};

const NO_SCORING = ['No game on this server keeps score.'];

const RANK: Column<ServerScore> = { title: 'Rank', align: 'right', text: ({ rank }) => String(rank) };
const DATE: Column<ServerScore> = { title: 'Date', text: ({ run }) => dateOf(run) };
const REPLAY: Column<ServerScore> = { title: 'Replay', text: ({ run, noReplay }) => noReplay ?? run.id };

const resultColumns = (who: string, { scoring }: ScoredGame): Column<ServerScore>[] => [
  { title: who, text: ({ name }) => name },
  { title: 'Score', align: 'right', text: ({ run }) => formatNumber(run.score) },
  { title: 'Reached', text: ({ run }) => reachOf(run, scoring) },
];

function dayReport(lobby: ServerLobby, { game, day: today, yourTry }: Daily, day: string): string[] {
  const scores = lobby.scores(day);
  const isToday = day === today;
  return [
    `This server's daily dungeon, ${day}`,
    ...(scores.length > 0
      ? formatColumns([RANK, ...resultColumns('Player', game), REPLAY], scores)
      : [isToday ? 'Nobody has finished it yet.' : 'Nobody has a score in it.']),
    ...(isToday ? [YOUR_TRY[yourTry]] : []),
  ];
}

/** Today's table, and then the visitor's own. */
export function scoresReport(lobby: ServerLobby): string[] {
  const daily = lobby.daily();
  if (!daily) return NO_SCORING;
  const { game, day } = daily;
  const today = dayReport(lobby, daily, day);
  if (lobby.me.isGuest) return today;
  const board = scoreboardOf(lobby.runs(game), game.scoring, day);
  return [...today, '', ...scoreboardLines(board, game, `play ${game.id}`)];
}

function parseScoresDay(text: string, today: string): string {
  const day = dayNamed(text, today);
  if (day === undefined)
    throw usageError(
      `scores takes today, yesterday, a date such as ${today}, days, week, all or parties, not ${quote(text)}`,
    );
  if (day > today) throw new UserError(`${day} has not come yet. Today is ${today}, in UTC.`);
  return day;
}

/** Scores compare within an edition, and between parties of one size, so each has a table of its own. */
function leagueOf({ run }: ServerScore): string {
  return `Edition ${run.edition}${run.players > 1 ? `, parties of ${run.players}` : ''}`;
}

export function periodReport(lobby: ServerLobby, operand: string): string[] {
  const daily = lobby.daily();
  if (!daily) return NO_SCORING;
  const period = foldText(operand);
  if (!isPeriod(period)) return dayReport(lobby, daily, parseScoresDay(period, daily.day));
  const { about } = PERIODS[period];
  const scores = lobby.scores(period);
  if (scores.length === 0) return [about, 'There is none yet.'];
  if (period === 'days')
    return [about, ...formatColumns([DATE, ...resultColumns('Winner', daily.game), REPLAY], scores)];
  const columns = [
    RANK,
    ...resultColumns(period === 'parties' ? 'Party' : 'Player', daily.game),
    DATE,
    REPLAY,
  ];
  const leagues = Object.entries(groupBy(scores, leagueOf));
  return [about, ...leagues.flatMap(([league, rows]) => ['', league, ...formatColumns(columns, rows)])];
}

export function calendarReport(lobby: ServerLobby, { game, day, today }: Daily): string[] {
  return [...calendarLines(game, lobby.runs(game), today, day), 'Practise one with: daily --day DATE'];
}
