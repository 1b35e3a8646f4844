// A player's keys and name, a guest's seat, and what the host can do about either.
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Bans } from '../../source/server/people/bans.ts';
import { PlayersFile } from '../../source/server/people/players.ts';
import { sandbox } from '../support/cli.ts';
import { makeKey, runOverSsh, ssh2Client, visit, visitPlain } from '../support/ssh.ts';
import { KEY } from '../support/terminal.ts';
import { hostGames, player } from '../support/visits.ts';

const playersOf = ({ folder }) => join(folder, 'players');

const list = (server, ...lines) =>
  writeFileSync(playersOf(server), lines.map((line) => `${line}\n`).join(''));

/** The name that they are given, or why they are refused. */
async function nameOf(server, who) {
  const { stdout, stderr } = await runOverSsh(server, '', who);
  return /You are (\S+)\./.exec(stdout)?.[1] ?? stderr;
}

const userNameIn = (text) => /(\S+\+\S+)@/.exec(text)[1];

describe('keys', () => {
  test.each([
    ['with no last line break', 'utf8', ''],
    ['saved as UTF-16', 'utf16le', '\ufeff'],
  ])('a new player is added to a file %s, and no other key is read again', (_, encoding, mark) => {
    const { home } = sandbox();
    mkdirSync(home, { recursive: true });
    const [ada, bo] = [makeKey(), makeKey()];
    writeFileSync(join(home, 'players'), `${mark}# Ours\r\n${ada.line} ada`, encoding);
    const players = new PlayersFile(home, expect.unreachable);
    const key = ssh2.utils.parseKey(bo.line);
    const parseKey = vi.spyOn(ssh2.utils, 'parseKey');
    onTestFinished(() => parseKey.mockRestore());
    players.add(key, 'bo');
    expect(parseKey).toHaveBeenCalledTimes(1);
    const roster = new PlayersFile(home, expect.unreachable).latest;
    expect(['ada', 'bo'].map((name) => roster.hasListedKey(roster.namesakeOf(name)))).toEqual([true, true]);
  });

  test('a players file past 8 MB is refused by name, and a full one takes no new player', () => {
    const { home } = sandbox();
    mkdirSync(home, { recursive: true });
    const path = join(home, 'players');
    const full = `${'#'.repeat(8 * 2 ** 20 - 1)}\n`;
    writeFileSync(path, full);
    const players = new PlayersFile(home, expect.unreachable);
    expect(() => players.add(makeKey().parsed, 'bo')).toThrow(
      `${path}: the file is full, so bo cannot be added`,
    );
    writeFileSync(path, `${full}\n`);
    expect(() => new PlayersFile(home, expect.unreachable)).toThrow(/players: .*limit of 8 MB/);
  });

  test('a one-time code adds a key once, to that player alone, and never as a host', async () => {
    const server = await hostGames();
    const [ada, bo] = ['ada', 'bo'].map(player);
    list(server, `host ${ada.key.line} ada`, `${bo.key.line} bo`);
    await runOverSsh(server, 'play adventure --table hall', ada);
    const name = userNameIn((await runOverSsh(server, 'link', ada)).stdout);
    const laptop = { name, key: makeKey() };
    expect(await nameOf(server, { ...laptop, name: name.replace('ada', 'bo') })).toContain(
      'That code is wrong',
    );
    expect(await nameOf(server, { name })).toContain('offered no key');
    expect((await runOverSsh(server, 'join hall', laptop)).stdout).toContain('ada is back');
    expect(await nameOf(server, { name, key: makeKey() })).toContain('That code is wrong');
    expect((await runOverSsh(server, 'who', laptop)).status).toBe(2);
  });

  test("a code lapses in ten minutes, or with the key that asked for it, and can't be guessed at", async () => {
    const server = await hostGames({ limits: { wrongCodes: 2 } });
    const [ada, stolen, key] = [player('ada'), player('ada'), makeKey()];
    list(server, `${ada.key.line} ada`, `${stolen.key.line} ada`);
    const thief = userNameIn((await runOverSsh(server, 'link', stolen)).stdout);
    list(server, `${ada.key.line} ada`);
    expect(await nameOf(server, { name: thief, key })).toContain('That code is wrong');
    expect(await nameOf(server, stolen)).toContain('The host has removed this key');

    const late = userNameIn(server.obey('recover ada'));
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    onTestFinished(() => clock.mockRestore());
    expect(await nameOf(server, { name: late, key })).toContain('That code is wrong');
    expect(await nameOf(server, { name: userNameIn(server.obey('recover ada')), key })).toContain('Too many');
  });

  test('two keys with a past become one player, who is ranked once, through a renaming and a restart', async () => {
    const first = await hostGames();
    const [ada, other, third] = ['ada', 'other', 'ada'].map(player);
    for (const who of [ada, other]) await runOverSsh(first, 'daily', who, ['quit']);
    await runOverSsh(first, 'play adventure --table hall', other);
    list(first, `${ada.key.line} ada`, `${other.key.line} Ada@laptop`);
    first.people.players.read();
    list(first, `${ada.key.line} lovelace`);
    first.people.players.read();
    await first.close();

    list(first, `${third.key.line} lovelace`);
    const { stdout } = await runOverSsh(await hostGames({ box: first.box }), '', third, [
      'scores',
      'join hall',
    ]);
    expect(stdout).toMatch(/Replay\n +1 +lovelace .*\nYou have played today/);
    expect(stdout).toContain('is back');
  });
});

describe('the first login', () => {
  test('offers the user name, and takes any other that is free', async () => {
    const server = await hostGames();
    list(server, `${makeKey().line} bo`);
    const who = player('root');
    const screen = visit(server, '', { ...who, isNew: true });
    await screen.sees('Enter keeps "root"');
    await screen.press(`B0${KEY.enter}`, 'The name "bo" belongs to a player with another key');
    await screen.press(`ada${KEY.enter}`, 'Daily dungeon');
    expect(await nameOf(server, who)).toBe('ada');
  });

  test('stores nothing for someone who leaves, and keeps the lines that follow for the game', async () => {
    const server = await hostGames();
    const who = { ...player('ada'), isNew: true };
    const first = visit(server, '', who);
    await first.sees('Enter keeps');
    first.type(KEY.ctrl('c'));
    expect(await first.exited).toBe(1);
    expect(existsSync(playersOf(server))).toBe(false);
    const second = visit(server, 'lobby --plain', who);
    await second.sees('Enter keeps');
    await second.press(`${KEY.enter}maps${KEY.enter}`, 'bundled');
  });
});

describe('a guest', () => {
  const passIn = (text) => /logging in as (\S+)/.exec(text)[1];

  test('gets their seat back with their pass, even after a restart, and a namesake at their address cannot', async () => {
    const first = await hostGames();
    const bo = { name: 'guest-bo' };
    const pass = passIn((await runOverSsh(first, 'play adventure --table hall', bo)).stderr);
    for (const name of ['guest-bo', 'bo', 'guest-bo+guess', pass.replace('bo', 'cy')])
      expect((await runOverSsh(first, 'join hall', { name })).stderr).toMatch(
        /hall is full.*guest-NAME\+PASS/,
      );
    await first.close();
    const second = await hostGames({ box: first.box });
    expect((await runOverSsh(second, 'join hall', { name: pass })).stdout).toContain('guest-bo is back');
  });

  test('is shown their pass before the full screen, and keeps their name while the old line seems open', async () => {
    const server = await hostGames();
    const screen = visit(server, 'play adventure --table hall', { name: 'bo' });
    await screen.sees('Table hall');
    const back = { name: passIn(screen.output()) };
    expect([await nameOf(server, back), await nameOf(server, { name: 'bo' })]).toEqual([
      'guest-bo',
      'guest2-bo',
    ]);
    expect((await runOverSsh(server, 'join hall', back)).status).toBe(0);
    await screen.sees('at another terminal');
  });

  test('can watch their private game later, which a namesake cannot', async () => {
    const server = await hostGames();
    const bo = { name: 'guest-bo+chosen' };
    await runOverSsh(server, 'play --private', bo, ['quit']);
    expect((await runOverSsh(server, 'recordings', bo)).stdout).toContain('classic');
    expect((await runOverSsh(server, 'recordings', { name: 'guest-bo' })).stdout).not.toContain('classic');
  });

  test('who is banned on loopback stays out, though each login has a new pass', async () => {
    const server = await hostGames();
    await nameOf(server, { name: 'bo' });
    server.obey('ban guest-bo');
    expect(await nameOf(server, { name: 'bo' })).toContain('banned you');
  });
});

describe('the host', () => {
  test('speaks to every screen and script as text, and greets them', async () => {
    const server = await hostGames();
    server.obey("motd Club night's on Friday");
    const screen = visit(server, '', { ...player('ada'), env: { LANG: 'de_DE.ISO-8859-1' } });
    const script = visitPlain(server, 'play adventure', player('bo'));
    for (const each of [screen, script]) await each.sees("Club night's on Friday");
    expect(server.obey('say --stop \x1b[2J \u011b[2J')).toBe('Said to 2 sessions.');
    await screen.sees('The host says: --stop ^[[2J e[2J');
    await script.sees('The host says: --stop ^[[2J \u011b[2J');
    expect(server.obey('motd off')).toBe('There is no message of the day.');
  });

  test('kicks and bans from a marked key, and a ban holds for all keys until it is lifted', async () => {
    const first = await hostGames();
    const [ada, bo, laptop] = ['ada', 'bo', 'bo'].map(player);
    list(first, `host ${ada.key.line} ada`, `${bo.key.line} bo`, `${laptop.key.line} bo@host`);
    expect((await runOverSsh(first, '', bo, ['kick ada'])).stderr).toContain("Only this server's host");
    const seated = visitPlain(first, 'play adventure --table hall', bo);
    await seated.sees('sits down');
    expect((await runOverSsh(first, 'who', ada)).stdout).toMatch(/bo +127\.0\.0\.1 +\S+ +hall/);
    const idle = ssh2Client(first, laptop);
    await once(idle, 'ready');
    await runOverSsh(first, '', ada, ['kick BO', 'ban bo']);
    const [words] = await new Promise((resolve) =>
      idle.exec('tables', (_, { stderr }) => resolve(once(stderr, 'data'))),
    );
    expect(String(words)).toContain('banned you');
    expect(await seated.exited).toBe(1);
    expect(seated.stderr()).toContain('The host has ended your session');
    expect(() => first.obey('ban ada')).toThrow('ada is a host');
    await first.close();

    const second = await hostGames({ box: first.box });
    expect(await nameOf(second, laptop)).toContain('banned you');
    second.obey('unban bo');
    expect((await runOverSsh(second, 'join hall', laptop)).stdout).toContain('bo is back');
  });

  test("bans a visitor's address too, but never loopback", () => {
    const bans = new Bans(sandbox().home);
    for (const address of ['2001:db8::1', '127.0.0.1']) bans.add({ name: 'guest', pass: address }, address);
    expect(['2001:db8::2', '192.0.2.1', '127.0.0.1'].map((each) => bans.hasAddress(each))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("closes a table for good, and its party's score is kept", async () => {
    const server = await hostGames();
    const ada = visitPlain(server, 'play descent --players 2 --table duo', player('ada'));
    await ada.sees('sits down');
    const bo = player('bo');
    await runOverSsh(server, 'join duo', bo);
    expect(() => server.obey('close dou')).toThrow('duo');
    server.obey('close duo');
    await ada.sees('The host has closed this table.');
    expect(server.obey('close')).toBe('No table is open.');
    expect((await runOverSsh(server, 'scores parties', bo)).stdout).toMatch(/1 +ada, bo +0 /);
  });
});
