import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { adventure } from '../../source/games/adventure/game.ts';
import { WIN_RULES } from '../../source/games/adventure/rules/world.ts';
import { read } from '../support/games.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const schema = json('schema/world.json');
const isValid = (world) => z.fromJSONSchema(schema).safeParse(world).success;
const problemsIn = async (world) => (await read(adventure, JSON.stringify(world))).problems;
const EVERY_FIELD = json('test/fixtures/every-field.json');

/** Each kind of object: its part of the schema, and where the sample world has one with all of its fields. */
const { properties, definitions } = schema;
const OBJECTS = [
  ['the world', schema, (world) => world],
  ['the villain', properties.villain.anyOf[1], (world) => world.villain],
  ['the messages', properties.messages, (world) => world.messages],
  ['the endings', properties.endings, (world) => world.endings],
  ['the tide', properties.tide, (world) => world.tide],
  ['an item', definitions.item.anyOf[1], (world) => world.items.Lamp],
  ['an exit', definitions.exit.anyOf[1], (world) => world.rooms.Cellar.East],
  ['scenery', definitions.scenery.anyOf[1], (world) => world.rooms.Hall.scenery.rug],
  ['a use', definitions.use, (world) => world.rooms.Cellar.uses[0]],
  ['a combination', definitions.combination, (world) => world.combinations[0]],
  ['a room', definitions.room, (world) => world.rooms.Cellar],
];
const isDirection = (key) => /^[A-Z]/.test(key);
const fieldsIn = (object) =>
  Object.keys(object)
    .filter((key) => !isDirection(key))
    .sort();

test('the schema is published', () => {
  expect(json('package.json').files).toContain('schema');
});

test.each(readdirSync('maps').filter((name) => name.endsWith('.json')))('%s fits the schema', (name) => {
  expect(isValid(json(`maps/${name}`))).toBe(true);
});

test('the reader takes a world with every field of the schema without a word', async () => {
  for (const [, part, find] of OBJECTS)
    expect(fieldsIn(find(EVERY_FIELD))).toEqual(fieldsIn(part.properties));
  expect(isValid(EVERY_FIELD)).toBe(true);
  expect(await problemsIn(EVERY_FIELD)).toEqual([]);
  expect(properties.win.enum).toEqual(WIN_RULES);
});

test.each(OBJECTS)('the schema and the reader know the same fields of %s', async (_name, part, find) => {
  const world = structuredClone(EVERY_FIELD);
  find(world).zzz = true;
  expect(isValid(world)).toBe(false);
  // With no name near, the warning lists all that the reader knows.
  const [{ message }] = await problemsIn(world);
  const listed = [...message.split(';')[1].matchAll(/"(\w+)"/g)].map(([, key]) => key);
  const unlisted = part === definitions.room ? 'items' : '$schema';
  expect(listed.sort()).toEqual(fieldsIn(part.properties).filter((key) => key !== unlisted));
});

test.each(OBJECTS)(
  'every field of %s is described, and both object to the wrong type',
  async (_name, part, find) => {
    for (const key of fieldsIn(part.properties).filter((each) => each !== '$schema')) {
      const { description, $ref } = part.properties[key];
      expect(description ?? definitions[$ref.split('/').at(-1)].description).toMatch(/\.$/);
      const world = structuredClone(EVERY_FIELD);
      find(world)[key] = [[true]];
      expect(isValid(world), key).toBe(false);
      expect(await problemsIn(world), key).not.toEqual([]);
    }
  },
);
