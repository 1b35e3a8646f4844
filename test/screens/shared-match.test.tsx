// Two players and a spectator on one controller, each on a terminal of their own, in one process.

import { Profiler, useState } from 'react';
import { expect, test } from 'vitest';
import { PlayerBoard } from '../../source/app/play/player-board.tsx';
import { atSeat } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { Controller } from '../../source/match/controller.ts';
import { Canvas } from '../../source/terminal/canvas.tsx';
import { useKeys } from '../../source/terminal/screen.ts';
import { Board } from '../../source/ui/components/board.tsx';
import { Page } from '../../source/ui/components/page.tsx';
import { show } from '../support/memory-terminal.ts';
import { KEY } from '../support/terminal.ts';

/** Ada starts at the west end and Bo at the east, too far apart for one screen to show both. */
const MAP = `name Long hall\nwin 0\n.P${'.'.repeat(80)}P.......E`;

function startMatch(options = { names: ['Ada', 'Bo'] }) {
  const { world } = classic.maps.format.read({ name: 'hall', text: MAP }, {});
  const state = classic.rules.start(world, { seed: '1', bots: 0, ...options });
  return new Controller({ game: classic, seed: '1' }, { state });
}

const playerScreen = (session, extra = null) => (
  <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
    <PlayerBoard session={session} menuItems={[]} closeItem={() => ({ label: 'Close' })} />
    {extra}
  </Page>
);

async function threeScreens(extraForBo = null) {
  const controller = startMatch();
  const ada = show(playerScreen(controller.join(atSeat(0))));
  const bo = show(playerScreen(controller.join(atSeat(1)), extraForBo), { columns: 100, rows: 30 });
  const spectator = show(
    <Page layouts={LAYOUTS} preferences={{ theme: 'light', animations: false }}>
      <Board session={controller.join({ kind: 'spectator' })} footerRows={0} />
    </Page>,
  );
  await Promise.all([ada, bo, spectator].map((screen) => screen.sees('Turn 1')));
  return { controller, ada, bo, spectator, columns: () => controller.state.humans.map(({ at }) => at.x) };
}

/** The part of a screen that the map takes, without the pointers to players who are beyond its edge. */
const mapOf = (screen) =>
  screen
    .lines()
    .slice(1, 15)
    .map((line) => line.split('││')[0])
    .join('\n')
    .replace(/[←→]P\d|P\d[←→]/g, '');

test('each sees the game from their own seat, and the spectator follows the turn', async () => {
  const { ada, bo, spectator } = await threeScreens();
  expect(ada.text()).toMatch(/P1 you[\s\S]*Ada › +or type/);
  expect(bo.text()).toMatch(/P2 you[\s\S]*Bo › +waiting for Ada/);
  expect(spectator.text()).not.toMatch(/P\d you/);
  expect([ada, bo, spectator].map((screen) => mapOf(screen).match(/P\d/g))).toEqual([['P1'], ['P2'], ['P1']]);

  await ada.press(KEY.right, 'waiting for Bo');
  await bo.sees(/Bo › +or type/);
  await spectator.sees(() => mapOf(spectator).includes('P2'));
  expect(mapOf(ada).match(/P\d/g)).toEqual(['P1']);
});

test('nobody can act out of turn, for another, or undo a friend', async () => {
  const { ada, bo, spectator, columns } = await threeScreens();
  spectator.type(`${KEY.right}move e\r`);
  await bo.press(KEY.right, 'It is not your turn.');
  expect(columns()).toEqual([1, 82]);

  await ada.press(KEY.right, 'waiting for Bo');
  expect(ada.text() + spectator.text()).not.toContain('not your turn');
  await ada.press(KEY.right, 'It is not your turn.');
  await bo.press('undo\r', 'There is no undo in a shared game.');
  expect(columns()).toEqual([2, 82]);

  await bo.press(KEY.left, 'Turn 2');
  expect(columns()).toEqual([2, 81]);
});

test('a villain plays by arrows and Space, and each side has its own panel and ending', async () => {
  const { world } = classic.maps.format.read({ name: 'row', text: 'name Row\nwin 1\nEGP...B' }, {});
  const state = classic.rules.start(world, { seed: '1', names: ['Ada'] });
  const controller = new Controller({ game: classic, seed: '1' }, { state });
  controller.takeBotSeat(1, 'Vic');
  const sessions = [0, 1].map((seat) => controller.join(atSeat(seat)));
  const [ada, vic] = sessions.map((session) => show(playerScreen(session)));
  await vic.sees(/Find an explorer[\s\S]*Vic +rest in 5[\s\S]*waiting for Ada/);
  expect(vic.text()).not.toMatch(/Gold +\d/);

  await ada.press(KEY.right, 'waiting for Vic');
  await vic.press(KEY.left, 'An explorer comes into view to the west!');
  expect(vic.text()).not.toContain('can strike');
  await ada.sees('A villain comes into view to the east!');
  await ada.press(' ', 'waiting for Vic');
  await vic.press('hint\r', 'Hint: MOVE W, because it closes on the explorer.');
  await vic.press('where\r', 'Caught: 0 of 1.');
  await vic.press(KEY.left, 'waiting for Ada');
  sessions[0].send('wait');
  await vic.press(' ', 'Turn 4');
  sessions[0].send('wait');
  await vic.press(KEY.left, 'You caught Ada.');
  await ada.sees('Vic caught you.');
});

/** Breaks its screen, in the way given, when `!` is pressed. */
function Faulty({ where }) {
  const [isBroken, setBroken] = useState(false);
  const failIn = (place) => {
    if (place === where) throw new Error(`broken ${place}`);
  };
  useKeys(({ text }) => {
    if (text !== '!') return;
    failIn('handler');
    setBroken(true);
  });
  if (isBroken) failIn('component');
  return <Canvas position="absolute" width={1} height={1} paint={() => isBroken && failIn('painter')} />;
}

test.each(['handler', 'component', 'painter'])(
  "an error in one screen's %s leaves the others playing",
  async (where) => {
    const { controller, ada, bo, spectator, columns } = await threeScreens(<Faulty where={where} />);
    bo.type('!');
    expect(await bo.ended).toMatchObject({ message: `broken ${where}` });
    await bo.sees(() => bo.screen.buffer.active.type === 'normal');

    await ada.press(KEY.right, 'waiting for Bo');
    const boAgain = show(playerScreen(controller.join(atSeat(1))));
    await boAgain.press(KEY.right, 'Turn 2');
    await Promise.all([ada.sees('Turn 2'), spectator.sees('Turn 2')]);
    expect(columns()).toEqual([2, 83]);
  },
);

test('an ordinary move redraws the map and the turn without a React render', async () => {
  let renders = 0;
  const session = startMatch({ players: 1 }).join(atSeat(0));
  const screen = show(
    <Profiler id="play" onRender={() => renders++}>
      {playerScreen(session)}
    </Profiler>,
  );
  await screen.sees('Turn 1');
  const [before, map] = [renders, mapOf(screen)];
  await screen.press(KEY.right.repeat(3), 'Turn 4');
  expect(mapOf(screen)).not.toBe(map);
  expect(renders).toBe(before);
  await screen.press('x', '› x');
  expect(renders).toBeGreaterThan(before);
});
