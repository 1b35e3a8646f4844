import { once } from 'node:events';
import { escapeControls } from '../util/text.ts';
import { linesOf } from './lines.ts';

const asText = (lines: readonly string[]): string =>
  lines.map((line) => `${escapeControls(line)}\n`).join('');

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(asText(lines));
}

/** For errors, warnings and all else that is not the game's own words. */
export function printError(lines: readonly string[]): void {
  if (lines.length > 0) process.stderr.write(asText(lines));
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

let input: AsyncGenerator<string, void> | undefined;

/** The next line of input, or undefined at its end. */
export async function ask(prompt: readonly string[]): Promise<string | undefined> {
  print(prompt);
  if (process.stdin.isTTY && process.stdout.isTTY) process.stdout.write('> ');
  await drained();
  input ??= linesOf(process.stdin);
  return (await input.next()).value ?? undefined;
}

/** Lets the process end even though the other end of the input stays open. */
export async function stopAsking(): Promise<void> {
  await input?.return();
}
