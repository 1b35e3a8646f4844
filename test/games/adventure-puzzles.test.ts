import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { adventure } from '../../source/games/adventure/game.ts';
import { ROOM_RENDERER } from '../../source/games/adventure/screen/map/renderer.ts';
import { playToEnd } from '../../source/match/arena.ts';
import { printScene } from '../../source/ui/map/print.ts';
import { paletteFor } from '../../source/ui/palettes.ts';
import { bundled, open, recordedTable, table } from '../support/games.ts';
import { randomPuzzleWorld } from './random-puzzles.ts';

const readJson = (text) => adventure.maps.format.read({ name: 'test.json', text }, {});
const worldOf = (json) => readJson(JSON.stringify(json)).world;
const INN = readJson(readFileSync('test/fixtures/smugglers.json', 'utf8')).world;
const startOf = (world) => adventure.rules.start(world, { seed: '1' });
const TO_CELLAR = ['x rug', 'get key', 'w', 'get lamp', 'wait', 'e', 'n', 'take all', 's', 'e'];

/** A game after some lines. */
function play(lines = [], world = INN) {
  const game = table(adventure, startOf(world));
  game.say(...lines);
  return { ...game, knowledge: () => adventure.presenter.know(game.controller.state, HOT_SEAT) };
}

/** A world won by going east from a Hall, which has these fields. */
const hall = (fields, others = {}) =>
  worldOf({
    start: 'Hall',
    win: 'reach',
    goal: 'Yard',
    rooms: { Hall: { East: 'Yard', ...fields }, Yard: { West: 'Hall' } },
    ...others,
  });

test('the example in the manual reads cleanly, and its commands win it', () => {
  const [, page] = readFileSync('docs/worlds.md', 'utf8').split('\n## Puzzles\n');
  const block = (kind) => new RegExp(`\`\`\`${kind}\\n([^\`]*)\\n\`\`\``).exec(page)[1];
  const { world, problems } = readJson(block('json'));
  expect(problems).toEqual([]);
  const { say, session } = play([], world);
  expect(session.narrate('opening')[1]).toMatch(/^The excise men/);
  expect(say(...block('text').split('\n')).slice(-3)).toEqual([
    "You cast off, and the inn's one lit window dwindles.",
    'Congratulations! You have reached the Jetty!',
    'Thanks for playing the game. Hope you enjoyed it.',
  ]);
});

describe('the words', () => {
  test.each([
    'examine rug',
    'X RUG',
    'read the rug',
    'x "rug"',
    'x ru',
    'look under the rug',
    'search rug',
    'use rug',
  ])('%j finds the key', (line) => expect(play().say(line)).toEqual(['A lump.', 'You find the Brass Key.']));

  test.each(['use Crowbar on crate', 'use the crow on the crate', 'use crowbar', 'open crate with crowbar'])(
    '%j opens the crate, once',
    (line) => {
      const { say } = play(TO_CELLAR);
      expect(say(line).slice(0, 3)).toEqual([
        'The boards shriek.',
        'You now have the Rope.',
        'A way east opens.',
      ]);
      expect(say('again')[0]).toBe('You have already done that.');
    },
  );

  test.each([
    [[], 'n', 'It is locked.'],
    [[], 'x north door', 'It is locked.'],
    [[], 'up', 'The hatch is out of reach.'],
    [[], 'get rug', `Can't get "rug": the rug must stay here, but you can examine it.`],
    [[], 'get key', `Can't get "key": there is nothing here to take.`],
    [[], 'x key', 'You see nothing called "key" here.'],
    [[], 'x portriat', 'You see nothing called "portriat" here. Did you mean the portrait?'],
    [[], 'x landlord', 'That is only part of the scene.'],
    [[], 'x', 'Examine what? You could try the portrait, the rug or the hatch.'],
    [[], 'x r', 'Do you mean the portrait or the rug?'],
    [[], 'use rope', 'You have nothing called "rope".'],
    [[], 'i', 'You carry nothing.'],
    [[], 'g', 'There is nothing to repeat yet.'],
    [['x rug'], 'use key', 'Take the Brass Key first.'],
    [['x rug', 'get'], 'x rug', 'A lump. You find nothing more.'],
    [['e'], 'x crate', 'It is too dark to see anything here. You need a light.'],
    [['e'], 'get brandy', "Can't get anything. It is too dark to see anything here. You need a light."],
    [TO_CELLAR, 'e', 'Invalid Direction. You can go West.'],
    [TO_CELLAR, 'x lamp', 'It smells of whale oil.'],
    [TO_CELLAR, 'i', 'You carry the Brass Key, the Lamp, the Crowbar and the Coin.'],
  ])('after %j, %j is answered and changes nothing', (before, line, reply) => {
    const { say, controller } = play(before);
    const { state } = controller;
    expect(say(line).join(' ')).toBe(reply);
    expect(controller.state).toBe(state);
  });

  test('a name may hold a preposition, and an item with two uses must be aimed', () => {
    const item = 'Ship in a Bottle';
    const uses = ['shelf', 'man in black'].map((on) => ({ item, on, text: `On the ${on}.` }));
    const { say } = play(['get'], hall({ item, uses }));
    expect(say('use ship in a bottle')).toEqual(['What do you want to use the Ship in a Bottle on?']);
    expect(say('use ship on man in black')).toEqual(['On the man in black.']);
    expect(say('use bottle')).toEqual(['On the shelf.']);
  });

  test.each(['i', 'g', 'x', 'l', 'wait', 'again'])('an exit called %j is still an exit', (way) => {
    expect(play(['look'], hall({ [way]: 'Yard' })).say(way)[0]).toBe(`You go ${way} to the Yard.`);
  });

  test('an item called "all" is still an item', () => {
    expect(play([], hall({ item: ['Cup', 'All'] })).say('take all')).toEqual(['You take the All.']);
  });

  test('a plain world has the short words too', () => {
    const { say } = play([], bundled(adventure, 'dragon.json'));
    expect(say('l', 'i')).toEqual(say('look', 'inventory'));
    expect(say('n', 'take all', 'x sword').slice(1)).toEqual([
      'You take the Sword.',
      'You see nothing special about the Sword.',
    ]);
  });
});

describe('the rules', () => {
  test('the tide shuts an exit on its cycle, and one wait outlasts it', () => {
    const { say } = play(['w', 'get lamp', 'e']);
    expect(say('x portrait')).toEqual(['Stern.', 'The sea climbs the steps.']);
    expect(say('w')).toEqual([
      'The way west is open only at low tide.',
      'The tide turns in 5 turns: you could wait.',
    ]);
    expect(say('wait', 'w')).toEqual([
      'You wait 5 turns.',
      'The sea slides away.',
      'You go west to the Sands.',
    ]);
  });

  test('the goal wins only with every item but the optional, counting one that was used up', () => {
    const { say, controller, knowledge } = play([
      ...TO_CELLAR.with(7, 'get crowbar'),
      'get',
      'use crowbar',
      'e',
    ]);
    expect(controller.progress.outcome).toBeUndefined();
    say('w', 'w', 'use rope on hatch', 'up', 'get', 'down', 'e', 'e');
    expect(controller.progress.outcome.won).toBe(true);
    expect(knowledge().inventory).toEqual(['Brass Key', 'Lamp', 'Crowbar', 'Brandy', 'Oars']);
  });

  test('a villain away from the goal is warned of, and wins even against every item', () => {
    const rooms = { Hall: { East: 'Yard', North: 'Den' }, Yard: {}, Den: {} };
    const world = hall({}, { rooms, villain: { name: 'bear', room: 'Den' }, endings: { lose: 'It wakes.' } });
    const { say, session } = play([], world);
    expect(session.caution('n').question).toBe('The bear is in there.');
    expect(say('n').slice(1, 3)).toEqual(['It wakes.', 'NOM NOM...GAME OVER!']);
  });

  test('any play is recorded faithfully', () => {
    const words = [
      ...TO_CELLAR,
      'use crowbar',
      'use coin on crate',
      'use rope',
      'g',
      'hint',
      'undo',
      'onward',
      'up',
    ];
    const lines = fc.array(fc.constantFrom(...words), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(fc.nat(TO_CELLAR.length), lines, (progress, more) => {
        const { say, written, controller } = recordedTable(adventure, startOf(INN), '1');
        say(...TO_CELLAR.slice(0, progress), ...more);
        const { recording } = open(written.text);
        expect(recording.stateAt(recording.length)).toEqual(controller.state);
      }),
      { numRuns: 20 },
    );
  });
});

describe('what is shown', () => {
  const everythingShown = ({ session, knowledge }) =>
    JSON.stringify([
      [...knowledge().rooms.values()],
      session.snapshot().view,
      session.narrate('status'),
      session.completions(),
    ]);

  test('holds nothing that is hidden, locked away or in the dark', () => {
    expect(everythingShown(play(['e', 'w']))).not.toMatch(/Brass|Brandy|crate|Rope|Vault|Loft|lump/);
  });

  test('a light shows a room only once it has been carried there', () => {
    const game = play(['e', 'w', 'w', 'get lamp', 'wait', 'e']);
    expect(everythingShown(game)).not.toMatch(/Brandy/);
    game.say('e', 'w');
    expect(everythingShown(game)).toMatch(/Brandy/);
    expect(
      game
        .knowledge()
        .rooms.get(4)
        .exits.map(({ way }) => way),
    ).toEqual(['west']);
  });

  test('the map marks locks, darkness and the tide', () => {
    const { scene } = play(['e', 'w', 'w', 'get']).session.snapshot().view;
    const drawn = printScene(scene, ROOM_RENDERER, undefined, paletteFor('dark', 'none'), 'none').join('\n');
    for (const sign of [/^ +# *$/m, /Up # locked/, /─≈─/, /░ dark/]) expect(drawn).toMatch(sign);
  });

  test('Tab completes nouns, by any of their names', () => {
    expect(play(TO_CELLAR).session.completions()).toEqual(
      expect.arrayContaining(['x crate', 'take Brandy', 'examine Key', 'use Crowbar on crate']),
    );
  });
});

describe('the assists', () => {
  test('the walks and Space solve nothing, and say what is left', () => {
    const { say, session, controller } = play();
    for (let press = 0; press < 10; press++)
      say('onward', 'explore', session.snapshot().view.action?.command ?? 'l');
    const { examined, used, visited } = controller.state;
    expect([examined, used, Object.keys(visited).length]).toEqual([undefined, undefined, 3]);
    expect(say('onward')[0]).toMatch(/^Stopped: only puzzles are left, such as the portrait .* type hint\.$/);
  });

  test('a walk takes a key through its door only after the player has, and stops for the tide', () => {
    const { say, knowledge } = play(['x rug', 'get', 'e', 'w']);
    expect(say('explore')).toEqual(['Stopped: the tide shuts the way west; you could wait.']);
    say('wait', 'w', 'get', 'e', 'onward');
    expect([...knowledge().rooms.values()].map(({ name }) => name)).not.toContain('Vault');
    expect(say('n', 's', 'travel vault')).toContain('Stopped after 1 step: you are in the Vault.');
  });

  test('hint nudges, and tells if asked again', () => {
    const { say } = play();
    expect(say('hint')).toEqual(["Hint: Mind you don't trip.", 'Ask again to be told.']);
    expect(say('e', 'hint').at(-1)).toBe('Hint: In the Hall, examine rug.');
    expect(say('w', 'x rug', 'hint')).toContain('Hint: There is something worth taking here.');
  });

  test('doing what the hints say wins', () => {
    const { say, controller } = play();
    for (let hints = 0; hints < 20 && !controller.progress.outcome; hints++) {
      const [, room, command] = /^Hint: (?:Here|In (the .+?)), (.+)\.$/.exec(say('hint', 'hint').at(-1));
      if (room && /tide shuts/.test(say(`travel ${room}`).at(-1))) say('wait', `travel ${room}`);
      if (/could wait/.test(say(command).at(-1))) say('wait', command);
    }
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test('a hint keeps clear of a trap, and owns up once it is sprung', () => {
    const uses = [
      { item: 'Coin', on: 'well', consumes: true },
      { item: 'Coin', on: 'slot', consumes: true, opens: 'East' },
    ];
    const { say } = play(['get'], hall({ item: 'Coin', uses }));
    expect(say('hint', 'hint').at(-1)).toBe('Hint: Here, use Coin on slot.');
    expect(say('use coin on well', 'hint', 'hint').at(-1)).toMatch(/can no longer be won/);
  });

  test.each([
    ['the inn', INN],
    ['a use with no scenery', hall({ item: 'Horn', uses: [{ item: 'Horn', opens: 'East' }] })],
    [
      'a use that must be aimed',
      hall({
        item: 'Rod',
        uses: [
          { item: 'Rod', on: 'cat' },
          { item: 'Rod', on: 'latch', opens: 'East' },
        ],
      }),
    ],
  ])('the autopilot wins %s', (_name, world) => {
    expect(playToEnd({ game: adventure, seed: '1' }, startOf(world)).outcome.won).toBe(true);
  });

  test('the autopilot ends any world that can be won, and wins it unless it holds a trap', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
        const text = JSON.stringify(randomPuzzleWorld(randomFor('autopilot', seed)));
        const { world, problems } = readJson(text);
        fc.pre(problems.every(({ severity }) => severity === 'warning'));
        const { outcome } = playToEnd({ game: adventure, seed: '1' }, startOf(world));
        const mayTrap =
          problems.some(({ message }) => /stuck|no way back/.test(message)) ||
          /"consumes":true|"keeps"/.test(text);
        expect(outcome?.cause, text).toMatch(mayTrap ? /won|gave up/ : /won/);
      }),
    );
  });
});
