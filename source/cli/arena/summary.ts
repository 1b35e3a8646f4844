// What the arena prints: one entrant's report, a contest's ranking, or either as JSON.

import { omit } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import { type GameResult, wilsonInterval } from '../../match/arena.ts';
import { type Placing, pValue, type Setback, typicalSetback } from '../../match/ranking.ts';
import { sumTallies, type TallyReport } from '../../match/tallies.ts';
import { itemAt } from '../../util/lists.ts';
import { asciiJson, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { commandLine } from '../command-line.ts';
import type { Lineup } from './entrants.ts';
import type { Pairing } from './player.ts';
import type { KeptGames } from './recordings.ts';
import { describeRanking, describeReport } from './report.ts';
import { entrantName } from './run.ts';

/** What was played, and how it came out. */
interface Contest extends Lineup {
  readonly args: Arguments;
  readonly game: Game;
  readonly mapName: string;
  readonly kept: KeptGames | undefined;
  /** Best first. */
  readonly placings: readonly Placing[];
}

const placeEntered = ({ side, pairings }: Lineup, { entrant }: Placing): number =>
  pairings.findIndex((pairing) => entrantName(pairing, side) === entrant);

const pairingOf = (contest: Contest, placing: Placing): Pairing =>
  itemAt(contest.pairings, placeEntered(contest, placing));

const talliesOf = ({ arena }: Game, results: readonly GameResult[]): TallyReport | undefined =>
  arena.tally &&
  sumTallies(
    results.flatMap(({ outcome, tallies }) => (tallies ? { won: outcome?.won ?? false, tallies } : [])),
  );

function watchCommand(contest: Contest, placing: Placing, { index }: Setback): string {
  const { args, game, kept } = contest;
  if (kept)
    return commandLine(['replay', kept.pathOf({ pairing: placeEntered(contest, placing), seed: index })]);
  const { pilot, bot } = pairingOf(contest, placing);
  const flags = { ...omit(args.flags, ['games', 'seed', 'pilot', 'theme']), ...(bot && { bot }) };
  return commandLine([
    'play',
    game.id,
    ...Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value]),
    '--seed',
    itemAt(placing.results, index).seed,
    ...(pilot === undefined ? ['--auto'] : ['--pilot', pilot]),
  ]);
}

/** The report's own fields are from the explorers' side. The rest are from the entrant's. */
export function jsonOf(contest: Contest, placing: Placing, index: number): string {
  const { game, mapName, side, placings } = contest;
  const { entrant, errors, report, results, won, wins, score, withdrawnAfter } = placing;
  const { pilot = game.arena.autopilot } = pairingOf(contest, placing);
  const tallies = talliesOf(game, results);
  const next = placings[index + 1];
  const setback = typicalSetback(side, placing);
  const isContest = placings.length > 1;
  return asciiJson({
    ...((isContest || namesBotModule(entrant)) && { entrant, errors }),
    ...{ game: game.id, map: mapName, pilot, ...report, ...tallies?.counts, ...tallies?.traits },
    ...(isContest && {
      rank: index + 1,
      side,
      entrantWins: wins,
      entrantInterval: wilsonInterval(wins, won.length),
      meanScore: score,
      pValueToNext: next ? pValue(won, next.won) : null,
      withdrawnAfter: withdrawnAfter ?? null,
      watch: setback ? watchCommand(contest, placing, setback) : null,
    }),
  });
}

function describePilot({ arena }: Game, { pilot = arena.autopilot }: Pairing): string {
  if (namesBotModule(pilot)) return pilot;
  return pilot ? `the ${pilot} pilot` : 'the autopilot';
}

export function describeOne(contest: Contest, placing: Placing): string[] {
  const { game, mapName } = contest;
  const { report, results, errors, withdrawnAfter } = placing;
  const setback = typicalSetback('pilot', placing);
  const withdrawal =
    withdrawnAfter === undefined ? '' : `; withdrawn after ${plural(withdrawnAfter, 'game')}`;
  return [
    `${game.manual.title}, ${mapName}: ${plural(report.games, 'game')} by ${describePilot(game, pairingOf(contest, placing))}`,
    '',
    ...describeReport(report, talliesOf(game, results)),
    ...(errors > 0 ? [`Errors      ${plural(errors, 'turn')} lost by ${placing.entrant}${withdrawal}`] : []),
    ...(setback ? ['', `Watch a typical ${setback.kind}: ${watchCommand(contest, placing, setback)}`] : []),
  ];
}

export function describeContest(contest: Contest): string[] {
  const { game, mapName, side, pairings, placings } = contest;
  const first = itemAt(pairings, 0);
  const opponent = side === 'bot' ? describePilot(game, first) : first.bot;
  const games = plural(itemAt(placings, 0).report.games, 'game');
  const toWatch = placings.flatMap((placing, index) => {
    const setback = typicalSetback(side, placing);
    return setback
      ? `  #${index + 1} ${setback.kind.padEnd(5)}  ${watchCommand(contest, placing, setback)}`
      : [];
  });
  return [
    `${game.manual.title}, ${mapName}: ${plural(placings.length, side)}, ${games} each${opponent ? `, against ${opponent}` : ''}`,
    '',
    ...describeRanking(side, placings),
    ...(toWatch.length > 0 ? ['', 'Watch a typical loss or stall', ...toWatch] : []),
  ];
}
