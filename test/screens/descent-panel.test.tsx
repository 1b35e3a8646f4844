// The descent's panel, log, lessons and shrine, on a terminal emulator.

import { sortBy } from 'es-toolkit';
import { Profiler } from 'react';
import { describe, expect, test } from 'vitest';
import { Ending } from '../../source/app/play/ending.tsx';
import { PlayerBoard } from '../../source/app/play/player-board.tsx';
import { textOf } from '../../source/engine/status.ts';
import { atSeat, HOT_SEAT } from '../../source/engine/viewer.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { GOALS } from '../../source/games/descent/content/goals.ts';
import { RELICS } from '../../source/games/descent/content/relics.ts';
import { CURSES, FEATS } from '../../source/games/descent/content/rewards.ts';
import { descent } from '../../source/games/descent/game.ts';
import { partsOf } from '../../source/games/descent/play/progress.ts';
import { enterLesson } from '../../source/games/descent/play/run.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import { Controller } from '../../source/match/controller.ts';
import { widthOf } from '../../source/terminal/render/glyphs.ts';
import { CompanyContext } from '../../source/ui/company.ts';
import { Board } from '../../source/ui/components/board.tsx';
import { Page } from '../../source/ui/components/page.tsx';
import { drawn, LAIR_DEPTH, start } from '../games/descent-drawing.ts';
import { show } from '../support/memory-terminal.ts';
import { KEY } from '../support/terminal.ts';

async function play(state, size = { columns: 80, rows: 24 }) {
  const controller = new Controller({ game: descent, seed: '1' }, { state });
  const counts = { renders: 0 };
  const screen = show(
    <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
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

/** The words between some columns of the screen, as one line. */
const wordsOn = (game, from = 0, to = undefined) =>
  game
    .lines()
    .map((line) => line.slice(from, to))
    .join(' ')
    .replace(/[│║\s]+/g, ' ');

describe('the panel', () => {
  test('shows what a multi-kill will pay beside the score', async () => {
    const game = await play(floor('_ZPZ_E', { run: { points: { Floors: 5200 }, streak: 4 } }));
    game.controller.join(HOT_SEAT).send('e');
    game.controller.join(HOT_SEAT).send('w');
    await game.sees(/Score 5,200 \+40 +×4/);
  });

  test('has the stakes, and a click on a curse gives its rule', async () => {
    const terms = { feat: 'barehanded', prize: { kind: 'relic', relic: 'pike' }, curses: ['weary'] };
    const run = { depth: LAIR_DEPTH + 1, points: { Floors: 1200 }, streak: 2, deepPoints: 300 };
    const game = await play(floor('P.....E', { floor: terms, run }));
    expect(wordsOn(game, 54)).toMatch(
      /Score 1,200 streak ×2 At stake 300 Feat No ability open .*Prize Pike Cursed: Weary/,
    );
    const row = game.lines().findIndex((line) => line.includes('Weary'));
    const click = `\x1b[<0;${game.lines()[row].indexOf('Weary') + 1};${row + 1}`;
    await game.press(`${click}M${click}m`, CURSES.weary.rule);
    await game.press(`1${KEY.right}`, /No ability +missed/);
  });

  test('names the boss from the first floor', async () => {
    expect((await play({ ...start(), boss: 'colossus' })).text()).toContain('Boss Colossus');
  });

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
      'Floor 1/8',
    ])
      expect(game.text()).toContain(wanted);
    expect(game.text()).not.toMatch(/seed|edition|wanderer/i);
    await game.press(`1${KEY.right}`, /● ○[\s\S]*Exit in 7 steps[\s\S]*Leap +in \d/);
  });

  test.each([
    [80, 24],
    [140, 40],
    [40, 12],
  ])('at %i×%i has the room, the gold and every relic, under those words', async (columns, rows) => {
    const game = await play(floor('P....ZZZZZZ.E', { relics: ['leap', 'pike', 'ward'] }), { columns, rows });
    for (const wanted of [/Room[\s\S]*Gatehouse/, /Gold 0/, /Inventory[\s\S]*Leap[\s\S]*Pike[\s\S]*Ward/])
      expect(game.text()).toMatch(wanted);
  });

  test('at 80×24 counts every foe of a crowd, beside a long inventory', async () => {
    const relics = ['leap', 'hook', 'bomb', 'pike', 'ward', 'thorns', 'bounty', 'lodestone'];
    const game = await play(
      floor('PZ.......... / ............ / ..ZZZRRBS..E', { relics, floor: { feat: 'triple' } }),
    );
    expect(wordsOn(game, 54)).toMatch(
      /Floor 1.*Pike, Ward, 3 more Foes \(8\) ─+ Z zombie can hit you Z zombie×3 R brute×2 B bomber S spider Score/,
    );
  });

  test('counts the rounds of this floor, which feats and curses name, and not the turns of the run', async () => {
    const game = await play(floor('P.....E', { run: { depth: 3, turns: 40 } }));
    await game.press(' ', /Floor 3\/8 +Round 2/);
  });

  test('at 80×24 the names of relics give way to the floor and the score, even among few foes', async () => {
    const relics = ['leap', 'hook', 'bomb', 'stomp', 'lodestone', 'bounty', 'herb', 'bloodlust'];
    const game = await play(floor('P......Z.Z.D', { relics, floor: { feat: 'triple' } }));
    expect(wordsOn(game, 54)).toMatch(/Round 1.*Stomp, 4 more.*Score 0.*Feat Triple kill/);
  });

  test('says so when it has no room to list a sleeper', async () => {
    const state = floor('P....Z.Z.Z.E / ...........Z', {
      floor: { feat: 'sweep', prize: { kind: 'purse' } },
    });
    const foes = state.board.foes.with(-1, { ...state.board.foes.at(-1), asleep: true });
    const game = await play({ ...state, board: { ...state.board, foes } }, { columns: 80, rows: 23 });
    expect(game.text()).not.toContain('asleep');
    expect(game.text()).toContain('Foes (3 of 4)');
  });

  test('at 80×24 a key shows the whole legend under the whole board, until the next key', async () => {
    const game = await play(floor('P@0ZBRSA_~^E'));
    const board = game.lines().slice(0, 17);
    await game.sees('=: more');
    await game.press('=', '=: less');
    for (const entry of [
      '× bite',
      '→! blow',
      '† under a blow',
      '@ captive',
      '0 keg',
      'S spider',
      'pit',
      'water',
    ])
      expect(game.lines().slice(18).join('\n')).toContain(entry);
    expect(game.lines().slice(0, 17)).toEqual(board);
    await game.press('say =', (text) => text.includes('› say =') && !text.includes('under a blow'));
  });

  test('the short legend names you before the captive', async () => {
    expect((await play(floor('P@0ZBRSA_~^E'))).text()).toMatch(/P you +@ captive/);
  });

  test("AZERTY's unshifted digits aim the abilities that there are, and are otherwise typed", async () => {
    const game = await play(floor('P.....E'));
    await game.press(`&${KEY.right}é&`, '› é&');
    const byDigit = await play(floor('P.....E'));
    await byDigit.press(`1${KEY.right}x`, '› x');
    expect(game.controller.state.board).toEqual(byDigit.controller.state.board);
  });

  test('lists first the far archer that aims at you, however many foes are nearer', async () => {
    const state = floor('P..........A / ............ / .ZZZZZZZZZ.E');
    const foes = state.board.foes.map((foe) =>
      foe.kind === 'archer' ? { ...foe, aim: 'W', reach: 11 } : foe,
    );
    const game = await play({ ...state, board: { ...state.board, foes } });
    expect(wordsOn(game, 54)).toMatch(/Foes \(10\) ─+ A archer aims at you/);
  });

  test('leaves the seed, the edition and the kit to the menu', async () => {
    const game = await play(floor('P..E'));
    await game.press(KEY.escape, /Seed 1, edition \d+, wanderer, peril 0/);
  });

  test('follows an ordinary move with no React render, and the log leaves the step out', async () => {
    const game = await play(floor('P.........K..E'));
    await game.press(KEY.right.repeat(2), 'Round 2');
    const before = game.counts.renders;
    expect(before).toBeGreaterThan(0);
    await game.press(KEY.right, 'Exit in 10 steps');
    await game.press(KEY.right, 'Collapse in 28 rounds');
    expect(game.counts.renders).toBe(before);
    expect(game.text()).not.toContain('You step');
  });

  test('cuts a long name short, and leaves out a numbered one that would lose its number', async () => {
    const named = await play(start({ names: ['Ada', 'Bartholomew'], lessons: 'off' }));
    expect(named.text()).toMatch(/P1 Ada +♥[\s\S]*P2 Bar\w*… ♥/);
    const numbered = await play(start({ players: 2, lessons: 'off' }));
    expect(numbered.text()).toMatch(/P2 +♥/);
  });

  test("shows who has yet to act, and the dragon's hearts", async () => {
    const game = await play(floor('P2..........D', { foe: { hearts: 2 } }));
    await game.press(' ', /P1.*done[\s\S]*P2.*● ●[\s\S]*Dragon +♥ ♥ ♡/);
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
  await game.press(KEY.right, 'Round 2');
  await walk('travel gold', 'no gold on this floor');
  expect(game.text()).not.toContain('open already');
});

test('a typed look leaves the board its rows, and draws no second map', async () => {
  const game = await play(start({ lessons: 'off' }));
  const foot = () => game.lines().findIndex((line) => line.startsWith('╰'));
  const before = foot();
  await game.press('look\r', /› look +It is all on the screen/);
  expect(foot()).toBe(before);
  expect(game.text()).not.toContain('####');
});

test('a multi-kill is on the board until the next action', async () => {
  const game = await play(floor('P....Z*Z.... / ............ / ...........E'));
  const isOnBoard = () =>
    game
      .lines()
      .slice(0, 17)
      .some((line) => line.includes('Double kill!'));
  await game.press(' ', isOnBoard);
  await game.press(KEY.down, () => !isOnBoard());
});

test('a floor that opens with several things to learn shows every rule whole', async () => {
  const { state } = drawn('PE').play('e');
  const stair = { ...state.shrine.stairs[0], goal: 'idol', newFoes: ['ghost'], curses: ['weary'] };
  const game = await play({
    ...state,
    depth: 5,
    explained: [],
    shrine: { ...state.shrine, stairs: [stair, stair] },
  });
  await game.press('stair 1\r', 'Floor 6/8');
  const rules = game.controller.state.board.foes.map(({ kind }) => FOES[kind].rule);
  for (const rule of [GOALS.idol.rule, CURSES.weary.rule, ...rules]) expect(wordsOn(game)).toContain(rule);
});

test('the end of a run with every part of the score fits 80×24, beside the whole board', async () => {
  const labels = ['Floors', 'Speed', 'Multi-kills', 'Feats', 'Streak', 'Peril', 'The Deep'];
  const points = Object.fromEntries(labels.map((label) => [label, 2000]));
  const ending = { kind: 'won', cause: 'hound' };
  const state = floor('P..', {
    run: { points, ending, depth: LAIR_DEPTH + 3, deepPoints: 1500, boss: 'colossus' },
  });
  const session = new Controller({ game: descent, seed: '1' }, { state }).join(atSeat(0));
  const news = {
    rank: 'Your best yet.',
    opened: ['peril 1'],
    discovered: ['ghost'],
    goal: 'Win at peril 1',
    share: [],
  };
  const debrief = {
    ...news,
    parts: partsOf(points),
    score: 14_000,
    edition: state.edition,
    result: 'won',
    stage: state.depth,
  };
  const screen = show(
    <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
      <Ending
        session={session}
        outcome={session.snapshot().progress.outcome}
        debrief={debrief}
        choices={[{ label: 'Play again' }]}
      />
    </Page>,
  );
  await screen.sees(
    /You win[\s\S]*The Deep +2,000[\s\S]*Score +14,000[\s\S]*Your best yet[\s\S]*Now open[\s\S]*Play again/,
  );
  // Seven tiles of two rows, a row of wall on each side, and the border.
  expect(screen.lines().findIndex((line) => line.startsWith('╰'))).toBeGreaterThanOrEqual(17);
});

test('a lesson stays in sight beside its forecast, and can be skipped', async () => {
  const game = await play(start({ lessons: 'on' }));
  await game.press(
    KEY.right,
    /→ +the zombie falls into the pit[\s\S]*Lesson 1 of 5.*type skip[\s\S]*Walk into a foe/,
  );
  await game.press('skip\r', 'Floor 1/8');
});

test('a fall in a lesson is told whole at 80×24', async () => {
  const state = enterLesson(start({ lessons: 'on' }), 1, [{ name: 'Ada', retired: false }]);
  const game = await play(state);
  await game.press(KEY.right.repeat(2), 'aims at you');
  await game.press(' ', 'Go anyway?');
  await game.press('y', 'Try that again.');
  expect(wordsOn(game)).toContain(
    'You end your turn on a tile marked by an archer, and lose your last heart.',
  );
});

test('one who only watches a lesson is not told to type anything', async () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: start({ lessons: 'on' }) });
  const screen = show(
    <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
      <Board session={controller.join({ kind: 'spectator' })} footerRows={0} />
    </Page>,
  );
  await screen.sees(/Lesson 1 of 5[\s\S]*Walk into a foe/);
  expect(screen.text()).not.toMatch(/type skip/i);
});

test('the collapse is no longer counted once the run is over', () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: floor('P.....K..E') });
  const session = controller.join(atSeat(0));
  const context = { label: [], width: 30, widthOf, keyPrefix: () => '' };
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

test('the end of a run that has only just left its lessons is told last', () => {
  const controller = new Controller({ game: descent, seed: '1' }, { state: start({ lessons: 'on' }) });
  const session = controller.join(atSeat(0));
  for (const command of ['WAIT', 'WAIT', 'WAIT', 'SKIP', 'WAIT', 'QUIT']) session.send(command, 'key');
  const { recap } = session.snapshot();
  expect(recap.map(({ turn }) => turn)).toEqual([1, 2]);
  expect(recap.at(-1).lines.at(-1).text).toBe('LOSE');
});

describe('the shrine', () => {
  function shrine(drawing = 'PE') {
    const { state } = drawn(drawing, { board: { gold: 4 }, hearts: 1 }).play('e');
    const offers = [
      { relic: 'hook', price: 2 },
      { relic: 'ward', price: 5 },
    ];
    return {
      ...state,
      shrine: { ...state.shrine, heartPrice: 1, offers: state.board.players.map(() => offers) },
    };
  }
  const relicsOf = ({ controller }) => controller.state.board.players.map(({ relics }) => relics);

  test.each([
    [80, 24, '2'],
    [50, 16, 'é'],
  ])('at %i×%i is worked by digits such as %s, arrows and Enter', async (columns, rows, two) => {
    const game = await play(shrine(), { columns, rows });
    await game.sees('digit: pick');
    expect(game.text()).toContain('5 gold, need 1 more');
    await game.press(two, 'That costs 5 gold');
    await game.press(KEY.left, 'enter: hook');
    await game.press('\r', 'Gold 2');
    expect(relicsOf(game)).toEqual([['hook']]);
    await game.press('4', '♥ ♥ ♥');
    await game.press('5', 'Floor 2/8');
  });

  const wordiest = (table) =>
    sortBy(
      Object.entries(table).map(([id, { rule }]) => ({ id, length: -rule.length })),
      ['length'],
    ).map(({ id }) => id);
  const [[foe], [feat], relics, [curse]] = [FOES, FEATS, RELICS, CURSES].map(wordiest);
  /** A shrine whose stairs and relics have the longest rules. */
  function crowded(terms, offered, run) {
    const state = shrine();
    const stair = { kind: 'cloister', goal: 'idol', feat, newFoes: [foe], curses: [], ...terms };
    const paid = { Floors: 50, Speed: 105, Streak: 310 };
    const offers = [offered.map((relic) => ({ relic, price: 4 }))];
    return { ...state, ...run, shrine: { ...state.shrine, paid, offers, stairs: [stair, stair] } };
  }

  test('is whole at 80×24, however much it has to say', async () => {
    const game = await play(crowded({ prize: { kind: 'heart', relic: null } }, relics.slice(0, 3)));
    expect(game.text()).toContain('+465: Floor 50, Speed 105, Streak 310');
    expect(game.text()).not.toContain('…');
    for (const words of [
      'The Overgrown Cloister',
      GOALS.idol.name,
      FOES[foe].rule,
      FEATS[feat].rule,
      'guarded by',
    ])
      expect(wordsOn(game, 40)).toContain(words);
  });

  test.each([
    [80, 24],
    [40, 12],
  ])('at %i×%i in the Deep shows the curse and the stake, and arrows reach home', async (columns, rows) => {
    const run = { depth: LAIR_DEPTH + 1, deepPoints: 300, points: { Floors: 1000 } };
    const game = await play(crowded({ curses: [curse], prize: { kind: 'purse', relic: null } }, [], run), {
      columns,
      rows,
    });
    await game.sees('digit: pick');
    await game.press(KEY.left + KEY.left, () => wordsOn(game, columns - 40).includes(CURSES[curse].rule));
    await game.press(KEY.left + KEY.left, () => wordsOn(game, columns - 40).includes('300 of them are lost'));
    game.type('\r');
    await expect.poll(() => game.controller.state.ending).toEqual({ kind: 'won', cause: 'home' });
  });

  test('for practice does not promise that its gold is kept', async () => {
    const state = shrine();
    const game = await play({ ...state, lesson: 4, depth: 0, shrine: { ...state.shrine, offers: [[]] } });
    await game.sees('The run begins without this gold');
    await game.press('stair 1\r', /Floor 1\/8[\s\S]*Gold 0/);
  });

  test('takes a click, and a typed command', async () => {
    const game = await play(shrine());
    await game.sees('digit: pick');
    const row = game.lines().findIndex((line) => line.includes('Drag in a foe'));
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
    await game.press('5', /P2 Player 2[\s\S]*chosen by Player 1/);
    await game.sees('digit: pick');
    await game.press('1', 'Player 2 takes Hook');
    expect(relicsOf(game)).toEqual([[], ['hook']]);
  });

  test('at a table offers the chat, and no keys to choose once one is ready', async () => {
    const controller = new Controller({ game: descent, seed: '1' }, { state: shrine('2PE') });
    const flags = [];
    const company = { bar: () => null, chat: null, flags: { subscribe: () => () => {}, list: () => flags } };
    const screen = show(
      <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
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
    await screen.press('5', 'Player 1 is ready to take stair 1.');
    await screen.sees(/Stair 1: Player 1\.[\s\S]*^ #: chat/m);
  });

  test('is shown without keys to one who only watches', async () => {
    const controller = new Controller({ game: descent, seed: '1' }, { state: shrine() });
    const screen = show(
      <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
        <Board session={controller.join({ kind: 'spectator' })} footerRows={0} />
      </Page>,
    );
    await screen.sees(/Hook[\s\S]*2 gold[\s\S]*Goal/);
    expect(screen.text()).not.toContain('[1]');
  });
});

test.each([40, 50])(
  'at %i×12 the end scene has the whole floor, the score and every button',
  async (columns) => {
    const state = floor(
      'P..........E / ............ / ............ / ............ / ............ / ............ / S..........B',
    );
    const session = new Controller({ game: descent, seed: '1' }, { state }).join(HOT_SEAT);
    session.send('QUIT');
    // However much there is to say of the last turn, the log must not take the floor's rows.
    const lines = Array(6).fill({ text: 'The spider bites.', tone: 'bad' });
    const ended = { ...session.snapshot(), recap: [{ turn: 1, lines, repeats: 1 }] };
    session.snapshot = () => ended;
    const labels = ['Play again', 'Change the setup', 'Undo', 'Watch the replay', 'Menu', 'Close'];
    const debrief = { score: 1200, rank: 'A new best.', opened: [], goal: '' };
    const screen = show(
      <Page layouts={LAYOUTS} preferences={{ theme: 'dark', animations: false }}>
        <Ending
          session={session}
          outcome={session.snapshot().progress.outcome}
          debrief={debrief}
          choices={labels.map((label) => ({ label }))}
        />
      </Page>,
      { columns, rows: 12 },
    );
    await screen.sees(/1,200/);
    expect(wordsOn(screen, 0, 26)).toMatch(/P .* E .* S .* B /);
    for (const label of labels) expect(screen.text()).toContain(label);
  },
);
