// Keeps two processes from writing one file or folder. The holder touches its lock every second, so the lock of a
// killed process lapses, whatever process id the next one has.
import { resolve } from 'node:path';
import { attempt, noop } from 'es-toolkit';
import { lockSync } from 'proper-lockfile';
import { codeOf } from '../engine/problem.ts';

const RETRY_MS = 100;
/** The library dates a new lock up to this far ahead. */
const ROUNDING_MS = 1100;

/** The locks that this process holds. Waiting for one would block the timer that touches it, and so make it lapse. */
const heldHere = new Set<string>();

/**
 * Claims a path, and returns how to release it; or undefined if a live process has it. It waits for as long as a lock
 * takes to lapse, so that a restart need not be tried twice. A disk with no room for a lock stops nobody.
 */
export function claim(path: string, lapseMs = 2000): (() => void) | undefined {
  const file = resolve(path);
  const options = {
    lockfilePath: `${file}.locked`,
    stale: lapseMs,
    update: 1000,
    realpath: false,
    onCompromised: noop,
  };
  for (let waited = 0; !heldHere.has(file) && waited <= lapseMs + ROUNDING_MS; waited += RETRY_MS) {
    const [thrown, release] = attempt(() => lockSync(file, options));
    if (codeOf(thrown) !== 'ELOCKED') {
      heldHere.add(file);
      return () => {
        if (heldHere.delete(file) && release) attempt(release);
      };
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  return undefined;
}
