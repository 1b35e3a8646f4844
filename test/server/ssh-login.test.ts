// Who gets in, and under what name.

import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { invitationFor } from '../../source/server/people/codes.ts';
import { isSignedBy } from '../../source/server/ssh/keys.ts';
import { sandbox } from '../support/cli.ts';
import { expectPrivate } from '../support/platform.ts';
import {
  eventually,
  HAS_OPENSSH,
  host,
  makeKey,
  runOverSsh,
  ssh2Client,
  visitPlain,
} from '../support/ssh.ts';

const BATCH = ['-o', 'BatchMode=yes'];

/** Says who the visitor is, and stays until their input ends. */
async function sayWho({ identity, streams }) {
  streams.stdout.write(`${identity.name} ${identity.key ?? 'no key'}\n`);
  await streams.stdin.toArray();
  return 0;
}

async function gate(config = {}) {
  const server = await host(sayWho, config);
  const players = server.box.path('server', 'players');
  /** The name that they are given, or why they are refused. */
  async function nameOf(who) {
    const { status, stdout, stderr } = await runOverSsh(server, '', who);
    return status === 0 ? stdout.split(' ')[0] : `refused: ${stderr}`;
  }
  return { ...server, players, nameOf };
}

describe('with no code', () => {
  test('a key keeps its first name, whatever it logs in as, across a restart', async () => {
    const key = makeKey();
    const first = await gate();
    expect((await runOverSsh(first, '', { key, options: BATCH })).stdout).toBe(`ada ${key.fingerprint}\n`);
    expect(await first.nameOf({ name: 'bo', key: makeKey() })).toBe('bo');
    await first.close();
    const second = await gate({ box: first.box });
    expect(second.fingerprint).toBe(first.fingerprint);
    for (const name of ['cy', 'bo', 'no such name'])
      expect(await second.nameOf({ name, key, options: BATCH })).toBe('ada');
    expect(readFileSync(second.players, 'utf8')).toContain(`\n${key.line} ada\n`);
  });

  // Node makes these keys, as PuTTY cannot read the ones of 521 bits that ssh2 writes.
  test.each([
    ['rsa', { modulusLength: 2048 }, 'pkcs1'],
    ['ec', { namedCurve: 'P-256' }, 'sec1'],
    ['ec', { namedCurve: 'P-521' }, 'sec1'],
  ])('an %s key of %j is a player too', async (kind, options, type) => {
    const key = makeKey(generateKeyPairSync(kind, options).privateKey.export({ type, format: 'pem' }));
    const { nameOf } = await gate();
    expect([await nameOf({ key }), await nameOf({ name: 'bo', key })]).toEqual(['ada', 'ada']);
  });

  test("no other key or guest gets a player's name, or one like it", async () => {
    const { nameOf } = await gate();
    await nameOf({ name: 'olga', key: makeKey() });
    const key = makeKey();
    for (const name of ['olga', 'OLGA', '0Iga', 'ol.gá'])
      for (const keys of [[key], []])
        expect(await nameOf({ name, keys })).toContain(
          'The name "olga" belongs to a player with another key.',
        );
  });

  test.each(['\u043elga', 'ol\u200bga', 'ｏlga', 'a\x1b[2J', 'a b', '../up', 'x'.repeat(17), 'a\u0336'])(
    'the name %j is refused',
    async (name) => {
      const client = ssh2Client(await gate(), { name, key: makeKey() });
      await once(client, 'ready');
      const [words] = await new Promise((resolve) =>
        client.shell(false, (_, { stderr }) => resolve(once(stderr, 'data'))),
      );
      expect(String(words)).toContain('a name is up to 16 Latin letters');
    },
  );

  test('a guest is marked as one, and has the name while connected', async () => {
    const server = await gate();
    const bo = visitPlain(server, '', { name: 'bo' });
    await bo.sees('guest-bo no key');
    const key = makeKey();
    expect(await server.nameOf({ name: 'Bo', key })).toContain('A guest is using the name "Bo".');
    expect(await server.nameOf({ name: 'bo' })).toBe('guest2-bo');
    expect(await server.nameOf({ name: 'Guest_bo', key })).toContain("would pass for a guest's");
    bo.end();
    await bo.exited;
    await eventually(() => server.nameOf({ name: 'bo', key })).toBe('bo');
  });

  test('someone who asks to be a guest gets in even in batch mode, and leaves their key out of it', async () => {
    const { nameOf } = await gate();
    expect(await nameOf({ name: 'guest', options: BATCH })).toBe('guest');
    expect(await nameOf({ name: 'guest-cy', key: makeKey(), options: BATCH })).toBe('guest-cy');
  });

  test('a client with several keys is the player that it already is', async () => {
    const { nameOf } = await gate();
    const key = makeKey();
    await nameOf({ key });
    expect(await nameOf({ keys: [makeKey(), makeKey(), key], options: BATCH })).toBe('ada');
  });

  test("a player's public key is no use without its private half", async () => {
    const server = await gate();
    const key = makeKey();
    await server.nameOf({ key });
    const other = makeKey().parsed;
    const mismatched = Object.assign(Object.create(key.parsed), { sign: (data) => other.sign(data) });
    const authHandler = [{ type: 'publickey', username: 'ada', key: mismatched }];
    const [{ message }] = await once(ssh2Client(server, {}, { authHandler }), 'error');
    expect(message).toBe('All configured authentication methods failed');
  });

  test('a check that ends in an error is no proof', () => {
    const request = { blob: Buffer.of(1), signature: Buffer.of(2), hashAlgo: 'no such hash' };
    const { parsed } = makeKey();
    expect(parsed.verify(request.blob, request.signature, request.hashAlgo)).toBeInstanceOf(Error);
    expect(isSignedBy(parsed, request)).toBe(false);
  });
});

describe('with a code', () => {
  const invite = 'sesame';

  test('a key gives it once, and a guest every time', async () => {
    const { nameOf } = await gate({ invite });
    const key = makeKey();
    expect(await nameOf({ key, options: BATCH })).toContain('refused');
    expect(await nameOf({ key, code: ['wrong', ' sesame '] })).toBe('ada');
    expect(await nameOf({ key, options: BATCH })).toBe('ada');
    expect(await nameOf({ name: 'bo', code: invite })).toBe('guest-bo');
    expect(await nameOf({ name: 'bo' })).toContain('refused');
    expect(await nameOf({ name: 'guest', options: BATCH })).toContain('refused');
  });

  test('a client with several keys is the player that it already is, under any name', async () => {
    const { nameOf, players } = await gate({ invite });
    const key = makeKey();
    await nameOf({ keys: [key, makeKey()], code: invite });
    expect(await nameOf({ name: 'bo', keys: [makeKey(), makeKey(), key], options: BATCH })).toBe('ada');
    expect(readFileSync(players, 'utf8').match(/^ssh-.*/gm)).toEqual([`${key.line} ada`]);
  });

  test('a key that was offered but not proved is not remembered', async () => {
    const server = await gate({ invite });
    const other = makeKey().parsed;
    const text = Object.assign(Object.create(makeKey().parsed), { sign: (data) => other.sign(data) });
    await once(ssh2Client(server, { keys: [{ text }], code: invite }), 'ready');
    expect(() => readFileSync(server.players)).toThrow('ENOENT');
  });

  test('after five wrong codes even the right one is refused, though players still get in', async () => {
    const { nameOf } = await gate({ invite });
    const key = makeKey();
    await nameOf({ key, code: invite });
    await nameOf({ name: 'bo', code: ['1', '2', '3'] });
    const tooMany = /Too many wrong codes\. Try again in \d+ seconds\./;
    expect(await nameOf({ name: 'bo', code: ['4', '5', invite] })).toMatch(tooMany);
    expect(await nameOf({ name: 'bo', code: invite })).toMatch(tooMany);
    expect(await nameOf({ key })).toBe('ada');
  });

  test('wrong codes are forgotten in time', async () => {
    const { nameOf } = await gate({ invite, limits: { wrongCodes: 1, wrongCodesMs: 300 } });
    expect(await nameOf({ code: ['wrong', invite] })).toContain('Too many wrong codes');
    await eventually(() => nameOf({ code: invite })).toBe('guest-ada');
  });

  test('a player whose line is deleted must give it again, and nobody else gets their name', async () => {
    const { nameOf, players } = await gate({ invite });
    const key = makeKey();
    await nameOf({ key, code: invite });
    writeFileSync(players, '');
    expect(await nameOf({ key, options: BATCH })).toContain('refused');
    expect(await nameOf({ key: makeKey(), code: invite })).toContain('belongs to a player with another key');
    expect(await nameOf({ name: 'bo', key, code: invite })).toBe('ada');
  });

  test.runIf(HAS_OPENSSH)('OpenSSH tells the user what is wanted', async () => {
    const who = { key: makeKey(), code: ['wrong', invite], options: ['-o', 'LogLevel=INFO'] };
    const { stderr } = await runOverSsh(await gate({ invite }), '', who);
    expect(stderr).toMatch(/Your key is new here.*That is not the code/s);
  });

  test('any address but loopback has one, which is made once', () => {
    const { home, path } = sandbox();
    for (const address of ['127.0.0.1', '127.8.9.10', '::1', '::ffff:127.0.0.1'])
      expect(invitationFor(address, undefined, home)).toBeUndefined();
    const code = invitationFor('0.0.0.0', undefined, home);
    expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    for (const address of ['::', '192.0.2.1']) expect(invitationFor(address, undefined, home)).toBe(code);
    expectPrivate(path('invite'));
    expect(invitationFor('0.0.0.0', invite, home)).toBe(invite);
    expect(invitationFor('0.0.0.0', undefined, sandbox().home)).not.toBe(code);
    writeFileSync(path('invite'), '\n');
    expect(() => invitationFor('0.0.0.0', undefined, home)).toThrow('should hold a code');
  });
});

describe('the players file', () => {
  test('ends every session of a player who is removed, and no other', async () => {
    const server = await gate();
    const [ada, bo] = [{ key: makeKey() }, { name: 'bo', key: makeKey() }];
    const sessions = [ada, ada, bo, { name: 'guest' }].map((who) => visitPlain(server, '', who));
    for (const session of sessions) await session.sees(/\n/);
    writeFileSync(server.players, `${bo.key.line} bo\n`);
    for (const session of sessions.slice(0, 2)) {
      expect(await session.exited).toBe(1);
      expect(session.stderr()).toContain('The host has removed you');
    }
    for (const session of sessions.slice(2)) {
      session.end();
      expect(await session.exited).toBe(0);
    }
  });

  test('removes nobody while it is being saved or cannot be read, and otherwise within five seconds', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const signals = [];
    const server = await host((visitor) => {
      signals.push(visitor.signal);
      return sayWho(visitor);
    });
    const players = server.box.path('server', 'players');
    await visitPlain(server, '', { key: makeKey() }).sees('ada SHA256:');
    const text = readFileSync(players, 'utf8');
    const faults = [
      [() => {}, 2000],
      [() => writeFileSync(players, ''), 2000],
      [() => writeFileSync(players, text.slice(0, -30)), 2000],
      [() => mkdirSync(players), 10_000],
    ];
    for (const [spoil, ms] of faults) {
      rmSync(players);
      spoil();
      vi.advanceTimersByTime(ms);
      rmSync(players, { recursive: true, force: true });
      writeFileSync(players, text);
      vi.advanceTimersByTime(1000);
    }
    expect(signals[0].aborted).toBe(false);
    writeFileSync(players, '');
    vi.advanceTimersByTime(4000);
    expect(signals[0].reason).toBe('removed');
  });

  test.each([
    ['with no last line end', (text) => text.trimEnd()],
    ['by Notepad', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['by PowerShell', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['with tabs and indents', (text) => `  ${text.replaceAll(' ', '\t')}`],
  ])('can be saved %s, and added to', async (_, save) => {
    const { nameOf, players, log } = await gate();
    const key = makeKey();
    writeFileSync(players, save(`# friends\n\n${key.line} Zoë@laptop\n`));
    expect(await nameOf({ name: 'bo', key: makeKey() })).toBe('bo');
    expect(await nameOf({ key })).toBe('Zoë');
    expect(log()).not.toContain('warning');
  });

  test('has each bad line named once, and kept', async () => {
    const { nameOf, players, log } = await gate();
    const [a, b] = [makeKey().line, makeKey().line];
    const lines = [`${a} cy`, `${b.slice(0, -9)} bo`, b, `${b} C.Y`, `${a} di`, `no-pty ${b} ed`, `${b} a b`];
    writeFileSync(players, lines.join('\n'));
    await nameOf({ name: 'guest' });
    await nameOf({ name: 'fay' });
    expect(log().match(/players:\d+:1: warning: .{20}/g)).toEqual([
      'players:2:1: warning: expected a key type,',
      'players:3:1: warning: the key needs a name',
      'players:4:1: warning: "C.Y" would pass for',
      'players:5:1: warning: this key is already ',
      'players:6:1: warning: expected a key type,',
      'players:7:1: warning: "a b" will not do: a',
    ]);
    expect(await nameOf({ key: makeKey() })).toBe('ada');
    expect(readFileSync(players, 'utf8').split('\n').slice(0, -2)).toEqual(lines);
  });

  test('gives no name away when it cannot be read, and shows only the host its path', async () => {
    const { nameOf, players, log } = await gate();
    mkdirSync(players);
    const refusal = await nameOf({ key: makeKey() });
    expect(refusal).toContain('Something went wrong on the server.');
    expect(refusal).not.toContain(players);
    expect(log()).toContain(`${players}: it is a folder, not a file`);
  });
});
