// Adds the rows that docs/extending.md gives as examples to the real tables.
import { range } from 'es-toolkit';
import { afterEach, expect, test } from 'vitest';
import { pursue } from '../../source/games/crawler/ai/strategies.ts';
import { ITEMS } from '../../source/games/crawler/content/items.ts';
import { MONSTERS } from '../../source/games/crawler/content/monsters.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { DOOR, FLOOR, HALLWAY } from '../../source/games/crawler/rules/level.ts';
import { startLevel } from '../../source/games/crawler/rules/start.ts';
import { table } from '../support/games.ts';
import { hall, play } from './crawler-scenario.ts';

const addLantern = () =>
  ITEMS.set('lantern', {
    symbol: '&',
    hue: 'white',
    about: 'You see very far.',
    sight: 9,
    count: (_depth, random) => (random.int(1, 4) === 1 ? 1 : 0),
  });

function addRat() {
  MONSTERS.rat = {
    symbol: 'R',
    hue: 'brown',
    rule: 'Chases you everywhere.',
    walksOn: [FLOOR, HALLWAY, DOOR],
    strategy: pursue,
    slayCost: 20,
    count: (depth) => (depth >= 3 ? 2 : 0),
  };
}

afterEach(() => {
  ITEMS.delete('lantern');
  delete MONSTERS.rat;
});

const start = (setup) => crawler.rules.start(crawler.maps.standard.world, setup);
const levels = () => range(20).map((seed) => startLevel(start({ seed: `${seed}` }), 1 + (seed % 5)));
const contentsOf = ({ objects, foes }) => [...objects, ...foes];

test.each([
  ['lantern', addLantern],
  ['rat', addRat],
])('a new %s is placed on a tile of its own, on the same ground', (kind, add) => {
  const before = levels();
  add();
  const after = levels();
  expect(after.flatMap(contentsOf).map((each) => each.kind)).toContain(kind);
  expect(after.map(({ level }) => level)).toEqual(before.map(({ level }) => level));
  for (const state of after) {
    const { key, exit } = state.level;
    const tiles = [key, exit, ...[...state.players, ...contentsOf(state)].map(({ at }) => at)];
    expect(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size).toBe(tiles.length);
  }
});

test('a row is all that an item needs to be drawn, picked up and take effect', () => {
  addLantern();
  const { state } = play(hall(`1${'.'.repeat(12)}KE`)).controller;
  const { say } = table(crawler, { ...state, objects: [{ kind: 'lantern', at: { x: 2, y: 1 } }] });
  expect(say('look')[1]).toBe('#P&....');
  expect(say('e')).toContain('Ada found a lantern. You see very far.');
  expect(say('look')[1]).toBe('#.P.........');
});

test('a row is all that a monster needs to be drawn and to hunt', () => {
  addRat();
  const { state } = play(hall('1+H.KE')).controller;
  const { say } = table(crawler, { ...state, foes: [{ ...state.foes[0], kind: 'rat' }] });
  expect(say('look')[1]).toBe('#P+R.KE');
  expect(say('wait', 'wait')).toContain('Ada was ejected by a rat.');
});
