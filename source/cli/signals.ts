import { constants } from 'node:os';

/**
 * Ends the process as the signal would have, had nothing caught it. A shell tells that from an exit status:
 * it is what stops a script's loop, for one.
 */
export function dieBy(signal: NodeJS.Signals): void {
  // Windows has no such death, only the customary status.
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.removeAllListeners(signal).kill(process.pid, signal);
}
