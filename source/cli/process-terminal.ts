// Runs a screen on the process's own terminal, and hands that terminal back however the process ends.
import { Console } from 'node:console';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import type { ReactElement } from 'react';
import { FullScreen } from '../terminal/full-screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { escapeControls } from '../util/text.ts';
import { colourDepthOf } from './colour-depth.ts';

const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;
const HELD_LOG_CHARACTERS = 10_000;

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

export async function runOnProcessTerminal(content: ReactElement): Promise<void> {
  const { stdin, stdout } = process;
  const heldLog = holdConsole();

  function suspend(): void {
    screen.hide();
    stdin.setRawMode(false);
    // The whole group stops, `npm start` included, and this call returns when it is continued.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    stdin.setRawMode(true);
    screen.show();
  }

  const terminal: Terminal = {
    input: stdin,
    colours: colourDepthOf(process.env),
    write: (text) => stdout.write(text),
    size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
    onResize(listener) {
      stdout.on('resize', listener);
      return () => stdout.off('resize', listener);
    },
    suspend: process.platform === 'win32' ? undefined : suspend,
  };

  stdin.setRawMode(true);
  const screen = new FullScreen(content, terminal);
  process
    .on('exit', () => screen.hide())
    .on('SIGTSTP', suspend)
    .prependListener('uncaughtException', screen.fail);
  for (const signal of FATAL_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  try {
    await screen.finished;
  } finally {
    stdin.setRawMode(false).destroy();
    process.stderr.write(heldLog());
  }
}
