// The descent's panel, log, lessons and shrine, on a terminal emulator.

import { Profiler } from 'react';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../source/engine/status.ts';
import { atSeat, HOT_SEAT } from '../../source/engine/viewer.ts';
import { descent } from '../../source/games/descent/game.ts';
import { Controller } from '../../source/match/controller.ts';
import { widthOf } from '../../source/terminal/render/glyphs.ts';
import { CompanyContext } from '../../source/ui/company.ts';
import { Board } from '../../source/ui/components/board.tsx';
import { Page } from '../../source/ui/components/page.tsx';
import { PlayerBoard } from '../../source/ui/components/player-board.tsx';
import { drawn, start } from '../games/descent-drawing.ts';
import { show } from '../support/memory-terminal.ts';
import { KEY } from '../support/terminal.ts';

async function play(state, size = { columns: 80, rows: 24 }) {
  const controller = new Controller({ game: descent, seed: '1' }, { state });
  const counts = { renders: 0 };
  const screen = show(
    <Page preferences={{ theme: 'dark', animations: false }}>
      <Profiler id="play" onRender={() => counts.renders++}>
        <PlayerBoard
          session={controller.join(HOT_SEAT)}
          menuItems={[]}
          closeItem={() => ({ label: 'Close' })}
        />
      </Profiler>
    </Page>,
    size,
  );
  await screen.sees(/: (move|choose|run)/);
  return { ...screen, controller, counts };
}

const floor = (drawing, options = {}) =>
  drawn(drawing, { relics: ['leap'], floor: { collapseAt: 31 }, ...options }).state;

describe('the panel', () => {
  test.each([
    [80, 24],
    [140, 40],
    [56, 22],
  ])('at %i×%i has the hearts, the actions, the time and the abilities', async (columns, rows) => {
    const game = await play(floor('P.....K..E', { hearts: 2 }), { columns, rows });
    for (const wanted of [
      '♥ ♥ ♡',
      '● ●',
      'Gold 0',
      'No key',
      'Collapse in 30 rounds',
      'Exit in 9 steps',
      '[1] Leap',
      'Floor 1/6',
    ])
      expect(game.text()).toContain(wanted);
    expect(game.text()).toMatch(/seed 1 · edition \d/i);
    await game.press(`1${KEY.right}`, /● ○[\s\S]*Exit in 7 steps[\s\S]*Leap +in \d/);
  });

  test('follows an ordinary move with no React render, and the log leaves the step out', async () => {
    const game = await play(floor('P.........K..E'));
    await game.press(KEY.right.repeat(2), 'Turn 2');
    const before = game.counts.renders;
    await game.press(KEY.right, 'Exit in 10 steps');
    await game.press(KEY.right, 'Collapse in 28 rounds');
    expect(game.counts.renders).toBe(before);
    expect(game.text()).not.toContain('You step');
  });

  test('cuts a long name short, and leaves out a numbered one that would lose its number', async () => {
    const named = await play(start({ names: ['Ada', 'Bartholomew'], lessons: 'off' }));
    expect(named.text()).toMatch(/P1 Ada +♥[\s\S]*P2 Bartho… ♥/);
    const numbered = await play(start({ players: 2, lessons: 'off' }));
    expect(numbered.text()).toMatch(/P2 +♥/);
  });

  test("shows who has yet to act, and the dragon's hearts", async () => {
    const game = await play(floor('P2..........D', { foe: { hearts: 2 } }));
    await game.press(' ', /P1.*done[\s\S]*P2.*● ●[\s\S]*Dragon +♥♥♡/);
  });
});

test("the log keeps only this turn's reason that a walk stopped", async () => {
  const game = await play(floor('P..........E'));
  async function walk(line, reason) {
    await game.press(`${line}\r`, 'stop walking');
    game.controller.advance();
    await game.sees(reason);
  }
  await walk('travel key', 'the exit is open already');
  await game.press(KEY.right, '● ○');
  await game.press(KEY.right, 'Turn 2');
  await walk('travel gold', 'no gold on this floor');
  expect(game.text()).not.toContain('open already');
});

test('a lesson stays in sight beside its forecast, and can be skipped', async () => {
  const game = await play(start({ lessons: 'on' }));
  await game.press(
    KEY.right,
    /→ +the zombie falls into the pit[\s\S]*Lesson 1 of 4.*type skip[\s\S]*Walk into a foe/,
  );
  await game.press('skip\r', 'Floor 1/6');
});

test('one who only watches a lesson is not told to type anything', async () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: start({ lessons: 'on' }) });
  const screen = show(
    <Page preferences={{ theme: 'dark', animations: false }}>
      <Board session={controller.join({ kind: 'spectator' })} footerRows={0} />
    </Page>,
  );
  await screen.sees(/Lesson 1 of 4[\s\S]*Walk into a foe/);
  expect(screen.text()).not.toMatch(/type skip/i);
});

test('the collapse is no longer counted once the run is over', () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: floor('P.....K..E') });
  const session = controller.join(atSeat(0));
  const context = { width: 30, widthOf, keyPrefix: () => '', seed: '' };
  const barText = () => {
    const { view } = session.snapshot();
    return view.status
      .bar(view, context)
      .map(([left]) => textOf(left))
      .join('\n');
  };
  expect(barText()).toContain('Collapse in 30 rounds');
  session.send('QUIT', 'typed');
  expect(barText()).not.toContain('Collapse');
});

test('the end says why the last heart went', async () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: floor('PZ', { hearts: 1 }) });
  const session = controller.join(atSeat(0));
  session.send('WAIT', 'key');
  const told = session.snapshot().recap.flatMap(({ lines }) => lines.map(({ text }) => text));
  expect(told).toContain('You end your turn on a tile marked by a zombie, and lose your last heart.');
});

describe('the shrine', () => {
  function shrine(drawing = 'PE') {
    const { state } = drawn(drawing, { board: { gold: 4 }, hearts: 1 }).play('e');
    const offers = [
      { relic: 'hook', price: 2 },
      { relic: 'ward', price: 5 },
    ];
    return { ...state, shrine: { heartPrice: 1, offers: state.board.players.map(() => offers) } };
  }
  const relicsOf = ({ controller }) => controller.state.board.players.map(({ relics }) => relics);

  test.each([
    [80, 24],
    [50, 16],
  ])('at %i×%i is worked by digits, arrows and Enter', async (columns, rows) => {
    const game = await play(shrine(), { columns, rows });
    await game.sees('digit: pick');
    expect(game.text()).toContain('5 gold, need 1 more');
    await game.press('2', 'That costs 5 gold');
    await game.press(KEY.left, 'enter: hook');
    await game.press('\r', 'Gold 2');
    expect(relicsOf(game)).toEqual([['hook']]);
    await game.press('4', '♥ ♥ ♥');
    await game.press('5', 'Floor 2/6');
  });

  test('takes a click, and a typed command', async () => {
    const game = await play(shrine());
    await game.sees('digit: pick');
    const row = game.lines().findIndex((line) => line.includes('Drag a foe'));
    await game.press(`\x1b[<0;6;${row + 1}M\x1b[<0;6;${row + 1}m`, 'You take Hook');
    await game.press('buy heal\r', 'You heal');
  });

  test('is not left by Space, Tab or an Enter with nothing selected', async () => {
    const game = await play(shrine());
    await game.sees('digit: pick');
    await game.press(' \r\t', 'enter: hook');
    expect(game.controller.state).toEqual(shrine());
  });

  test('gives each of a party their turn', async () => {
    const game = await play(shrine('2PE'));
    await game.sees('digit: pick');
    await game.press('5', /P2 Player 2/);
    await game.sees('digit: pick');
    await game.press('1', 'Player 2 takes Hook');
    expect(relicsOf(game)).toEqual([[], ['hook']]);
  });

  test('at a table offers the chat, and no keys to choose once one is ready', async () => {
    const controller = new Controller({ game: descent, seed: '1' }, { state: shrine('2PE') });
    const flags = [];
    const company = { bar: () => null, chat: null, flags: { subscribe: () => () => {}, list: () => flags } };
    const screen = show(
      <Page preferences={{ theme: 'dark', animations: false }}>
        <CompanyContext value={company}>
          <PlayerBoard
            session={controller.join(atSeat(0))}
            menuItems={[]}
            closeItem={() => ({ label: 'Close' })}
          />
        </CompanyContext>
      </Page>,
    );
    await screen.sees(/digit: pick.*#: chat/);
    await screen.press('5', 'Player 1 is ready to go down.');
    await screen.sees(/^ #: chat/m);
  });

  test('is shown without keys to one who only watches', async () => {
    const controller = new Controller({ game: descent, seed: '1' }, { state: shrine() });
    const screen = show(
      <Page preferences={{ theme: 'dark', animations: false }}>
        <Board session={controller.join({ kind: 'spectator' })} footerRows={0} />
      </Page>,
    );
    await screen.sees(/Hook[\s\S]*2 gold[\s\S]*Go on down/);
    expect(screen.text()).not.toContain('[1]');
  });
});
