import { messageOf, UserError } from '../engine/problem.ts';
import { printError } from './stdio.ts';

/** Prints an error, and returns the exit status for it. */
export function reportError(thrown: unknown): number {
  printError(thrown instanceof UserError ? thrown.lines : [`dod: unexpected error: ${messageOf(thrown)}`]);
  if (process.env.DOD_DEBUG) console.error(thrown);
  return thrown instanceof UserError ? thrown.status : 1;
}
