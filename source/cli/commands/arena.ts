// dod arena: many games are played with no screen, and summed up. Given several entrants, it ranks them.
import { range, without } from 'es-toolkit';
import { parseCount } from '../../engine/options.ts';
import { usageError } from '../../engine/problem.ts';
import { SIDES } from '../../match/arena.ts';
import { rank } from '../../match/ranking.ts';
import { itemAt } from '../../util/lists.ts';
import { formatNumber } from '../../util/text.ts';
import { chooseLineup } from '../arena/lineup.ts';
import { entrantName } from '../arena/player.ts';
import { KeptGames } from '../arena/recordings.ts';
import { runArena } from '../arena/run.ts';
import { describeContest, describeOne, faultWarnings, jsonOf } from '../arena/summary.ts';
import type { Arguments } from '../arguments.ts';
import { chooseGame } from '../game-choice.ts';
import { print, printError } from '../stdio.ts';
import { userStore } from '../user-store.ts';

const MOST_GAMES = 1_000_000;

export async function run(args: Arguments): Promise<number> {
  const { games: count = '100', seed: prefix, keep } = args.flags;
  const games = parseCount('games', count, 1, MOST_GAMES);
  const store = userStore();
  const { game, options, map = store.maps.standard(game, options) } = await chooseGame(args, store);
  const { side, pairings } = chooseLineup(args, game);
  if (games * pairings.length > MOST_GAMES)
    throw usageError(`dod: a contest is at most ${formatNumber(MOST_GAMES)} games in all; ask for fewer`);
  const names = pairings.map((pairing) => entrantName(pairing, side));
  const kept = keep === undefined ? undefined : new KeptGames(keep, names, games);
  printError(map.warnings);

  const seeds = range(1, games + 1).map((number) =>
    prefix === undefined ? `${number}` : `${prefix}-${number}`,
  );
  const performances = await runArena(
    { gameId: game.id, world: map.world, pairings, seeds, records: kept !== undefined },
    { side, kept, showsProgress: process.stderr.isTTY && !args.switches.has('plain') },
  );
  const placings = rank(side, performances);
  const contest = { args, game, mapName: game.maps.nameOf(map.world), side, pairings, kept, placings };
  const isTable = placings.length > 1 && !args.switches.has('json');
  // A table lists its own entrants' faults.
  printError(faultWarnings(contest, isTable ? without(SIDES, side) : SIDES));
  if (args.switches.has('json')) print(placings.map((placing, index) => jsonOf(contest, placing, index)));
  else print(isTable ? describeContest(contest) : describeOne(contest, itemAt(placings, 0)));
  return 0;
}
