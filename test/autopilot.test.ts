import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../source/engine/random.ts';
import { HOT_SEAT } from '../source/engine/viewer.ts';
import { adventure } from '../source/games/adventure/game.ts';
import { classic } from '../source/games/classic/game.ts';
import { crawler } from '../source/games/crawler/game.ts';
import { GAMES } from '../source/games/registry.ts';
import { hasTile } from '../source/grid/tile-set.ts';
import { playToEnd, summarise } from '../source/match/arena.ts';
import { adviceFor } from '../source/match/turn.ts';
import { gameOfFile } from '../source/storage/maps.ts';
import { bundled, flatten, seeds, table } from './support/games.ts';

const arena = (game, world, options, games) =>
  summarise(
    Array.from({ length: games }, (_, index) =>
      playToEnd({ game, seed: `${index}` }, game.rules.start(world, { ...options, seed: `${index}` })),
    ),
  );

describe('with no opponents the autopilot wins', () => {
  test.each(readdirSync('maps'))('%s', (name) => {
    const game = gameOfFile(GAMES, { name, text: '' });
    // Nothing in an adventure is left to chance, so every seed is the same game.
    const games = game === adventure ? 1 : 3;
    expect(arena(game, bundled(game, name), { bots: 0 }, games).wins).toBe(games);
  });

  test.each([{ sight: 'look' }, { sight: 'all' }, { players: 3 }])('classic with %j', (options) => {
    expect(arena(classic, bundled(classic, 'serpent_coil.txt'), { ...options, bots: 0 }, 10).wins).toBe(10);
  });

  test.each([1, 4])('the crawler with a party of %i', (players) => {
    expect(arena(crawler, crawler.maps.standard.world, { players, bots: 0, levels: 3 }, 10).wins).toBe(10);
  });
});

test('hunters are clearly harder than classic bots', () => {
  const rate = (bot) => arena(classic, bundled(classic, 'default_map.txt'), { bots: 3, bot }, 150).winRate;
  expect(rate('classic') - rate('hunter')).toBeGreaterThanOrEqual(0.15);
});

test('the report gives a Wilson interval, causes and a typical loss', () => {
  const bout = (turns, cause) => ({
    seed: `s${turns}`,
    turns,
    outcome: cause && { won: cause === 'won', cause },
  });
  const report = summarise([
    bout(1, 'a'),
    bout(2, 'b'),
    bout(3, 'b'),
    bout(4, 'b'),
    bout(9),
    ...[5, 6, 7, 8, 10].map((turns) => bout(turns, 'won')),
  ]);
  expect(report).toMatchObject({
    games: 10,
    wins: 5,
    losses: 4,
    unfinished: 1,
    medianTurns: 5.5,
    causes: { b: 3, a: 1 },
    typicalLossSeed: 's3',
  });
  expect(report.interval.map((bound) => bound.toFixed(3))).toEqual(['0.237', '0.763']);
});

const repaint = (rows, seen, tile) =>
  rows.map((row, y) => [...row].map((old, x) => (hasTile(seen, x, y) ? old : tile)).join(''));
const unseen =
  (state) =>
  ({ at }) =>
    !hasTile(state.seen, at.x, at.y);

/** Each changes everything that the player has not seen. */
const DISGUISES = [
  [
    classic,
    bundled(classic, 'pillared_hall.txt'),
    { bots: 3 },
    (state) => ({
      ...state,
      map: { ...state.map, rows: repaint(state.map.rows, state.seen, 'G') },
      bots: state.bots.map((bot) => (unseen(state)(bot) ? { ...bot, at: { x: 500, y: 500 } } : bot)),
    }),
  ],
  [
    crawler,
    crawler.maps.standard.world,
    { bots: 8 },
    (state) => {
      const hide = (at) => (unseen(state)({ at }) ? { x: 500, y: 500 } : at);
      const { rows, key, exit } = state.level;
      return {
        ...state,
        level: { ...state.level, rows: repaint(rows, state.seen, '#'), key: hide(key), exit: hide(exit) },
        objects: state.objects.filter((object) => !unseen(state)(object)),
        foes: state.foes.map((foe) => ({ ...foe, at: hide(foe.at) })),
      };
    },
  ],
  [
    adventure,
    bundled(adventure, 'tide_abbey.json'),
    {},
    (state) => {
      // Names of the same length, as the map's spacing is allowed to hint at those.
      const blot = (text) => 'x'.repeat(text.length);
      const rooms = state.world.rooms.map((room, id) =>
        id in state.visited
          ? room
          : { ...room, name: blot(room.name), description: '', items: room.items.map(blot) },
      );
      return { ...state, world: { ...state.world, rooms } };
    },
  ],
];

test.each(DISGUISES)(
  'in $id, nothing unseen changes the view, the autopilot or an assist',
  (game, world, options, disguise) => {
    const conduct = (state, seed) => {
      const knowledge = game.presenter.know(state, HOT_SEAT);
      const { x, y } = knowledge.at ?? { x: 0, y: 0 };
      const places = [-6, -2, 1, 3, 7].flatMap((by) => [{ x: x + by, y }, { x, y: y + by }, { room: by }]);
      const walks = ['gold', 'exit', 'key', 'nave'].map((place) => game.pilot.travel(knowledge, place));
      return [
        flatten(game.presenter.view(knowledge)),
        adviceFor({ game, seed }, state, 0),
        game.pilot.explore(knowledge),
        walks,
        game.pilot.onward(knowledge, randomFor(seed, 'pilot')),
        places.map((place) => [game.pilot.goTo(knowledge, place), game.pilot.routeTo(knowledge, place)]),
        game.pilot.completions(knowledge),
      ];
    };
    fc.assert(
      fc.property(seeds, fc.nat(30), (seed, moves) => {
        const { controller, session } = table(game, game.rules.start(world, { ...options, seed }), { seed });
        session.startAutopilot();
        const start = controller.state;
        for (let move = 0; move < moves; move++) controller.advance();
        fc.pre(!controller.progress.outcome);
        expect(conduct(disguise(controller.state), seed)).toEqual(conduct(controller.state, seed));
        const newsOf = (state) =>
          game.pilot.news(...[start, state].map((each) => game.presenter.know(each, HOT_SEAT)));
        expect(newsOf(disguise(controller.state))).toBe(newsOf(controller.state));
      }),
    );
  },
);

test('the expert gets past a bot that lingers by the exit of a ring', () => {
  const text = `name Ring
win 1
###########
#P.G......#
#.#######.#
#.........#
#.#.###.#.#
#.#.#E..#B#
###########`;
  const { world } = classic.maps.format.read({ name: 'ring', text }, {});
  const seeds = Array.from({ length: 20 }, (_, index) => String(index + 1));
  const report = summarise(
    seeds.map((seed) => playToEnd({ game: classic, seed }, classic.rules.start(world, { seed }))),
  );
  expect(report.unfinished).toBe(0);
  expect(report.wins).toBeGreaterThanOrEqual(14);
});
