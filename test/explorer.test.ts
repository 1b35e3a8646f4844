// What a program is told of a game: every command that would do something, and nothing that is unseen.

import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { memoize } from 'es-toolkit';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { randomFor } from '../source/engine/random.ts';
import { atSeat, HOT_SEAT } from '../source/engine/viewer.ts';
import { adventure } from '../source/games/adventure/game.ts';
import { canSee, isDone, itemsIn, obstacleAt } from '../source/games/adventure/rules/puzzles.ts';
import { hasPuzzles } from '../source/games/adventure/rules/world.ts';
import { classic } from '../source/games/classic/game.ts';
import { ITEMS } from '../source/games/crawler/content/items.ts';
import { lightOf } from '../source/games/crawler/rules/sight.ts';
import { RELIC_IDS } from '../source/games/descent/rules/board.ts';
import { hasTile } from '../source/grid/tile-set.ts';
import { adviceFor, playCommand } from '../source/match/turn.ts';
import { bundled, SETUPS, seeds } from './support/games.ts';

const puzzleWorld = (name) =>
  adventure.maps.format.read({ name, text: readFileSync(`test/fixtures/${name}`, 'utf8') }, {}).world;

const CASES = [
  ...SETUPS,
  ['classic in full view', classic, bundled(classic, 'default_map.txt'), { sight: 'all' }],
  ['a world with every kind of puzzle', adventure, puzzleWorld('every-field.json'), {}],
  ['a longer world of puzzles', adventure, puzzleWorld('smugglers.json'), {}],
];

const WAYS = ['N', 'E', 'S', 'W'];
const MOVES = WAYS.map((way) => `MOVE ${way}`);

/** Every command that the rules might take, made from the whole state. */
const VOCABULARY = {
  classic: () => [...MOVES, 'PICKUP', 'LOOK', 'HELLO', 'GOLD', 'WAIT', 'QUIT'],
  crawler: () => [...MOVES, ...[...ITEMS.keys()].map((kind) => `USE ${kind}`), 'WAIT', 'LOOK', 'INVENTORY'],
  descent: () => [
    ...MOVES,
    ...RELIC_IDS.flatMap((relic) => [`BUY ${relic}`, ...WAYS.map((way) => `${relic} ${way}`)]),
    ...['BUY heal', 'STAIR 1', 'STAIR 2', 'WAIT', 'BACK', 'SKIP', 'LOOK', 'INVENTORY'],
  ],
  adventure(state) {
    const { world, here, carried } = state;
    // Among puzzles, `leave` with no item to leave is another word for going out, and the exits are listed already.
    const leave = hasPuzzles(world) && itemsIn(state, here).length === 0 ? [] : ['leave'];
    const had = carried.map(({ room, item }) => world.rooms[room].items[item]);
    const items = world.rooms.flatMap((room) => room.items);
    const { exits, scenery = [] } = world.rooms[here];
    return [
      ...exits.map(({ way }) => `go ${way}`),
      ...scenery.map(({ name }) => `examine ${name}`),
      ...items.flatMap((item) => [
        `get ${item}`,
        `use ${item}`,
        ...scenery.map(({ name }) => `use ${item} on ${name}`),
      ]),
      ...had.flatMap((item, index) => had.slice(index + 1).map((other) => `use ${item} on ${other}`)),
      ...[...leave, 'wait', 'look', 'inventory'],
    ];
  },
};

const mapTiles = (rows, change) =>
  rows.map((row, y) => [...row].map((tile, x) => change(tile, x, y)).join(''));
const FAR_OFF = { x: 900, y: 900 };

/** The same state, but for all that the players have not seen. */
const DISGUISES = {
  classic(state) {
    const { map, seen, sight, bots } = state;
    if (sight === 'all') return state;
    const larger = [...map.rows, ...Array(5).fill('')].map((row) => row.padEnd(map.rows[0].length + 5, '#'));
    const rows = mapTiles(larger, (tile, x, y) => (hasTile(seen, x, y) ? tile : tile === 'E' ? 'G' : 'E'));
    const isWatched = ({ x, y }) =>
      sight === 'live' && state.humans.some(({ at }) => Math.abs(at.x - x) <= 2 && Math.abs(at.y - y) <= 2);
    const moved = bots.map((bot) => (isWatched(bot.at) ? bot : { ...bot, at: FAR_OFF }));
    return { ...state, map: { ...map, rows }, bots: moved, alarm: null };
  },
  crawler(state) {
    const { level, seen, foes, objects } = state;
    const isSeen = ({ x, y }) => hasTile(seen, x, y);
    const larger = [...level.rows, '', ''].map((row) => row.padEnd(200));
    const light = lightOf(state);
    return {
      ...state,
      seed: 'another',
      level: {
        ...level,
        rows: mapTiles(larger, (tile, x, y) => (isSeen({ x, y }) ? tile : '#')),
        key: isSeen(level.key) ? level.key : FAR_OFF,
        exit: isSeen(level.exit) ? level.exit : FAR_OFF,
      },
      objects: objects.filter(({ at }) => isSeen(at)),
      foes: foes.map((foe) => (light(foe.at.x, foe.at.y) > 0 ? foe : { ...foe, at: FAR_OFF, wakes: 9999 })),
    };
  },
  descent: (state) => ({ ...state, seed: 'another' }),
  adventure(state) {
    const { world, visited, carried, lit = [] } = state;
    const found = carried.map(({ room, item }) => world.rooms[room].items[item]);
    const isOptional = (name) => world.items?.some((item) => item.name === name && item.optional);
    function disguise(room, id) {
      const isKnown = id in visited;
      const isLit = isKnown && (!room.dark || (canSee(state, id) && lit.includes(id)));
      const inView = isLit ? itemsIn(state, id).map(({ name }) => name) : [];
      // How many items there are to find is no secret, so the optional ones must stay so.
      const rename = (name) =>
        [...found, ...inView].includes(name) || isOptional(name) ? name : `no ${name}`;
      return {
        ...room,
        name: isKnown || id === world.goal ? room.name : `Nowhere ${id}`,
        description: isLit ? room.description : 'Nothing.',
        items: room.items.map(rename),
        scenery: room.scenery?.map((each) => ({ ...each, text: '', name: isLit ? each.name : 'nothing' })),
        uses: room.uses?.map((use, index) =>
          isDone(state, { verb: 'use', room: id, index }) ? use : { ...use, item: 'nothing', on: undefined },
        ),
        exits: room.exits.map((exit, index) => {
          const obstacle = obstacleAt(state, id, index);
          if (!isKnown || obstacle === 'hidden') return { ...exit, way: 'nowhere', to: id };
          if (obstacle === 'locked') return { ...exit, needs: 'nothing' };
          return exit;
        }),
      };
    }
    return { ...state, world: { ...world, rooms: world.rooms.map(disguise) } };
  },
};

describe.each(CASES)('%s', (_name, game, world, options) => {
  const { rules, presenter, explorer } = game;
  const observe = (state, viewer) => explorer.observe(presenter.know(state, viewer));
  const commandsIn = (state) => explorer.commands(presenter.know(state, HOT_SEAT));

  /** A game by the autopilot, with some commands taken from the list. The tests share it, so it is played once. */
  const momentsOf = memoize(
    ({ seed, strayPercent }) => {
      const match = { game, seed };
      const random = randomFor(seed, 'test');
      const moments = [];
      let state = rules.start(world, { ...options, seed });
      while (moments.length < 120 && !rules.progress(state).outcome) {
        const [seat] = rules.seatsToAct(state);
        moments.push({ state, seat });
        const strays = random.int(1, 100) <= strayPercent;
        const command = strays ? random.pick(commandsIn(state)) : adviceFor(match, state, seat).command;
        state = playCommand(match, state, seat, command).state;
      }
      return moments;
    },
    { getCacheKey: JSON.stringify },
  );
  afterAll(() => momentsOf.cache.clear());

  function atEveryMoment(check) {
    expect.hasAssertions();
    const play = (seed, strayPercent) => {
      for (const { state, seat } of momentsOf({ seed, strayPercent })) check(state, seat);
    };
    const numRuns = fc.readConfigureGlobal().numRuns / 10;
    fc.assert(fc.property(seeds, fc.constantFrom(5, 30, 100), play), { numRuns });
  }

  /** In classic every line takes the turn, so a command does something only if it does more than WAIT. */
  function doesSomething(state, seat, command) {
    const after = rules.act(state, seat, command).state;
    if (game !== classic) return after !== state;
    if (command === 'QUIT') return rules.progress(after).outcome.won;
    if (command === 'WAIT' || (command === 'LOOK' && state.sight === 'look')) return true;
    const waited = rules.act(state, seat, 'WAIT').state;
    return !isDeepStrictEqual(observe(after, atSeat(seat)), observe(waited, atSeat(seat)));
  }

  /** A player who has not looked cannot tell what these would do. */
  function isGamble(state, seat, command) {
    if (state.sight !== 'look') return false;
    const { x, y } = state.humans[seat].at;
    const offsets = { 'MOVE N': [0, -1], 'MOVE E': [1, 0], 'MOVE S': [0, 1], 'MOVE W': [-1, 0] };
    const offset = ['PICKUP', 'QUIT'].includes(command) ? [0, 0] : offsets[command];
    return offset !== undefined && !hasTile(state.seen, x + offset[0], y + offset[1]);
  }

  test('the commands are exactly those that would do something', () => {
    const folded = (commands) => commands.map((command) => command.toLowerCase()).sort();
    atEveryMoment((state, seat) => {
      const expected = VOCABULARY[game.id](state).filter((command) =>
        isGamble(state, seat, command) ? command !== 'QUIT' : doesSomething(state, seat, command),
      );
      expect(folded(commandsIn(state))).toEqual(expected.length > 0 ? folded(expected) : ['quit']);
    });
  });

  test('nothing unseen changes the observation or the commands', () => {
    atEveryMoment((state) => {
      const disguised = DISGUISES[game.id](state);
      expect(observe(disguised, HOT_SEAT)).toEqual(observe(state, HOT_SEAT));
      expect(commandsIn(disguised)).toEqual(commandsIn(state));
    });
  });

  test('the observation is JSON, and is for the seat that is to act', () => {
    atEveryMoment((state, seat) => {
      const observation = observe(state, HOT_SEAT);
      expect(JSON.parse(JSON.stringify(observation))).toStrictEqual(observation);
      expect(observation).toEqual({ ...observe(state, atSeat(seat)), seat });
    });
  });

  test.skipIf(game === adventure)('the danger is what the screen marks', () => {
    atEveryMoment((state) => {
      if (state.shrine) return;
      const { scene } = presenter.view(presenter.know(state, HOT_SEAT));
      const { danger, tiles } = observe(state, HOT_SEAT);
      // The screen also draws a blow where it crosses a pit, though nobody can stand there.
      const isGround = ({ x, y }) => !'?_'.includes(tiles[y]?.[x] ?? '?');
      const ground = tiles.flatMap((row, y) => [...row].map((_, x) => ({ x, y }))).filter(isGround);
      expect(danger.filter(isGround)).toEqual(ground.filter(({ x, y }) => scene.tileAt(x, y)?.attackers));
    });
  });
});
