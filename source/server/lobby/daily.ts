// A server's daily dungeon: its secret seed, whose try counts, and who may look at another's.

import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { groupBy } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { DailyGame } from '../../extras/daily.ts';
import type { Daily } from '../../lobby/lobby.ts';
import { type Expert, type Par, Pars } from '../../lobby/par.ts';
import { countedTries, dayBefore } from '../../scores/daily.ts';
import { byScore } from '../../scores/ranking.ts';
import { distinctRuns, isFinished, type Run } from '../../scores/run.ts';
import { type Identity, isSamePlayer } from '../connection.ts';
import { keptSecret, randomSecret } from '../folder.ts';
import type { Archive, ArchivedGame } from './archive.ts';

/** In hexadecimal digits. That is far too many seeds to search for the one that deals a known first floor. */
const SEED_LENGTH = 32;

/** One player's try that counts. */
export interface CountedTry {
  readonly key: string;
  readonly name: string;
  readonly run: Run;
  readonly isOver: boolean;
}

/** The secret from which every day's seed follows. It is made once, so a restart keeps the day's dungeon. */
export function loadDailySecret(folder: string): string {
  const path = join(folder, 'daily_secret');
  const secret = keptSecret(path, randomSecret);
  if (secret === '') throw new UserError(`${path}: the file is empty; delete it to have a new secret made`);
  return secret;
}

/** `games` are one player's, at one day's dungeon. */
function countedTryOf(key: string, day: string, games: readonly ArchivedGame[]): CountedTry | undefined {
  const run = countedTries(distinctRuns(games.flatMap(({ summary }) => summary.run ?? []))).get(day);
  const table = games.find(({ summary }) => summary.id === run?.id)?.table;
  return run && table && { key, name: table.players[0]?.name ?? '', run, isOver: table.isOver };
}

/** Once the next day is over, the dungeon and its replays are open to all. */
const isInTime = ({ seed, ended }: Run): boolean =>
  ended === undefined || dayBefore(ended.slice(0, 10)) <= seed;

/** The tries that are ranked, best first. `games` are the players' finished ones at that day's dungeon. */
export const rankedTries = (day: string, games: readonly ArchivedGame[]): CountedTry[] =>
  Object.entries(groupBy(games, ({ table }) => table.players[0]?.key ?? ''))
    .flatMap(([key, own]) => countedTryOf(key, day, own) ?? [])
    .filter(({ run }) => isFinished(run) && !run.spansEditions && !run.assisted && isInTime(run))
    .sort((a, b) => byScore(a.run, b.run));

export class DailyDungeon {
  /** They are kept apart, so that no amount of practice can hold up today's par. */
  readonly #pars: { readonly today: Pars; readonly past: Pars };

  constructor(
    private readonly secret: string,
    private readonly archive: Archive,
    readonly today: () => string,
    expert: Expert,
  ) {
    this.#pars = { today: new Pars(expert), past: new Pars(expert) };
  }

  seedOf(day: string): string {
    return createHmac('sha256', this.secret).update(day).digest('hex').slice(0, SEED_LENGTH);
  }

  parOf(game: DailyGame, day: string): Promise<Par> {
    return this.#pars[day === this.today() ? 'today' : 'past'].of(game, day, this.seedOf(day));
  }

  /** Practice at a day that was over is no try. */
  tryOf(person: Identity, day: string): 'unplayed' | 'begun' | 'done' {
    const { key } = person;
    if (key === undefined) return 'unplayed';
    const games = this.archive.find(
      ({ daily, origin, players }) =>
        daily === day && origin === 'daily' && players.some((player) => isSamePlayer(player, person)),
    );
    if (countedTryOf(key, day, games)?.isOver) return 'done';
    return games.some(({ table }) => !table.isOver) ? 'begun' : 'unplayed';
  }

  /** Whether nobody can score in a day's dungeon any more. A try that is under way has until the next day ends. */
  isClosed(day: string): boolean {
    const today = this.today();
    if (day !== dayBefore(today)) return day < today;
    const unfinished = this.archive.find(({ daily, isOver }) => daily === day && !isOver);
    return unfinished
      .flatMap(({ table }) => table.players)
      .every((player) => this.tryOf(player, day) !== 'begun');
  }

  /** The latest day whose dungeon is open to all. */
  lastClosed(): string {
    const yesterday = dayBefore(this.today());
    return this.isClosed(yesterday) ? yesterday : dayBefore(yesterday);
  }

  /** How a day stands for someone. A guest could be any player, and so gets only a dungeon that is closed. */
  standingOf(identity: Identity, day: string): Daily['yourTry'] {
    const own = this.tryOf(identity, day);
    if (own !== 'unplayed') return own;
    if (this.isClosed(day)) return 'missed';
    if (identity.key === undefined) return 'guest';
    return day === this.today() ? 'unplayed' : 'barred';
  }

  /** Nobody may look at a dungeon in which they could still score, under this key or another. */
  mayWatch(identity: Identity, day: string): boolean {
    return this.isClosed(day) || this.tryOf(identity, day) === 'done';
  }

  /** The finished tries that count, best first. */
  scoresOf(day: string): CountedTry[] {
    const games = this.archive.find(
      ({ daily, players, isOver }) => daily === day && isOver && players[0]?.key !== undefined,
    );
    return rankedTries(day, games);
  }
}
