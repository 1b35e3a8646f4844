import { expect, test } from 'vitest';
import { adventure } from '../../source/games/adventure/game.ts';
import { read } from '../support/games.ts';

const ROOMS = { Hall: { North: 'Vault', East: 'Den' }, Vault: { South: 'Hall', item: 'Cup' }, Den: {} };
const worldWith = ({ Hall, Vault, Den, extraRooms, ...top } = {}) =>
  JSON.stringify({
    start: 'Hall',
    villain: { name: 'bear', room: 'Den' },
    ...top,
    rooms: {
      Hall: { ...ROOMS.Hall, ...Hall },
      Vault: { ...ROOMS.Vault, ...Vault },
      Den: { ...Den },
      ...extraRooms,
    },
  });

test.each([
  [{ titel: 'Cave' }, '"titel"', /not a field of the world.*did you mean "title"/],
  [{ boss: 'bear' }, '"boss"', /did you mean "villain"/],
  [{ author: 'Ann' }, '"author"', /left out; use "title", "intro"/],
  [{ title: ['Cave'] }, '["Cave"]', /"title" should be one text/],
  [{ START: 'Hall' }, '"START"', /twice/],
  [{ messages: 'Bye' }, '"Bye"', /write it as \{"win"/],
  [{ messages: { loose: 'Oh.' } }, '"loose"', /did you mean "lose"/],
  [{ villain: { name: 'bear', room: 'Den', health: 3 } }, '"health"', /not a field of "villain"/],
  [{ locked: { North: 'Cup' } }, '"locked"', /did you mean "needs"/],
  [
    { Hall: { locked: { North: 'Brass Key' } } },
    '"locked"',
    /"North": \{"room": ..., "needs": "Brass Key"\}/,
  ],
  [{ extraRooms: { locked: { North: 'Brass Key' } } }, '"locked"', /locks nothing/],
  [{ Hall: { locked: { North: true } } }, '"locked"', /did you mean "needs"/],
  [{ Hall: { locked: true } }, '"locked"', /did you mean "needs"/],
  [{ Hall: { drak: true } }, '"drak"', /"drak" in "Hall" is not understood.*did you mean "dark"/],
  [{ Hall: { scenry: { rug: 'A lump.' } } }, '"scenry"', /did you mean "scenery"/],
  [{ Hall: { smell: null } }, '"smell"', /use a direction, or "description"/],
  [{ Hall: { West: true } }, '"West"', /name of a room/],
  [{ Hall: { West: { needed: 'Cup' } } }, '"West"', /name of a room/],
  [{ Hall: { North: { room: 'Vault', key: 'Cup' } } }, '"key"', /did you mean "needs"/],
  [{ Hall: { North: ['Vault', 'Brass Key'] } }, '"Brass Key"', /not read as a room's name/],
  [{ Hall: { portal: { room: 'Vault' } } }, '"portal"', /write "portal": "Vault"/],
  [{ Hall: { name: 'Great Hall' } }, '"name":"Great', /called by its key/],
  [{ Hall: { description: { long: 'Wide.' } } }, '"description"', /one description/],
  [{ Hall: { item_description: 'Gold.' } }, '"item_description"', /left out/],
  [{ Hall: { exits: { East: 'Den', draught: 9 }, East: undefined } }, '"draught"', /left out/],
  [{ Vault: { item: { name: 'Cup', light: true } } }, '"light"', /world's own "items"/],
  [{ Vault: { item: { Cup: { light: true } } } }, '{"light"', /only the name of "Cup"/],
  [{ Vault: { item: ['Cup', ['Pen']] } }, '"Pen"', /not read as an item's name/],
  [
    { Hall: { item: null }, Vault: { item: undefined, use: { item: 'Cup' } } },
    '"use"',
    /read as the room's own; did you mean "uses"/,
  ],
  [{ Vault: { monster: 'rat' } }, '"Vault":{', /one villain/],
  [{ villain: 'Den', Den: { item: ['bear', 'Honey'] } }, '"Honey"', /in the villain's room/],
])('%j gets a warning at its place, and changes nothing', async (changes, place, message) => {
  const text = worldWith(changes);
  const { world, problems } = await read(adventure, text);
  expect(problems).toEqual([
    {
      severity: 'warning',
      line: 1,
      column: text.indexOf(place) + 1,
      message: expect.stringMatching(message),
    },
  ]);
  expect(world).toEqual((await read(adventure, worldWith())).world);
});

test.each([
  { $schema: 'world.json' },
  { Hall: { West: null, South: 'wall', item: 'None', name: 'Hall', boss: false } },
  { Hall: { North: undefined, exits: { North: 'Vault' }, details: { description: 'Wide.' } } },
  { Hall: { North: { room: 'Vault', item: 'Pen' }, description: ['Wide.', 'Cold.'] } },
  { Vault: { item: { Cup: true } }, Den: { boss: true } },
])('%j is all understood', async (changes) => {
  expect((await read(adventure, worldWith(changes))).problems).toEqual([]);
});

test('in a file of rooms alone, "$schema" is no room, and a field of the world is named as one', async () => {
  const options = { start: 'Hall', villain: 'Den' };
  const alone = (fields) => read(adventure, JSON.stringify({ ...fields, ...ROOMS }), options);
  expect((await alone({ $schema: 'world.json' })).problems).toEqual([]);
  expect((await alone({ start: 'Hall' })).problems[0].message).toMatch(/put the rooms under "rooms"/);
  const { problems } = await read(adventure, JSON.stringify({ roms: ROOMS }), options);
  expect(problems[0].message).toMatch(/did you mean "rooms"/);
});

test('a misspelt field is named beside the refusal that it causes', async () => {
  expect((await read(adventure, worldWith({ win: 'reach', gaol: 'Vault' }))).problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/did you mean "goal"/) },
    { severity: 'error' },
  ]);
});

test('a flood of unknown fields ends with a word that there are more', async () => {
  const Hall = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`field ${index}`, true]));
  const { problems } = await read(adventure, worldWith({ Hall }));
  expect(problems).toHaveLength(101);
  expect(problems.at(-1).message).toBe('there are more warnings, which are not shown');
});
