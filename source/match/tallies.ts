// Sums up the figures that a game adds to the arena's report.
import { mapValues, sumBy } from 'es-toolkit';
import type { Counts, Tallies } from '../extras/tallies.ts';
import { appendTo } from '../util/lists.ts';

/** How the games with one trait went. */
export interface WinRecord {
  readonly games: number;
  readonly wins: number;
}

export interface TallyReport {
  /** In each, the commonest comes first. */
  readonly counts: Readonly<Record<string, Counts>>;
  /** In each, the best share of wins comes first. */
  readonly traits: Readonly<Record<string, Readonly<Record<string, WinRecord>>>>;
}

export interface TalliedGame {
  readonly won: boolean;
  readonly tallies: Tallies;
}

export function sumCounts(all: readonly Counts[]): Counts {
  const sums = new Map<string, number>();
  for (const [name, count] of all.flatMap((counts) => Object.entries(counts)))
    sums.set(name, (sums.get(name) ?? 0) + count);
  return Object.fromEntries([...sums].sort((a, b) => b[1] - a[1]));
}

function winRecords(games: readonly TalliedGame[], heading: string): Record<string, WinRecord> {
  const results = new Map<string, boolean[]>();
  for (const { won, tallies } of games)
    for (const trait of tallies.traits[heading] ?? []) appendTo(results, trait, won);
  const records = [...results].map(([trait, each]): [string, WinRecord] => [
    trait,
    { games: each.length, wins: sumBy(each, Number) },
  ]);
  return Object.fromEntries(records.sort(([, a], [, b]) => b.wins / b.games - a.wins / a.games));
}

/** Every game has the same headings, so they are taken from the first. */
export function sumTallies(games: readonly TalliedGame[]): TallyReport {
  const { counts = {}, traits = {} } = games[0]?.tallies ?? {};
  return {
    counts: mapValues(counts, (_, heading) =>
      sumCounts(games.map(({ tallies }) => tallies.counts[heading] ?? {})),
    ),
    traits: mapValues(traits, (_, heading) => winRecords(games, heading)),
  };
}
