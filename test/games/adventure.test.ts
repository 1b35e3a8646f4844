import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOT_SEAT, OMNISCIENT } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { sideOf } from '../../source/games/adventure/rules/ways.ts';
import { ROOM_RENDERER } from '../../source/games/adventure/screen/map/renderer.ts';
import { contains, pointsIn } from '../../source/grid/geometry.ts';
import { printScene } from '../../source/ui/map/print.ts';
import { paletteFor } from '../../source/ui/palettes.ts';
import { bundled, picture, read, table } from '../support/games.ts';

const DRAGON = bundled(adventure, 'dragon.json');
const THANKS = 'Thanks for playing the game. Hope you enjoyed it.';
const play = (world = DRAGON) => table(adventure, adventure.rules.start(world, { seed: '1' }));
const worldOf = (json, options = {}) => read(adventure, JSON.stringify(json, undefined, 1), options);
const messages = ({ problems }, severity) =>
  problems.filter((problem) => problem.severity === severity).map(({ message }) => message);

describe('the rules', () => {
  test('open with the instructions', () => {
    expect(play().session.narrate('opening')).toEqual([
      'Dragon Text Adventure Game',
      'Collect 6 items to win the game, or be eaten by the dragon.',
      'Move commands: go South, go North, go East, go West',
      "Add to Inventory: get 'item name'",
    ]);
  });

  test('give the status, and offer an item until it is taken or left', () => {
    const { say } = play();
    say('north', 'get Sword', 'east');
    expect(say('look').slice(0, 4)).toEqual([
      'You are in the Gallery',
      'Inventory: [Sword]',
      'You see a Shield',
      'add or leave?',
    ]);
    expect(say('leave', 'look')).toEqual(expect.not.arrayContaining(['add or leave?']));
    expect(say('add', 'inventory').slice(1, 3)).toEqual([
      'You are in the Gallery',
      'Inventory: [Sword, Shield]',
    ]);
  });

  test.each(['get Sword', "get 'Sword'", 'GET', 'take', 'add', 'pickup', 'pick up the sword', 'get swo'])(
    '%j takes the sword',
    (line) => {
      expect(play().say('n', line).at(-1)).toBe('You take the Sword.');
    },
  );

  test.each([
    ['go West', /^Invalid Direction/],
    ['go sideways', /^Invalid Direction/],
    ['go suoth', /^Invalid Direction. Did you mean go South\?/],
    ['get Shield', /^Can't get/],
    ['invetory', /^Invalid command.*inventory/],
    ['', /^Invalid command/],
    ['wait', /^Nothing here changes/],
  ])('%j changes nothing', (line, reply) => {
    const { say, controller } = play();
    say('n');
    const { state } = controller;
    expect(say(line)).toEqual([expect.stringMatching(reply)]);
    expect(controller.state).toBe(state);
  });

  test('warn next to the villain, who eats the unready', () => {
    const { say, session } = play();
    expect(say('e', 'look')).toContain('Warning: the dragon is through the North exit.');
    expect(session.caution('go north')).toMatchObject({ quits: false });
    expect(say('n').slice(-2)).toEqual(['NOM NOM...GAME OVER!', THANKS]);
  });

  test('are won on the last item, or with confront, on meeting the villain after it', () => {
    const { solution } = adventure.maps.format.report(DRAGON);
    const ending = ['Congratulations! You have collected all items and defeated the dragon!', THANKS];
    expect(
      play()
        .say(...solution)
        .slice(-2),
    ).toEqual(ending);
    const { say, controller } = play({ ...DRAGON, win: 'confront' });
    say(...solution, 'travel kitchen');
    expect(controller.progress.outcome).toBeUndefined();
    expect(say('n').slice(-2)).toEqual(ending);
  });

  test("explore stops at each item, and never enters the villain's room", () => {
    const { say, controller } = play();
    expect(say('explore').at(-1)).toBe('Stopped after 1 step: you see the Sword.');
    expect(say(...Array(8).fill('explore')).at(-1)).toBe('Stopped: there is nothing left to explore safely.');
    expect(controller.progress.outcome).toBeUndefined();
  });

  test('take any text as a name', async () => {
    const rooms =
      '{"constructor": {"n": "宝"}, "宝": {"s": "constructor", "e": "__proto__", "item": ["valueOf", "宝 ring", "red ring"]}, "__proto__": {}}';
    const { world } = await read(adventure, rooms);
    expect(play(world).say('n', 'get ring', 'get 宝', 'get', 'get').slice(1, 4)).toEqual([
      'Can\'t get "ring": do you mean the 宝 ring or the red ring?',
      'You take the 宝 ring.',
      'You take the valueOf.',
    ]);
    expect(adventure.maps.format.report(world).facts).toMatchObject({
      start: 'constructor',
      villain: '__proto__',
    });
  });
});

describe('checking a world', () => {
  const header = { villain: { name: 'troll', room: 'Lair' }, start: 'Hall' };

  test.each([
    [
      /"Atic", which is not a room; did you mean "Attic"/,
      { Hall: { n: 'Atic', e: 'Lair' }, Attic: { item: 'Cup' }, Lair: {} },
    ],
    [/"Cup" in "Attic" cannot be reached/, { Hall: { e: 'Lair' }, Attic: { item: 'Cup' }, Lair: {} }],
    [
      /"Cup" in "Attic" is behind the villain/,
      { Hall: { e: 'Lair' }, Attic: { item: 'Cup' }, Lair: { n: 'Attic' } },
    ],
    [
      /neither can be reached from the other/,
      { Hall: { n: 'A', s: 'B', e: 'Lair' }, A: { item: 'Cup' }, B: { item: 'Pen' }, Lair: {} },
    ],
    [/no room has an item/, { Hall: { e: 'Lair' }, Lair: {} }],
    [/"Cup" in "Lair" can never be taken/, { Hall: { e: 'Lair' }, Lair: { item: 'Cup' } }],
    [/no rooms/, {}],
  ])('refuses: %s', async (cause, rooms) => {
    const reading = await worldOf({ ...header, rooms });
    expect(messages(reading, 'error')).toEqual([expect.stringMatching(cause)]);
    expect(reading.problems[0].line).toBeGreaterThan(1);
  });

  test('warns of spare rooms, one-way links and places that strand', async () => {
    const rooms = {
      Hall: { n: 'Attic', s: 'Pit', e: 'Lair' },
      Attic: { s: 'Hall', item: 'Cup' },
      Pit: {},
      Shed: {},
      Lair: {},
    };
    expect(messages(await worldOf({ ...header, rooms }), 'warning')).toEqual([
      'the link south from "Hall" to "Pit" has no way back, and strands a player who still needs "Cup" in "Attic"',
      '"Shed" cannot be reached from the start',
    ]);
  });

  test('asks for --villain rather than guess blind, and flags override the file', async () => {
    const rooms = { Hall: { n: 'A', s: 'B' }, A: { s: 'Hall', item: 'Cup' }, B: { n: 'Hall', item: 'Pen' } };
    expect(messages(await worldOf(rooms), 'error')).toEqual([expect.stringMatching(/--villain/)]);
    const { world } = await worldOf(rooms, { villain: 'b', start: 'A', win: 'confront' });
    expect(world).toMatchObject({ start: 1, win: 'confront', villain: { name: 'Pen', room: 2 } });
  });

  test('points at broken JSON', async () => {
    expect((await read(adventure, '{"rooms": {\n "Hall": {}\n "Attic": {}}}')).problems).toMatchObject([
      { line: 3, column: 2, message: 'broken JSON: comma expected' },
    ]);
  });
});

describe('the automap', () => {
  const draw = (state, everything) =>
    printScene(
      adventure.presenter.view(adventure.presenter.know(state, everything ? OMNISCIENT : HOT_SEAT)).scene,
      ROOM_RENDERER,
      undefined,
      paletteFor('dark', 'none'),
      'none',
    );

  test('shows visited rooms, stubs and the dangerous exit, and rooms keep their places', () => {
    const { say, controller } = play();
    say('e');
    const early = draw(controller.state);
    expect(picture(early.join('\n').replace(/^\n+/, ''))).toEqual(
      picture(`
               ?                 !
        ╭ Great Hall ╮    ╔══ Kitchen ══╗
      ?─│            │────║ P  * Potion ║
        ╰────────────╯    ╚═════════════╝
               ?`),
    );
    const place = (lines) =>
      lines.flatMap((line, y) => (line.includes('Great Hall') ? [y, line.indexOf('Great Hall')] : []));
    expect(place(draw(controller.state, true))).toEqual(place(early));
  });

  const ways = {
    North: 'South',
    South: 'North',
    East: 'West',
    West: 'East',
    Up: 'Down',
    Northeast: 'Southwest',
  };
  const links = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Object.keys(ways)), fc.nat(), fc.nat(4)), {
    maxLength: 90,
    size: 'max',
  });

  /** Each link joins a room already in the world to any other; one in five is one-way. */
  function randomWorld(count, joins) {
    const rooms = { R0: { Down: 'Lair', item: 'First' }, Lair: {} };
    const joined = ['R0'];
    for (const [from, way, to, back] of joins) {
      const [a, b] = [joined[from % joined.length], `R${to % count}`];
      if (rooms[a][way]) continue;
      if (!rooms[b]) joined.push(b);
      rooms[b] ??= to % 3 === 0 ? { item: `Thing ${to % count}` } : {};
      rooms[a][way] = b;
      if (back > 0) rooms[b][ways[way]] ??= a;
    }
    return { start: 'R0', villain: { name: 'troll', room: 'Lair' }, rooms };
  }

  test('of any world has no overlaps and draws or stubs every link; and its solution wins', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 2, max: 70 }),
        links,
        fc.constantFrom('collect', 'confront'),
        async (count, joins, win) => {
          const reading = await worldOf({ ...randomWorld(count, joins), win });
          const { world } = reading;
          const { drawings, solution } = adventure.maps.format.report(world);
          const [{ scene }] = drawings();
          const cells = scene.boxes.flatMap(pointsIn).map(({ x, y }) => `${x},${y}`);
          expect(new Set(cells).size).toBe(cells.length);
          const run = ({ from, to }) =>
            pointsIn({ ...from, width: to.x - from.x + 1, height: to.y - from.y + 1 });
          expect(
            scene.corridors.flatMap(run).filter((cell) => scene.boxes.some((box) => contains(box, cell))),
          ).toEqual([]);

          for (const [index, { exits }] of world.rooms.entries()) {
            for (const { way, to } of exits) {
              const [here, there, side] = [scene.boxes[index], scene.boxes[to], sideOf(way)];
              const [first, second] = side === 'E' || side === 'S' ? [here, there] : [there, here];
              const drawn = scene.corridors.some(({ from, to: end, axis }) => {
                const [dx, dy] = axis === 'across' ? [1, 0] : [0, 1];
                return (
                  side &&
                  'EW'.includes(side) === (dx === 1) &&
                  contains(first, { x: from.x - dx, y: from.y - dy }) &&
                  contains(second, { x: end.x + dx, y: end.y + dy })
                );
              });
              expect(
                drawn ||
                  here.lines.some(
                    ({ text }) => text.toLowerCase() === `${way} → ${there.name}`.toLowerCase(),
                  ),
              ).toBe(true);
            }
          }
          if (messages(reading, 'error').length === 0)
            expect(
              play(world)
                .say(...solution)
                .at(-2),
            ).toMatch(/^Congratulations!/);
        },
      ),
      { numRuns: Math.max(75, fc.readConfigureGlobal().numRuns) },
    );
  });

  test('stretches corridors to close a loop of unequal sides', async () => {
    const rooms = {
      A: { e: 'B', s: 'D', n: 'Lair' },
      B: { w: 'A', e: 'C' },
      C: { w: 'B', s: 'E' },
      D: { n: 'A', e: 'E' },
      E: { w: 'D', n: 'C', item: 'Cup' },
      Lair: {},
    };
    expect(
      adventure.maps.format.report((await worldOf(rooms)).world).drawings()[0].scene.corridors,
    ).toHaveLength(6);
  });
});
