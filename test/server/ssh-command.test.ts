// `dod serve` as it is built, minified and all.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { once as onlyOnce } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { sandbox } from '../support/cli.ts';
import { expectPrivate, needsPosix } from '../support/platform.ts';
import {
  dodServe,
  eventually,
  HAS_OPENSSH,
  isolation,
  LOOPBACK,
  makeKey,
  ssh2Client,
  visit,
} from '../support/ssh.ts';
import { KEY } from '../support/terminal.ts';

const isFullScreen = ({ screen }) => screen.buffer.active.type === 'alternate';

async function arrive(server, who = {}) {
  const visitor = visit(server, '', who);
  await visitor.sees((text) => isFullScreen(visitor) && text.trim() !== '');
  return visitor;
}

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** One server for the tests that should leave it as it was. */
const sharedServer = onlyOnce(() => dodServe('', { atEnd: (cleanUp) => cleanUps.push(cleanUp) }));

async function loggedIn(server) {
  const client = ssh2Client(server, { name: 'guest' });
  await once(client, 'ready');
  return client;
}

async function expectUnharmed(server) {
  await arrive(server);
  expect(server.log()).not.toContain('error');
}

test('it says where it listens, its fingerprint and what to send, and logs who comes and goes', async () => {
  const server = await dodServe('--invite sesame');
  await eventually(server.log).toContain(`ssh -p ${server.port} NAME@127.0.0.1   (invitation code: sesame)`);
  expect(server.log()).toMatch(/^Listening on 127\.0\.0\.1:\d+\n/);
  const hostKey = server.box.path('server', 'host_key');
  expect(server.log()).toContain(makeKey(readFileSync(hostKey, 'utf8')).fingerprint);
  expectPrivate(hostKey);

  const ada = visit(server, '', { key: makeKey(), code: 'sesame', isNew: true });
  await ada.sees('Enter keeps "ada"');
  await ada.press(KEY.enter, () => isFullScreen(ada));
  server.type('who');
  await eventually(server.log).toMatch(/ada +127\.0\.0\.1 +\d\d:\d\d/);
  ada.type(KEY.ctrl('c'));
  expect(await ada.exited).toBe(0);
  await eventually(server.log).toMatch(/ada joined from 127\.0\.0\.1\n.* ada left\n/s);
  expect(readdirSync(server.box.home)).toEqual(['server']);
});

test.each(['SIGINT', 'SIGTERM'])('%s tells everyone, and restores their terminals', async (signal) => {
  needsPosix('signals to send');
  const server = await dodServe();
  const visitors = await Promise.all([arrive(server, { key: makeKey() }), arrive(server, { name: 'bo' })]);
  server.kill(signal);
  expect(await server.exited).toBe(0);
  for (const visitor of visitors) {
    expect(await visitor.exited).toBe(1);
    expect(visitor.text()).toContain('The server is stopping.');
    expect(isFullScreen(visitor)).toBe(false);
    expect(visitor.screen.modes).toMatchObject({
      mouseTrackingMode: 'none',
      sendFocusMode: false,
      bracketedPasteMode: false,
    });
  }
  expect(existsSync(server.box.path('server', 'server.locked'))).toBe(false);
});

test('a second server is kept out of the folder, and one that was killed leaves its key to the next', async () => {
  const first = await dodServe();
  const { status, stderr } = first.box.run('serve --port 0');
  expect(status).toBe(1);
  expect(stderr).toContain('another server is using this folder');
  first.kill('SIGKILL');
  await first.exited;
  const second = await dodServe('', { box: first.box });
  expect(second.log()).toContain(/SHA256:\S+/.exec(first.log())[0]);
});

test('a port in use is named', async () => {
  const { port } = await sharedServer();
  expect(sandbox().run(`serve --port ${port}`)).toMatchObject({
    status: 1,
    stderr: `dod: cannot listen on 127.0.0.1:${port}: that port is in use; choose another with --port\n`,
  });
});

test.each([
  [['--port', '70000'], '--port takes a whole number from 0 to 65535, not "70000"'],
  [['--port', '0', '--listen', 'every where'], '--listen takes an IP address'],
  [['--port', '0', '--disk', '500'], 'such as 500MB or 2GB, not "500"'],
  [['--port', '0', '--invite', ' '], 'the invitation code cannot be blank'],
  [['--port', '0', '--maps', 'nowhere'], 'nowhere: no such file or folder; --maps takes a folder'],
])('serve %j is refused', (args, message) => {
  const { status, stderr } = sandbox().run(['serve', ...args]);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toContain(message);
});

test.each(['', 'not a key'])('a host key of %j is reported, and left as it is', (text) => {
  const box = sandbox();
  mkdirSync(box.path('server'));
  writeFileSync(box.path('server', 'host_key'), text);
  expect(box.run('serve --port 0').stderr).toContain('host_key: this is not a private key');
  expect(readFileSync(box.path('server', 'host_key'), 'utf8')).toBe(text);
});

test('sftp, X11, the agent and forwarding are refused, and harm nothing', async () => {
  const server = await sharedServer();
  const client = await loggedIn(server);
  const ask = (method, ...args) => promisify(client[method].bind(client))(...args);
  await expect(ask('sftp')).rejects.toThrow('Unable to start subsystem');
  await expect(ask('subsys', 'netconf')).rejects.toThrow('Unable to start subsystem');
  await expect(ask('exec', '', { x11: true })).rejects.toThrow('Unable to request X11');
  await expect(ask('forwardOut', LOOPBACK, 0, LOOPBACK, server.port)).rejects.toThrow('open failure');
  await expect(ask('forwardIn', LOOPBACK, 0)).rejects.toThrow('Unable to bind');
  client._agent = {};
  await expect(ask('exec', '', { agentForward: true })).rejects.toThrow('Unable to request agent');
  client.end();
  await once(client, 'close');
  await expectUnharmed(server);
});

test.runIf(HAS_OPENSSH)("OpenSSH's sftp is refused, and harms nothing", async () => {
  const server = await sharedServer();
  const args = [...isolation(server.port), '-b', '-', `guest@${LOOPBACK}`];
  const { stderr } = spawnSync('sftp', args, { env: server.box.env, input: 'ls\n', encoding: 'utf8' });
  expect(stderr).toContain('subsystem request failed');
  await expectUnharmed(server);
});

test('a command is never run by a shell, and Ctrl-Z stops nothing', async () => {
  const server = await sharedServer();
  expect(await visit(server, 'touch proof').exited).toBe(2);
  expect(existsSync(server.box.path('proof'))).toBe(false);
  const ada = await arrive(server);
  ada.type(KEY.ctrl('z') + KEY.ctrl('c'));
  expect(await ada.exited).toBe(0);
});

test('a client that announces a packet size of 1 is dropped, and hangs nothing', async () => {
  const server = await sharedServer();
  const client = await loggedIn(server);
  const open = client._protocol.session.bind(client._protocol);
  client._protocol.session = (channel, window) => open(channel, window, 1);
  client.shell(() => undefined);
  expect((await once(client, 'error'))[0].message).toContain('must take packets of 1024 bytes');
  await expectUnharmed(server);
});

test('a reset, or words that are not SSH, harm nothing', async () => {
  const server = await dodServe();
  const client = await loggedIn(server);
  await promisify(client.shell.bind(client))();
  client._sock.resetAndDestroy();
  await eventually(server.log).toContain('guest left (dropped)');
  for (const words of ['GET / HTTP/1.1\r\n\r\n', `SSH-2.0-test\r\n${'x'.repeat(100)}`]) {
    const socket = connect(server.port, LOOPBACK).on('error', () => undefined);
    await new Promise((resolve) => socket.end(words).resume().on('close', resolve));
  }
  await expectUnharmed(server);
});

test('variables, changes of size and absurd sizes harm nothing', async () => {
  const server = await sharedServer();
  const client = await loggedIn(server);
  const channel = await promisify(client.shell.bind(client))(
    { cols: 2000, rows: 2000 },
    { env: { LANG: 'C' } },
  );
  for (const size of [0, 1, 2 ** 31]) channel.setWindow(size, size, 0, 0);
  await expectUnharmed(server);
});

test('the program that every other command runs holds nothing of the server', () => {
  expect(readFileSync('dist/server.mjs', 'utf8')).toContain('keyboard-interactive');
  expect(readFileSync('dist/program.js', 'utf8')).not.toContain('keyboard-interactive');
});
