// What the arena prints: one entrant's report, a contest's ranking, or either as JSON.

import { compact, omit, uniqBy } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { tallierOf } from '../../extras/tallies.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import { type ArenaSide, type GameResult, wilsonInterval } from '../../match/arena.ts';
import { describeFault } from '../../match/entrant.ts';
import {
  bestGame,
  type FaultRecord,
  gapBetween,
  type Placing,
  pValue,
  typicalSetback,
} from '../../match/ranking.ts';
import { sumTallies, type TallyReport } from '../../match/tallies.ts';
import { itemAt } from '../../util/lists.ts';
import { asciiJson, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { commandLine } from '../command-line.ts';
import type { Lineup } from './lineup.ts';
import { entrantName, type Pairing } from './player.ts';
import type { KeptGames } from './recordings.ts';
import { describeRanking, describeReport } from './report.ts';

/** No more of one entrant's faults are listed as text. */
const MOST_FAULTS = 3;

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

const talliesOf = (game: Game, results: readonly GameResult[]): TallyReport | undefined =>
  tallierOf(game) &&
  sumTallies(
    results.flatMap(({ outcome, tallies }) => (tallies ? { won: outcome?.won ?? false, tallies } : [])),
  );

/** The command that plays one of an entrant's games again, and so shows its faults and its prints too. */
function playCommand(contest: Contest, placing: Placing, seed: string): string {
  const { args, game } = contest;
  const { pilot, bot, isEntry } = pairingOf(contest, placing);
  const shared = omit(args.flags, ['games', 'seed', 'pilot', 'entries', 'keep', 'theme']);
  const command = commandLine(['play', game.id], {
    ...shared,
    bot,
    seed,
    [isEntry ? 'entry' : 'pilot']: pilot,
  });
  return pilot === undefined ? `${command} --auto` : command;
}

/** `index` is the place of the game's seed. */
function watchCommand(contest: Contest, placing: Placing, index: number): string {
  const path = contest.kept?.pathOf({ pairing: placeEntered(contest, placing), seed: index });
  return path
    ? commandLine(['replay', path])
    : playCommand(contest, placing, itemAt(placing.results, index).seed);
}

const ownFaults = ({ side }: Contest, { faults }: Placing): FaultRecord[] =>
  faults.filter((fault) => fault.side === side);

/** The faults on these sides, for standard error. */
export function faultWarnings(contest: Contest, sides: readonly ArenaSide[]): string[] {
  const all = sides.flatMap((side) =>
    contest.placings.flatMap((placing) =>
      placing.faults
        .filter((fault) => fault.side === side)
        .slice(0, MOST_FAULTS)
        .map((fault) => ({ placing, fault, entrant: entrantName(pairingOf(contest, placing), side) })),
    ),
  );
  // All the entrants meet the same opponent, whose faults need telling only once.
  return uniqBy(all, ({ entrant, fault }) => `${fault.side} ${entrant} ${fault.key}`).flatMap(
    ({ placing, fault, entrant }) =>
      fault.key === 'unusable'
        ? `warning: ${fault.message}`
        : [
            `warning: ${describeFault({ ...fault, entrant }, fault.seed)}`,
            `  See it: ${playCommand(contest, placing, fault.seed)}`,
          ],
  );
}

/** The report's own fields are from the explorers' side. The rest are from the entrant's. */
export function jsonOf(contest: Contest, placing: Placing, index: number): string {
  const { game, mapName, side, placings } = contest;
  const { entrant, errors, report, results, won, wins, score, withdrawnAfter } = placing;
  const pairing = pairingOf(contest, placing);
  const pilot = pairing.isEntry ? entrant : (pairing.pilot ?? game.arena.autopilot);
  const best = bestGame(side, placing);
  const tallies = talliesOf(game, results);
  const next = placings[index + 1];
  const setback = typicalSetback(side, placing);
  const isContest = placings.length > 1;
  const isNamed = isContest || namesBotModule(pairing[side]);
  const faults = ownFaults(contest, placing).map(({ message, seed, turn, games }) => ({
    message,
    seed,
    turn,
    games,
    command: playCommand(contest, placing, seed),
  }));
  return asciiJson({
    ...(isNamed && { entrant, errors }),
    ...{ game: game.id, map: mapName, pilot, ...report, ...tallies?.counts, ...tallies?.traits },
    ...(isContest && {
      rank: index + 1,
      side,
      entrantWins: wins,
      entrantInterval: wilsonInterval(wins, won.length),
      meanScore: score,
      pValueToNext: next ? pValue(won, next.won) : null,
      withdrawnAfter: withdrawnAfter ?? null,
      watch: setback ? watchCommand(contest, placing, setback.index) : null,
      watchBest: best === undefined ? null : watchCommand(contest, placing, best),
      gapToNext: next ? gapBetween(side, placing, next) : null,
      medianReached: placing.headway.median.label,
      furthestReached: placing.headway.furthest.label,
    }),
    ...(isNamed && { faults }),
  });
}

function describePilot({ arena }: Game, pairing: Pairing): string {
  const { pilot = arena.autopilot } = pairing;
  if (namesBotModule(pilot)) return entrantName(pairing, 'pilot');
  return pilot ? `the ${pilot} pilot` : 'the autopilot';
}

const describeHeadway = ({ headway: { median, furthest } }: Placing): string =>
  median.stage === furthest.stage ? median.label : `usually ${median.label}, at best ${furthest.label}`;

const printsCommand = (contest: Contest, placing: Placing): string | undefined =>
  placing.printedOn && `${playCommand(contest, placing, placing.printedOn)} --plain`;

export function describeOne(contest: Contest, placing: Placing): string[] {
  const { game, mapName } = contest;
  const { report, results, errors, withdrawnAfter } = placing;
  const setback = typicalSetback('pilot', placing);
  const best = namesBotModule(pairingOf(contest, placing).pilot) ? bestGame('pilot', placing) : undefined;
  const prints = printsCommand(contest, placing);
  const commands = compact([
    best !== undefined && `Watch its best game: ${watchCommand(contest, placing, best)}`,
    setback && `Watch a typical ${setback.kind}: ${watchCommand(contest, placing, setback.index)}`,
    prints && `Read what it prints: ${prints}`,
  ]);
  const withdrawal =
    withdrawnAfter === undefined ? '' : `; withdrawn after ${plural(withdrawnAfter, 'game')}`;
  return [
    `${game.manual.title}, ${mapName}: ${plural(report.games, 'game')} by ${describePilot(game, pairingOf(contest, placing))}`,
    '',
    ...describeReport(report, talliesOf(game, results)),
    ...(errors > 0 ? [`Errors      ${plural(errors, 'turn')} lost by ${placing.entrant}${withdrawal}`] : []),
    ...(report.wins === 0 ? [`Reached     ${describeHeadway(placing)}`] : []),
    ...(commands.length > 0 ? ['', ...commands] : []),
  ];
}

/** One entrant's part of a contest: how far it got, the games to watch, and what went wrong. */
function describeEntrant(contest: Contest, placing: Placing, index: number): string[] {
  const { side } = contest;
  const heading = `#${index + 1} ${placing.entrant}`;
  const faults = ownFaults(contest, placing);
  if (placing.withdrawnAfter === 0) return ['', heading, ...faults.map(({ message }) => `  ${message}`)];
  const best = placing.moved ? bestGame(side, placing) : undefined;
  const setback = placing.moved ? typicalSetback(side, placing) : undefined;
  const prints = faults.length === 0 && printsCommand(contest, placing);
  const row = (label: string, text: string): string => `  ${label.padEnd(6)} ${text}`;
  return [
    '',
    side === 'pilot' && placing.moved ? `${heading}: ${describeHeadway(placing)}` : heading,
    ...compact([
      best !== undefined && row('best', watchCommand(contest, placing, best)),
      setback && row(setback.kind, watchCommand(contest, placing, setback.index)),
      prints && row('prints', prints),
    ]),
    ...faults
      .slice(0, MOST_FAULTS)
      .flatMap(({ message, games, turn, seed }) => [
        row('fault', message),
        row('', `in ${plural(games, 'game')}, first on turn ${turn} of seed ${seed}`),
        row('', `${playCommand(contest, placing, seed)}${placing.printedOn ? ' --plain' : ''}`),
      ]),
    ...(faults.length > MOST_FAULTS
      ? [row('', `and ${plural(faults.length - MOST_FAULTS, 'other fault')}, which --json lists`)]
      : []),
  ];
}

export function describeContest(contest: Contest): string[] {
  const { game, mapName, side, pairings, placings } = contest;
  const first = itemAt(pairings, 0);
  const opponent = side === 'bot' ? describePilot(game, first) : first.bot;
  const games = plural(itemAt(placings, 0).report.games, 'game');
  return [
    `${game.manual.title}, ${mapName}: ${plural(placings.length, side)}, ${games} each${opponent ? `, against ${opponent}` : ''}`,
    '',
    ...describeRanking(side, placings),
    ...placings.flatMap((placing, index) => describeEntrant(contest, placing, index)),
  ];
}
