// Ranks the entrants of a contest, who all played one side on the same seeds.
import { meanBy, orderBy, sumBy } from 'es-toolkit';
import { type ArenaReport, type ArenaSide, type GameResult, summarise } from './arena.ts';

/** One entrant's games, in the order of the seeds. */
export interface Performance {
  readonly entrant: string;
  readonly results: readonly GameResult[];
  readonly errors: number;
  /** How many games it played before it was withdrawn, if it was. */
  readonly withdrawnAfter: number | undefined;
}

export interface Placing extends Performance {
  /** From the explorers' side, whichever the entrant played. */
  readonly report: ArenaReport;
  /** Whether the entrant won, for each seed. */
  readonly won: readonly boolean[];
  readonly wins: number;
  /** The explorers' mean score. */
  readonly score: number;
  /** Whether it ever did more than wait. */
  readonly moved: boolean;
}

/** A bot wins only by catching the explorers, and not when they stall or give up. */
const isWinFor = (side: ArenaSide, { outcome, gaveUp }: GameResult): boolean =>
  side === 'pilot' ? outcome?.won === true : outcome?.won === false && !gaveUp;

/** What separates entrants with equal wins. More is better, and the first difference decides. */
const TIE_BREAKS: Record<ArenaSide, readonly ((placing: Placing) => number)[]> = {
  pilot: [
    ({ errors }) => -errors,
    ({ score }) => score,
    ({ report }) => -report.unfinished,
    ({ report }) => -report.meanTurns,
  ],
  bot: [({ errors }) => -errors, ({ report }) => -report.unfinished, ({ report }) => report.meanTurns],
};

/** Best first. One that never moved comes last, however its games went. */
export function rank(side: ArenaSide, performances: readonly Performance[]): Placing[] {
  const placings = performances.map((performance): Placing => {
    const { results } = performance;
    const won = results.map((result) => isWinFor(side, result));
    return {
      ...performance,
      report: summarise(results),
      won,
      wins: sumBy(won, Number),
      score: meanBy(results, ({ score }) => score),
      moved: results.some(({ moved }) => moved[side]),
    };
  });
  return orderBy(
    placings,
    [
      ({ moved }) => Number(moved),
      ({ withdrawnAfter }) => Number(withdrawnAfter !== 0),
      ({ wins }) => wins,
      ...TIE_BREAKS[side],
    ],
    ['desc'],
  );
}

/**
 * McNemar's exact test: how often two equal entrants would differ by this much. Only the seeds that just one of
 * them won tell them apart, and between equals each of those is the toss of a coin.
 */
export function pValue(first: readonly boolean[], second: readonly boolean[]): number {
  const decisive = first.filter((won, index) => won !== second[index]);
  const tosses = decisive.length;
  const heads = sumBy(decisive, Number);
  // In logarithms, as 2 to the power of -tosses is soon too small for a number to hold.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(heads, tosses - heads); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** A game that shows an entrant's weakness. */
export interface Setback {
  readonly kind: 'loss' | 'stall';
  /** The seed's place in the contest. */
  readonly index: number;
}

/** Its loss of middling length, or its stall if those are commoner. Only games that it played itself count. */
export function typicalSetback(
  side: ArenaSide,
  { results, withdrawnAfter }: Performance,
): Setback | undefined {
  const played = results.slice(0, withdrawnAfter);
  const stalls = played.filter(({ outcome }) => !outcome);
  const losses = played.filter((result) => result.outcome && !isWinFor(side, result));
  const kind = stalls.length > losses.length ? 'stall' : 'loss';
  const all = (kind === 'stall' ? stalls : losses).toSorted((a, b) => a.turns - b.turns);
  const seed =
    side === 'pilot' && kind === 'loss'
      ? summarise(all).typicalLossSeed
      : all[Math.floor(all.length / 2)]?.seed;
  const index = results.findIndex((result) => result.seed === seed);
  return index < 0 ? undefined : { kind, index };
}
