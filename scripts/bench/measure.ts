// What every section of the benchmark uses: scratch files, a stopwatch and the report.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'dod-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function scratchFile(name: string, content: string): string {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

export function timed(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

export const timeCommand = (...args: string[]): number =>
  timed(() => execFileSync(process.execPath, [CLI, ...args], { stdio: 'ignore' }));

export const percentile = (values: readonly number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 50);

/** Prints a figure. One over its limit makes the benchmark exit 1. */
export function report(what: string, figure: number, unit: string, limit?: number): void {
  const missed = limit !== undefined && !(figure <= limit);
  const verdict = limit === undefined ? '' : `${missed ? 'MISSED' : 'within'} ${limit}`;
  console.log(
    `${what.padEnd(58)}${figure.toFixed(figure < 20 ? 2 : 0).padStart(8)} ${unit.padEnd(6)}${verdict}`,
  );
  if (missed) process.exitCode = 1;
}
