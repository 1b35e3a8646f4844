import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { CLI, sandbox, words } from './cli.ts';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  ctrl: (letter) => String.fromCharCode(letter.charCodeAt(0) - 96),
};

const PATIENCE_MS = 20_000;

/** Runs the built game, or another `command`, on a real pseudo-terminal with an emulator at the other end. */
export function launch(
  args,
  { files = {}, box = sandbox(files), cols = 80, rows = 24, env = {}, command = undefined } = {},
) {
  const [file, ...rest] = command ?? [process.execPath, CLI, ...words(args)];
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(file, rest, {
    name: 'xterm-256color',
    cols,
    rows,
    cwd: box.home,
    env: { ...box.env, ...env },
  });
  const watchers = new Set<() => void>();
  let output = '';
  let running = true;
  child.onData((data) => {
    output += data;
    screen.write(data, () => {
      for (const watcher of watchers) watcher();
    });
  });
  const exited = new Promise((resolve) => {
    child.onExit(({ exitCode }) => {
      running = false;
      screen.write('', () => resolve(exitCode));
    });
  });
  onTestFinished(async () => {
    if (running) child.kill('SIGKILL');
    await exited;
  });

  const lines = () => {
    const buffer = screen.buffer.active;
    return Array.from({ length: screen.rows }, (_, y) =>
      buffer.getLine(buffer.baseY + y).translateToString(true),
    );
  };
  const text = () => lines().join('\n');

  /** Resolves once the screen shows this text, matches this pattern, or passes this test. */
  function sees(wanted) {
    const passes = () =>
      typeof wanted === 'function'
        ? wanted(text())
        : wanted instanceof RegExp
          ? wanted.test(text())
          : text().includes(wanted);
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never saw ${wanted} in:\n${text()}`)), PATIENCE_MS);
      const watcher = () => {
        if (!passes()) return;
        clearTimeout(timer);
        watchers.delete(watcher);
        resolve();
      };
      watchers.add(watcher);
      watcher();
    });
  }

  return {
    box,
    screen,
    exited,
    lines,
    text,
    sees,
    output: () => output,
    kill: (signal) => child.kill(signal),
    type: (keys) => child.write(keys),
    async press(keys, wanted) {
      child.write(keys);
      await sees(wanted);
    },
    resize(width, height) {
      screen.resize(width, height);
      child.resize(width, height);
    },
  };
}
