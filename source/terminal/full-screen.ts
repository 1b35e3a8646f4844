import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import type { ReactElement } from 'react';
import { escapeControls } from '../util/text.ts';
import { Keyboard } from './input/keyboard.ts';
import { colourDepthOf } from './render/colour.ts';
import { type Size, Stage } from './stage.tsx';

// The alternate screen, with no cursor, no line wrap and bracketed paste; and back again.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;
const HELD_LOG_CHARACTERS = 10_000;

const terminalSize = (): Size => ({ columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

/** Keeps what a bot module logs off the screen. The returned function gives the last of it. */
function holdConsole(): () => string {
  let held = '';
  const sink = new Writable({
    write(chunk, _encoding, done): void {
      held = (held + String(chunk)).slice(-HELD_LOG_CHARACTERS);
      done();
    },
  });
  globalThis.console = new Console(sink);
  return () => held.split('\n').map(escapeControls).join('\n');
}

/** Gives an Ink tree the whole terminal until it closes, and hands the terminal back however the process ends. */
export function runFullScreen(content: ReactElement): Promise<void> {
  const { stdin, stdout } = process;
  const heldLog = holdConsole();
  let entered = false;

  function enter(): void {
    entered = true;
    stdin.setRawMode(true);
    stdout.write(ENTER);
  }

  function leave(): void {
    if (!entered) return;
    entered = false;
    try {
      writeSync(stdout.fd, LEAVE);
      stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing to restore.
    }
  }

  return new Promise((resolve, reject) => {
    function finish(settle: () => void): void {
      if (!entered) return;
      leave();
      stdin.destroy();
      process.stderr.write(heldLog());
      settle();
    }
    const close = (): void => finish(resolve);
    const fail = (thrown: unknown): void => finish(() => reject(thrown));

    function suspend(): void {
      if (process.platform === 'win32') return;
      leave();
      // The whole group stops, `npm start` included, and this call returns when it is continued.
      process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
      process.on('SIGTSTP', suspend);
      enter();
      stage.redraw(terminalSize());
    }

    const keyboard = new Keyboard((key) => {
      const control = key.name === 'ctrl' ? key.text : '';
      if (!entered) return;
      if (control === 'c') close();
      else if (control === 'z') suspend();
      else if (control === 'l') stage.redraw(terminalSize());
      else stage.press(key);
    });

    process.on('exit', leave).on('SIGTSTP', suspend).prependListener('uncaughtException', fail);
    for (const signal of FATAL_SIGNALS)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    enter();
    const stage = new Stage(content, terminalSize(), {
      depth: colourDepthOf(process.env),
      write: (text) => entered && stdout.write(text),
      dropQueuedKeys: () => keyboard.dropQueued(),
      close,
    });
    stdout.on('resize', () => stage.redraw(terminalSize()));
    stdin
      .setEncoding('utf8')
      .on('data', (input: string) => keyboard.feed(input))
      .on('end', close)
      .on('error', close);
  });
}
