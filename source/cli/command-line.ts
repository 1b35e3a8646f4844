// Writes commands for the user to copy, such as the one that resumes a game.

/** A word that means the same to a shell unquoted, such as `--seed` or `./saves/a.dod`. */
const SHELL_SAFE = /^[\w./:=,@+-]+$/;

const shellQuote = (word: string): string =>
  SHELL_SAFE.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** A command as this user would type it. */
export function commandLine(words: readonly string[]): string {
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'dod';
  return [program, ...words.map(shellQuote)].join(' ');
}
