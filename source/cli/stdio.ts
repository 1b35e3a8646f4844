// This process's output, its errors and the ways in which it ends.
import { fstatSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import { attempt } from 'es-toolkit';
import { codeOf, messageOf, UserError } from '../engine/problem.ts';
import { createLineConsole } from '../plain/console.ts';
import { reasonOf } from '../storage/files.ts';

/**
 * Node's own stream writes to a file once and ignores how much went in, so it misses a disk that fills during the last
 * write. fs.createWriteStream would notice, but it writes later, which puts the lines out of order with standard error's.
 */
const fileOutput = (): Writable =>
  new Writable({
    write(chunk, _encoding, done) {
      const [failure] = attempt<void, Error>(() => writeFileSync(1, chunk));
      // Each bundle has a copy of this file, so failures go to the one stream that they share.
      if (failure) process.stdout.destroy(failure);
      done();
    },
  });

export const stdout: Writable = attempt(() => fstatSync(1).isFile())[1] ? fileOutput() : process.stdout;

export const stdio = createLineConsole({
  get stdin() {
    return process.stdin;
  },
  stdout,
  get stderr() {
    return process.stderr;
  },
});
export const { print, printError } = stdio;

let outlivesReader = false;

/** For a command whose exit status is its answer: it runs to its end even if nobody reads what it prints. */
export function outliveReader(): void {
  outlivesReader = true;
  process.stderr.on('error', () => undefined);
}

/** Waits for a slow reader. If the output fails meanwhile, `guardOutput` decides what follows. */
export const drained = (): Promise<void> => stdio.drained().catch(() => undefined);

/** Makes lost output a failure. A reader that has seen enough, such as `head`, is no fault. */
export function guardOutput(): void {
  // A write past `ulimit -f` should fail like any other, but Ink's exit hook would let this signal end the process.
  process.on('SIGXFSZ', () => undefined);
  process.stdout.on('error', (thrown) => {
    if (codeOf(thrown) !== 'EPIPE') {
      printError([`dod: the output cannot be written: ${reasonOf(thrown)}`]);
      process.exit(1);
    }
    if (!outlivesReader) process.exit();
  });
}

/** Input may still be open, so the end is explicit, once the output is out. */
export async function exitWhenFlushed(status: number): Promise<never> {
  process.exitCode = status;
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
  // A write that has failed says so on a later tick.
  await new Promise(setImmediate);
  return process.exit();
}

/** Prints an error, and returns the exit status for it. */
export function reportError(thrown: unknown): number {
  printError(thrown instanceof UserError ? thrown.lines : [`dod: unexpected error: ${messageOf(thrown)}`]);
  if (process.env.DOD_DEBUG) console.error(thrown);
  return thrown instanceof UserError ? thrown.status : 1;
}

/**
 * Ends the process as the signal would have, had nothing caught it. A shell tells that from an exit status:
 * it is what stops a script's loop, for one.
 */
export function dieBy(signal: NodeJS.Signals): void {
  // Windows has no such death, only the customary status.
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.removeAllListeners(signal).kill(process.pid, signal);
}
