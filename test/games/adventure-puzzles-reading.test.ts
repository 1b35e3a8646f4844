import { expect, test } from 'vitest';
import { adventure } from '../../source/games/adventure/game.ts';
import { read } from '../support/games.ts';

/** Reads a world whose Hall has some fields, each on a line of its own. */
async function readHall(fields, others = {}) {
  const rooms = { Hall: { East: 'Yard', item: 'Key', ...fields }, Yard: { West: 'Hall' } };
  const text = JSON.stringify({ start: 'Hall', win: 'reach', goal: 'Yard', rooms, ...others }, undefined, 1);
  return { ...(await read(adventure, text)), lines: text.split('\n') };
}

const door = (fields) => ({ East: { room: 'Yard', ...fields } });

test.each([
  [
    door({ needs: 'Kye' }),
    {},
    /"needs" of the exit East from "Hall" names "Kye".*did you mean "Key"/,
    '"Kye"',
  ],
  [door({ needs: ['Key'] }), {}, /"needs" .* must be one name/, '"needs"'],
  [door({ hidden: true }), {}, /nothing in that room "opens" it/, '"hidden"'],
  [door({ tide: 'low' }), {}, /needs the world to have one/, '"low"'],
  [door({ tide: 'ebb' }), { tide: { low: 1, high: 1 } }, /"ebb", which is not "low" or "high"/, '"ebb"'],
  [{ dark: 'yes' }, {}, /"dark" of "Hall" must be true or false/, '"yes"'],
  [{ scenery: ['rug'] }, {}, /"scenery" of "Hall" must be an object/, '"scenery"'],
  [{ scenery: { rug: true } }, {}, /"rug" in "Hall" must be text/, '"rug"'],
  [{ scenery: { '': 'Blank.' } }, {}, /has an entry with no name/, 'Blank'],
  [{ scenery: { ['a'.repeat(200)]: 'Long.' } }, {}, /a player could not type/, 'Long'],
  [{ scenery: { rug: { opens: 'Up' } } }, {}, /names "Up", which is not one of its exits/, '"Up"'],
  [{ uses: ['Key'] }, {}, /"uses" of "Hall" must be a list of objects/, '"Key"'],
  [{ uses: [{ on: 'crate' }] }, {}, /"item" of a use in "Hall" is missing/, '{'],
  [{ uses: [{ item: 'Axe' }] }, {}, /"Axe", which is not an item in any room/, '"Axe"'],
  [{ uses: Array(51).fill({ item: 'Key' }) }, {}, /more than the limit of 50/, '"uses"'],
  [{}, { goal: 'Yrad' }, /"Yrad", which is not a room; did you mean "Yard"/, '"Yrad"'],
  [{}, { goal: undefined }, /name the room as "goal"/, '"reach"'],
  [{}, { tide: { low: 0, high: 2 } }, /"low" of the tide must be a whole number from 1/, '"low"'],
  [{}, { items: { Key: { light: 1 } } }, /"light" of the item "Key" must be true or false/, '"light"'],
  [
    { scenery: { rug: { aliases: [1, []] } } },
    {},
    /"aliases" of "rug" in "Hall" must be a list of names/,
    '"aliases"',
  ],
  [{ scenery: { cook: { topics: { soup: '' } } } }, {}, /needs a word and some text/, '"soup"'],
  [{ uses: [{ item: 'Key', verbs: ['?'] }] }, {}, /"\?" cannot be a verb/, '"?"'],
  [
    { uses: [{ item: 'Key', verbs: ['rub'], replies: { rub: 'No.' } }] },
    {},
    /one of its "verbs"/,
    '"replies"',
  ],
  [{}, { combinations: [{ items: ['Key'], gives: 'Pick' }] }, /must name two different items/, '"items"'],
  [
    {},
    { combinations: [{ items: ['Key', 'Pin'], gives: 'Pick' }] },
    /"Pin", which is not an item/,
    '"items"',
  ],
  [
    {},
    { combinations: [{ items: ['Key', 'Pick'], gives: 'Pick' }] },
    /"Pick" is made from "Pick" itself/,
    '"Hall"',
  ],
  [{}, { endings: 'Fin.' }, /"endings" of the world must be an object/, 'Fin.'],
])('bad value %#: one error names the cause and the place', async (fields, others, message, onLine) => {
  const { problems, lines } = await readHall(fields, others);
  const errors = problems.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ message: expect.stringMatching(message) }]);
  expect(lines[errors[0].line - 1]).toContain(onLine);
});

test.each([
  [{ scenery: { rug: { revels: 'Cup' } } }, {}, /"revels".*did you mean "reveals"/],
  [{}, { items: { Kye: 'Small.' } }, /"Kye" is described, but is in no room; did you mean "Key"/],
  [{ uses: [{ item: 'Key', on: 'key' }] }, {}, /"key" is an item, but "on" names scenery/],
  [{ replies: { examine: 'No.' } }, {}, /"examine" keeps its usual meaning/],
  [door({ refusal: 'No.' }), {}, /is never told/],
  [{ portal: { room: 'Yard', needs: 'Key', refusl: 'No.' } }, {}, /"refusl"/],
])('slip %#: one warning', async (fields, others, message) => {
  const { problems } = await readHall(fields, others);
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
});

test('an exit of any form can be locked, and names may be in any case', async () => {
  const lock = { room: 'Yard', needs: 'KEY' };
  const { world } = await readHall({ portal: lock, exits: { Up: lock } });
  expect(world.rooms[0].exits.slice(1)).toEqual(
    ['portal', 'up'].map((way) => ({ way, to: 1, needs: 'Key' })),
  );
});

test('an exit called "dark" is still an exit', async () => {
  const { world } = await readHall({ dark: 'Yard' });
  expect(world.rooms[0]).toMatchObject({ exits: [{ way: 'east' }, { way: 'dark' }] });
});
