// A map file that leaves something in doubt: the questions, and what becomes of the answers.

import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { App } from '../../source/app/app.tsx';
import { localFiles } from '../../source/cli/typed-paths.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { GAMES } from '../../source/games/registry.ts';
import { createLobby } from '../../source/lobby/create-lobby.ts';
import { ServerMaps } from '../../source/server/lobby/maps.ts';
import { createStore } from '../../source/storage/store.ts';
import { sandbox } from '../support/cli.ts';
import { show } from '../support/memory-terminal.ts';
import { runHere } from '../support/run-here.ts';
import { userIn } from '../support/runs.ts';
import { KEY } from '../support/terminal.ts';

const ROOMS = `rooms = {
  'Mill': {'South': 'Yard', 'East': 'Loft', 'West': 'Weir', 'item': 'Apron'},
  'Yard': {'North': 'Mill', 'item': 'Rake'},
  'Loft': {'West': 'Mill', 'item': 'Twine'},
  'Weir': {'East': 'Mill', 'item': 'Pike'},
}
`;

function lobbyIn(box) {
  const { store, launcher } = userIn(box.home);
  return createLobby({ store, launcher, files: localFiles(store), remembersMaps: true });
}

const openSetup = (box) =>
  show(
    <App
      layouts={LAYOUTS}
      lobby={lobbyIn(box)}
      first={{ screen: 'setup', game: adventure }}
      given={{ animations: false }}
    />,
  );

async function answer(box, name, values) {
  let map = await lobbyIn(box).loadOrAsk(box.path(name));
  for (const value of values) map = await map.answer(value);
  return map;
}

test('the screen asks each doubt, refuses an answer that cannot be played, and can ask again', async () => {
  const box = sandbox({ 'mill.py': ROOMS });
  const screen = openSetup(box);
  await screen.sees('choose a map');
  await screen.press(box.path('mill.py') + KEY.enter, /start in\?[\s\S]*▸ Mill +it is the first room/);
  await screen.press(KEY.down + KEY.enter, /villain in\?[\s\S]*▸ Mill/);
  await screen.press(KEY.enter, 'Then it cannot be played');
  await screen.press(KEY.up + KEY.enter, 'How is the game won?');
  await screen.press(KEY.enter, /Room.*\n.*Yard/);

  const later = openSetup(box);
  await later.sees('opened before');
  await later.press(KEY.up, /▸ +Change my answers/);
  await later.press(KEY.enter, 'start in?');
});

test("the answers hold in check, the arena and the host's server, and yield to a flag", async () => {
  const box = sandbox();
  mkdirSync(box.path('shared'));
  writeFileSync(box.path('shared/mill.py'), ROOMS);
  expect((await runHere(box, 'arena --map shared/mill.py --games 1')).stderr).toContain('--villain');
  await answer(box, 'shared/mill.py', ['Yard', 'Weir', 'confront']);
  expect((await runHere(box, 'arena --map shared/mill.py --games 1')).status).toBe(0);
  const checked = async (flags) =>
    JSON.parse((await runHere(box, `check --json shared/mill.py${flags}`)).stdout);
  expect(await checked(' --start Loft')).toMatchObject({
    start: 'Loft',
    villain: 'Weir',
    win: 'confront',
    problems: [],
  });

  const { maps } = createStore({
    folder: box.path('server'),
    answersFolder: box.home,
    bundledMapsFolder: 'maps',
    games: GAMES,
  });
  const shared = await ServerMaps.read(maps, box.path('shared'), () => undefined);
  expect(shared.find('mill').map.world).toMatchObject({ start: 1, villain: { room: 3 } });
});

test('an answer lapses once the file settles the matter, or loses that room', async () => {
  const box = sandbox({ 'mill.py': ROOMS });
  await answer(box, 'mill.py', ['Yard', 'Weir', 'confront']);
  writeFileSync(box.path('mill.py'), `${ROOMS}current_room = 'Loft'`);
  expect((await answer(box, 'mill.py', [])).world).toMatchObject({ start: 2, villain: { room: 3 } });
  writeFileSync(box.path('mill.py'), ROOMS.replaceAll('Weir', 'Race'));
  expect((await answer(box, 'mill.py', [])).question.option).toBe('villain');
});

test('a spoilt file of answers only means asking again', async () => {
  const box = sandbox({ 'mill.py': ROOMS, 'map-answers.json': '{"a' });
  expect((await answer(box, 'mill.py', ['Yard', 'Weir', 'collect'])).world.start).toBe(1);
  expect((await answer(box, 'mill.py', [])).world.start).toBe(1);
});
