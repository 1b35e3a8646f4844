// The lessons are small enough to play in every possible way.
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { LESSON_COUNT, lessonAt } from '../../source/games/descent/maps/lessons.ts';
import { harmAt } from '../../source/games/descent/play/marks.ts';
import { enterLesson } from '../../source/games/descent/play/run.ts';
import { wrap } from '../../source/terminal/render/glyphs.ts';
import { act, drawn, start } from './descent-drawing.ts';

const COMMANDS = ['wait', ...[...'nesw'].flatMap((way) => [way, `leap ${way}`])];
const OUT = 'out';

function opening(lesson, players = 1) {
  const run = start({ players, lessons: 'on' });
  return enterLesson(run, lesson, run.board.players);
}

function keyOf({ board: { players, foes, kegs, coins, round } }) {
  const [{ at, hearts, actions, readyAt }] = players;
  return JSON.stringify([at, hearts, actions, Math.max(0, (readyAt.leap ?? 0) - round), foes, kegs, coins]);
}

/** For each position that can be reached by the moves allowed, the positions that it leads to. */
function explore(lesson, isAllowed = () => true) {
  const states = new Map([[keyOf(opening(lesson)), opening(lesson)]]);
  const graph = new Map();
  for (const [key, state] of states) {
    const results = COMMANDS.map((command) => act(state, 0, command)).filter((result) =>
      isAllowed(result, state),
    );
    const keys = results.map((result) =>
      result.state.lesson === lesson && !result.state.shrine ? keyOf(result.state) : OUT,
    );
    for (const [index, next] of keys.entries())
      if (next !== OUT && !states.has(next)) states.set(next, results[index].state);
    graph.set(key, keys);
  }
  return graph;
}

const said =
  (pattern) =>
  ({ replies }) =>
    replies.some((reply) => pattern.test(reply));
const isOnMark = ({ board }) => harmAt(board, board.players[0].at) !== undefined;
const SKILLS = {
  Shove: said(/falls into the pit/),
  Marks: (result, before) =>
    isOnMark(before) &&
    said(/You step/)(result) &&
    !isOnMark({ board: { ...before.board, players: result.state.board.players } }),
  Leap: said(/use Leap/),
  Kegs: said(/keg lights/),
  Gold: said(/take 1 gold/),
};

describe.each(range(LESSON_COUNT).map((lesson) => [lessonAt(lesson).name, lesson]))(
  'the lesson %s',
  (title, lesson) => {
    test('can be finished from wherever a player gets to', () => {
      const graph = explore(lesson);
      const winning = new Set([OUT]);
      for (let size = 0; size < winning.size; ) {
        size = winning.size;
        for (const [key, next] of graph) if (next.some((each) => winning.has(each))) winning.add(key);
      }
      expect([...graph.keys()].filter((key) => !winning.has(key))).toEqual([]);
    });

    test('cannot be finished without doing what it teaches', () => {
      const graph = explore(lesson, (result, before) => !SKILLS[title](result, before));
      expect([...graph.values()].flat()).not.toContain(OUT);
    });

    test('has words that fit two rows', () => {
      expect(wrap(lessonAt(lesson).single.about, 78).length).toBeLessThanOrEqual(2);
    });
  },
);

test('the second key of a first run shoves a zombie into a pit', () => {
  expect(act(act(opening(0), 0, 'e').state, 0, 'e').replies).toContain('The zombie falls into the pit.');
});

test('the lessons end at a practice shrine, whose stairs both start the run afresh', () => {
  let state = opening(LESSON_COUNT - 1);
  while (!state.shrine) ({ state } = act(state, 0, 'e'));
  expect(state.board.gold).toBeGreaterThan(0);
  for (const way of [1, 2]) {
    const { kind } = state.shrine.stairs[way - 1];
    expect(act(state, 0, `stair ${way}`).state).toMatchObject({
      depth: 1,
      lesson: null,
      board: { gold: 0, floor: { kind } },
    });
  }
});

test('things are explained once, when they are near, one to an action and a foe that is awake first', () => {
  const game = drawn('P.0....^......Z / ...............');
  const news = (commands) => game.play(commands).replies.filter((reply) => reply.startsWith('New: '));
  expect(news('s')).toEqual([expect.stringMatching(/^New: zombie\. Bites/)]);
  expect(news('e')).toEqual([expect.stringMatching(/^New: keg\./)]);
  expect(news('e')).toEqual([]);
  expect(news('e, e, e')).toEqual([expect.stringMatching(/^New: spikes\./)]);
});

test('foes that wake together are all explained before any can strike', () => {
  const { replies } = drawn('A..P..C').play('wait');
  expect(replies.filter((reply) => reply.startsWith('New: '))).toHaveLength(2);
});
