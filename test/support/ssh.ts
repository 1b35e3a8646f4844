// Servers on loopback, and people who visit them: with OpenSSH's client if it is installed, and ssh2's if not.
// DOD_TEST_SSH=ssh2 chooses the second, and `dbclient` or `plink` chooses Dropbear's or PuTTY's for every visit that
// needs nothing of OpenSSH's own. Nobody's own ssh config, keys, agent or known_hosts is touched.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isEmptyObject } from 'es-toolkit';
import ssh2 from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { claimFolder } from '../../source/server/folder.ts';
import { People } from '../../source/server/people/people.ts';
import { fingerprintOf, generateHostKey } from '../../source/server/ssh/keys.ts';
import { startServer } from '../../source/server/ssh/server.ts';
import { CLI, sandbox, words } from './cli.ts';
import { emulate } from './emulator.ts';
import { IS_WINDOWS } from './platform.ts';
import { launch } from './terminal.ts';

export const LOOPBACK = '127.0.0.1';
/** Driving it takes sh and a pseudo-terminal. */
export const HAS_OPENSSH =
  !IS_WINDOWS && process.env.DOD_TEST_SSH !== 'ssh2' && spawnSync('ssh', ['-V']).status === 0;

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

const shows = (read, wanted) =>
  wanted instanceof RegExp ? eventually(read).toMatch(wanted) : eventually(read).toContain(wanted);

/** A new key pair. `line` is its public half, as in a .pub file. */
export function makeKey(text = generateHostKey()) {
  const path = sandbox().path('key');
  writeFileSync(path, text, { mode: 0o600 });
  const parsed = ssh2.utils.parseKey(text);
  const line = `${parsed.type} ${parsed.getPublicSSH().toString('base64')}`;
  return { path, text, parsed, line, fingerprint: fingerprintOf(parsed) };
}

/** A server in this process, with any `Serve` and limits. */
export async function host(serve, { box = sandbox(), ...config } = {}) {
  const logged = [];
  const folder = box.path('server');
  const release = claimFolder(folder);
  const log = (line) => logged.push(line);
  const people = config.people ?? new People(folder, log);
  const server = await startServer({ address: LOOPBACK, port: 0, folder, people, serve, log, ...config });
  const close = () => server.close().then(release);
  onTestFinished(close);
  return { ...server, close, box, folder, people, log: () => logged.join('\n') };
}

/** The built `dod serve`, in a process of its own. Pass the same `box` again to restart it. */
export async function dodServe(
  args = '',
  { files = {}, atEnd = onTestFinished, box = sandbox(files, atEnd), env = {} } = {},
) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...words(args)], {
    cwd: box.home,
    env: { ...box.env, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([status, signal]) => status ?? signal);
  atEnd(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const log = () => output;
  await shows(log, /Host key: \S+\n/);
  const port = Number(/Listening on \S+:(\d+)/.exec(output)[1]);
  return {
    port,
    box,
    folder: box.path('server'),
    fingerprint: /Host key: (\S+)/.exec(output)[1],
    pid: child.pid,
    type: (line) => child.stdin.write(`${line}\n`),
    exited,
    log,
    kill: (signal) => child.kill(signal),
  };
}

/**
 * Who visits, and how:
 *   name      the user name
 *   key, keys from makeKey(); with none, they are a guest
 *   code      the answer to a request for the invitation code, or a list of answers
 *   env       variables to send; TERM goes with the terminal
 *   options   more arguments for OpenSSH's client
 */
const withDefaults = ({ key, code = [], ...who }) => ({
  name: 'ada',
  keys: key ? [key] : [],
  codes: [code].flat(),
  env: {},
  options: [],
  ...who,
});

/** The arguments that keep ssh or sftp to the files that it is given. */
export const isolation = (port, keys = []) =>
  [
    `Port=${port}`,
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'UserKnownHostsFile=/dev/null',
    'GlobalKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=no',
    'LogLevel=ERROR',
    'EscapeChar=none',
    ...(keys.length > 0 ? keys.map(({ path }) => `IdentityFile=${path}`) : ['IdentityFile=none']),
  ]
    .flatMap((option) => ['-o', option])
    .concat('-F', '/dev/null');

function openSshCall({ port }, command, { name, keys, codes, env, options }, terminalFlag) {
  // ssh asks this program for each answer. When they run out it ends ssh, as a user who gives up would.
  const box = sandbox({ codes: codes.map((code) => `${code}\n`).join('') });
  const askpass = `#!/bin/sh\ncd "${box.home}"\n[ -s codes ] || kill $PPID\nhead -n 1 codes\ntail -n +2 codes >rest\nmv rest codes\n`;
  writeFileSync(box.path('askpass'), askpass, { mode: 0o700 });
  const sent = Object.keys(env).flatMap((variable) => ['-o', `SendEnv=${variable}`]);
  const args = [...options, ...isolation(port, keys), ...sent, terminalFlag, '-l', name, '--', LOOPBACK];
  return {
    box,
    command: ['ssh', ...args, ...(command ? [command] : [])],
    env: { ...box.env, SSH_ASKPASS: box.path('askpass'), SSH_ASKPASS_REQUIRE: 'force', ...env },
  };
}

/** Each has its own format of key, and its own way to be told an answer. */
const OTHER_CLIENTS = {
  dbclient(server, { keys, codes: [code = ''] }, terminalFlag, box) {
    for (const { path } of keys)
      execFileSync('dropbearconvert', ['openssh', 'dropbear', path, box.path('key')], { stdio: 'ignore' });
    const args = [
      '-y',
      '-y',
      '-p',
      `${server.port}`,
      terminalFlag,
      ...(keys.length > 0 ? ['-i', box.path('key')] : []),
    ];
    return { args, env: { DROPBEAR_PASSWORD: code } };
  },
  plink(server, { keys, codes }, terminalFlag, box) {
    for (const { path } of keys) execFileSync('puttygen', [path, '-o', box.path('key')], { env: box.env });
    const args = [
      '-batch',
      '-noagent',
      '-no-antispoof',
      '-hostkey',
      server.fingerprint,
      '-P',
      `${server.port}`,
      terminalFlag,
    ];
    const login = [
      ...(keys.length > 0 ? ['-i', box.path('key')] : []),
      ...codes.flatMap((code) => ['-pw', code]),
    ];
    return { args: [...args, ...login], env: {} };
  },
};

function clientCall(server, command, who, terminalFlag) {
  const program = process.env.DOD_TEST_SSH;
  const isSimple =
    who.keys.length <= 1 && who.codes.length <= 1 && who.options.length + Object.keys(who.env).length === 0;
  // They would take a command that begins with a dash for an option of their own.
  if (!OTHER_CLIENTS[program] || !isSimple || command.startsWith('-'))
    return openSshCall(server, command, who, terminalFlag);
  const box = sandbox();
  const { args, env } = OTHER_CLIENTS[program](server, who, terminalFlag, box);
  return {
    box,
    command: [program, ...args, '-l', who.name, LOOPBACK, ...(command ? [command] : [])],
    env: { ...box.env, HOME: box.home, ...env },
  };
}

/** ssh2's client, logging in as OpenSSH's does. It emits `ready` or `error`. */
export function ssh2Client({ port }, who = {}, config = {}) {
  const { name: username, keys, codes } = withDefaults(who);
  const client = new ssh2.Client();
  const prompt = (_title, _instructions, _language, _prompts, answer) =>
    codes.length > 0 ? answer([codes.shift()]) : client.end();
  const authHandler = [
    { type: 'none', username },
    ...keys.map(({ text }) => ({ type: 'publickey', username, key: text })),
    { type: 'keyboard-interactive', username, prompt },
  ];
  onTestFinished(() => void client.destroy());
  return client
    .on('error', () => undefined)
    .connect({ host: LOOPBACK, port, username, authHandler, ...config });
}

/** A session of ssh2's client. As with OpenSSH, a failure is written to stderr and has the status 255. */
function ssh2Session(server, command, who, pty, { onStdout, onStderr }) {
  const client = ssh2Client(server, who).on('error', ({ message }) => onStderr(`${message}\r\n`));
  // An empty `env` would leave ssh2's client waiting for ever.
  const env = isEmptyObject(who.env) ? undefined : who.env;
  let status = 255;
  const opened = new Promise((resolve) => {
    const onOpen = (error, channel) => {
      if (error) return client.end();
      channel.setEncoding('utf8').on('data', onStdout).stderr.setEncoding('utf8').on('data', onStderr);
      resolve(channel.on('exit', (code) => (status = code)).on('close', () => client.end()));
    };
    client.on('ready', () =>
      command ? client.exec(command, { pty, env }, onOpen) : client.shell(pty, { env }, onOpen),
    );
  });
  return {
    opened,
    exited: new Promise((resolve) => client.on('close', () => resolve(status))),
    drop: () => client.destroy(),
  };
}

/** Lists a key as the host would, so that its first login asks no question. */
function listKey({ folder }, { name = 'ada', key }) {
  const path = join(folder, 'players');
  if (!existsSync(path) || !readFileSync(path, 'utf8').includes(key.line))
    appendFileSync(path, `${key.line} ${name}\n`);
}

/** `ssh -t`, on an emulated terminal. It is driven as a game from `launch` is; `drop` cuts the line. */
export function visit(server, command = '', { cols = 80, rows = 24, isNew = false, ...who } = {}) {
  if (who.key && !isNew) listKey(server, who);
  if (HAS_OPENSSH) {
    const call = clientCall(server, command, withDefaults(who), '-t');
    // A client may close its terminal just before it exits, and be hung up on for that. A spare descriptor prevents it.
    const held = ['/bin/sh', '-c', 'exec "$@" 9<&0', 'sh', ...call.command];
    const game = launch('', { ...call, command: held, cols, rows });
    return { ...game, drop: () => game.kill('SIGKILL') };
  }
  const { receive, ...emulator } = emulate(cols, rows);
  const pty = { cols, rows, term: who.env?.TERM ?? 'xterm-256color' };
  const { opened, exited, drop } = ssh2Session(server, command, who, pty, {
    onStdout: receive,
    onStderr: receive,
  });
  const type = (keys) => void opened.then((channel) => channel.write(keys));
  return {
    ...emulator,
    exited: exited.then(
      (status) => new Promise((resolve) => emulator.screen.write('', () => resolve(status))),
    ),
    drop,
    type,
    async press(keys, wanted) {
      type(keys);
      await emulator.sees(wanted);
    },
    resize(width, height) {
      emulator.screen.resize(width, height);
      opened.then((channel) => channel.setWindow(height, width, 0, 0));
    },
  };
}

function openSshSession(server, command, who, { onStdout, onStderr }) {
  const call = clientCall(server, command, withDefaults(who), '-T');
  const child = spawn(call.command[0], call.command.slice(1), { env: call.env });
  child.stdout.setEncoding('utf8').on('data', onStdout);
  child.stderr.setEncoding('utf8').on('data', onStderr);
  const drop = () => void child.kill('SIGKILL');
  onTestFinished(drop);
  return {
    opened: Promise.resolve(child.stdin.on('error', () => undefined)),
    exited: once(child, 'close').then(([status]) => status ?? 255),
    drop,
  };
}

const CLIENTS_OWN_WORDS = /^dbclient: Caution, skipping hostkey check.*\n\n/;

/** `ssh -T`, which stays open until `end` or `drop`. */
export function visitPlain(server, command = '', who = {}) {
  let stdout = '';
  let stderr = '';
  const sinks = {
    onStdout: (text) => (stdout += text),
    onStderr: (text) => (stderr = (stderr + text).replace(CLIENTS_OWN_WORDS, '')),
  };
  const { opened, exited, drop } = HAS_OPENSSH
    ? openSshSession(server, command, who, sinks)
    : ssh2Session(server, command, who, false, sinks);
  return {
    exited,
    drop,
    stdout: () => stdout,
    stderr: () => stderr,
    /** Resolves once stdout or stderr holds this text, or matches this pattern. */
    sees: (wanted) => shows(() => stdout + stderr, wanted),
    send: (line) => void opened.then((input) => input.write(`${line}\n`)),
    end: () => void opened.then((input) => input.end()),
  };
}

/** `ssh -T` with these lines piped in, to its end. */
export async function runOverSsh(server, command = '', who = {}, lines = []) {
  const session = visitPlain(server, command, who);
  lines.forEach(session.send);
  session.end();
  const status = await session.exited;
  const stdout = session.stdout();
  return { status, stdout, stderr: session.stderr(), lines: stdout.split('\n').slice(0, -1) };
}
