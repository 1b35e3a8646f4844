import { expect, test } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { read } from '../support/games.ts';

const GRID = '#GGE#';

test.each([
  ['name Cave\nwin 2', 'Cave'],
  ['WIN: 2\nName = Cave', 'Cave'],
  ['Cave\nwin2', 'Cave'],
  ['Cave\n2', 'Cave'],
  ['\nname Cave  \n\nwin 2  \n', 'Cave'],
  ['Win or die\nwin 2', 'Win or die'],
  ['Windy Pass\nwin 2', 'Windy Pass'],
  ['name win98\nwin 2', 'win98'],
  ['Sale\nwin 2', 'Sale'],
])('reads the header %j', async (header, name) => {
  expect(await read(classic, `${header}\n${GRID}\n`)).toMatchObject({
    world: { name, win: 2, rows: [GRID] },
    problems: [],
  });
});

test.each([
  [
    'My maps, volume one\nname Cave\nwin 2',
    1,
    /"My maps, volume one" is not a name or win line.*use "name" or "win"/,
  ],
  ['name Cave\nwin 2\nwinn 3', 3, /"winn 3" .* left out; did you mean "win"\?/],
  ['name Cave\ngold: 3\nwin 2', 2, /did you mean "win"\?/],
  ['name Pit\nname Cave\nwin 2', 1, /later name line/],
  ['name Cave\nwin 1\nwin 2', 2, /later win line/],
  ['By Ann\nCave\nwin 2', 1, /"By Ann" .* left out/],
])('warns of the line that it does not use in %j', async (header, line, message) => {
  expect(await read(classic, `${header}\n${GRID}\n`)).toMatchObject({
    world: { name: 'Cave', win: 2 },
    problems: [{ severity: 'warning', line, column: 1, message: expect.stringMatching(message) }],
  });
});

test('a misspelt "name" becomes part of the name, with a warning', async () => {
  expect(await read(classic, `nmae Cave\nwin 2\n${GRID}`)).toMatchObject({
    world: { name: 'nmae Cave' },
    problems: [{ severity: 'warning', line: 1, message: expect.stringMatching(/did you mean "name"/) }],
  });
});

test('with no name it takes the file’s, and warns', async () => {
  const { world, problems } = await read(classic, `win 0\n${GRID}`, {}, 'pit.txt');
  expect(world.name).toBe('pit');
  expect(problems).toMatchObject([{ severity: 'warning' }]);
});

test('spaces and short rows are wall, case is free, and old items are floor with one warning', async () => {
  const { world, problems } = await read(classic, 'name A\nwin 1\nge.p\n\n  Lh\nb\n\n');
  expect(world).toMatchObject({
    rows: ['GE..', '##..', '.###'],
    humanStarts: [{ x: 3, y: 0 }],
    botStarts: [{ x: 0, y: 2 }],
  });
  expect(problems).toMatchObject([{ severity: 'warning', line: 5, column: 3 }]);
});

test.each([
  ['win 1.5\n#GE#', 1, 5, /whole number/],
  ['win -3\n#GE#', 1, 5, /whole number/],
  ['name A\n#GE#', 1, 1, /no win line/],
  ['name A\nwin 1', 1, 1, /no grid/],
  ['win 1\n#GE#\n#.$#', 3, 3, /"\$" is not a tile/],
  ['win 1\n#G.#', 2, 1, /no exit/],
  ['win 3\n#GE#', 1, 5, /3 gold but the map has 1/],
  ['win 1\n#G#E#', 2, 1, /both an exit and 1 gold/],
  ['win 1\n#P#GE#', 2, 2, /walled off/],
  [`win 0\nE${'P'.repeat(9)}`, 2, 10, /limit of 8/],
  [`win 0\nE${'.'.repeat(1000)}`, 2, 1, /limit of 1,000 by 1,000/],
])('refuses %j', async (text, line, column, message) => {
  const { world, problems } = await read(classic, text);
  expect(world).toBeUndefined();
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([
    { severity: 'error', line, column, message: expect.stringMatching(message) },
  ]);
});
