// What one session is given, and the limits that keep it from troubling the rest.

import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Text } from 'ink';
import { useState } from 'react';
import { describe, expect, onTestFinished, test } from 'vitest';
import { UserError } from '../../source/engine/problem.ts';
import { createLineConsole } from '../../source/plain/console.ts';
import type { PlayerConnection } from '../../source/server/connection.ts';
import { DEFAULT_LIMITS, originOf, Slots } from '../../source/server/ssh/limits.ts';
import { FullScreen } from '../../source/terminal/full-screen.ts';
import { MouseArea } from '../../source/terminal/mouse.tsx';
import { useKeys, useScreen } from '../../source/terminal/screen.ts';
import { eventually, host, LOOPBACK, runOverSsh, ssh2Client, visit, visitPlain } from '../support/ssh.ts';
import { KEY } from '../support/terminal.ts';

/** Shows its size and how many keys it has had. `!` makes it throw, and `#` forget what was typed ahead. */
function Probe({ onKey }) {
  const { columns, rows, colours, charset, dropQueuedKeys } = useScreen();
  const [count, setCount] = useState(0);
  const [pointer, setPointer] = useState('');
  useKeys((key) => {
    if (key.text === '!') throw new Error('cannot open /secret/path');
    if (key.text === '#') dropQueuedKeys();
    onKey(key);
    setCount(count + 1);
  });
  return (
    <MouseArea width={columns} height={rows} paddingTop={2} onPoint={({ x }) => setPointer(`at ${x}`)}>
      <Text>{`${columns}x${rows} ${colours} ${charset} keys=${count}. ${pointer}`}</Text>
    </MouseArea>
  );
}

/** A server that shows the probe, or in plain mode repeats each line. */
async function probeServer(limits = {}, onKey = () => undefined) {
  const keys = [];
  const serve = async ({ terminal, streams, command }) => {
    const note = (key) => onKey(keys.push(key));
    if (terminal && command !== 'plain') await new FullScreen(<Probe onKey={note} />, terminal).finished;
    else {
      const { ask, print } = createLineConsole(streams);
      for (let line = await ask(['ready']); line !== undefined; line = await ask([])) print([`got ${line}`]);
    }
    return 0;
  };
  return { ...(await host(serve, { limits })), keys };
}

async function arrive(server, who = {}) {
  const visitor = visit(server, '', who);
  await visitor.sees('keys=0');
  return visitor;
}

/** A server with one session of ssh2's client, which a test can stop reading. */
async function openChannel(pty, limits = {}, window = undefined) {
  let visitor: PlayerConnection;
  async function serve(given) {
    visitor = given;
    await once(given.signal, 'abort');
    return 0;
  }
  const server = await host(serve, { limits });
  const client = ssh2Client(server, { name: 'guest' });
  await once(client, 'ready');
  const open = client._protocol.session.bind(client._protocol);
  client._protocol.session = (id, usual, packetSize) => open(id, window ?? usual, packetSize);
  const channel = await promisify(client.shell.bind(client))(pty);
  await eventually(() => visitor !== undefined).toBe(true);
  return { server, client, channel, visitor };
}

describe('a terminal', () => {
  test.each([
    [{ TERM: 'xterm-256color' }, '80x24 indexed unicode'],
    [{ COLORTERM: 'truecolor', LANG: 'C' }, '80x24 true ascii'],
    [{ TERM: 'vt100' }, '80x24 none ascii'],
  ])('with %j is judged by it', async (env, expected) => {
    expect((await arrive(await probeServer(), { env })).text()).toContain(expected);
  });

  test('follows its window, up to 250 by 80', async () => {
    const ada = await arrive(await probeServer(), { cols: 300, rows: 90 });
    expect(ada.text()).toContain('250x80');
    ada.resize(100, 30);
    await ada.sees('100x30');
  });

  test('of no size is taken for 80 by 24', async () => {
    const { visitor, channel } = await openChannel({ cols: 100, rows: 30 });
    channel.setWindow(0, 0, 0, 0);
    await eventually(() => visitor.terminal.size()).toEqual({ columns: 80, rows: 24 });
  });

  test.each([
    ['plain', {}],
    ['', { TERM: 'dumb' }],
  ])('in plain mode (%j, %j) echoes, erases, and ends at Ctrl-D', async (command, env) => {
    const ada = visit(await probeServer(), command, { env });
    await ada.sees('ready\n>');
    await ada.press(`junk${KEY.ctrl('u')}lookk${KEY.backspace}${KEY.up}\r`, /^> look *\ngot look\n>/m);
    ada.type(KEY.ctrl('d'));
    expect(await ada.exited).toBe(0);
  });
});

describe('an error', () => {
  test('in one screen restores that terminal, shows it no path, and leaves the others alone', async () => {
    const server = await probeServer();
    const [ada, bo] = await Promise.all([arrive(server), arrive(server, { name: 'bo' })]);
    ada.type('!');
    expect(await ada.exited).toBe(1);
    expect(ada.text()).toContain('Something went wrong on the server.');
    expect(ada.screen.buffer.active.type).toBe('normal');
    expect(ada.output()).not.toContain('secret');
    expect(server.log()).toContain('cannot open /secret/path');
    await bo.press('a', 'keys=1');
  });

  test("that the user can mend is shown, unless it names the server's folder", async () => {
    const server = await host(async ({ command }) => {
      throw new UserError(
        command === 'save' ? `${server.folder}/a.dod: the disk is full` : 'no \x1b table',
        2,
      );
    });
    expect(await runOverSsh(server, 'join')).toMatchObject({ status: 2, stderr: 'no ^[ table\n' });
    expect((await runOverSsh(server, 'save')).stderr).toMatch(/^Something went wrong[^/]*$/);
    expect((await runOverSsh(server, 'x'.repeat(1001))).stderr).toContain('may have 1,000 characters');
  });
});

describe('sessions', () => {
  test('past the limit are refused with the reason, until one ends', async () => {
    const server = await probeServer({ sessions: 2 });
    const [ada] = await Promise.all([arrive(server), arrive(server, { name: 'bo' })]);
    const { status, stderr } = await runOverSsh(server);
    expect(status).toBeGreaterThan(0);
    // Dropbear prints nothing that a server says before the key exchange.
    if (process.env.DOD_TEST_SSH !== 'dbclient')
      expect(stderr).toContain('The server is full: it takes 2 sessions.');
    ada.drop();
    await eventually(async () => (await runOverSsh(server)).status).toBe(0);
  });

  test('on one connection each count', async () => {
    const { client } = await openChannel(false, { sessions: 2 });
    const open = () => promisify(client.shell.bind(client))(false);
    const second = await open();
    await expect(open()).rejects.toThrow('open failure');
    second.close();
    await eventually(() => open().then(Boolean)).toBe(true);
  });

  test('are limited to 20 for an address, or for an IPv6 network, but not for loopback', () => {
    const slots = new Slots(DEFAULT_LIMITS);
    const releases = ['192.0.2.1', '2001:db8::1', '127.0.0.1'].map(
      (address) => Array.from({ length: 20 }, () => slots.take(address))[0],
    );
    for (const address of ['192.0.2.1', '::ffff:192.0.2.1', '2001:db8:0:0:9::2'])
      expect(slots.refusalFor(address)).toContain('One address may have 20 sessions.');
    for (const address of ['192.0.2.2', '2001:db8:0:1::1', '127.0.0.1'])
      expect(slots.refusalFor(address)).toBeUndefined();
    releases[0]();
    expect(slots.refusalFor('192.0.2.1')).toBeUndefined();
    expect(originOf('2001:db8::3:4:5:6:7')).toBe('2001:db8:0:3::/64');
  });

  test('are all told when the server stops, even if what serves them pays no heed', async () => {
    const serve = ({ terminal }) => new Promise(() => new FullScreen(<Text>here</Text>, terminal));
    const server = await host(serve, { limits: { graceMs: 500 } });
    const ada = visit(server);
    await ada.sees('here');
    await server.close();
    await ada.sees('The server is stopping.');
    expect(ada.screen.buffer.active.type).toBe('normal');
  });
});

describe('time', () => {
  test('runs out for a silent socket, for one at the prompt, and for one with no session', async () => {
    const server = await host(async () => 0, { invite: 'sesame', limits: { loginMs: 2000 } });
    const silent = connect(server.port, LOOPBACK).resume();
    onTestFinished(() => void silent.destroy());
    const authHandler = [{ type: 'keyboard-interactive', username: 'ada', prompt: () => undefined }];
    const [, [atPrompt], [loggedIn]] = await Promise.all([
      once(silent, 'close'),
      once(ssh2Client(server, {}, { authHandler }), 'error'),
      once(ssh2Client(server, { code: 'sesame' }), 'error'),
    ]);
    expect(atPrompt.message).toBe('You did not log in within 2 seconds.');
    expect(loggedIn.message).toBe('No session was open for 2 seconds.');
  });

  test('runs out for a client that answers no keepalive', async () => {
    const { client, visitor } = await openChannel({}, { keepaliveMs: 100 });
    client._sock.pause();
    await eventually(() => visitor.signal.reason).toBe('dropped');
  });

  test('runs out for someone idle, after a warning that a key clears', async () => {
    const server = await probeServer({ idleMs: 4000, idleWarningMs: 2000 });
    const plain = visitPlain(server, '', { name: 'bo' });
    const ada = await arrive(server);
    await ada.sees('Still there? Press a key within 2 seconds to stay.');
    await ada.press('a', (text) => text.includes('keys=1') && !text.includes('Still there?'));
    await ada.sees('Still there?');
    await ada.sees('No key was pressed for 4 seconds, so the session has ended.');
    await plain.sees(/Still there\? Send a line.*No key was pressed/s);
    expect([await ada.exited, await plain.exited]).toEqual([1, 1]);
  });
});

describe('keys', () => {
  const SLOW = { keys: { perSecond: 1, burst: 100 } };

  test('past a burst are dropped with a notice, and Ctrl-C still works', async () => {
    const server = await probeServer(SLOW);
    const ada = await arrive(server);
    await ada.press(KEY.right.repeat(1000), 'Too many keys');
    ada.type(KEY.right.repeat(100) + KEY.ctrl('c'));
    expect(await ada.exited).toBe(0);
    expect(server.keys.length).toBeGreaterThanOrEqual(100);
    expect(server.keys.length).toBeLessThan(130);
  });

  test('let the rest of the process run between them', async () => {
    const order = [];
    const server = await probeServer({}, () => {
      order.push('key');
      void setImmediate().then(() => order.push('other'));
    });
    await (await arrive(server)).press('abcdef', 'keys=6');
    expect(order.join(' ')).not.toContain('key key key');
  });

  test('that were typed ahead are still forgotten when the game asks', async () => {
    const server = await probeServer();
    const ada = await arrive(server);
    await ada.press('ab#cd', 'keys=3');
    await ada.press('e', 'keys=4');
    expect(server.keys.map(({ text }) => text).join('')).toBe('ab#e');
  });

  const line = 'a long chat line '.repeat(10);
  test.each([`${line}\r`, `\x1b[200~${line}\x1b[201~\r`])('count a paste as one', async (typed) => {
    const server = await probeServer(SLOW);
    await (await arrive(server)).press(typed, 'keys=2');
    expect(server.keys).toMatchObject([{ name: 'paste', text: line }, { name: 'enter' }]);
  });

  test('are not used up by the mouse, whose last position always arrives', async () => {
    const ada = await arrive(await probeServer({ keys: { perSecond: 30, burst: 20 } }));
    for (let step = 0; step < 300; step++) ada.type(`\x1b[<35;${(step % 50) + 1};5M\x1b[<64;1;5M`);
    await ada.press('\x1b[<35;71;5Ma', 'keys=1. at 70');
    expect(ada.output()).not.toContain('Too many');
  });

  test('in a piped script are slowed, and none is lost', async () => {
    const server = await probeServer({ keys: { perSecond: 500, burst: 100 } });
    const script = Array.from({ length: 400 }, (_, index) => `é ${index}`);
    const began = performance.now();
    const { lines } = await runOverSsh(server, '', {}, script);
    expect(lines).toEqual(['ready', ...script.map((each) => `got ${each}`)]);
    expect(performance.now() - began).toBeGreaterThan(590);
  });
});

describe('a client that stops reading', () => {
  test.each([
    ['its session', ({ channel }) => channel, undefined],
    ['its socket, having promised room for a gigabyte,', ({ client }) => client._sock, 2 ** 30],
  ])('%s has frames dropped, and then one redraw', async (_, streamOf, window) => {
    const opened = await openChannel({}, {}, window);
    const { terminal } = opened.visitor;
    let received = '';
    opened.channel.on('data', (text) => (received += text));
    let redraws = 0;
    terminal.onResize(() => terminal.writeFrame(`redraw ${++redraws};`));

    streamOf(opened).pause();
    for (let frame = 0; frame < 1000; frame++) {
      terminal.writeFrame('x'.repeat(30_000));
      await setImmediate();
    }
    terminal.write('mode;');
    streamOf(opened).resume();
    await eventually(() => received.slice(-30)).toMatch(/xmode;redraw \d+;$/);
    expect(received.length).toBeLessThan(15_000_000);
  });

  test('has at most 128 KB queued', async () => {
    const { visitor, channel, client } = await openChannel({});
    const { terminal } = visitor;
    // With the client's window used up and not renewed, all that comes later waits in the server.
    const renewWindow = client._protocol.channelWindowAdjust.bind(client._protocol);
    client._protocol.channelWindowAdjust = () => undefined;
    let received = 0;
    channel.on('data', ({ length }) => (received += length));
    const WINDOW = 2 * 1024 * 1024;
    terminal.write('x'.repeat(WINDOW));
    await eventually(() => received).toBe(WINDOW);

    let redraws = 0;
    terminal.onResize(() => redraws++);
    for (let frame = 0; frame < 1000; frame++) terminal.writeFrame('x'.repeat(1024));
    renewWindow(channel.outgoing.id, WINDOW);
    await eventually(() => redraws).toBe(1);
    await eventually(() => received - WINDOW).toBe(128 * 1024);
  });

  test('in plain mode holds up a writer that waits, and loses nothing on either stream', async () => {
    const { visitor, channel } = await openChannel(false);
    const { print, printError, drained } = createLineConsole(visitor.streams);
    const received = { out: 0, errors: 0 };
    print(['x'.repeat(5_000_000 - 1)]);
    expect(visitor.streams.stdout.writableNeedDrain).toBe(true);
    channel.on('data', ({ length }) => (received.out += length));
    channel.stderr.on('data', ({ length }) => (received.errors += length));
    await drained();
    printError(['y'.repeat(3_000_000 - 1)]);
    await eventually(() => received).toEqual({ out: 5_000_000, errors: 3_000_000 });
  });

  test('for a while is not taken for broken because one text was long', async () => {
    const { visitor, channel, client } = await openChannel(false, {}, 2 ** 30);
    let received = 0;
    channel.on('data', ({ length }) => (received += length));
    client._sock.pause();
    visitor.streams.stdout.write('x'.repeat(15_000_000));
    channel.write('a line\n');
    await once(visitor.streams.stdin, 'data');
    client._sock.resume();
    await eventually(() => received).toBe(15_000_000);
  });

  test('in plain mode is let go if output piles up all the same', async () => {
    const { visitor, client } = await openChannel(false, { graceMs: 200 });
    const told = once(client, 'error');
    while (!visitor.signal.aborted) {
      visitor.streams.stdout.write('x'.repeat(1000));
      await setImmediate();
    }
    expect((await told)[0].message).toBe('More than 128 KB of output went unread, so the session has ended.');
  });
});

test('output goes on through a change of keys', async () => {
  const { visitor, channel, client } = await openChannel({});
  let received = '';
  channel.on('data', (text) => (received += text));
  let isRekeyed = false;
  client.once('handshake', () => (isRekeyed = true))._protocol.rekey();
  let sent = '';
  for (let count = 0; !isRekeyed; count++) {
    visitor.terminal.write(`${count};`);
    sent += `${count};`;
    await setImmediate();
  }
  await eventually(() => received).toBe(sent);
});
