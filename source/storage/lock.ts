// Keeps two games from writing one recording. The lock is a file beside it that holds the writer's process id.
import { linkSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
// biome-ignore lint/style/noRestrictedImports: a lock names the process that holds it, and uses nothing else of it.
import { kill, pid } from 'node:process';
import { attempt } from 'es-toolkit';
import { codeOf, UserError } from '../engine/problem.ts';

/** A lock is empty for an instant while it is being made. */
const EMPTY_GRACE_MS = 2000;

function isHeld(lock: string): boolean {
  try {
    const age = Date.now() - statSync(lock).mtimeMs;
    const owner = Number(readFileSync(lock, 'utf8'));
    // A file of that name that is no lock belongs to somebody, and stays.
    if (Number.isNaN(owner)) return true;
    // A lock from before the machine started is stale, even if some new process has the same id.
    if (age > uptime() * 1000) return false;
    // Signal 0 is never sent: it only asks whether the process exists.
    return owner > 0 ? kill(owner, 0) : age < EMPTY_GRACE_MS;
  } catch (thrown) {
    // The process exists, but is another user's.
    return codeOf(thrown) === 'EPERM';
  }
}

/** Moves a stale lock aside before removing it, in case another process has just put its own there. */
function clearStale(lock: string): void {
  const aside = `${lock}.${pid}`;
  try {
    renameSync(lock, aside);
    if (isHeld(aside)) linkSync(aside, lock);
  } catch {
    // Another process got there first; the next attempt to lock will say so.
  }
  rmSync(aside, { force: true });
}

/** Claims a file for this process, and returns how to release it. A killed process's claim lapses. */
export function lockFile(path: string): () => void {
  const lock = `${path}.lock`;
  for (let tries = 0; tries < 2; tries++) {
    try {
      writeFileSync(lock, String(pid), { flag: 'wx' });
      return () => rmSync(lock, { force: true });
    } catch (thrown) {
      if (codeOf(thrown) !== 'EEXIST') {
        // A full disk may have had room for the file, though not for what it holds.
        attempt(() => statSync(lock).size === 0 && rmSync(lock));
        throw thrown;
      }
      if (isHeld(lock)) break;
      clearStale(lock);
    }
  }
  throw new UserError(
    `${path}: this game is open in another process; close it there, or if there is none, move ${lock}`,
  );
}
