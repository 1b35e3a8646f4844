// The title screen and the menu of maps, on a terminal emulator.

import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { App } from '../../source/app/app.tsx';
import { localFiles } from '../../source/cli/typed-paths.ts';
import { MINIATURE_COLOURS } from '../../source/engine/cover.ts';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { GAMES } from '../../source/games/registry.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { sandbox } from '../support/cli.ts';
import { show } from '../support/memory-terminal.ts';
import { idleExpert, userIn } from '../support/runs.ts';
import { KEY } from '../support/terminal.ts';

const MAP = 'name Pantry\nwin 1\nPGE';

function lobbyIn(box, remembersMaps = true) {
  const { store, launcher } = userIn(box.home);
  return createLobby({ store, launcher, expert: idleExpert, files: localFiles(store), remembersMaps });
}

const open = (box, first = { screen: 'title' }, size = undefined) =>
  show(<App layouts={LAYOUTS} lobby={lobbyIn(box)} first={first} given={{ animations: false }} />, size);

test('each game has a miniature of 18 by 10 pixels, all with a colour', () => {
  for (const { cover } of GAMES) {
    expect(cover.miniature.map((row) => row.length)).toEqual(Array(10).fill(18));
    expect([...cover.miniature.join('')].filter((letter) => !(letter in MINIATURE_COLOURS))).toEqual([]);
  }
});

test('the games stand in a row, the arrows go round them and down, and one key opens the daily', async () => {
  const title = open(sandbox());
  await title.sees(/Classic.*Crawler.*Adventure.*▸ Descent/);
  expect(title.text()).toMatch(/Descent: +Daily dungeon.*Lessons.*Scores.*Bestiary/);
  await title.press(KEY.down, '▸ Daily dungeon');
  await title.press(KEY.up + KEY.right, '▸ Classic');
  await title.press('*', /Kit +\w[\s\S]*Relic +\w[\s\S]*Twist +\w[\s\S]*▸ Go down/);
  await title.press(KEY.enter, /Floor 1[\s\S]*The day's try/);
});

test('coming back from a screen selects the row that opened it, and a game then its card', async () => {
  const title = open(sandbox());
  await title.sees('▸ Descent');
  await title.press(`best${KEY.enter}`, 'Not met yet');
  await title.press(KEY.escape, '▸ Bestiary');
  await title.press('*', 'Go down');
  await title.press(KEY.escape, '▸ Descent');
});

test('the calendar plays a past day as practice, whose end has par and the expert to watch', async () => {
  const screen = open(sandbox(), { screen: 'daily', day: '2026-02-01' });
  await screen.sees(/2026-02-01[\s\S]*Practise[\s\S]*par 0/);
  await screen.press(`cal${KEY.enter}`, 'February 2026');
  await screen.press(KEY.left, /January 2026[\s\S]*2026-01-31: not played/);
  await screen.press(KEY.enter, 'Daily dungeon, 2026-01-31');
  await screen.press(KEY.enter, /Floor 1[\s\S]*Twist[\s\S]*Practice/);
  await screen.press(`quit${KEY.enter}`, 'Are you sure?');
  await screen.press('y', /Par 0: matched![\s\S]*Not ranked:[\s\S]*its day is over[\s\S]*Reach floor 2/);
  await screen.press(KEY.right + KEY.enter, 'see everything');
  await screen.press(KEY.escape, 'Watch the expert');
});

test('it opens on the game last played, and on its Continue if that is unfinished', async () => {
  const box = sandbox();
  const lobby = lobbyIn(box);
  const live = lobby.start(lobby.standardMap(crawler), { names: ['Ada'] });
  live.session.send('wait');
  live.close();
  const title = open(box, undefined, { columns: 40, rows: 12 });
  await title.sees(/Crawler.*\n.*▸ +Continue[\s\S]*Bring friends/);

  const resumed = lobby.resume(lobby.unfinished().id);
  resumed.session.send('quit');
  resumed.close();
  await open(box, undefined, { columns: 40, rows: 12 }).sees('▸ Crawler');
});

test('a map file that was opened is offered again, and says why if it has since been spoilt', async () => {
  const box = sandbox({ 'pantry.txt': MAP });
  await lobbyIn(box).loadMap(box.path('pantry.txt'));
  const setup = open(box, { screen: 'setup', game: classic });
  await setup.sees(/Pantry +opened before/);
  await setup.press(KEY.up, '▸ Pantry');
  writeFileSync(box.path('pantry.txt'), '');
  await setup.press(KEY.enter, /is\s+empty/);
  expect(setup.text()).not.toContain('attempts left');
  writeFileSync(box.path('pantry.txt'), MAP);
  await setup.press(KEY.enter, /Room[\s\S]*Pantry[\s\S]*Gold +0 \/ 1/);
});

test("recent maps leave out a script's, bundled ones, repeats and files that are gone", async () => {
  const box = sandbox({ 'a.txt': MAP, 'b.txt': MAP, 'c.txt': MAP, 'recent-maps.json': 'damaged' });
  const lobby = lobbyIn(box);
  const paths = () => lobby.recentMaps(classic).map(({ path }) => path);
  for (const name of [box.path('a.txt'), 'default', box.path('b.txt'), box.path('a.txt')])
    await lobby.loadMap(name);
  await lobbyIn(box, false).loadMap(box.path('c.txt'));
  expect(paths()).toEqual([box.path('a.txt'), box.path('b.txt')]);
  rmSync(box.path('a.txt'));
  expect(paths()).toEqual([box.path('b.txt')]);
});
