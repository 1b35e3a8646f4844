// `npm start --` stands in for `dod` in a checkout, and should behave like it.
import { name } from '../../package.json';

/** Another package's start script may run `dod` too, and that does not count. */
export const isNpmStart = (): boolean =>
  process.env.npm_lifecycle_event === 'start' && process.env.npm_package_name === name;

/** npm runs a script in the package's folder, but the user's paths start from where they typed the command. */
export function returnToTypedFolder(): void {
  if (isNpmStart() && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
}
