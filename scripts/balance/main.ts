// Measures how the descent plays: `npm run balance -- GAMES SEED-PREFIX ROW...`. A row is a pilot and its options, such
// as `expert,peril=8,kit=warden,list=hook+hammer`. With `list`, the pilot buys those relics and no others. With
// `buys=compare`, the first shrine at which it can afford every offer is played on once for each of them.
// The row `dailies` measures the daily dungeon's twists instead.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import {
  countBy,
  difference,
  groupBy,
  intersection,
  mapValues,
  maxBy,
  mean,
  range,
  sumBy,
  uniq,
} from 'es-toolkit';
import { parseOptions } from '../../source/engine/options.ts';
import { randomFor } from '../../source/engine/random.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { tallier } from '../../source/games/descent/ai/arena.ts';
import { objectiveFor } from '../../source/games/descent/ai/evaluation.ts';
import { PILOTS } from '../../source/games/descent/ai/pilots.ts';
import { planTwoTurns } from '../../source/games/descent/ai/planner.ts';
import { lairDepthIn } from '../../source/games/descent/content/perils.ts';
import { options } from '../../source/games/descent/options.ts';
import { commandFor, parseCommand } from '../../source/games/descent/play/commands.ts';
import { scoreOf } from '../../source/games/descent/play/progress.ts';
import { act, seatsToAct } from '../../source/games/descent/play/rules.ts';
import { startRun } from '../../source/games/descent/play/run.ts';
import { OFFERS } from '../../source/games/descent/play/shrine.ts';
import { type DescentState, hasWon } from '../../source/games/descent/play/state.ts';
import { FLOOR_KIND_IDS, FOE_KINDS, GOAL_IDS, RELIC_IDS } from '../../source/games/descent/rules/board.ts';
import { scoring } from '../../source/games/descent/scoring.ts';
import { know } from '../../source/games/descent/view/knowledge.ts';
import { sumCounts } from '../../source/match/tallies.ts';
import { itemAt } from '../../source/util/lists.ts';
import { measureDailies } from './dailies.ts';

interface Job {
  readonly row: string;
  readonly seeds: readonly string[];
}

/** What one run is measured by. */
interface Measured {
  readonly state: DescentState;
  readonly keys: number;
  readonly rounds: readonly { readonly goal: string; readonly isStraight: boolean }[];
  /** At each shrine that had relics, how many of them the purse could pay for. */
  readonly affordable: readonly number[];
  /** The names of the foes, ground, kinds of floor, goals and relics that it saw. */
  readonly seen: readonly string[];
  /** The offer that led to the highest score, if offers were compared. */
  readonly bestBuy: string | undefined;
}

const MOST_KEYS = 5000;
/** The camper stays on a floor until this round, killing what it can. */
const CAMP_UNTIL = 22;
const CONTENT = [
  ...FOE_KINDS,
  ...RELIC_IDS,
  ...GOAL_IDS,
  ...FLOOR_KIND_IDS.filter((id) => id !== 'lesson'),
  ...scoring.bestiary.flatMap(({ names }) => names),
];

function advise(
  pilot: string,
  list: readonly string[] | undefined,
  state: DescentState,
  seat: number,
): string {
  const knowledge = know(state, atSeat(seat));
  const { board, shrine } = state;
  if (
    pilot === 'camper' &&
    !shrine &&
    board.round < CAMP_UNTIL &&
    board.floor.goal !== 'boss' &&
    board.floor.goal !== 'captive'
  )
    return commandFor(planTwoTurns(board, { ...objectiveFor(board, seat, true), haste: -0.2 }));
  const offers = shrine?.offers[seat] ?? [];
  const wanted = list?.flatMap((name) =>
    offers.filter(({ relic, price }) => relic === name && price <= board.gold),
  )[0];
  const shown =
    list && shrine
      ? { ...knowledge, shrine: { ...shrine, offers: shrine.offers.map(() => (wanted ? [wanted] : [])) } }
      : knowledge;
  const advisor = PILOTS[pilot === 'camper' ? 'expert' : (pilot as keyof typeof PILOTS)];
  return advisor(shown, randomFor(state.seed, 'pilot', state.turns, seat)).command;
}

/** The score that a solo run ends with, if the pilot plays it on from here. */
function finalScore(pilot: string, from: DescentState): number {
  let state = from;
  while (!state.ending) state = act(state, 0, advise(pilot, undefined, state, 0)).state;
  return scoreOf(state);
}

function play(row: string, seed: string): Measured {
  const [pilot = '', ...flags] = row.split(',');
  const { list, buys, ...typed } = Object.fromEntries(flags.map((flag) => flag.split('=')));
  let state = startRun({ name: '', isDaily: false }, { ...parseOptions(options.specs, typed), seed });
  const [rounds, affordable, seen]: [Measured['rounds'][number][], number[], Set<string>] = [
    [],
    [],
    new Set(),
  ];
  let keys = 0;
  let bestBuy: string | undefined;
  while (!state.ending && keys < MOST_KEYS) {
    const seat = itemAt(seatsToAct(state), 0);
    const counts = tallier.countsAt(state).rounds;
    if (counts) rounds.push({ goal: state.board.floor.goal, isStraight: 'straight walk' in counts });
    const command = advise(pilot, list?.split('+'), state, seat);
    // An ability takes its digit and a direction.
    keys += parseCommand(command).verb === 'use' ? 2 : 1;
    const before = state;
    state = act(state, seat, command).state;
    const { board, shrine } = state;
    const offers = before.shrine ? [] : (shrine?.offers[0] ?? []);
    if (offers.length > 0) affordable.push(offers.filter(({ price }) => price <= board.gold).length);
    if (buys === 'compare' && offers.length > 0 && affordable.at(-1) === OFFERS)
      bestBuy ??= maxBy(offers, ({ relic }) => finalScore(pilot, act(state, 0, `BUY ${relic}`).state))?.relic;
    for (const name of [board.floor.kind, board.floor.goal, ...offers.map(({ relic }) => relic)])
      seen.add(name);
  }
  return { state, keys, rounds, affordable, bestBuy, seen: [...seen, ...state.met] };
}

const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
const percent = <T>(all: readonly T[], test: (each: T) => boolean): string =>
  `${Math.round((100 * all.filter(test).length) / Math.max(1, all.length))}%`;
const listed = (counts: Readonly<Record<string, number | string>>): string =>
  Object.entries(counts)
    .map((pair) => pair.join(' '))
    .join(', ');

function report(row: string, runs: readonly Measured[]): string {
  const wins = runs.filter(({ state }) => hasWon(state));
  const rounds = runs.flatMap((run) => run.rounds);
  const shrines = runs.flatMap((run) => run.affordable);
  const scores = wins.map(({ state }) => scoreOf(state));
  const deep = wins.map(({ state }) => Math.max(0, state.depth - lairDepthIn(state.edition) - 1));
  const isStraight = (round: (typeof rounds)[number]): boolean => round.isStraight;
  const content = uniq(CONTENT);
  return [
    `${row}: ${percent(runs, (run) => wins.includes(run))} of ${runs.length} won, ${runs.filter(({ state }) => !state.ending).length} stalled`,
    `straight walks ${percent(rounds, isStraight)}: ${listed(
      mapValues(
        groupBy(rounds, ({ goal }) => goal),
        (each) => `${percent(each, isStraight)} of ${each.length}`,
      ),
    )}`,
    `a win: ${percentile(
      wins.map(({ keys }) => keys),
      0.5,
    )} keys, scores ${[0.1, 0.5, 0.9].map((share) => percentile(scores, share)).join(' / ')}, ` +
      `${Math.round((100 * mean(wins.map(({ seen }) => intersection(content, seen).length))) / content.length)}% of the content, ` +
      `${(sumBy(wins, ({ state }) => state.feats) / wins.length).toFixed(1)} feats, ${percentile(deep, 0.5)} floors of the Deep (most ${Math.max(...deep)})`,
    `shrines with all three relics affordable ${percent(shrines, (count) => count === OFFERS)}, with none ${percent(shrines, (count) => count === 0)}`,
    `best buys, if compared: ${listed(
      countBy(
        runs.flatMap(({ bestBuy }) => bestBuy ?? []),
        (relic) => relic,
      ),
    )}`,
    `hearts lost: ${listed(sumCounts(runs.map(({ state }) => state.damage)))}`,
    `kills: ${listed(sumCounts(runs.map(({ state }) => state.kills)))}`,
    `lost on: ${listed(countBy(difference(runs, wins), ({ state }) => (state.board.floor.goal === 'boss' ? state.boss : `${state.depth} ${state.board.floor.goal}`)))}`,
  ].join('\n  ');
}

if (isMainThread) {
  const [games = '300', prefix = 'balance', ...rows] = process.argv.slice(3);
  const threads = availableParallelism();
  for (const row of rows) {
    if (row === 'dailies') {
      console.log(measureDailies(Number(games), prefix));
      continue;
    }
    const shares = range(threads).map(async (thread): Promise<Measured[]> => {
      const job: Job = {
        row,
        seeds: range(thread, Number(games), threads).map((number) => `${prefix}${number}`),
      };
      const [runs] = await once(new Worker(new URL(import.meta.url), { workerData: job }), 'message');
      return runs;
    });
    console.log(report(row, (await Promise.all(shares)).flat()));
  }
} else {
  const { row, seeds }: Job = workerData;
  parentPort?.postMessage(seeds.map((seed) => play(row, seed)));
}
