// Reads and prints whole lines on the streams that it is given. Control codes are always printed as text.
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { escapeControls } from '../util/text.ts';
import { linesOf } from './lines.ts';

/** The three standard streams, of this process or of a stand-in. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable;
}

/** Plain mode's whole view of the user. */
export interface LineConsole {
  print(lines: readonly string[]): void;
  /** For errors, warnings and all else that is not the game's own words. */
  printError(lines: readonly string[]): void;
  /** Waits for a slow reader, so that output does not pile up in memory. */
  drained(): Promise<void>;
  /** Prints a prompt, and returns the next line of input, or undefined at its end. */
  ask(prompt: readonly string[]): Promise<string | undefined>;
  /** Lets go of the input, even though its other end stays open. */
  stopAsking(): Promise<void>;
}

function writeLines(stream: Writable, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(lines.map((line) => `${escapeControls(line)}\n`).join(''));
}

/** `streams.stdin` is not touched before the first question: Node opens the process's input on first use. */
export function createLineConsole(streams: Streams): LineConsole {
  let input: AsyncGenerator<string, void> | undefined;

  async function drained(): Promise<void> {
    if (streams.stdout.writableNeedDrain) await once(streams.stdout, 'drain');
  }

  return {
    print: (lines) => writeLines(streams.stdout, lines),
    printError: (lines) => writeLines(streams.stderr, lines),
    drained,
    async ask(prompt) {
      const { stdin, stdout } = streams;
      writeLines(stdout, prompt);
      if (stdin.isTTY && stdout.isTTY) stdout.write('> ');
      await drained();
      input ??= linesOf(stdin);
      return (await input.next()).value ?? undefined;
    },
    async stopAsking() {
      await input?.return();
    },
  };
}
