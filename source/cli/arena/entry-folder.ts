// `--entries DIR`: which of the things in a folder are a contest's entries.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { attempt, difference, escapeRegExp } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { explainingFailure } from '../../storage/files.ts';
import { isRunnable, isSource, pilotsIn } from '../bots/launch.ts';

/** What tools leave behind, such as `.git`, `__pycache__` and `__MACOSX`. */
const CLUTTER = /^(?:\.|__|node_modules$)/;

export interface EntryFolder {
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
