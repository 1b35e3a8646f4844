import { type ArenaReport, type Bout, summarise } from '../controller/arena.ts';
import { guarded } from '../controller/guarded-strategy.ts';
import { range } from '../core/lists.ts';
import { parseCount } from '../core/options.ts';
import { asciiJson, grouped, plural } from '../core/text.ts';
import { mention, say } from '../plain/console.ts';
import { playCard } from './arena-card.ts';
import type { Arguments } from './arguments.ts';
import { standardMap } from './maps.ts';
import { commandLine } from './places.ts';
import { botModuleOf, requestOf } from './request.ts';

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
    `Won         ${grouped(wins)} (${percent(report.winRate)}; 95% interval ${interval.map(percent).join(' to ')})`,
    `Lost        ${grouped(losses)}`,
    ...Object.entries(report.causes).map(([cause, count]) => `${grouped(count).padStart(17)}  ${cause}`),
    `Unfinished  ${grouped(unfinished)}`,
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
    guarded(bot.strategy, game.bots.understands, (message) => mention([`warning: ${bot.name}: ${message}`]));
  const showsProgress = process.stderr.isTTY && !args.switches.has('plain');
  mention(map.warnings);

  const seeds = range(games).map((index) =>
    base === undefined ? String(index + 1) : `${base}-${index + 1}`,
  );
  const bouts: Bout[] = [];
  let done = 0;
  await playCard({ gameId: game.id, world: map.world, options, seeds }, strategy, (index, bout) => {
    bouts[index] = bout;
    if (showsProgress && ++done % Math.ceil(games / 200) === 0) showProgress(done, games);
  });
  if (showsProgress) process.stderr.write(CLEAR_LINE);

  const report = summarise(bouts);
  const name = game.maps.nameOf(map.world);
  const flags = Object.entries(passedOn).flatMap(([flag, value]) => [`--${flag}`, value]);
  const watch = (seed: string): string => commandLine(['play', game.id, ...flags, '--seed', seed, '--auto']);
  if (args.switches.has('json')) say([asciiJson({ game: game.id, map: name, ...report })]);
  else
    say([
      `${game.title}, ${name}: ${plural(games, 'game')} by the autopilot`,
      '',
      ...describe(report, watch),
    ]);
  return 0;
}
