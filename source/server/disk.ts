// The bound on the size of the server's folder. Near it, recordings are deleted, the least wanted first. Their scores
// are kept.

import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sortBy, throttle } from 'es-toolkit';
import * as z from 'zod';
import { MEGABYTE } from '../engine/limits.ts';
import { messageOf, usageError } from '../engine/problem.ts';
import { plural, quote } from '../util/text.ts';
import { readJson, writeJson } from './folder.ts';
import type { Archive, ArchivedGame } from './lobby/archive.ts';
import type { DailyDungeon } from './lobby/daily.ts';
import type { Leaderboards } from './lobby/leaderboards.ts';
import type { OpenTables } from './tables/open-tables.ts';
import { hasKeyedPlayer, hasOnlyGuests } from './tables/seats.ts';

const GIGABYTE = 1024 * MEGABYTE;
const DEFAULT_BOUND = 2 * GIGABYTE;
/** As shares of the bound. Deleting begins early, so that games under way have room. */
const DELETE = { from: 0.9, downTo: 0.8 };

const SECOND_MS = 1000;
/** The folder is measured at most this often while it is nearly full, and at least this often anyway. */
const MEASURE_MS = { least: 5 * SECOND_MS, most: 600 * SECOND_MS };

/** Such as "500MB" or "1.5 GB". */
export function parseSize(text: string): number {
  const [, number, unit] = /^(\d{1,6}(?:\.\d+)?) ?([MG])B?$/i.exec(text.trim()) ?? [];
  const bytes = Math.round(Number(number) * (unit?.toUpperCase() === 'G' ? GIGABYTE : MEGABYTE));
  if (bytes >= MEGABYTE) return bytes;
  throw usageError(`The disk's bound is a size of 1MB or more, such as 500MB or 2GB, not ${quote(text)}.`);
}

function formatSize(bytes: number): string {
  const [unit, name] = bytes >= GIGABYTE ? [GIGABYTE, 'GB'] : [MEGABYTE, 'MB'];
  return `${Number((bytes / unit).toFixed(1))} ${name}`;
}

/** A file may go between being listed and being measured. */
const sizeOf = (path: string): Promise<number> =>
  stat(path).then(
    (stats) => (stats.isFile() ? stats.size : 0),
    () => 0,
  );

async function sizeOfFolder(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) bytes += await sizeOf(join(folder, name));
  return bytes;
}

/** The games whose recordings may be deleted, and the tables that they were played at. */
interface Games {
  readonly archive: Archive;
  readonly daily: DailyDungeon;
  readonly leaderboards: Leaderboards;
  readonly tables: OpenTables;
}

export class Disk {
  readonly #path: string;
  #bound = Number.POSITIVE_INFINITY;
  /** As last measured, with what has been recorded since. */
  #used = 0;
  #games: Games | undefined;
  #tidying = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  readonly #tidySoon = throttle(() => this.tidy(), MEASURE_MS.least);

  constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
  ) {
    this.#path = join(folder, 'disk.json');
  }

  /** A folder that has had no bound gets one well above its size, so that an upgrade deletes nothing. */
  async start(games: Games, given: number | undefined): Promise<void> {
    const kept = given ?? readJson(this.#path, z.object({ bytes: z.int().min(MEGABYTE) }))?.bytes;
    this.#used = await sizeOfFolder(this.folder);
    this.#bound = kept ?? Math.max(DEFAULT_BOUND, Math.ceil((2 * this.#used) / GIGABYTE) * GIGABYTE);
    if (given !== undefined || kept === undefined) writeJson(this.#path, { bytes: this.#bound });
    this.#games = games;
    this.#timer = setInterval(() => this.tidy(), MEASURE_MS.most).unref();
    if (this.#isNearlyFull) await this.tidy();
  }

  stop(): void {
    this.#games = undefined;
    clearInterval(this.#timer);
    this.#tidySoon.cancel();
  }

  /** "12.5 MB of at most 2 GB" */
  describe(): string {
    return `${formatSize(this.#used)} of at most ${formatSize(this.#bound)}`;
  }

  /** Whether recordings would be deleted to keep within a bound. */
  wouldCrowd(bound: number): boolean {
    return this.#used > bound * DELETE.from;
  }

  setBound(bytes: number): void {
    writeJson(this.#path, { bytes });
    this.#bound = bytes;
    void this.tidy();
  }

  /** Counts what has just been recorded. */
  add(bytes: number): void {
    this.#used += bytes;
    if (this.#isNearlyFull) this.#tidySoon();
  }

  /** Why nothing more may be recorded, if that is so. */
  get refusal(): string | undefined {
    return this.#used < this.#bound
      ? undefined
      : "the server's disk has reached its bound; ask the host to raise it";
  }

  /** Measures the folder, and makes room if it is nearly full. It never rejects. */
  tidy(): Promise<void> {
    this.#tidying = this.#tidying.then(() => this.#makeRoom()).catch((thrown) => this.log(messageOf(thrown)));
    return this.#tidying;
  }

  get #isNearlyFull(): boolean {
    return this.wouldCrowd(this.#bound);
  }

  async #makeRoom(): Promise<void> {
    const games = this.#games;
    if (!games) return;
    this.#used = await sizeOfFolder(this.folder);
    if (!this.#isNearlyFull) return;
    let count = 0;
    for (const game of leastWantedFirst(games)) {
      // Players' keys are answered between one file and the next.
      await setImmediate();
      if (!this.#games || this.#used <= this.#bound * DELETE.downTo) break;
      if (!mayDelete(game, games)) continue;
      try {
        this.#used -= deleteRecording(game, games);
        count++;
      } catch (thrown) {
        this.log(messageOf(thrown));
      }
    }
    if (count > 0)
      this.log(
        `Deleted ${plural(count, 'old recording')}, and no score. The folder holds ${this.describe()}.`,
      );
    if (this.refusal)
      this.log(`Nobody can play, as the folder holds ${this.describe()}. Raise that with: disk SIZE`);
  }
}

const hasScore = ({ table, summary }: ArchivedGame): boolean =>
  summary.run !== undefined && hasKeyedPlayer(table.players);

/** Guests' games, then others with no score, then runs that no table of scores shows, then the rest, each oldest first. */
function leastWantedFirst({ archive, leaderboards }: Games): ArchivedGame[] {
  const shown = leaderboards.shownIds();
  return sortBy(
    archive.find(() => true),
    [
      ({ table }) => Number(!hasOnlyGuests(table.players)),
      (game) => Number(hasScore(game)) + Number(shown.has(game.summary.id)),
      ({ summary }) => summary.played.getTime(),
    ],
  );
}

/** A player's unfinished game always stays, and so does their try at a dungeon in which anyone can still score. */
function mayDelete({ table, summary }: ArchivedGame, { archive, daily, tables }: Games): boolean {
  const ageMs = Date.now() - summary.played.getTime();
  // A recording is named after the second in which it began, so until that is over its name could be used again.
  if (!archive.hasRecording(summary.id) || ageMs < SECOND_MS) return false;
  if (hasOnlyGuests(table.players)) return table.isOver || tables.isAbandoned(table);
  if (!table.isOver || summary.result === 'unfinished') return false;
  return table.daily === undefined || !hasKeyedPlayer(table.players) || daily.isClosed(table.daily);
}

/** Returns how many bytes that frees. */
function deleteRecording(game: ArchivedGame, { archive, tables }: Games): number {
  const bytes = archive.deleteRecording(game.summary, { keepsScore: hasScore(game) });
  if (!hasScore(game)) tables.forget(game.table);
  return bytes;
}
