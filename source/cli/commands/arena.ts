// dod arena: the autopilot plays many games, and the results are summed up.
import { range } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { parseChoice, parseCount } from '../../engine/options.ts';
import { usageError } from '../../engine/problem.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import { type GameResult, summarise } from '../../match/arena.ts';
import { sumTallies } from '../../match/tallies.ts';
import { asciiJson, plural } from '../../util/text.ts';
import { runBatch } from '../arena-batch.ts';
import { describeReport } from '../arena-report.ts';
import type { Arguments } from '../arguments.ts';
import { openEntrant } from '../bots/entrant.ts';
import { commandLine } from '../command-line.ts';
import { chooseGame } from '../game-choice.ts';
import { print, printError } from '../stdio.ts';
import { userStore } from '../user-store.ts';

const MOST_GAMES = 1_000_000;
const PROGRESS_UPDATES = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

function showProgress(done: number, games: number): void {
  const filled = Math.floor((BAR_WIDTH * done) / games);
  process.stderr.write(`\r[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${games}`);
}

/** The name of the pilot to play by, in a game that has a choice of them. */
function choosePilot({ id, arena }: Game, typed: string | undefined): string | undefined {
  if (typed === undefined) return arena?.autopilot;
  if (!arena) throw usageError(`dod: ${id} has only its autopilot, so it does not take --pilot`);
  return parseChoice('pilot', typed, Object.keys(arena.pilots));
}

export async function run(args: Arguments): Promise<number> {
  const { games: count = '100', seed: seedPrefix, pilot: typedPilot, theme: _, ...passedOn } = args.flags;
  const games = parseCount('games', count, 1, MOST_GAMES);
  const store = userStore();
  const { game, options, map = store.maps.standard(game, options) } = await chooseGame(args, store);
  const pilot = choosePilot(game, typedPilot);
  const bot = namesBotModule(args.flags.bot)
    ? openEntrant(args.flags.bot, { warn: (message) => printError([`warning: ${message}`]) })
    : undefined;
  const strategy = bot?.asStrategy(game);
  const showsProgress = process.stderr.isTTY && !args.switches.has('plain');
  printError(map.warnings);

  const seeds = range(games).map((index) =>
    seedPrefix === undefined ? String(index + 1) : `${seedPrefix}-${index + 1}`,
  );
  const results: GameResult[] = [];
  let done = 0;
  await runBatch({ gameId: game.id, world: map.world, options, pilot, seeds }, strategy, (index, result) => {
    results[index] = result;
    if (showsProgress && ++done % Math.ceil(games / PROGRESS_UPDATES) === 0) showProgress(done, games);
  });
  bot?.close();
  if (showsProgress) process.stderr.write(CLEAR_LINE);

  const report = summarise(results);
  const name = game.maps.nameOf(map.world);
  const flags = Object.entries(passedOn).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const tallies =
    game.arena &&
    sumTallies(
      results.flatMap(({ outcome, tallies }) => (tallies ? { won: outcome?.won ?? false, tallies } : [])),
    );
  if (args.switches.has('json')) {
    print([
      asciiJson({ game: game.id, map: name, pilot, ...report, ...tallies?.counts, ...tallies?.traits }),
    ]);
    return 0;
  }
  // Only the autopilot can be watched.
  const seed = pilot === game.arena?.autopilot ? report.typicalLossSeed : null;
  print([
    `${game.manual.title}, ${name}: ${plural(games, 'game')} by the ${pilot ? `${pilot} pilot` : 'autopilot'}`,
    '',
    ...describeReport(report, tallies),
    ...(seed === null
      ? []
      : ['', `Watch a typical loss: ${commandLine(['play', game.id, ...flags, '--seed', seed, '--auto'])}`]),
  ]);
  return 0;
}
