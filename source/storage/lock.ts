import { linkSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf, UserError } from '../engine/problem.ts';

/** A lock is empty for an instant while it is being made. */
const NEWBORN_MS = 2000;

function isLive(lock: string): boolean {
  try {
    const age = Date.now() - statSync(lock).mtimeMs;
    const pid = Number(readFileSync(lock, 'utf8'));
    // A file of that name that is no lock belongs to somebody, and stays.
    if (Number.isNaN(pid)) return true;
    // After a restart, its process id belongs to a stranger.
    if (age > uptime() * 1000) return false;
    return pid > 0 ? process.kill(pid, 0) : age < NEWBORN_MS;
  } catch (thrown) {
    return codeOf(thrown) === 'EPERM';
  }
}

/** Moves a dead lock aside before removing it, in case another process has just put a live one there. */
function clearStale(lock: string): void {
  const aside = `${lock}.${process.pid}`;
  try {
    renameSync(lock, aside);
    if (isLive(aside)) linkSync(aside, lock);
  } catch {
    // Another process got there first; the next attempt to lock will say so.
  }
  rmSync(aside, { force: true });
}

/** Claims a file for this process, and returns how to release it. A killed process's claim lapses. */
export function lockFile(path: string): () => void {
  const lock = `${path}.lock`;
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return () => rmSync(lock, { force: true });
    } catch (thrown) {
      if (codeOf(thrown) !== 'EEXIST') {
        if (codeOf(thrown) === 'ENOSPC') rmSync(lock, { force: true });
        throw thrown;
      }
      if (isLive(lock)) break;
      clearStale(lock);
    }
  }
  throw new UserError(
    `${path}: this game is open in another process; close it there, or if there is none, move ${lock}`,
  );
}
