// dod arena: the autopilot plays many games, and the results are summed up.
import { range } from 'es-toolkit';
import { parseCount } from '../../engine/options.ts';
import { type ArenaReport, type GameResult, summarise } from '../../match/arena.ts';
import { guardStrategy } from '../../match/guarded-strategy.ts';
import { asciiJson, formatNumber, plural } from '../../util/text.ts';
import { runBatch } from '../arena-batch.ts';
import type { Arguments } from '../arguments.ts';
import { loadBotModule } from '../bot-module.ts';
import { commandLine } from '../command-line.ts';
import { chooseGame } from '../game-choice.ts';
import { print, printError } from '../stdio.ts';
import { userStore } from '../user-store.ts';

const MOST_GAMES = 1_000_000;
const PROGRESS_UPDATES = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function showProgress(done: number, games: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / games);
  process.stderr.write(`\r[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${games}`);
}

function describe(report: ArenaReport, commandToWatch: (seed: string) => string): string[] {
  const { wins, losses, unfinished, interval, typicalLossSeed } = report;
  return [
    `Won         ${formatNumber(wins)} (${percent(report.winRate)}; 95% interval ${interval.map(percent).join(' to ')})`,
    `Lost        ${formatNumber(losses)}`,
    ...Object.entries(report.causes).map(([cause, count]) => `${formatNumber(count).padStart(17)}  ${cause}`),
    `Unfinished  ${formatNumber(unfinished)}`,
    `Turns       median ${report.medianTurns}, shortest ${report.shortestTurns}, longest ${report.longestTurns}`,
    ...(typicalLossSeed === null ? [] : ['', `Watch a typical loss: ${commandToWatch(typicalLossSeed)}`]),
  ];
}

export async function run(args: Arguments): Promise<number> {
  const { games: count = '100', seed: seedPrefix, theme: _, ...passedOn } = args.flags;
  const games = parseCount('games', count, 1, MOST_GAMES);
  const store = userStore();
  const { game, options, map = store.maps.standard(game, options) } = await chooseGame(args, store);
  const bot = await loadBotModule(args);
  const strategy =
    bot &&
    game.bots &&
    guardStrategy(bot.strategy, game.bots.understands, (message) =>
      printError([`warning: ${bot.name}: ${message}`]),
    );
  const showsProgress = process.stderr.isTTY && !args.switches.has('plain');
  printError(map.warnings);

  const seeds = range(games).map((index) =>
    seedPrefix === undefined ? String(index + 1) : `${seedPrefix}-${index + 1}`,
  );
  const results: GameResult[] = [];
  let done = 0;
  await runBatch({ gameId: game.id, world: map.world, options, seeds }, strategy, (index, result) => {
    results[index] = result;
    if (showsProgress && ++done % Math.ceil(games / PROGRESS_UPDATES) === 0) showProgress(done, games);
  });
  if (showsProgress) process.stderr.write(CLEAR_LINE);

  const report = summarise(results);
  const name = game.maps.nameOf(map.world);
  const flags = Object.entries(passedOn).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const commandToWatch = (seed: string): string =>
    commandLine(['play', game.id, ...flags, '--seed', seed, '--auto']);
  if (args.switches.has('json')) print([asciiJson({ game: game.id, map: name, ...report })]);
  else
    print([
      `${game.manual.title}, ${name}: ${plural(games, 'game')} by the autopilot`,
      '',
      ...describe(report, commandToWatch),
    ]);
  return 0;
}
