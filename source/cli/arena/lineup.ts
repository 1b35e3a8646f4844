// Who plays whom in the arena, from `--entries`, `--pilot` and `--bot`.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { attempt, difference, escapeRegExp } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { UserError, usageError } from '../../engine/problem.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import type { ArenaSide } from '../../match/arena.ts';
import { explainingFailure } from '../../storage/files.ts';
import { foldText, formatList } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { isRunnable, isSource, pilotsIn } from '../bots/launch.ts';
import { checkPilot } from '../entrants.ts';
import { optionsOf } from '../game-choice.ts';
import { printError } from '../stdio.ts';
import { entrantName, type Pairing } from './player.ts';

/** What tools leave behind, such as `.git`, `__pycache__` and `__MACOSX`. */
const CLUTTER = /^(?:\.|__|node_modules$)/;

interface EntryFolder {
  readonly paths: readonly string[];
  /** The names of the code files that are not entries, so that nobody is left out unnoticed. */
  readonly skipped: readonly string[];
}

const isVirtualEnvironment = (path: string): boolean => existsSync(join(path, 'pyvenv.cfg'));
const isFolder = (path: string): boolean => attempt(() => statSync(path).isDirectory())[1] === true;

/** Matches the code that imports a file from its own folder. */
function importOf(path: string): RegExp {
  const { name, ext } = parse(path);
  const stem = escapeRegExp(name);
  return ext.toLowerCase() === '.py'
    ? new RegExp(
        String.raw`^\s*(?:from\s+${stem}\s+import\b|import\s+(?:[\w. ]+,\s*)*${stem}(?![\w.])(?!.*['"]))`,
        'm',
      )
    : new RegExp(String.raw`(?:from|import|require)[\s(]*['"]\./${stem}(?:\.[cm]?[jt]s)?['"]`);
}

/** A helper is a file that another imports, or whose name begins with an underscore. */
function helpersAmong(files: readonly string[]): string[] {
  const sources = files
    .filter(isSource)
    .map((path) => ({ path, code: attempt(() => readFileSync(path, 'utf8'))[1] ?? '' }));
  return files.filter((file) => {
    const pattern = importOf(file);
    return (
      parse(file).name.startsWith('_') ||
      sources.some(({ path, code }) => path !== file && pattern.test(code))
    );
  });
}

/** Each folder, if any of them holds a `pilot.*`; otherwise each file that can be run and is no helper. */
export function findEntries(folder: string): EntryFolder {
  // Unlike join, this keeps a leading "./", by which a path is told from a built-in pilot's name.
  const prefix = folder.endsWith('/') || folder.endsWith(sep) ? folder : folder + sep;
  const all = explainingFailure(`${folder}: the entries cannot be read`, () => readdirSync(folder))
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => prefix + name);
  const folders = all.filter((path) => isFolder(path) && !isVirtualEnvironment(path));
  const files = all.filter(isRunnable);
  const hasPilots = folders.some((path) => attempt(() => pilotsIn(path))[1]?.length);
  const paths = hasPilots ? folders : difference(files, helpersAmong(files));
  if (paths.length === 0)
    throw new UserError(
      `${folder}: there are no entries; give each a folder with a pilot.py, pilot.js or pilot.ts, or a file of its own`,
    );
  return { paths, skipped: difference(files, paths).map((path) => parse(path).base) };
}

const MOST_ENTRANTS = 100;

/** A contest has several entrants on one side. The other side is the same for them all. */
export interface Lineup {
  readonly side: ArenaSide;
  /** One for each entrant. */
  readonly pairings: readonly Pairing[];
}

function pairingOf(args: Arguments, game: Game, pilot: string | undefined, bot: string | undefined): Pairing {
  const alone = { ...args, flags: { ...args.flags, ...(pilot && { pilot }), ...(bot && { bot }) } };
  checkPilot(alone, game);
  const options = optionsOf(alone, game);
  return {
    pilot: pilot === undefined || namesBotModule(pilot) ? pilot : foldText(pilot),
    bot: bot === undefined || namesBotModule(bot) ? bot : String(options.bot),
    options,
    isEntry: false,
  };
}

/** The same for every way of naming one entrant. */
const identityOf = (name: string): string =>
  namesBotModule(name) ? (attempt(() => realpathSync(name))[1] ?? resolve(name)) : name;

function refuseRepeats({ side, pairings }: Lineup): void {
  const identities = pairings.map((pairing) => identityOf(pairing[side] ?? ''));
  const repeated = pairings.find((_, index) => identities.indexOf(identities[index] ?? '') < index);
  if (repeated) throw usageError(`dod: --${side} ${repeated[side]} is entered twice`);
  const names = pairings.map((pairing) => entrantName(pairing, side));
  const shared = names.find((name, index) => names.indexOf(name) < index);
  if (shared) throw usageError(`dod: two entrants are called ${shared}; rename the entry`);
}

function entriesIn(folder: string | undefined): readonly string[] {
  if (folder === undefined) return [];
  const { paths, skipped } = findEntries(folder);
  if (skipped.length > 0) printError([`Taken for helpers, and not entered: ${formatList(skipped, 'and')}`]);
  return paths;
}

export function chooseLineup(args: Arguments, game: Game): Lineup {
  const entries = entriesIn(args.flags.entries);
  const bots = args.entrants.bot;
  const pilots = [...entries, ...args.entrants.pilot];
  if (entries.length > 0 && bots.length > 1)
    throw usageError('dod: --entries ranks pilots, so give one --bot at most');
  if (pilots.length > 1 && bots.length > 1)
    throw usageError('dod: a contest ranks one side; give several --pilot or several --bot, not both');
  if (Math.max(pilots.length, bots.length) > MOST_ENTRANTS)
    throw usageError(`dod: a contest takes at most ${MOST_ENTRANTS} entrants`);
  const lineup: Lineup =
    bots.length > pilots.length
      ? { side: 'bot', pairings: bots.map((bot) => pairingOf(args, game, pilots[0], bot)) }
      : {
          side: 'pilot',
          pairings: (pilots.length > 0 ? pilots : [undefined]).map((pilot, index) => ({
            ...pairingOf(args, game, pilot, bots[0]),
            isEntry: index < entries.length,
          })),
        };
  refuseRepeats(lineup);
  return lineup;
}
