// Runs a screen on the process's own terminal, and hands that terminal back however the process ends.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import type { ReactElement } from 'react';
import { onExit } from 'signal-exit';
import { FullScreen } from '../terminal/full-screen.ts';
import { encodingOf } from '../terminal/render/charset.ts';
import { ownCapabilitiesOf, type Terminal } from '../terminal/terminal.ts';
import { escapeControls } from '../util/text.ts';
import { dieBy } from './stdio.ts';

const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;
/** `kill %1` sends a stopped job SIGTERM and SIGCONT together. This is long enough to hear both. */
const SIGNAL_PAIR_MS = 20;
const HELD_LOG_CHARACTERS = 10_000;

/** Keeps what a bot prints off the screen. The returned function prints the last of it. */
function holdConsole(): () => void {
  let held = '';
  const sink = new Writable({
    write(chunk, _encoding, done): void {
      held = (held + String(chunk)).slice(-HELD_LOG_CHARACTERS);
      done();
    },
  });
  globalThis.console = new Console(sink);
  return () => {
    process.stderr.write(held.split('\n').map(escapeControls).join('\n'));
    held = '';
  };
}

/** `beforeDeath` runs if a signal ends the process, once the terminal has been handed back. */
export async function runOnProcessTerminal(content: ReactElement, beforeDeath: () => void): Promise<void> {
  const { stdin, stdout } = process;
  const capabilities = ownCapabilitiesOf(process);
  const printHeldLog = holdConsole();
  /** False after a stop, when we may be in the background. Setting the modes from there stops us again. */
  let ownsModes = false;
  let isEnding = false;
  let resumeTimer: NodeJS.Timeout | undefined;

  function takeModes(): void {
    // Node skips a change to the mode that it last set, though the shell may have changed it since.
    stdin.setRawMode(false).setRawMode(true).resume();
    ownsModes = true;
  }

  function handBack(): void {
    screen.hide();
    if (ownsModes) stdin.setRawMode(false);
    ownsModes = false;
  }

  function resumeSoon(): void {
    ownsModes = false;
    clearTimeout(resumeTimer);
    resumeTimer = setTimeout(() => {
      if (isEnding) return;
      takeModes();
      // The window may have been resized meanwhile, and only the foreground is told.
      process.emit('SIGWINCH', 'SIGWINCH');
      screen.show();
    }, SIGNAL_PAIR_MS);
  }

  function suspend(): void {
    handBack();
    stdin.pause();
    // The whole group stops, `npm start` included, and this call returns when it is continued.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    // With no shell to go back to, the stop is ignored and no SIGCONT follows.
    resumeSoon();
  }

  function endBy(signal: NodeJS.Signals): void {
    isEnding = true;
    stdin.pause();
    const die = (): void => {
      handBack();
      printHeldLog();
      beforeDeath();
      dieBy(signal);
    };
    const dieWhenAnswered = (): void => {
      screen.hide();
      stdin.resume();
      screen.whenAnswered(die);
    };
    // A terminal that has hung up will answer nothing, and a job in the background cannot read an answer.
    setTimeout(() => (signal === 'SIGHUP' || !ownsModes ? die() : dieWhenAnswered()), SIGNAL_PAIR_MS);
  }

  const terminal: Terminal = {
    ...capabilities,
    input: stdin,
    write: (text) => stdout.write(text, encodingOf(capabilities.charset)),
    size: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 }),
    onResize(listener) {
      stdout.on('resize', listener);
      return () => stdout.off('resize', listener);
    },
    suspend: process.platform === 'win32' ? undefined : suspend,
  };

  for (const signal of FATAL_SIGNALS) process.on(signal, endBy);
  // This is Ctrl-Break, on Windows.
  process.on('SIGBREAK', () => endBy('SIGINT'));
  takeModes();
  const screen = new FullScreen(content, terminal);
  onExit(() => {
    handBack();
    printHeldLog();
  });
  process.on('SIGTSTP', suspend).on('SIGCONT', resumeSoon).prependListener('uncaughtException', screen.fail);
  try {
    await screen.finished;
  } finally {
    isEnding = true;
    handBack();
    stdin.destroy();
    printHeldLog();
  }
}
