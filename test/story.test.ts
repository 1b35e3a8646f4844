import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atSeat, OMNISCIENT } from '../source/engine/viewer.ts';
import { classic } from '../source/games/classic/game.ts';
import { descent } from '../source/games/descent/game.ts';
import { Playback } from '../source/recording/playback.ts';
import { hall, play } from './games/crawler-scenario.ts';
import { drawn, start } from './games/descent-drawing.ts';
import { open, read, recordedTable, table } from './support/games.ts';

const still = () => ({ command: 'WAIT' });
const westward = () => ({ command: 'MOVE W' });

async function startOn(row, options = {}) {
  const { world } = await read(classic, `name M\nwin 1\n${row}`);
  return classic.rules.start(world, { seed: '1', ...options });
}

const textOf = ({ turn, command, lines, repeats }) =>
  [turn, command && `› ${command}`, ...lines.map(({ text }) => text), repeats > 1 && `×${repeats}`]
    .filter(Boolean)
    .join(' ');
const storyOf = (session) => [...session.snapshot().log.passages('all')].map(textOf).reverse();

function press(session, ...commands) {
  for (const command of commands) {
    session.send(command, 'key');
    session.snapshot();
  }
}
const times = (count, ...commands) => Array.from({ length: count }, () => commands).flat();

test('keys tell a story with no footsteps, and a typed command gets its exact reply', async () => {
  const { session } = table(classic, await startOn('P..G.E', { bots: 0 }));
  press(session, 'MOVE W', 'MOVE W', 'MOVE E', 'WAIT', 'MOVE E', 'MOVE E', 'PICKUP');
  session.send('move w');
  session.send('move n');
  expect(storyOf(session)).toEqual([
    '2 You bump into a wall. ×2',
    '3 You spot gold to the east.',
    '6 You spot the exit to the east.',
    '7 You pocket a gold coin, and that is enough. Now for an exit!',
    '8 › move w Success',
    '9 › move n Fail',
  ]);
});

test('each viewer is told only what they saw come and go', async () => {
  const { controller, session } = table(classic, await startOn('P..B....GE'), { strategy: still });
  const seesAll = controller.join(OMNISCIENT);
  press(session, 'MOVE E', 'MOVE W');
  expect(storyOf(session)).toEqual(['1 A bot comes into view to the east!', '2 The bot slips out of sight.']);
  expect(storyOf(seesAll).join()).not.toContain('bot');
});

test('an unseen foe is in neither the log nor the recap', async () => {
  const { controller } = table(classic, await startOn('P......BGE'), { strategy: westward });
  const session = controller.join(atSeat(0));
  press(session, 'WAIT', 'WAIT', 'QUIT');
  expect([...storyOf(session), ...session.snapshot().recap.map(textOf)].join()).not.toContain('bot');
});

test('the recap shows how the end came, in play and in a replay', async () => {
  const { controller, session, written } = recordedTable(classic, await startOn('P...BGE'), '1');
  controller.match.strategy = westward;
  press(session, 'MOVE E', 'WAIT', 'WAIT');
  const recap = session.snapshot().recap.map(textOf);
  expect(recap.slice(1)).toEqual([
    '2 You wait. The bot steps west.',
    '3 You wait. The bot steps west. A bot caught you. LOSE',
  ]);
  const playback = new Playback(open(written.text).recording);
  playback.seek(playback.length);
  expect(playback.snapshot().recap.map(textOf)).toEqual(recap);
});

test('a replay and a resumed game have the whole story, across a long silence', async () => {
  const { session, written } = recordedTable(classic, await startOn('P..G.E', { bots: 0 }), '1');
  press(session, 'MOVE W', 'MOVE E', ...times(400, 'MOVE W', 'MOVE E'), 'MOVE E', 'MOVE E', 'PICKUP');
  session.send('hello');
  const { recording } = open(written.text);
  const playback = new Playback(recording);
  playback.seek(playback.length);
  const resumed = table(classic, undefined, { resumePoint: recording.resumePointAt(recording.length) });
  expect(storyOf(session)[0]).toBe('1 You bump into a wall.');
  expect(storyOf(playback)).toEqual(storyOf(session));
  expect(storyOf(resumed.session)).toEqual(storyOf(session));
});

test.each([
  ['classic', /Zoë pockets a gold coin/],
  ['crawler', /comes into view/],
  ['descent', /You take Hook/],
  ['adventure', /^Dragon Text Adventure Game/],
])('the version 1 recording of %s has a story', (game, expected) => {
  const playback = new Playback(open(readFileSync(`test/fixtures/v1-${game}.dod`, 'utf8')).recording);
  playback.seek(playback.length);
  const story = storyOf(playback).join('\n');
  expect(story).toMatch(expected);
  expect(story).not.toMatch(/Success|You step|› MOVE/);
});

test("a friend's typo and hint stay out of a player's log, and their deeds do not", () => {
  const { controller } = table(descent, start({ players: 2 }));
  const [ada, bo] = [0, 1].map((seat) => controller.join(atSeat(seat)));
  for (const line of ['xyzzy', 'hint', 'wait']) ada.send(line);
  expect(storyOf(ada).join()).toMatch(/› xyzzy.*› hint.*› wait/);
  expect(storyOf(bo).join()).toContain('› wait');
  expect(storyOf(bo).join()).not.toMatch(/xyzzy|hint/i);
});

test("a friend's deeds are told by name, in the log and in the recap", async () => {
  const { controller } = table(classic, await startOn('PG.E.P', { bots: 0, names: ['Ada', 'Bo'] }));
  const [ada, bo] = [0, 1].map((seat) => controller.join(atSeat(seat)));
  for (const command of ['MOVE N', 'WAIT', 'MOVE E', 'PICKUP']) {
    press(ada, command);
    press(bo, 'WAIT');
  }
  expect(storyOf(bo).join()).toMatch(/Ada bumps into a wall.*Ada pockets a gold coin/);
  press(ada, 'QUIT');
  press(bo, 'QUIT');
  expect(bo.snapshot().recap.map(textOf)).toContain('2 Ada waits. Bo waits.');
});

test('in the crawler, a friend who enters a room is named, even by the step that ends the level', () => {
  const { controller } = play(hall('2K1+E.'), { levels: 2 });
  const [ada, bo] = [0, 1].map((seat) => controller.join(atSeat(seat)));
  bo.snapshot();
  press(ada, 'MOVE E', 'MOVE W');
  expect(storyOf(bo).join()).toContain('Ada enters the Room 1.');
  press(bo, 'MOVE E', 'WAIT');
  press(ada, 'MOVE E', 'MOVE E');
  expect(controller.state.depth).toBe(2);
  expect(storyOf(bo).join()).toContain('Ada enters the Room 2.');
  expect(storyOf(bo).join()).not.toContain('You enter');
});

test('the recap tells a leap once', () => {
  const { session } = table(descent, drawn('P_.', { relics: ['leap'] }).state);
  press(session, 'LEAP E', 'QUIT');
  expect(session.snapshot().recap.map(textOf)[0]).toMatch(/^1 You use Leap\./);
});

test("a replay's count of turns is never passed, though some were undone", async () => {
  const { say, written } = recordedTable(classic, await startOn('P..G.E', { bots: 0 }), '1');
  say('move e', 'move e', 'undo');
  expect(new Playback(open(written.text).recording).furthestTurn).toBe(2);
});
