import { range } from 'es-toolkit';
import { parseCount } from '../../engine/options.ts';
import { type ArenaReport, type GameResult, summarise } from '../../match/arena.ts';
import { guardStrategy } from '../../match/guarded-strategy.ts';
import { print, printError } from '../../plain/console.ts';
import { standardMap } from '../../storage/maps.ts';
import { asciiJson, formatNumber, plural } from '../../util/text.ts';
import { runBatch } from '../arena-batch.ts';
import type { Arguments } from '../arguments.ts';
import { commandLine } from '../places.ts';
import { botModuleOf, requestOf } from '../request.ts';

const MOST_GAMES = 1_000_000;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function showProgress(done: number, games: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / games);
  process.stderr.write(`\r[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${games}`);
}

function describe(report: ArenaReport, watch: (seed: string) => string): string[] {
  const { wins, losses, unfinished, interval, typicalLossSeed } = report;
  return [
    `Won         ${formatNumber(wins)} (${percent(report.winRate)}; 95% interval ${interval.map(percent).join(' to ')})`,
    `Lost        ${formatNumber(losses)}`,
    ...Object.entries(report.causes).map(([cause, count]) => `${formatNumber(count).padStart(17)}  ${cause}`),
    `Unfinished  ${formatNumber(unfinished)}`,
    `Turns       median ${report.medianTurns}, shortest ${report.shortestTurns}, longest ${report.longestTurns}`,
    ...(typicalLossSeed === null ? [] : ['', `Watch a typical loss: ${watch(typicalLossSeed)}`]),
  ];
}

export async function run(args: Arguments): Promise<number> {
  const { games: count = '100', seed: base, theme: _, ...passedOn } = args.flags;
  const games = parseCount('games', count, 1, MOST_GAMES);
  const { game, options, map = standardMap(game, options) } = await requestOf(args);
  const bot = await botModuleOf(args);
  const strategy =
    bot &&
    game.bots &&
    guardStrategy(bot.strategy, game.bots.understands, (message) =>
      printError([`warning: ${bot.name}: ${message}`]),
    );
  const showsProgress = process.stderr.isTTY && !args.switches.has('plain');
  printError(map.warnings);

  const seeds = range(games).map((index) =>
    base === undefined ? String(index + 1) : `${base}-${index + 1}`,
  );
  const bouts: GameResult[] = [];
  let done = 0;
  await runBatch({ gameId: game.id, world: map.world, options, seeds }, strategy, (index, bout) => {
    bouts[index] = bout;
    if (showsProgress && ++done % Math.ceil(games / 200) === 0) showProgress(done, games);
  });
  if (showsProgress) process.stderr.write(CLEAR_LINE);

  const report = summarise(bouts);
  const name = game.maps.nameOf(map.world);
  const flags = Object.entries(passedOn).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const watch = (seed: string): string => commandLine(['play', game.id, ...flags, '--seed', seed, '--auto']);
  if (args.switches.has('json')) print([asciiJson({ game: game.id, map: name, ...report })]);
  else
    print([
      `${game.manual.title}, ${name}: ${plural(games, 'game')} by the autopilot`,
      '',
      ...describe(report, watch),
    ]);
  return 0;
}
