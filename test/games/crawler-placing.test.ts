import { expect, test } from 'vitest';
import { crawler } from '../../source/games/crawler/game.ts';
import { sandbox } from '../support/cli.ts';
import { read, table } from '../support/games.ts';
import { runHere } from '../support/run-here.ts';

const WALL = Array(12).fill(0);
const HALL = {
  origin: [0, 0],
  layout: [WALL, [0, ...Array(10).fill(1), 2], [0, ...Array(10).fill(1), 0], WALL],
};
const thing = (type, row, column) => ({ type, position: [row, column] });
const KEY_AND_EXIT = [thing('key', 1, 4), thing('exit', 1, 5)];
const levelFile = ({ objects = [], ...fields }) =>
  `1\n${JSON.stringify({ rooms: [HALL], objects: [...KEY_AND_EXIT, ...objects], ...fields })}`;
const start = async (fields, setup = {}) =>
  crawler.rules.start((await read(crawler, levelFile(fields))).world, { seed: '1', ...setup });

const FURNISHED = {
  start: [1, 1],
  objects: [thing('gold', 1, 2), thing('Sword', 1, 3)],
  adversaries: [thing('zombie', 2, 10), thing('hound', 1, 11)],
};

test('a level file places items, gold, adversaries and the start', async () => {
  const state = await start(FURNISHED);
  expect(state).toMatchObject({
    players: [{ at: { x: 2, y: 2 } }],
    foes: [
      { kind: 'zombie', at: { x: 11, y: 3 } },
      { kind: 'hound', at: { x: 12, y: 2 } },
    ],
  });
  expect(crawler.saved.restore(state, crawler.saved.version)).toEqual(state);
  const { controller, say } = table(crawler, state);
  say('MOVE E E');
  expect(controller.state.players[0]).toMatchObject({ gold: 10, items: ['sword'] });
});

test('--bots keeps the first adversaries or adds to them, and an empty list means none', async () => {
  const kinds = async (fields, bots) => (await start(fields, { bots })).foes.map(({ kind }) => kind);
  expect(await kinds(FURNISHED, 0)).toEqual([]);
  expect(await kinds(FURNISHED, 1)).toEqual(['zombie']);
  expect(await kinds(FURNISHED, 3)).toEqual(['zombie', 'hound', 'zombie']);
  expect(await kinds({ adversaries: [] })).toEqual([]);
  expect(await kinds({})).toEqual(['zombie']);
});

test('nobody starts on what the file placed, nor by chance beside its adversaries', async () => {
  const { players, objects, foes } = await start(FURNISHED, { players: 4, bots: 6 });
  expect(new Set([...players, ...objects, ...foes].map(({ at }) => `${at.x} ${at.y}`)).size).toBe(12);
  for (let seed = 0; seed < 20; seed++) {
    const state = await start({ objects: [thing('ghost', 1, 10)] }, { seed: String(seed) });
    expect(state.players[0].at.x).toBeLessThanOrEqual(7);
  }
});

test('check draws and lists what is placed, and sets out from the start', async () => {
  const { lines } = await runHere(sandbox({ 'hall.levels': levelFile(FURNISHED) }), ['check', 'hall.levels']);
  expect(lines).toContain('placed: start, gold, sword, zombie, hound');
  expect(lines).toContain('  MOVE E x4');
  expect(lines.join('\n')).toMatch(/\$.*\/.*H.*\n.*Z/);
});

test.each([
  [{ adversarys: [] }, '"adversarys"', /not a field of a level.*did you mean "adversaries"/],
  [{ monsters: [] }, '"monsters"', /did you mean "adversaries"/],
  [{ rooms: [{ ...HALL, name: 'Hall' }] }, '"name"', /field of a room.*use "origin", "bounds" or "layout"/],
  [{ rooms: [{ ...HALL, bounds: { rows: 4, columns: 12, cols: 1 } }] }, '"cols"', /did you mean "columns"/],
  [{ objects: [{ ...thing('gold', 2, 2), worth: 5 }] }, '"worth"', /not a field of an object/],
  [{ objects: [thing('swrod', 2, 2)] }, '{"type":"swrod"', /did you mean "sword"/],
  [{ objects: [thing('gold', 0, 0)] }, '{"type":"gold"', /gold at \[0, 0\] is in a wall/],
  [{ objects: [thing('gold', 1, 4)] }, '{"type":"gold"', /same tile as the key/],
  [{ items: [thing('key', 2, 2)] }, '{"type":"key","position":[2', /not the first key/],
  [{ adversaries: [thing('zombie', 1, 11)] }, '{"type":"zombie"', /not on a room's floor/],
  [{ adversaries: ['zombie'] }, '"zombie"', /needs a "type" and a "position"/],
  [{ adversaries: 77 }, '77', /not a list/],
  [{ start: 'west' }, '"west"', /not a point/],
  [
    { rooms: [HALL, { origin: [9, 9], layout: [[2]] }], objects: [thing('map', 9, 9)] },
    '{"type":"map"',
    /cut off/,
  ],
])('%j is left out with a warning at its place', async (fields, place, message) => {
  const text = levelFile(fields);
  const { world, problems } = await read(crawler, text);
  const column = text.split('\n')[1].indexOf(place) + 1;
  expect(problems).toEqual([
    { severity: 'warning', line: 2, column, message: expect.stringMatching(message) },
  ]);
  expect(world.placed === undefined).toBe(place !== '"worth"');
});

test('a repeated field gets a warning, and a misspelt one is named beside the refusal that it causes', async () => {
  const repeated = await read(crawler, levelFile({ start: [1, 1] }).replace('{', '{"start":[2,2],'));
  expect(repeated.problems).toMatchObject([{ message: expect.stringMatching(/"start" is given twice/) }]);
  const misspelt = await read(crawler, levelFile({}).replace('objects', 'objcets'));
  expect(misspelt.problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/did you mean "objects"/) },
    { severity: 'error', message: expect.stringMatching(/no key/) },
  ]);
});
