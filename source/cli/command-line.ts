// The command that starts the program is `dod`, or `npm start --` in a checkout. This makes the two behave alike, and
// writes commands for the user to copy, such as the one that resumes a game.

import { name } from '../../package.json';
import type { Flags } from '../lobby/flags.ts';
import { codePointOf, escapeControls } from '../util/text.ts';

/** Another package's start script may run `dod` too, and that does not count. */
const isNpmStart = (): boolean =>
  process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === name;

/** npm runs a script in the package's folder, but the user's paths start from where they typed the command. */
export function returnToTypedFolder(): void {
  if (isNpmStart() && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
}

/** A word that means the same to a shell unquoted, such as `--seed` or `./saves/a.dod`. */
const POSIX_SAFE = /^(?!=)[\w./:=,@+-]+$/;
/** The same for both cmd and PowerShell, such as `C:\saves\a.dod`. */
const WINDOWS_SAFE = /^[\w./:\\+-]+$/;
/** Backslashes before a quote or the end, where a Windows program would take them for escapes. */
const ESCAPING_BACKSLASHES = /\\+(?="|$)/g;

const CONTROL_CODES = /\p{Cc}/gu;

/** A control code cannot be printed as it is, so it is spelt out in the shell's `$'...'` quotes. */
const spellOut = (code: string): string =>
  `'$'${[...Buffer.from(code)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}''`;

const posixQuote = (word: string): string =>
  POSIX_SAFE.test(word) ? word : `'${word.replaceAll("'", "'\\''").replace(CONTROL_CODES, spellOut)}'`;

/**
 * What a Windows shell acts on even between double quotes: cmd's `%NAME%`, and PowerShell's `$name`, `$(command)`,
 * backtick and curly quotes.
 */
const EXPANDED_ON_WINDOWS = /%(?=.*%)|\$(?=[\p{L}\p{N}_({?^$:])|[`“”„]/gu;

/**
 * To cmd, a single quote is an ordinary character. No escape suits both shells, so what one of them would act on is
 * only shown, as a control code is. The command may then miss its file, but it cannot run anything else.
 */
function windowsQuote(word: string): string {
  if (WINDOWS_SAFE.test(word)) return word;
  const inert = escapeControls(word).replace(EXPANDED_ON_WINDOWS, codePointOf);
  return `"${inert.replace(ESCAPING_BACKSLASHES, '$&$&').replaceAll('"', '""')}"`;
}

/** A command as this user would type it. `words` are the subcommand and its operands. */
export function commandLine(
  words: readonly string[],
  flags: Flags = {},
  platform = process.platform,
): string {
  // Whatever begins with a dash would be taken for a flag. Only a path can do so among the operands.
  const operands = words.map((word) => (word.startsWith('-') ? `./${word}` : word));
  const options = Object.entries(flags).flatMap(([flag, value]) => {
    if (value === undefined) return [];
    return value.startsWith('-') ? `--${flag}=${value}` : [`--${flag}`, value];
  });
  // In PowerShell, `npm` is a script that can lose the `--`.
  const npm = platform === 'win32' ? 'npm.cmd' : 'npm';
  const program = isNpmStart() ? `${npm} start --` : 'dod';
  return [program, ...[...operands, ...options].map(platform === 'win32' ? windowsQuote : posixQuote)].join(
    ' ',
  );
}
