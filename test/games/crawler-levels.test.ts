import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crawler } from '../../source/games/crawler/game.ts';
import { generateLevel } from '../../source/games/crawler/maps/generator.ts';
import { isOpenIn } from '../../source/games/crawler/rules/level.ts';
import { startLevel } from '../../source/games/crawler/rules/start.ts';
import { Flood, findRoute } from '../../source/grid/flood.ts';
import { isAt } from '../../source/grid/geometry.ts';
import { printScene } from '../../source/ui/map/print.ts';
import { TILE_RENDERER } from '../../source/ui/map/tile-renderer.ts';
import { paletteFor } from '../../source/ui/palettes.ts';
import { read, seeds, table } from '../support/games.ts';

const GENERATED = crawler.maps.standard.world;

describe('generated levels', () => {
  test('are connected, with everything on a floor tile of its own and nobody near an adversary', () => {
    fc.assert(
      fc.property(
        seeds,
        fc.integer({ min: 1, max: 12 }),
        fc.integer({ min: 1, max: 4 }),
        (seed, depth, players) => {
          const state = startLevel(crawler.rules.start(GENERATED, { seed, players, levels: 12 }), depth);
          const { rows, key, exit, rooms } = state.level;
          const flood = new Flood(
            state.players.map(({ at }) => at),
            isOpenIn(rows),
          );
          expect(new Flood([key], isOpenIn(rows)).tiles()).toHaveLength(
            rows.join('').replace(/[# ]/g, '').length,
          );
          const taken = [
            key,
            exit,
            ...[...state.players, ...state.foes, ...state.objects].map(({ at }) => at),
          ];
          expect(taken.map(({ x, y }) => rows[y][x]).join('')).toBe('.'.repeat(taken.length));
          expect(new Set(taken.map(({ x, y }) => `${x},${y}`)).size).toBe(taken.length);
          for (const { at } of state.foes) expect(flood.distanceTo(at)).toBeGreaterThanOrEqual(5);
          expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length);
          expect(rooms.length).toBeGreaterThanOrEqual(4);
        },
      ),
    );
  });

  test('can be won', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { say } = table(crawler, crawler.rules.start(GENERATED, { seed, bots: 0 }));
        expect(say(...crawler.maps.format.report(GENERATED, seed).solution).at(-1)).toMatch(/^WIN/);
      }),
    );
  });

  // A change here changes everyone's daily dungeon and every shared seed.
  test('are pinned by a catalogue of seeds', () => {
    const catalogue = ['1', 'doom', '2026-12-25'].flatMap((seed) =>
      [1, 3, 10].map((depth) => {
        const { level } = generateLevel(seed, depth);
        const digest = createHash('sha1').update(JSON.stringify(level)).digest('hex').slice(0, 8);
        return `${seed} level ${depth}: ${level.rooms.length} rooms, ${level.rooms[0].name}, ${digest}`;
      }),
    );
    expect(catalogue).toMatchInlineSnapshot(`
      [
        "1 level 1: 4 rooms, Weeping Cistern, 2f15ec19",
        "1 level 3: 5 rooms, Dusty Tomb, 5a226955",
        "1 level 10: 10 rooms, Dusty Shrine, 745ef651",
        "doom level 1: 4 rooms, Painted Library, cf9b0f13",
        "doom level 3: 6 rooms, Forgotten Crypt, 628fb80c",
        "doom level 10: 17 rooms, Weeping Cellar, 1f71c493",
        "2026-12-25 level 1: 4 rooms, Drowned Tomb, 19ab5f26",
        "2026-12-25 level 3: 5 rooms, Candlelit Vault, 5fa321de",
        "2026-12-25 level 10: 11 rooms, Dusty Hall, ebcc46f6",
      ]
    `);
    expect(`\n${generateLevel('doom', 2).level.rows.join('\n')}\n`).toMatchInlineSnapshot(`
      "
                        ##############
                        #,,,,,,,,,,,,#
                        #,##########+#
                     ####+#######..#.#
                     #......+,+......#
                     #......###......#
                     #..##..# #.#..###
                     #......# #+####
                     #......# #,#
                     #####+## #,#
                    ###....####,#
                    #........##+#####
                    #........#......#
                    #........+......#
                    #.#.....##......#
                #####+#####+##......#
                #......#  #,####+####
                #......#  #,,,,,,#
                #......#  ########
                #......#
                ########
      "
    `);
  });
});

describe('level files', () => {
  const room = (origin, layout) => ({
    type: 'room',
    origin,
    bounds: { rows: layout.length, columns: layout[0].length },
    layout,
  });
  const west = room(
    [0, 0],
    [
      [0, 0, 0, 0],
      [0, 1, 1, 2],
      [0, 0, 0, 0],
    ],
  );
  const east = room(
    [4, 5],
    [
      [0, 2, 0, 0],
      [0, 1, 1, 0],
      [0, 0, 0, 0],
    ],
  );
  const hallway = { type: 'hallway', from: [1, 3], to: [4, 6], waypoints: [[1, 6]] };
  const [key, exit] = [
    { type: 'key', position: [1, 2] },
    { type: 'exit', position: [5, 7] },
  ];
  const level = (changes = {}) =>
    JSON.stringify({
      type: 'level',
      rooms: [west, east],
      hallways: [hallway],
      objects: [key, exit],
      ...changes,
    });

  test('lay out rooms, doors and hallways, and add no objects', async () => {
    const { world, problems } = await read(crawler, `1\n${level()}`);
    expect(problems).toEqual([]);
    expect(world.levels[0].rows).toEqual([
      '',
      ' ########',
      ' #..+,,,#',
      ' ######,#',
      '      #,#',
      '      #+##',
      '      #..#',
      '      ####',
    ]);
    expect(crawler.rules.start(world, { seed: '1', levels: 9 })).toMatchObject({
      levelCount: 1,
      objects: [],
    });
  });

  test.each([
    ['no count', `${level()}${level()}`, 2, /no count/],
    ['a wrong count', `3 ${level()}`, 1, /count says 3/],
    ['one array', `[2, ${level()}, ${level()}]`, 2, undefined],
    ['a count, then an array', `2 [${level()}, ${level()}]`, 2, undefined],
    ['no types', `1 ${level().replace(/"type":"(level|room|hallway)",/g, '')}`, 1, undefined],
    ['items for objects', `1 ${level().replace('objects', 'items')}`, 1, undefined],
    ['wrong bounds', `1 ${level().replace('"rows":3', '"rows":9')}`, 1, /bounds of room 1/],
    ['an exit on a door', `1 ${level({ objects: [key, { ...exit, position: [4, 6] }] })}`, 1, undefined],
    ['spare floor', `1 ${level({ rooms: [west, east, room([-9, -9], [[1, 2]])] })}`, 1, /cannot be reached/],
  ])('may have %s', async (_name, text, levels, warning) => {
    const { world, problems } = await read(crawler, text);
    expect(world.levels).toHaveLength(levels);
    expect(problems).toMatchObject(
      warning ? [{ severity: 'warning', message: expect.stringMatching(warning) }] : [],
    );
    const { say } = table(crawler, crawler.rules.start(world, { seed: '1', bots: 0 }));
    expect(say(...crawler.maps.format.report(world, '1').solution).at(-1)).toMatch(/^WIN/);
  });

  test.each([
    [/broken JSON: comma expected/, level().replace(',"hallways"', '"hallways"')],
    [/broken JSON/, level().slice(0, -9)],
    [/no key/, level({ objects: [exit] })],
    [/no exit/, level({ objects: [key] })],
    [/key at \[0, 0\] is in a wall/, level({ objects: [{ ...key, position: [0, 0] }, exit] })],
    [/exit at \[40, 2\] is in the void/, level({ objects: [key, { ...exit, position: [40, 2] }] })],
    [/no way from the key to the exit/, level({ hallways: [] })],
    [/room 3 overlaps/, level({ rooms: [west, east, room([2, 3], [[0]])] })],
    [/hallway 1 is diagonal/, level({ hallways: [{ ...hallway, waypoints: [] }] })],
    [/rooms\[0\].layout\[0\]: expected a list of 0/, level({ rooms: [room([0, 0], [[7]])] })],
    [/limit of 1,000 by 1,000/, level({ rooms: [west, east, room([1e9, 0], [[0]])] })],
  ])('are refused by number for %s', async (cause, bad) => {
    const { problems } = await read(crawler, `2\n${level()}\n${bad}`);
    expect(problems).toMatchObject([
      { severity: 'error', line: 3, message: expect.stringMatching(/^level 2: /) },
    ]);
    expect(problems[0].message).toMatch(cause);
  });

  test('are judged and solved as a plain search would, however their walls fall', async () => {
    const row = fc.array(fc.constantFrom(0, 1, 1, 1), { minLength: 9, maxLength: 9 });
    const layouts = fc.array(row, { minLength: 9, maxLength: 9 });
    const ends = { key: { x: 1, y: 1 }, exit: { x: 6, y: 8 } };
    await fc.assert(
      fc.asyncProperty(layouts, seeds, async (layout, seed) => {
        for (const { x, y } of Object.values(ends)) layout[y][x] = 1;
        const isOpen = (x, y) => layout[y]?.[x] === 1;
        const fromKey = new Flood([ends.key], isOpen);
        const objects = Object.entries(ends).map(([type, { x, y }]) => ({ type, position: [y, x] }));
        const text = `1 ${level({ rooms: [room([0, 0], layout)], hallways: [], objects })}`;
        const { world, problems } = await read(crawler, text);
        const messages = problems.map(({ message }) => message).join();
        expect(/no way from the key/.test(messages)).toBe(!fromKey.reaches(ends.exit));
        if (!world) return;
        const floorCount = layout.flat().filter(Boolean).length;
        expect(/cannot be reached/.test(messages)).toBe(fromKey.tiles().length < floorCount);

        const state = crawler.rules.start(world, { seed, bots: 0 });
        const { rows, key, exit } = state.level;
        const between = (from, to) => findRoute(from, isOpenIn(rows), isAt(to)).steps;
        const steps = [...between(state.players[0].at, key), ...between(key, exit)];
        expect(crawler.maps.format.report(world, seed).solution).toEqual(steps.map((way) => `MOVE ${way}`));
      }),
    );
  });

  test('are drawn whole by check, however tall', async () => {
    const layout = Array.from({ length: 70 }, (_, y) => [1, Number(y % 3 === 0), Number(y % 15 === 0)]);
    const objects = [
      { type: 'key', position: [0, 0] },
      { type: 'exit', position: [69, 0] },
    ];
    const text = `1 ${level({ rooms: [room([0, 0], layout)], hallways: [], objects })}`;
    const { world } = await read(crawler, text);
    const [{ scene }] = crawler.maps.format.report(world, '1').drawings();
    const drawn = printScene(scene, TILE_RENDERER, undefined, paletteFor('ascii', 'none'), 'none');
    const wallsIn = (line) => line.replace(/[^#]/g, ' ').trimEnd();
    const doubled = world.levels[0].rows.map((line) => line.replace(/./g, '$&$&'));
    expect(drawn.map(wallsIn)).toEqual(doubled.map(wallsIn));
  });

  test('hold at most a hundred levels', async () => {
    expect((await read(crawler, level().repeat(101))).problems[0].message).toMatch(/limit of 100 levels/);
  });
});

test('a key in a string or a comment is not taken for a field', () => {
  const text = String.raw`{"rooms": [{"origin" /* {"x": */ : "}\":"}, {"origin": 1, "origin": {"c": 2}}], "d": 3}`;
  const { problems } = crawler.maps.format.read({ name: 'a.levels', text }, {});
  const warned = problems.filter(({ severity }) => severity === 'warning').map(({ column }) => column - 1);
  expect(warned).toEqual([text.lastIndexOf('"origin"'), text.indexOf('"d"')]);
});
