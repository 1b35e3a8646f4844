// What a move at a table costs: no React render, and one drawing for all the spectators who see it alike.

import { Profiler, useLayoutEffect } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ServerApp } from '../../source/app/server/server-app.tsx';
import { TableScreen } from '../../source/app/server/table/table-screen.tsx';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { GAMES } from '../../source/games/registry.ts';
import { TableRegistry } from '../../source/server/tables/registry.ts';
import { createStore } from '../../source/storage/store.ts';
import { Area } from '../../source/terminal/render/surface.ts';
import { useScreen } from '../../source/terminal/screen.ts';
import { SharedStage } from '../../source/terminal/shared-stage.tsx';
import { capabilitiesOf } from '../../source/terminal/terminal.ts';
import { TileCanvas } from '../../source/ui/map/tiles.ts';
import { sandbox } from '../support/cli.ts';
import { show } from '../support/memory-terminal.ts';
import { classicMap } from '../support/tables.ts';
import { KEY } from '../support/terminal.ts';

/** Ada, alone in a long hall. `watch` adds a spectator. */
async function soloTable() {
  const box = sandbox();
  const store = createStore({ folder: box.path('server'), bundledMapsFolder: 'maps', games: GAMES });
  const registry = new TableRegistry({ store, folder: box.path('tables'), log: expect.unreachable });
  onTestFinished(() => {
    registry.close();
    vi.restoreAllMocks();
  });
  const renders = { count: 0 };

  async function arrive(name, sit, { theme = 'dark', wanted = /Turn \d/, ...terminal } = {}) {
    const tables = registry.enter({ name, key: name });
    const settings = { ...store.settings.load(), theme, animations: false };
    const lobby = { me: { name }, games: GAMES, tables, settings: () => settings, daily: () => undefined };
    const visit = sit(tables);
    const screen = show(
      <Profiler id={name} onRender={() => renders.count++}>
        <ServerApp
          layouts={LAYOUTS}
          lobby={lobby}
          first={visit && <TableScreen lobby={lobby} visit={visit} />}
        />
      </Profiler>,
      terminal,
    );
    await screen.sees(wanted);
    return screen;
  }

  const map = classicMap(`P${'.'.repeat(20)}GE`);
  const ada = await arrive('ada', (tables) => tables.open({ map, options: { bots: 0 }, name: 'den' }));
  const watch = (name, look) => arrive(name, (tables) => tables.watch('den'), look);
  return { ada, watch, renders, registry, arrive };
}

test('a move renders no React, and is drawn once for each look among the spectators', async () => {
  const { ada, watch, renders } = await soloTable();
  const looks = [{}, {}, {}, { theme: 'light' }, { columns: 100 }, { colours: 'indexed' }];
  const watchers = await Promise.all(looks.map((look, index) => watch(`w${index}`, look)));
  await Promise.all(watchers.map((screen) => screen.sees('6 watching')));
  const paint = vi.spyOn(TileCanvas.prototype, 'paint');
  expect(renders.count).toBeGreaterThan(0);
  renders.count = 0;

  ada.type(KEY.right);
  await Promise.all([ada, ...watchers].map((screen) => screen.sees('Turn 2')));
  expect(renders.count).toBe(0);
  expect(paint).toHaveBeenCalledTimes(1 + 4);
  expect(watchers[1].text()).toBe(watchers[0].text());
  expect(watchers[3].cellAt(0, 0).getBgColor()).not.toBe(watchers[0].cellAt(0, 0).getBgColor());
});

test("the player's frame is written before a spectator's is drawn", async () => {
  const { ada, watch } = await soloTable();
  const bo = await watch('bo');
  await ada.sees('1 watching');
  const written = ada.output().length;
  const { cells } = SharedStage.prototype;
  const hadFrame = [];
  vi.spyOn(SharedStage.prototype, 'cells').mockImplementation(function () {
    hadFrame.push(ada.output().length > written);
    return cells.call(this);
  });
  ada.type(KEY.right);
  await bo.sees('Turn 2');
  expect(hadFrame).toEqual([true]);
});

test('spectators who share a board type, open dialogs and leave by themselves', async () => {
  const { ada, watch } = await soloTable();
  const [bo, cy, di] = [await watch('bo'), await watch('cy'), await watch('di')];
  await cy.press('hel', 'say › hel');
  await di.press(KEY.escape, 'Keep watching');
  expect(bo.text()).not.toMatch(/say › hel|Keep watching/);

  bo.type(KEY.ctrl('c'));
  await bo.ended;
  ada.type(`${KEY.right}say onward\r`);
  await cy.sees(/Turn 2[\s\S]*ada +onward[\s\S]*say › hel/);
  await di.press(KEY.enter, (text) => text.includes('Turn 2') && !text.includes('Keep watching'));

  for (const screen of [cy, di]) screen.type(KEY.ctrl('c'));
  await Promise.all([cy.ended, di.ended]);
  const ed = await watch('ed');
  ada.type(KEY.right);
  await ed.sees('Turn 3');
});

test('a shared board that throws closes only the screens that show it', async () => {
  const { ada, watch } = await soloTable();
  const [wide, usual] = [await watch('bo', { columns: 110 }), await watch('cy')];
  const { paint } = TileCanvas.prototype;
  vi.spyOn(TileCanvas.prototype, 'paint').mockImplementation(function (area, ...rest) {
    if (area.width > 80) throw new Error('too wide');
    return paint.call(this, area, ...rest);
  });
  await ada.press(KEY.right, 'Turn 2');
  expect(await wide.ended).toMatchObject({ message: 'too wide' });
  await usual.sees('Turn 2');
});

test('a change on the server paints only the lists of a lobby, and renders no React', async () => {
  const { arrive, registry, renders } = await soloTable();
  const bo = await arrive('bo', () => undefined, { wanted: '1 at tables' });
  const clear = vi.spyOn(Area.prototype, 'clear');
  expect(renders.count).toBeGreaterThan(0);
  renders.count = 0;
  registry.enter({ name: 'cy' }).chat.say('hello');
  await bo.sees(/cy: hello/);
  await bo.sees('2 in the lobby');
  expect(renders.count).toBe(0);
  expect(clear.mock.contexts.filter(({ height }) => height === 24)).toEqual([]);
});

test('a title stays text, and the old one is restored when the screen closes', async () => {
  function Titled() {
    const { setTitle } = useScreen();
    useLayoutEffect(() => setTitle('a\x07\x1b]2;b\x9c'), [setTitle]);
    return null;
  }
  const screen = show(<Titled />);
  const titles = [];
  screen.screen.onTitleChange((title) => titles.push(title));
  screen.type(KEY.ctrl('c'));
  await screen.ended;
  await expect.poll(() => titles[0]).toBe('a^G^[]2;b<U+009C>');
  expect(screen.output().match(/\[2[23];2t/g)).toEqual(['[22;2t', '[23;2t']);
  expect(show(<Titled />, capabilitiesOf({ TERM: 'linux' })).output()).not.toContain(']2;');
});
