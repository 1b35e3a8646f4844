import { readSync } from 'node:fs';
import { constants } from 'node:os';
import { StringDecoder } from 'node:string_decoder';
import { spawn } from '@lydell/node-pty';
import { attempt } from 'es-toolkit';
import { onTestFinished } from 'vitest';
import { CLI, sandbox, words } from './cli.ts';
import { emulate } from './emulator.ts';
import { needsPosix } from './platform.ts';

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

/** Moves down a menu until the entry that begins with this label is selected. Menus go round, so any can be reached. */
export async function select(game, label) {
  const selected = () =>
    game
      .lines()
      .filter((line) => line.includes('▸'))
      .join('\n');
  await game.sees(label);
  for (
    let steps = 0;
    !game
      .text()
      .match(/▸ .*/g)
      ?.some((row) => row.slice(2).trimStart().startsWith(label));
    steps++
  ) {
    if (steps > 30) throw new Error(`the menu has no ${label}:\n${game.text()}`);
    const before = selected();
    await game.press(KEY.down, () => selected() !== before);
  }
}

export async function choose(game, label, wanted) {
  await select(game, label);
  await game.press(KEY.enter, wanted);
}

const signalName = (number) =>
  Object.keys(constants.signals).find((name) => constants.signals[name] === number);

/**
 * Passes on every byte that the child writes. `onData` alone can lose the last of them: on Linux, libuv takes a
 * short read after a hang-up for the end (libuv/libuv#4992). So the rest is read just before our end is closed.
 */
function onAllOutput(child, listener) {
  child.onData(listener);
  const socket = child._socket;
  const close = socket._destroy.bind(socket);
  socket._destroy = (error, done) => {
    const buffer = Buffer.alloc(4096);
    for (;;) {
      // With nothing left, the read fails: by EIO if the other end is closed, and by EAGAIN if not.
      const [, length] = attempt(() => readSync(child.fd, buffer));
      if (!length) break;
      listener(buffer.subarray(0, length));
    }
    close(error, done);
  };
}

/** Runs the built game, or another `command`, on a real pseudo-terminal with an emulator at the other end. */
export function launch(
  args,
  {
    files = {},
    box = sandbox(files),
    cols = 80,
    rows = 24,
    env = {},
    command = undefined,
    encoding = 'utf8',
  } = {},
) {
  // Windows' console redraws what it is sent, so no test could tell what the game had written.
  needsPosix('pseudo-terminal that passes bytes on');
  const [file, ...rest] = command ?? [process.execPath, CLI, ...words(args)];
  const { receive, ...emulator } = emulate(cols, rows);
  const { screen, sees } = emulator;
  const child = spawn(file, rest, {
    name: env.TERM ?? 'xterm-256color',
    encoding: null,
    cols,
    rows,
    cwd: box.home,
    env: { ...box.env, ...env },
  });
  let running = true;
  const decoder = new StringDecoder(encoding);
  onAllOutput(child, (bytes) => receive(decoder.write(bytes)));
  const exited = new Promise((resolve) => {
    child.onExit(({ exitCode, signal }) => {
      running = false;
      screen.write('', () => resolve(signal ? signalName(signal) : exitCode));
    });
  });
  onTestFinished(async () => {
    if (running) child.kill('SIGKILL');
    await exited;
  });

  return {
    box,
    /** Resolves to the exit status, or to the name of the signal that it died by. */
    exited,
    pid: child.pid,
    /** Closes our end, as a window does, and sends no signal of its own. */
    closeWindow: () => child._socket.destroy(),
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
