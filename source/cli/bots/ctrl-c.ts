// On the full screen Ctrl-C is a key and no signal, and nothing reads keys while the game waits for a bot.
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { attempt } from 'es-toolkit';

const CTRL_C = 0x03;
/** The keyboard is left alone unless the event loop has been held up for this long. */
const PATIENCE_MS = 100;

let busySince: number | undefined;

function readWaitingKeys(): Buffer {
  const keys = Buffer.alloc(4096);
  const terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return keys.subarray(0, readSync(terminal, keys));
  } finally {
    closeSync(terminal);
  }
}

/** Whether Ctrl-C is among the keys that wait to be read. Any others are handed to the game once it is free. */
export function takeTypedCtrlC(): boolean {
  if (busySince === undefined) {
    busySince = performance.now();
    setImmediate(() => {
      busySince = undefined;
    });
  }
  if (performance.now() - busySince < PATIENCE_MS || !isatty(0) || !process.stdin.isRaw) return false;
  // Reading fails when no key is waiting.
  const [, keys] = attempt(readWaitingKeys);
  if (!keys?.length) return false;
  process.nextTick(() => process.stdin.push(keys));
  return keys.includes(CTRL_C);
}
