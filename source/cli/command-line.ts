// Writes commands for the user to copy, such as the one that resumes a game.
import { isNpmStart } from './npm-start.ts';

/** A word that means the same to a shell unquoted, such as `--seed` or `./saves/a.dod`. */
const POSIX_SAFE = /^[\w./:=,@+-]+$/;
/** The same for both cmd and PowerShell, such as `C:\saves\a.dod`. */
const WINDOWS_SAFE = /^[\w./:\\+-]+$/;
/** Backslashes before a quote or the end, where a Windows program would take them for escapes. */
const ESCAPING_BACKSLASHES = /\\+(?="|$)/g;

const posixQuote = (word: string): string =>
  POSIX_SAFE.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** To cmd, a single quote is an ordinary character. */
const windowsQuote = (word: string): string =>
  WINDOWS_SAFE.test(word) ? word : `"${word.replace(ESCAPING_BACKSLASHES, '$&$&').replaceAll('"', '""')}"`;

/** A command as this user would type it. */
export function commandLine(words: readonly string[], platform = process.platform): string {
  const program = isNpmStart() ? 'npm start --' : 'dod';
  return [program, ...words.map(platform === 'win32' ? windowsQuote : posixQuote)].join(' ');
}
