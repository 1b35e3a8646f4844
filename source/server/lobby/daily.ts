// A server's daily dungeon: its secret seed, whose try counts, and who may look at another's.
import { createHmac, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { groupBy } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { Daily } from '../../lobby/server-lobby.ts';
import { countedTries } from '../../scores/daily.ts';
import { byScore } from '../../scores/ranking.ts';
import { distinctRuns, isFinished, type Run } from '../../scores/run.ts';
import { keptSecret } from '../ssh/folder.ts';
import type { Identity } from '../visitor.ts';
import type { Archive, PlayedGame } from './archive.ts';

const SECRET_BYTES = 32;
/** In hexadecimal digits. That is far too many seeds to search for the one that deals a known first floor. */
const SEED_LENGTH = 32;

/** One key's try that counts. */
export interface CountedTry {
  readonly key: string;
  readonly name: string;
  readonly run: Run;
  readonly isOver: boolean;
}

/** The secret from which every day's seed follows. It is made once, so a restart keeps the day's dungeon. */
export function loadDailySecret(folder: string): string {
  const path = join(folder, 'daily_secret');
  const secret = keptSecret(path, () => `${randomBytes(SECRET_BYTES).toString('hex')}\n`);
  if (secret === '') throw new UserError(`${path}: the file is empty; delete it to have a new secret made`);
  return secret;
}

/** `games` are one key's, at one day's dungeon. */
function countedTryOf(key: string, day: string, games: readonly PlayedGame[]): CountedTry | undefined {
  const run = countedTries(distinctRuns(games.flatMap(({ summary }) => summary.run ?? []))).get(day);
  const seating = games.find(({ summary }) => summary.id === run?.id)?.seating;
  return run && seating && { key, name: seating.players[0]?.name ?? '', run, isOver: seating.isOver };
}

export class DailyDungeon {
  constructor(
    private readonly secret: string,
    private readonly archive: Archive,
    readonly today: () => string,
  ) {}

  seedOf(day: string): string {
    return createHmac('sha256', this.secret).update(day).digest('hex').slice(0, SEED_LENGTH);
  }

  /** A try that took a hint does not count, so it leaves its player's still to be played. */
  tryOf({ key }: Identity, day: string): Daily['yourTry'] {
    if (key === undefined) return 'guest';
    const games = this.archive.find(({ daily, players }) => daily === day && players[0]?.key === key);
    if (countedTryOf(key, day, games)?.isOver) return 'done';
    return games.some(({ seating }) => !seating.isOver) ? 'begun' : 'unplayed';
  }

  /** Nobody may look at a dungeon in which they could still score. Guests could be anybody, so they wait a day. */
  mayWatch(identity: Identity, day: string): boolean {
    const yourTry = this.tryOf(identity, day);
    return yourTry === 'done' || (day < this.today() && yourTry !== 'begun');
  }

  /** The finished tries that count, best first. */
  scoresOf(day: string): CountedTry[] {
    const games = this.archive.find(
      ({ daily, players, isOver }) => daily === day && isOver && players[0]?.key !== undefined,
    );
    return Object.entries(groupBy(games, ({ seating }) => seating.players[0]?.key ?? ''))
      .flatMap(([key, own]) => countedTryOf(key, day, own) ?? [])
      .filter(({ run }) => isFinished(run) && !run.spansEditions)
      .sort((a, b) => byScore(a.run, b.run));
  }
}
