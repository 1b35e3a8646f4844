// The server's tables of scores, worked out from its archive.

import { groupBy, sortBy, uniqBy } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { ScoresPeriod } from '../../lobby/server-lobby.ts';
import { dateOf, daysAfter } from '../../scores/daily.ts';
import { byScore, rankedRuns } from '../../scores/ranking.ts';
import type { Run } from '../../scores/run.ts';
import type { PlayersFile } from '../people/players.ts';
import { hasKeyedPlayer } from '../tables/seats.ts';
import type { Archive, ArchivedGame } from './archive.ts';
import { type DailyDungeon, rankedTries } from './daily.ts';

const DAYS_IN_WEEK = 7;

/** A run that is ranked. */
interface Entry {
  readonly game: ArchivedGame;
  readonly run: Run;
}

export interface RankedEntry extends Entry {
  readonly rank: number;
}

function entryOf(game: ArchivedGame): Entry[] {
  const { run } = game.summary;
  return run ? [{ game, run }] : [];
}

const numbered = (entries: readonly Entry[]): RankedEntry[] =>
  entries.map((entry, index) => ({ rank: index + 1, ...entry }));

/** The best run of each player or party. Scores compare within an edition, and between parties of one size. */
function bestOfEach(entries: readonly Entry[]): RankedEntry[] {
  const best = entries.toSorted((a, b) => byScore(a.run, b.run));
  const inOrder = sortBy(best, [({ run }) => -run.edition, ({ run }) => run.players]);
  const whose = ({ game }: Entry): string =>
    String(game.table.players.map(({ key, name }) => key ?? name).sort());
  return Object.values(groupBy(inOrder, ({ run }) => `${run.edition} ${run.players}`)).flatMap((league) =>
    numbered(uniqBy(league, whose)),
  );
}

/** By period, and for each day that has any, by its date. */
function leaderboardsOf(finished: readonly ArchivedGame[], today: string): Map<string, RankedEntry[]> {
  const entries = finished.flatMap(entryOf);
  const byId = new Map(entries.map((entry) => [entry.run.id, entry]));
  const { other = [], ...byDay } = groupBy(finished, ({ table }) => table.daily ?? 'other');
  const days = Object.entries(byDay).map(
    ([day, games]) =>
      [day, numbered(rankedTries(day, games).flatMap(({ run }) => byId.get(run.id) ?? []))] as const,
  );
  const ranked = [
    ...days.flatMap(([, tries]) => tries.map(({ rank, ...entry }) => entry)),
    ...other.flatMap(entryOf).filter(({ run }) => rankedRuns([run]).length > 0),
  ];
  const solo = ranked.filter(({ run }) => run.players === 1);
  const weekFrom = daysAfter(today, 1 - DAYS_IN_WEEK);
  const periods: Record<ScoresPeriod, RankedEntry[]> = {
    days: sortBy(
      days.flatMap(([day, [winner]]) => (day < today && winner) || []),
      [({ run }) => run.seed],
    ).reverse(),
    week: bestOfEach(solo.filter(({ run }) => dateOf(run) >= weekFrom)),
    all: bestOfEach(solo),
    parties: bestOfEach(ranked.filter(({ run }) => run.players > 1)),
  };
  return new Map([...days, ...Object.entries(periods)]);
}

export class Leaderboards {
  /** They are worked out again only when a game has ended, the day has changed or the players have. */
  readonly #latest = memoizeOne((_finished: number, today: string, _roster: unknown) =>
    leaderboardsOf(
      this.archive.find(({ isOver, players }) => isOver && hasKeyedPlayer(players)),
      today,
    ),
  );

  constructor(
    private readonly archive: Archive,
    private readonly daily: DailyDungeon,
    private readonly players: PlayersFile,
  ) {}

  /** `period` may also be a date. */
  of(period: string): readonly RankedEntry[] {
    return this.#all.get(period) ?? [];
  }

  /** The recordings that a row of any table leads to. */
  shownIds(): Set<string> {
    return new Set([...this.#all.values()].flat().map(({ run }) => run.id));
  }

  get #all(): Map<string, RankedEntry[]> {
    return this.#latest(this.archive.endedCount, this.daily.today(), this.players.latest);
  }
}
