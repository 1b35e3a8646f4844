// Runs `dod` in the test's own process. That spares most of the cost, which is to load and compile the program.
// A test of the process itself (its signals, its real streams, its terminal's modes) needs cli.ts or terminal.ts.

import { createInterface } from 'node:readline';
import { PassThrough, Readable } from 'node:stream';
import { format } from 'node:util';
import { noop } from 'es-toolkit';
import { onTestFinished } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { run as arena } from '../../source/cli/commands/arena.ts';
import { run as check } from '../../source/cli/commands/check.ts';
import { run as exportRecording } from '../../source/cli/commands/export.ts';
import { run as play } from '../../source/cli/commands/play.ts';
import { run as puzzle } from '../../source/cli/commands/puzzle.ts';
import { run as replay } from '../../source/cli/commands/replay.ts';
import { run as resume } from '../../source/cli/commands/resume.ts';
import { run as scores } from '../../source/cli/commands/scores.ts';
import { print, reportError, stdio } from '../../source/cli/stdio.ts';
import { createLineConsole } from '../../source/plain/console.ts';
import { capabilitiesOf } from '../../source/terminal/terminal.ts';
import { sandbox, words } from './cli.ts';
import { memoryTerminal } from './memory-terminal.ts';

const COMMANDS = { arena, check, export: exportRecording, play, puzzle, replay, resume, scores };

async function dod(argv) {
  const args = parseArguments(argv);
  if ('command' in args) return COMMANDS[args.command](args);
  print(args);
  return 0;
}

/** Sets some properties, and returns how to put them back. */
function override(object, properties) {
  const before = Object.keys(properties).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)]);
  for (const [key, value] of Object.entries(properties))
    Object.defineProperty(object, key, { value, configurable: true, writable: true, enumerable: true });
  return () => {
    for (const [key, descriptor] of before)
      if (descriptor) Object.defineProperty(object, key, descriptor);
      else delete object[key];
  };
}

/** It changes `process.env` in place, so that threads see it too. Returns how to put it back. */
function replaceVariables(variables) {
  const before = { ...process.env };
  for (const name of Object.keys(before)) delete process.env[name];
  Object.assign(process.env, variables);
  return () => replaceVariables(before);
}

/** Returns how to remove the listeners that are added to this event from now on. */
function forgetNewListeners(emitter, event) {
  const before = emitter.listeners(event);
  return () => {
    for (const listener of emitter.listeners(event))
      if (!before.includes(listener)) emitter.off(event, listener);
  };
}

/** Lends this process's folder, variables and streams to a command. Returns how to end it and take them back. */
function lendProcess(box, { env, stdin, onStdout, onStderr, show }) {
  const folder = process.cwd();
  const exitTasks = [];
  const writingTo = (listener) => (text) => {
    listener(String(text));
    return true;
  };
  const { ask, stopAsking } = createLineConsole({ stdin, stdout: process.stdout, stderr: process.stderr });
  const undos = [
    override(globalThis, { commandHere: { exitTasks, show } }),
    override(process, { stdin }),
    replaceVariables({ ...box.env, ...env }),
    override(process.stdout, { write: writingTo(onStdout), isTTY: stdin.isTTY }),
    override(process.stderr, { write: writingTo(onStderr) }),
    // This is where a bot's own output goes.
    override(console, { error: (...values) => onStderr(`${format(...values)}\n`) }),
    override(stdio, { ask, stopAsking }),
    forgetNewListeners(process, 'SIGINT'),
    forgetNewListeners(process, 'SIGBREAK'),
    forgetNewListeners(process.stderr, 'error'),
  ];
  process.chdir(box.home);
  return () => {
    for (const task of exitTasks) task();
    for (const undo of undos) undo();
    process.chdir(folder);
  };
}

/** As a sandbox's `run`. */
export async function runHere(box, args, lines = []) {
  let stdout = '';
  let stderr = '';
  const end = lendProcess(box, {
    stdin: Readable.from([Buffer.from(lines.map((line) => `${line}\n`).join(''))]),
    onStdout: (text) => (stdout += text),
    onStderr: (text) => (stderr += text),
  });
  const status = await dod(words(args)).catch(reportError).finally(end);
  return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
}

/** Starts a command in plain mode. The test writes to `stdin`, and reads `lines` as they are printed. */
export function pipeHere(args, box = sandbox()) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const end = lendProcess(box, { stdin, onStdout: (text) => stdout.write(text), onStderr: noop });
  const exited = dod(words(args)).finally(() => stdout.end());
  onTestFinished(() => {
    stdin.end();
    return exited.finally(end);
  });
  return { stdin, lines: createInterface(stdout) };
}

/** As `launch`, for a full screen, but on a terminal in memory. The test is in the box's folder from then on. */
export function launchHere(args, { files = {}, box = sandbox(files), cols = 80, rows = 24, env = {} } = {}) {
  const variables = { TERM: 'xterm-256color', ...env };
  const { open, close, write, ...terminal } = memoryTerminal(cols, rows, capabilitiesOf(variables));
  const printLines = (text) => write(text.replaceAll('\n', '\r\n'));
  const end = lendProcess(box, {
    env: variables,
    stdin: Object.assign(new PassThrough().end(), { isTTY: true }),
    onStdout: printLines,
    onStderr: printLines,
    show: open,
  });
  const exited = dod(words(args))
    .catch(reportError)
    .then((status) => new Promise((resolve) => terminal.screen.write('', () => resolve(status))));
  onTestFinished(async () => {
    close();
    await exited;
    end();
  });
  return { ...terminal, box, exited };
}
