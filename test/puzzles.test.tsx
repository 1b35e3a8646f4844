// The book, dealt puzzles and the saving turn: in the rules, on the screen, in plain mode and on a server.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { App } from '../source/app/app.tsx';
import { HOT_SEAT } from '../source/engine/viewer.ts';
import { finish } from '../source/engine/work.ts';
import { LEVELS } from '../source/extras/puzzles.ts';
import { descent } from '../source/games/descent/game.ts';
import { harmAt } from '../source/games/descent/play/marks.ts';
import { LAYOUTS } from '../source/games/layouts.ts';
import { Controller } from '../source/match/controller.ts';
import { playPuzzles } from '../source/plain/puzzles.ts';
import { wrap } from '../source/terminal/render/glyphs.ts';
import { drawn } from './games/descent-drawing.ts';
import { sandbox } from './support/cli.ts';
import { show } from './support/memory-terminal.ts';
import { userIn } from './support/runs.ts';
import { runOverSsh, visit } from './support/ssh.ts';
import { choose, KEY } from './support/terminal.ts';
import { hostGames, player } from './support/visits.ts';

const { puzzles, rules, maps } = descent;
const BOOK = puzzles.book().flatMap((chapter) => chapter.puzzles);

const play = (state, commands) => commands.reduce((before, line) => rules.act(before, 0, line).state, state);
const reportOn = (text) => maps.format.report(maps.format.read({ name: '', text }).world, '1');
const bookIn = (box) => userIn(box.home).lobby.puzzles;

function expectOneAnswer(text) {
  const { solution, details } = reportOn(text);
  expect(details.unique, text).toBe(true);
  expect(play(puzzles.start(text), solution).ending, text).toMatchObject({ kind: 'won' });
  return solution;
}

/** Plays by lines, and returns all that was printed. */
async function typed(book, lines, { key, byEar = false } = {}) {
  const printed = [];
  const print = (more) => printed.push(...more);
  const console = {
    print,
    printError: print,
    drained: async () => undefined,
    ask: async () => lines.shift(),
  };
  await playPuzzles(console, book, key && (await book.open(book.find(key))), byEar);
  return printed.join('\n');
}

describe('the book', () => {
  test('has 40 or more, each with a name of its own, one answer that wins, and words that fit', () => {
    expect(new Set(BOOK.map(({ name }) => name)).size).toBe(BOOK.length);
    expect(BOOK.length).toBeGreaterThanOrEqual(40);
    for (const { text } of BOOK) {
      expectOneAnswer(text);
      const { about, nudge } = puzzles.start(text).world.single;
      expect(nudge).not.toBe('');
      expect(wrap(about, 78).length).toBeLessThanOrEqual(1);
    }
  });

  test('hurts nobody who ends a turn off the marks', () => {
    const steps = ['n', 'e', 's', 'w', 'wait'];
    for (const { text } of BOOK) {
      const opening = puzzles.start(text);
      for (const moved of steps.map((step) => play(opening, [step])).filter(({ ending }) => !ending)) {
        const isMarked = harmAt(moved.board, moved.board.players[0].at) !== undefined;
        expect(play(moved, ['wait']).board.tally.wasHurt).toBe(isMarked);
      }
    }
  });

  test('a loss begins again, a hint nudges and then tells, and the tries are remembered', async () => {
    const box = sandbox();
    const said = await typed(bookIn(box), ['wait', 'hint', 'hint', 'e', 'w'], { key: 'two for one' });
    expect(said).toMatch(/Try again\.[\s\S]*Hint: A shove does not[\s\S]*Hint: Move east, then move west\./);
    expect(said).toMatch(/Solved in 2 tries, with a hint\.\n\nPuzzle 3\./);
    const later = await typed(bookIn(box), ['puzzle 2', 'e', 'w', 'book', 'puzzle Mind the Gpa']);
    expect(later).toContain('2: Two for One. Solved in 2 tries, with a hint.');
    expect(later).toContain('did you mean "Mind the Gap"?');
  });

  test('two windows keep each other’s progress, and a damaged file is kept aside', async () => {
    const box = sandbox({ 'puzzles.json': '{ oops' });
    const [one, other] = [bookIn(box), bookIn(box)];
    other.tally();
    await typed(one, ['e']);
    await typed(other, ['e', 'w'], { key: '2' });
    expect(bookIn(box).tally()).toMatch(/^2 of/);
    const damaged = readdirSync(box.home).find((name) => name.endsWith('.damaged'));
    expect(readFileSync(box.path(damaged), 'utf8')).toBe('{ oops');
  });

  test('by ear, the whole room is said and nothing is drawn', async () => {
    const said = await typed(bookIn(sandbox()), [], { key: 'knock twice', byEar: true });
    expect(said).toContain('Near: wall (2 east); pit (1 north, 2 east).');
    expect(said).toContain('Outer wall: 2 north; 4 east; 2 south; 2 west.');
    expect(said).not.toContain('###');
  });

  test('is reached from the title, and Enter tries again or goes on', async () => {
    const { lobby } = userIn(sandbox().home);
    const screen = show(
      <App layouts={LAYOUTS} lobby={lobby} first={{ screen: 'title' }} given={{ animations: false }} />,
    );
    await screen.press('puz', '▸ Puzzles');
    await screen.press(KEY.enter, /0 of \d+ solved[\s\S]*Kill 1 this turn/);
    await screen.press(KEY.enter, 'type hint');
    await screen.press(KEY.left, /Actions ● ○/);
    await screen.press(' ', '1 kill short');
    await screen.press(KEY.enter, 'type hint');
    await screen.press(KEY.right, 'Solved in 2 tries');
    await screen.press(KEY.enter, /Two for One[\s\S]*type hint/);
  });
});

describe('a dealt puzzle', () => {
  test.each(LEVELS)('that is %s has one answer, starts on a mark, and is the same each time', (level) => {
    const text = finish(puzzles.deal('Dealt', '1', level));
    expect(expectOneAnswer(text)).not.toContain('WAIT');
    const { board } = puzzles.start(text);
    expect(harmAt(board, board.players[0].at)).toBeDefined();
    expect(play(puzzles.start(text), ['wait']).kills).toEqual({});
    expect(finish(puzzles.deal('Dealt', '1', level))).toBe(text);
  });

  test('lets other work go on meanwhile, and the day’s give a line to share', async () => {
    const book = bookIn(sandbox());
    let hasTicked = false;
    const dealing = book.find('easy').text();
    setImmediate(() => (hasTicked = true));
    const { solution } = reportOn(await dealing);
    expect(hasTicked).toBe(true);
    expect(await typed(book, ['wait', ...solution], { key: 'easy' })).toMatch(
      /\nDoom puzzles \d{4}-\d\d-\d\d: easy 2 tries, medium -, hard -$/,
    );
  });

  test('--print writes a file that check takes', () => {
    const printed = sandbox().run(['puzzle', 'hard', '--seed', 'two words', '--print']);
    expect(printed.status).toBe(0);
    const { stdout } = sandbox({ 'a.txt': printed.stdout }).run('check a.txt');
    expect(stdout).toMatch(/answers: only one\nOK\. The shortest win takes 2 commands/);
  });
});

describe('the saving turn', () => {
  function diedIn(drawing, commands, options) {
    const { state } = drawn(drawing, { hearts: 1, ...options });
    const controller = new Controller({ game: descent, seed: '1' }, { state });
    const session = controller.join(HOT_SEAT);
    for (const command of commands) session.send(command);
    expect(controller.progress.outcome.won).toBe(false);
    return finish(puzzles.savingTurn(controller.state, controller.turnStarts));
  }

  test('is the fatal one, if there was a way out of it', () => {
    const opening = diedIn('..PZ', ['wait']);
    expect(rules.progress(play(opening, ['w', 'w'])).outcome.story).toBe('That would have saved you.');
    expect(rules.progress(play(opening, ['wait'])).outcome.won).toBe(false);
  });

  test('is an earlier one, if the last was hopeless', () => {
    const opening = diedIn('P..E', ['e', 'w', 'wait'], { floor: { collapseAt: 2 } });
    expect(opening.world.name).toBe('Turn 1, again');
    expect(play(opening, ['e', 'e', 'e']).ending.kind).toBe('won');
  });

  test('is not offered if nothing would have helped, or after giving up', () => {
    expect(diedIn('P_E', ['wait'], { floor: { collapseAt: 1 } })).toBeUndefined();
    expect(diedIn('..PZ', ['quit'])).toBeUndefined();
  });

  test('is offered by the end scene, and leaves the score as it was', async () => {
    const { lobby } = userIn(sandbox().home);
    const live = lobby.start(lobby.standardMap(descent), {}, '1');
    while (!live.controller.progress.outcome) live.session.send('wait');
    const before = readFileSync(live.recordedAt(), 'utf8');
    const screen = show(
      <App layouts={LAYOUTS} lobby={lobby} first={{ screen: 'play', live }} given={{ animations: false }} />,
    );
    await screen.sees('Saving turn');
    await screen.press(KEY.right + KEY.enter, /Turn \d+, again[\s\S]*Your score stands/);
    await screen.press(`wait${KEY.enter}`, 'Back to your score');
    await screen.press(KEY.right + KEY.enter, 'Saving turn');
    expect(readFileSync(live.recordedAt(), 'utf8')).toBe(before);
  });
});

test('a server offers the saving turn after a death, and leads back to the table', async () => {
  const server = await hostGames();
  const ada = player('ada');
  await runOverSsh(server, 'play descent --seed 1 --table pit', ada, Array(7).fill('wait'));
  const screen = visit(server, 'join pit', ada);
  await screen.sees('Floor 1');
  await screen.press(`wait${KEY.enter}`, /Back to the lobby +Saving turn.*Chat *\n.*choose/);
  await screen.press(KEY.right + KEY.enter, /Turn 8, again[\s\S]*Your score stands/);
  await screen.press(`wait${KEY.enter}`, 'Back to your score');
  await screen.press(KEY.right + KEY.enter, 'Saving turn');
});

test('a server remembers each player’s puzzles, deals its own, and shares floor files', async () => {
  const server = await hostGames({ maps: { 'gap.txt': BOOK[0].text } });
  const [ada, bo] = ['ada', 'bo'].map(player);
  const run = async (who, command, lines = []) => (await runOverSsh(server, command, who, lines)).stdout;
  await run(ada, 'puzzle', ['e']);
  expect(await run(ada, 'puzzle')).toContain('Puzzle 2.');
  expect(await run(bo, 'puzzle')).toContain('Puzzle 1.');
  expect(await run(bo, 'play --map gap', ['e'])).toContain('WIN, the puzzle is solved');

  expect((await runOverSsh(server, 'play --map gap --players 2', bo)).stderr).toContain('for one player');

  const roomIn = (text) => text.match(/^#.*#$/gm).join('\n');
  const room = roomIn(await run(ada, 'puzzle hard'));
  expect(roomIn(await run(bo, 'puzzle hard'))).toBe(room);
  expect(roomIn(await typed(bookIn(sandbox()), [], { key: 'hard' }))).not.toBe(room);
});

test('a server’s lobby leads to the book, and to the floors that the host shares', async () => {
  const server = await hostGames({ maps: { 'two.txt': BOOK[1].text } });
  const screen = await visit(server, '', player('ada'));
  await screen.sees('Puzzles');
  await choose(screen, 'Puzzles', 'Mind the Gap');
  await screen.press(KEY.escape, 'Open a table');
  await choose(screen, 'Open a table', 'Classic');
  await choose(screen, 'Descent', 'Shared floors');
  await choose(screen, 'Shared floors', 'Two for One');
  await screen.press(KEY.enter, 'type hint');
});
