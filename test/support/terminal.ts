import { spawn } from '@lydell/node-pty';
import { onTestFinished } from 'vitest';
import { CLI, sandbox, words } from './cli.ts';
import { emulate } from './emulator.ts';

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

/** Runs the built game, or another `command`, on a real pseudo-terminal with an emulator at the other end. */
export function launch(
  args,
  { files = {}, box = sandbox(files), cols = 80, rows = 24, env = {}, command = undefined } = {},
) {
  const [file, ...rest] = command ?? [process.execPath, CLI, ...words(args)];
  const { receive, ...emulator } = emulate(cols, rows);
  const { screen, sees } = emulator;
  const child = spawn(file, rest, {
    name: 'xterm-256color',
    cols,
    rows,
    cwd: box.home,
    env: { ...box.env, ...env },
  });
  let running = true;
  child.onData(receive);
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

  return {
    box,
    exited,
    ...emulator,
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
