import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lockedWorld } from '../../scripts/bench/samples.ts';
import { randomFor } from '../../source/engine/random.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { sandbox } from '../support/cli.ts';
import { read, table } from '../support/games.ts';
import { runHere } from '../support/run-here.ts';
import { randomPuzzleWorld, winsByBruteForce } from './random-puzzles.ts';

const worldOf = (rooms, top = {}) =>
  JSON.stringify({ start: 'Hall', win: 'reach', goal: 'Yard', ...top, rooms });
const locked = (room, needs) => ({ room, needs });

function expectSolutionToWin(world) {
  const { solution } = adventure.maps.format.report(world, '1');
  const { controller, say } = table(adventure, adventure.rules.start(world, { seed: '1' }));
  say(...solution.slice(0, -1));
  expect(controller.progress.outcome).toBeUndefined();
  say(solution.at(-1));
  expect(controller.progress.outcome.won).toBe(true);
  return solution;
}

test('the verdict on a random world is that of a search through the real rules, and the solution wins', async () => {
  const verdicts = { won: 0, lost: 0 };
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const text = JSON.stringify(randomPuzzleWorld(randomFor('puzzles', seed)));
      const { world, problems } = await read(adventure, text);
      const isWinnable = problems.every(({ severity }) => severity === 'warning');
      expect(isWinnable, `${text}\n${JSON.stringify(problems)}`).toBe(winsByBruteForce(world));
      if (isWinnable) expectSolutionToWin(world);
      verdicts[isWinnable ? 'won' : 'lost']++;
    }),
    { numRuns: 2.5 * fc.readConfigureGlobal().numRuns },
  );
  // The worlds would prove little if nearly all had the same verdict.
  expect(Math.min(verdicts.won, verdicts.lost)).toBeGreaterThan((verdicts.won + verdicts.lost) / 5);
});

test.each([
  [
    '"Key" in "Yard" is behind its own door, the link north from "Hall"; move it to this side',
    worldOf({ Hall: { North: locked('Yard', 'Key') }, Yard: { item: ['Cup', 'Key'] } }),
  ],
  [
    '"Red" in "Loft" is behind the link up from "Hall", which needs "Blue", and "Blue" in "Yard" is behind the link north from "Hall", which needs "Red"; move one of them',
    worldOf({
      Hall: { North: locked('Yard', 'Red'), Up: locked('Loft', 'Blue') },
      Loft: { item: 'Red' },
      Yard: { item: 'Blue' },
    }),
  ],
  [
    '"Lamp" in "Yard" is a light that lies in the dark, with no other to find it by; move it',
    worldOf(
      { Hall: { North: 'Yard' }, Yard: { dark: true, item: 'Lamp' } },
      { items: { Lamp: { light: true } } },
    ),
  ],
  [
    '"Lamp" in "Yard" is in the dark, and no room has a light; give an item "light": true',
    worldOf({ Hall: { North: 'Yard' }, Yard: { dark: true, item: 'Lamp' } }),
  ],
  [
    'the goal "Yard" cannot be reached from the start; add a link to it',
    worldOf({ Hall: { item: 'Cup' }, Yard: {} }),
  ],
  [
    'the goal "Yard" is behind the villain in "Den"; add a way round',
    worldOf({ Hall: { item: 'Cup', North: 'Den' }, Den: { North: 'Yard' }, Yard: {} }, { villain: 'Den' }),
  ],
  [
    '"Saw" in "Hall" is got by using "Saw" itself; move it',
    worldOf({ Hall: { North: 'Yard', uses: [{ item: 'Saw', gives: 'Saw' }] }, Yard: {} }),
  ],
  [
    'no order of play wins: at best, using up "Coin" on "well" in "Hall" puts the goal "Yard" out of reach; add another, or do not use it up',
    worldOf({
      Hall: {
        item: 'Coin',
        North: locked('Yard', 'Coin'),
        uses: [{ item: 'Coin', on: 'well', gives: 'Ring', consumes: true }],
      },
      Yard: {},
    }),
  ],
  [
    'no order of play wins: at best, taking the link up from "Hall" puts "Cup" in "Pit" out of reach; add a way back',
    worldOf({
      Hall: { Down: 'Pit', Up: 'Loft' },
      Pit: { item: 'Cup', East: 'Yard' },
      Loft: { item: 'Hat', East: 'Yard' },
      Yard: {},
    }),
  ],
  [
    'the start is the goal, and there is nothing to find; add an item that is not optional',
    worldOf({ Hall: { North: 'Yard' }, Yard: {} }, { goal: 'Hall' }),
  ],
])('a world is refused because %s', async (message, text) => {
  expect((await read(adventure, text)).problems).toMatchObject([{ severity: 'error', message }]);
});

test('the route spends a coin where it counts, and there is a warning of each way to get stuck', async () => {
  const uses = [
    { item: 'Coin', on: 'well', gives: 'Wish', consumes: true },
    { item: 'Coin', on: 'slot', opens: 'North', consumes: true },
  ];
  const rooms = {
    Hall: { item: 'Coin', North: 'Yard', Down: 'Pit', uses },
    Pit: {},
    Yard: { South: 'Hall' },
  };
  const { world, problems } = await read(adventure, worldOf(rooms, { items: { Wish: { optional: true } } }));
  expect(expectSolutionToWin(world)).toEqual(['get Coin', 'use Coin on slot', 'go North']);
  expect(problems.map(({ message }) => message)).toEqual([
    'a player can get stuck: taking the link down from "Hall" can put "Coin" in "Hall" out of reach',
    'a player can get stuck: using up "Coin" on "well" in "Hall" can put the goal "Yard" out of reach',
  ]);
});

test('two uses that are typed alike are made in their order', async () => {
  const [spend, turn] = [
    { item: 'Coin', consumes: true },
    { item: 'Coin', opens: 'North' },
  ];
  const readWith = (uses) =>
    read(adventure, worldOf({ Hall: { item: 'Coin', North: 'Yard', uses }, Yard: { South: 'Hall' } }));
  expect((await readWith([spend, turn])).problems).toMatchObject([{ severity: 'error' }]);
  const { world } = await readWith([{ item: 'Coin' }, turn]);
  expect(expectSolutionToWin(world)).toEqual(['get Coin', 'use Coin', 'use Coin', 'go North']);
});

test('the route waits for the tide', async () => {
  const rooms = { Hall: { North: { room: 'Yard', tide: 'high' } }, Yard: {} };
  const { world } = await read(adventure, worldOf(rooms, { tide: { low: 2, high: 1 } }));
  expect(expectSolutionToWin(world)).toEqual(['wait', 'go North']);
});

test.each([
  ['every kind of puzzle', readFileSync('test/fixtures/every-field.json', 'utf8')],
  ['200 rooms and 30 locks', lockedWorld(200, 30)],
])('a world with %s is proved and won', async (_name, text) => {
  const { world, problems } = await read(adventure, text);
  expect(problems).toEqual([]);
  expectSolutionToWin(world);
});

test('past what it can prove, check says so, and the world can still be played', async () => {
  // Twenty coins for twenty-one slots: each of a million ways to spend them fails only at its end.
  const slots = Array.from({ length: 21 }, (_, slot) => ({
    item: 'Coin',
    on: `slot ${slot}`,
    gives: `Toy ${slot}`,
    consumes: true,
  }));
  const text = worldOf({
    Hall: { item: Array(20).fill('Coin'), uses: slots, North: 'Yard' },
    Yard: { South: 'Hall' },
  });
  const box = sandbox({ 'slots.json': text });
  expect(JSON.parse((await runHere(box, ['check', '--json', 'slots.json'])).lines[0])).toMatchObject({
    ok: true,
    win: 'reach',
    solution: [],
    problems: [
      { severity: 'warning', message: expect.stringMatching(/not proved that this world can be won/) },
    ],
  });
});
