// Ranks the entrants of a contest, who all played one side on the same seeds.
import { meanBy, orderBy, sortBy, sumBy } from 'es-toolkit';
import type { Headway } from '../engine/arena.ts';
import { itemAt } from '../util/lists.ts';
import { type ArenaReport, type ArenaSide, type GameResult, summarise } from './arena.ts';
import type { EntrantFault } from './entrant.ts';

/** One fault, as it first happened. */
export interface FaultRecord extends EntrantFault {
  readonly side: ArenaSide;
  readonly seed: string;
  /** How many games it happened in. */
  readonly games: number;
}

/** One entrant's games, in the order of the seeds. */
export interface Performance {
  readonly entrant: string;
  readonly results: readonly GameResult[];
  readonly errors: number;
  /** Those of both sides in its games, commonest first. */
  readonly faults: readonly FaultRecord[];
  /** The first seed on which it printed something that was not shown. */
  readonly printedOn: string | undefined;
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
  /** How far the explorers got in the median game, and in the furthest. */
  readonly headway: Readonly<Record<'median' | 'furthest', Headway>>;
  /** Whether it ever did more than wait. */
  readonly moved: boolean;
}

/** A bot wins only by catching the explorers, and not when they stall or give up. */
const isWinFor = (side: ArenaSide, { outcome, gaveUp }: GameResult): boolean =>
  side === 'pilot' ? outcome?.won === true : outcome?.won === false && !gaveUp;

/** What separates entrants with equal wins. More is better, and the first difference decides. */
const TIE_BREAKS: Record<ArenaSide, readonly ((placing: Placing) => number)[]> = {
  pilot: [
    // Among beginners who never win, getting somewhere counts for more than making no mistakes.
    ({ wins, score }) => (wins === 0 ? score : 0),
    ({ wins, results }) => (wins === 0 ? meanBy(results, ({ headway }) => headway.stage) : 0),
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
    const reached = sortBy(
      results.map(({ headway }) => headway),
      ['stage'],
    );
    return {
      ...performance,
      headway: {
        median: itemAt(reached, Math.floor((reached.length - 1) / 2)),
        furthest: itemAt(reached, reached.length - 1),
      },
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

const seedsAhead = <Mark extends boolean | number>(first: readonly Mark[], second: readonly Mark[]): number =>
  first.filter((mark, index) => mark > itemAt(second, index)).length;

/**
 * The exact sign test: how often two equal entrants would differ by this much. Only the seeds on which one did better
 * tell them apart, and between equals each of those is the toss of a coin. On wins, this is McNemar's exact test.
 */
export function pValue<Mark extends boolean | number>(
  first: readonly Mark[],
  second: readonly Mark[],
): number {
  const heads = seedsAhead(first, second);
  const tosses = heads + seedsAhead(second, first);
  // In logarithms, as 2 to the power of -tosses is soon too small for a number to hold.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(heads, tosses - heads); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** A gap is beyond chance if equal entrants would show it less often than this. */
const SIGNIFICANCE = 0.05;

const scoresOf = ({ results }: Placing): number[] => results.map(({ score }) => score);

/** How one entrant stands to another that ranks below it. */
export interface Gap {
  /** Two pilots that never won are compared by score. */
  readonly measure: 'wins' | 'score';
  readonly p: number;
  readonly isBeyondChance: boolean;
}

export function gapBetween(side: ArenaSide, first: Placing, second: Placing): Gap {
  const measure = side === 'pilot' && first.wins + second.wins === 0 ? 'score' : 'wins';
  const marksOf = (placing: Placing): number[] =>
    measure === 'score' ? scoresOf(placing) : placing.won.map(Number);
  const [upper, lower] = [marksOf(first), marksOf(second)];
  const p = pValue(upper, lower);
  return {
    measure,
    p,
    isBeyondChance: p < SIGNIFICANCE && seedsAhead(upper, lower) > seedsAhead(lower, upper),
  };
}

/** The place of its best seed: a quick win if it has one, and otherwise a long game that went its way. */
export function bestGame(side: ArenaSide, { results, withdrawnAfter }: Performance): number | undefined {
  const sign = side === 'pilot' ? 1 : -1;
  const [best] = orderBy(
    results.slice(0, withdrawnAfter),
    [
      (result) => Number(isWinFor(side, result)),
      ({ score }) => sign * score,
      ({ headway }) => sign * headway.stage,
      ({ outcome }) => Number(outcome !== undefined),
      (result) => (isWinFor(side, result) ? -result.turns : result.turns),
    ],
    ['desc'],
  );
  return best && results.indexOf(best);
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
