// Plays a few moves of the built game on a pretend terminal, then saves V8's compiled code. V8 compiles a
// function when it is first called, so only a cache made after some play spares the first frame that work.
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { loadProgram } from '../source/cli/loader/program.ts';

const [RIGHT, DOWN, LEFT, UP] = ['\x1b[C', '\x1b[B', '\x1b[D', '\x1b[A'];
/** Enough rounds for foes to arrive, aim and strike. */
const KEYS = [RIGHT, DOWN, LEFT, UP, ...Array.from({ length: 6 }, () => [RIGHT, RIGHT, DOWN, UP]).flat()];
const ENTER_FULL_SCREEN = '\x1b[?1049h';

const program = loadProgram(pathToFileURL('dist/cli.js').href);
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });

async function playAndSave(): Promise<void> {
  for (const key of KEYS) {
    await setTimeout(1);
    keyboard.write(key);
  }
  await setTimeout(1);
  program.saveCache();
  process.exit(0);
}

Object.defineProperty(process, 'stdin', { value: keyboard });
Object.assign(process.stdout, {
  isTTY: true,
  write(text: string): boolean {
    if (text.includes(ENTER_FULL_SCREEN)) void playAndSave();
    return true;
  },
});
// Ending in any other way than by playAndSave is a failure.
process.exitCode = 1;
program.run();
