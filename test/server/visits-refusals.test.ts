// What a visitor can never reach, and the maps that the host shares.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHORT_MAP, SHORT_WIN, sandbox } from '../support/cli.ts';
import { runHere } from '../support/run-here.ts';
import { runOverSsh, visit, visitPlain } from '../support/ssh.ts';
import { hostGames, PAIR_MAP, player, shareMaps } from '../support/visits.ts';

const GUEST = { name: 'guest' };

test('paths, programs, shells and slips are refused with the reason, and nothing is opened', async () => {
  const box = sandbox({ 'private.txt': SHORT_MAP, 'bot.mjs': 'throw new Error("loaded")' });
  await runHere(box, 'play --map private.txt --record own.dod', SHORT_WIN);
  const server = await hostGames({ box });
  const refusals = [
    [`play --map ${box.path('private.txt')}`, 2, 'by its name, never by a path'],
    ['play --map ../private.txt', 2, 'by its name, never by a path'],
    ['play --map ..\\private.txt', 2, 'by its name, never by a path'],
    ['play --map private.txt', 1, 'There is no map called "private.txt"'],
    ['play --map piar', 1, 'did you mean "pair"?'],
    ['play descent --map pair', 1, 'this map is for the classic game, not descent'],
    [`play --bot ${box.path('bot.mjs')}`, 2, 'runs no bot programs'],
    ['play --bot=bot.mjs', 2, 'runs no bot programs'],
    ['play --record proof.dod', 2, 'takes no --record'],
    ['play --no-record', 2, 'every table is recorded'],
    ['play --names Ada,Bo', 2, 'the name that they log in with'],
    ['replay ../../own.dod', 1, 'There is no finished game called'],
    ['replay own.dod', 1, 'There is no finished game called'],
    ['resume', 2, 'There is no command "resume"'],
    ['sh -c "touch proof"', 2, 'with no shell'],
    ['tables; touch proof', 2, 'There is no command "tables;"'],
    ['scp -t .', 2, 'with no shell'],
    ['constructor', 2, 'There is no command'],
    ['play --__proto__ x', 2, 'play does not take "--__proto__"'],
    ['play --plaers 2', 2, 'did you mean "--players"?'],
    ['play --seed --table t', 2, '--seed needs a value'],
    ['play descent --players 9', 2, '--players takes a whole number from 1 to 4'],
    ['play descent --sight all', 2, '--sight does not apply to the descent game'],
    ['play desent', 2, 'did you mean "descent"?'],
    ['play --daily --seed 1', 2, 'takes no --seed'],
    ['play classic --daily', 2, 'The classic game has no daily dungeon'],
    ['play --as dragon', 2, '--as takes bot or player'],
    ['--theme pink', 2, '--theme takes dark'],
    ['join', 2, 'usage: join NAME'],
    ['watch nowhere', 1, 'no table called "nowhere"'],
  ];
  for (const [command, status, reason] of refusals) {
    const result = await runOverSsh(server, command, GUEST);
    expect(result, command).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(reason) });
    expect(result.stderr).not.toContain(box.home);
  }
  expect(readdirSync(box.home).sort()).toEqual(['bot.mjs', 'own.dod', 'private.txt', 'server', 'shared']);
  expect((await runOverSsh(server, '', GUEST, ['tables', 'recordings'])).stdout).toMatch(
    /No table[\s\S]*No game/,
  );
  expect(server.log()).not.toContain('error');
});

test.each(['tables', 'scores', 'help', 'play --help'])(
  '%s prints text at a terminal too',
  async (command) => {
    const server = await hostGames();
    const { lines } = await runOverSsh(server, command, GUEST);
    const terminal = visit(server, command, { ...GUEST, rows: 40 });
    expect(await terminal.exited).toBe(0);
    expect(lines).not.toEqual([]);
    expect(terminal.lines()).toEqual(expect.arrayContaining(lines));
  },
);

test('chat, commands and seeds stay text', async () => {
  const server = await hostGames();
  const title = '\x1b]0;owned\x07';
  const ada = visitPlain(server, `play --map pair --bots 0 --table solo --seed ${title}`, player('ada'));
  await ada.sees('ada sits down');
  const listener = visitPlain(server, 'watch solo', GUEST);
  const watcher = visit(server, 'watch solo', { ...GUEST, cols: 120, rows: 40 });
  await Promise.all([listener.sees('Table solo'), watcher.sees('Pair')]);
  ada.send(title);
  ada.send(`say ${title}hello`);
  await Promise.all([listener.sees('hello'), watcher.sees('hello')]);
  const refused = await runOverSsh(server, title, GUEST);
  expect(ada.stdout() + listener.stdout() + watcher.output() + refused.stderr).not.toContain('\x1b]0;owned');
});

test('shared maps go by name, and one that is bad is only logged', async () => {
  const box = sandbox();
  mkdirSync(join(shareMaps(box, {}), 'drafts'));
  const utf16 = Buffer.from(`\ufeff${SHORT_MAP.replaceAll('\n', '\r\n')}`, 'utf16le');
  const maps = {
    'My Cave.txt': utf16,
    'undercity.txt': PAIR_MAP,
    'broken.txt': 'win 1\n#P?#\n',
    '.swp': '\0',
  };
  const server = await hostGames({ box, maps });
  expect(server.log()).toMatch(/^\S+broken\.txt:\d+:\d+: .*; it is not shared\n$/);

  const { stdout } = await runOverSsh(server, 'maps', GUEST);
  expect(stdout).toMatch(/my_cave +classic +host +Short\n +undercity +classic +host +Pair\n/);
  expect(stdout).not.toMatch(/broken|drafts|Undercity/);
  for (const name of ['my_cave', '"My Cave.txt"']) {
    const { lines } = await runOverSsh(server, `play --bots 0 --bot hunter --map ${name}`, GUEST, SHORT_WIN);
    expect(lines.at(-1)).toMatch(/^WIN/);
  }
  expect((await runOverSsh(server, 'play --map castle --start nowhere', GUEST)).stderr).toMatch(
    /^castle.*nowhere/,
  );
});

test("a recording that has gone is the host's news, and its path is not the visitor's", async () => {
  const server = await hostGames({ maps: { 'short.txt': SHORT_MAP } });
  const { stdout } = await runOverSsh(server, '', GUEST, [
    'play --map short --bots 0',
    ...SHORT_WIN,
    'recordings',
  ]);
  const id = /\S+\.dod/.exec(stdout)[0];
  const path = join(server.folder, 'recordings', id);
  for (const spoil of [() => writeFileSync(path, 'junk'), () => rmSync(path)]) {
    spoil();
    const { stderr } = await runOverSsh(server, `replay ${id}`, GUEST);
    expect(stderr).toBe('That recording cannot be read. The host has been told.\n');
  }
  expect(server.log()).toContain(path);
});
