import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adventure } from '../../source/games/adventure/game.ts';
import { PREPOSITIONS } from '../../source/games/adventure/rules/parser/grammar.ts';
import { verbsOf } from '../../source/games/adventure/rules/parser/vocabulary.ts';
import { playToEnd } from '../../source/match/arena.ts';
import { bundled, open, recordedTable, table } from '../support/games.ts';

const BEES = bundled(adventure, 'telling_the_bees.json');
const MARIGOLD = bundled(adventure, 'marigold.json');
const DRAGON = bundled(adventure, 'dragon.json');
const startOf = (world) => adventure.rules.start(world, { seed: '1' });

function play(world, line = 'look') {
  const game = table(adventure, startOf(world));
  game.say(line);
  return game;
}

/** A world won by going east from a Hall, which has these fields. */
function hall(fields, others = {}) {
  const rooms = { Hall: { East: 'Yard', ...fields }, Yard: { West: 'Hall' } };
  const text = JSON.stringify({ start: 'Hall', win: 'reach', goal: 'Yard', rooms, ...others });
  const { world, problems } = adventure.maps.format.read({ name: 'test.json', text }, {});
  expect(problems).toEqual([]);
  return world;
}

/** Each command of a world's solution, with the state that it is given in. */
function solutionOf(world) {
  let state = startOf(world);
  return adventure.maps.format.report(world).solution.map((command) => {
    const before = state;
    state = adventure.rules.act(state, 0, command).state;
    return { command, before };
  });
}
const STEPS = [BEES, MARIGOLD].flatMap(solutionOf);

describe('a command in other words does just what the plain one does', () => {
  test.each(
    Object.entries({
      'use Pair of Scissors on scarecrow': [
        'cut tie with scissors',
        'use the scissors to cut the tie',
        'carefully snip the knot using my scissors, please',
        'cut tie',
        'scissors on knot',
        'frobnicate scarecrow with scissors',
      ],
      'use Umbrella on gander': [
        'wave umbrella at gander',
        'open umbrella',
        'put the brolly up',
        'scare goose',
      ],
      'use Damson Gin on vicar': [
        'give vicar gin',
        'offer him the bottle',
        'use vicar on gin',
        'swap gin for cake',
      ],
      'use Fishing Magnet on well': ['lower magnet down the well', 'get key with magnet', 'fish for key'],
      'get Umbrella': ['pick the umbrella up', 'grab brolly', 'take umbrella out of the wardrobe', 'take it'],
      'use Bag of Flour on baker': ['hand over the flour'],
      'examine kelp': ['move kelp', 'pull the seaweed aside', 'kelp', 'kick kelp', 'look behind the kelp.'],
      'use Spyglass on Calf': ['look through spyglass', 'look at the calf through the telescope'],
      'use Striped Pole on sand': ['probe sand with pole', 'cross the sand using the stick'],
      'use Chewed Chair on conger eel': ['fend off eel with chair', 'fend the eel off with the chair'],
      "use Trapeze Net on parrot's roost": ['catch parrot with net', 'throw the net over the bird'],
      'use Parrot on safe': ['ask parrot about safe', 'let nelson open the safe', 'open safe with parrot'],
      "use Elephant's Rope on funnel": [
        'tie rope to funnel',
        'get ammu to move the funnel',
        'ammu, pull funnel',
      ],
    }).flatMap(([plain, lines]) => lines.map((line) => [line, plain])),
  )('%j is %j', (line, plain) => {
    const { before } = STEPS.find(({ command }) => command === plain);
    const [expected, actual] = [plain, line].map((each) => adventure.rules.act(before, 0, each));
    expect(actual.replies.slice(-expected.replies.length)).toEqual(expected.replies);
    expect(actual.state.carried).toEqual(expected.state.carried);
  });

  test.each([
    'drink gin',
    'drop gin',
    'ask vicar about gin',
    'hide gin from vicar',
    'hit vicar with gin',
    'give vicar',
  ])('%j does not part with the gin', (line) => {
    const { before } = STEPS.find(({ command }) => command === 'use Damson Gin on vicar');
    expect(adventure.rules.act(before, 0, line).state.used).toEqual(before.used);
  });
});

test.each([
  ['w. x piano', 'take it', /^You take the Pair of Scissors/],
  ['w then x piano and take them', 'i', /^You carry the Pair of Scissors/],
  ['e', 'go back', /^You go west to the Kitchen/],
  ['look', 'back', /^You have no steps to retrace/],
  ['look', 'go down', /^You go south to the Cellar/],
  ['e', 'enter the shed', /^You go east to the Shed/],
  ['w, n', 'go to the kitchen', /you are in the Kitchen\.$/],
  ['e', 'look down well', /^Twenty feet deep/],
  ['e', 'x all', /^Bicycle: No brakes.* Well: .* Gander: .* Orchard gate: /],
  ['w', 'use slice of cake', /^You have nothing called "slice of cake"/],
  ['e', 'inspect the well', /^Twenty feet deep/],
  ['s', 'leave', /^You go north to the Kitchen/],
  ['w then x piano and take them', 'cut it free with the scissors', /^You try the Pair of Scissors/],
  ['look', 'x it', /^It is not clear what "it" means/],
  ['w', 'ask vicar about the bees', /^"A pagan custom/],
  ['w', 'ask about football', /^"Ah," says the vicar/],
  ['w', 'talk to vicar', /^He was given cake/],
  ['w', 'listen', /^The vicar sighs/],
  ['e. s', 'listen', /past the orchard/],
  ['look', 'wear teapot', /^The teapot would not suit you/],
  ['look', 'untie', /^What do you want to untie\?/],
  ['kick', 'the range', /^Low, on the left/],
  ['look', 'frobnicate teapot', /^Invalid command: "frobnicate" is not a verb/],
  ['look', 'exmine teapot', /^Invalid command.* Did you mean examine\?/],
  ['look', 'n. w', /^Invalid Direction.* Stopped before "w"\.$/],
  ['look', 'z. '.repeat(21), /^(Nothing here changes with time. ){20}Stopped before/],
  ['w. g', 'undo. look', /You are in the Kitchen/],
])('after %j, %j is answered', (before, line, reply) => {
  expect(play(BEES, before).say(line).join(' ')).toMatch(reply);
});

describe('a question is answered by the next line', () => {
  const KEYS = hall({ item: ['Brass Key', 'Iron Key'], scenery: { 'red box': 'Red.', 'blue box': 'Blue.' } });

  test.each([
    ['get key', 'iron', 'You take the Iron Key.'],
    ['get key', 'the first one', 'You take the Brass Key.'],
    ['x box', 'the blue one', 'Blue.'],
    ['x box', 'get brass', 'You take the Brass Key.'],
    ['take all. use key on red box', 'brass', 'You try the Brass Key on the red box. Nothing happens.'],
    ['take all. tap box with iron key', 'blue', 'You try the Iron Key on the blue box. Nothing happens.'],
  ])('%j, then %j', (question, answer, reply) => expect(play(KEYS, question).say(answer)).toEqual([reply]));

  test('which a table does not take for chat', () => {
    const { controller } = play(KEYS, 'get key');
    const lines = ['the first one', 'look. dance', 'nice weather'];
    expect(lines.map((line) => controller.isCommand(line))).toEqual([true, true, false]);
  });

  test('and by no later one', () => {
    expect(play(KEYS, 'get key').say('i', 'iron').at(-1)).toBe('You see nothing special about the Iron Key.');
  });
});

test('a name may hold what would end a sentence', () => {
  const item = ["St. John's Wort", 'Now and Then', 'Salt and Light'];
  const { say } = play(hall({ item }));
  expect(say(item.map((name) => `get ${name}`).join('. '))).toEqual(
    item.map((name) => `You take the ${name}.`),
  );
});

test.each(['e. n', 'e then walk north', 'e. enter dining room', 'e. quit'])(
  '%j does not lose unasked',
  (line) => {
    const { controller, session } = play(DRAGON, line);
    expect(controller.progress).toMatchObject({ turns: 1, outcome: undefined });
    expect(session.caution('n. s')).toMatchObject({ quits: false });
  },
);

test('go back is recorded, and follows an undo', () => {
  const { say, written } = recordedTable(adventure, startOf(BEES), '1');
  say('w', 'n', 'undo');
  const { recording } = open(written.text);
  const resumed = table(adventure, recording.stateAt(recording.length));
  expect(resumed.say('go back')).toEqual(['You go east to the Kitchen.']);
});

describe("an author's words", () => {
  test('the example in the manual reads cleanly', () => {
    const [, text] = /### Words\n[^`]*```json\n([^`]*)```/.exec(readFileSync('docs/worlds.md', 'utf8'));
    expect(adventure.maps.format.read({ name: 'test.json', text }, {}).problems).toEqual([]);
  });

  test('plural and proper names are put rightly', () => {
    const world = hall(
      { item: ['Lens', 'Matches', 'Excalibur', 'Dice'], uses: [{ item: 'Matches', consumes: true }] },
      { items: { Excalibur: { proper: true }, Dice: { plural: true } } },
    );
    const { say } = play(world);
    expect(say('look').slice(2, 6)).toEqual(
      ['a Lens', 'some Matches', 'Excalibur', 'some Dice'].map((name) => `You see ${name}`),
    );
    expect(say('take all but lens. use matches')).toEqual([
      'You take the Matches, Excalibur and the Dice.',
      'You use the Matches.',
      'The Matches are gone.',
    ]);
  });

  test('a use has its own verbs, and replies to wrong ones', () => {
    const uses = [{ item: 'Rod', on: 'well', text: 'It dips.', verbs: ['dowse'], replies: { throw: 'No.' } }];
    expect(play(hall({ item: 'Rod', uses }), 'get').say('toss rod in well', 'dowse')).toEqual([
      'No.',
      '(with the Rod)',
      'It dips.',
    ]);
  });

  test('the goal is on the screen, and people are completed', () => {
    const { session } = play(BEES, 'w');
    expect(session.snapshot().view.objective).toBe('Tell the bees, properly');
    expect(session.completions()).toContain('talk to vicar');
  });

  const FISHING = hall(
    { item: ['Hook', 'Line'], East: { room: 'Yard', needs: 'Grapnel' } },
    { combinations: [{ items: ['Hook', 'Line'], gives: 'Grapnel', keeps: 'Line', text: 'It holds.' }] },
  );

  test.each(['tie line to hook', 'combine hook and line', 'use hook with line'])(
    '%j combines them',
    (line) => {
      expect(play(FISHING, 'take all').say(line)).toEqual([
        'It holds.',
        'The Hook is gone.',
        'You now have the Grapnel.',
      ]);
    },
  );

  test('an item in hand is combined though its twin lies here', () => {
    const world = hall(
      { item: ['Hook', 'Line', 'Line'] },
      { combinations: [{ items: ['Hook', 'Line'], gives: 'Rig' }] },
    );
    expect(play(world, 'get. get').say('use hook on line').at(-1)).toBe('You now have the Rig.');
  });

  test('the proof, the hints and the autopilot all combine items', () => {
    expect(adventure.maps.format.report(FISHING).solution).toContain('use Hook on Line');
    expect(play(FISHING, 'take all').say('hint', 'hint').at(-1)).toBe('Hint: Here, use Hook on Line.');
    expect(playToEnd({ game: adventure, seed: '1' }, startOf(FISHING)).outcome.won).toBe(true);
  });
});

test('any line gets whole replies, and leaves a state that can be saved', () => {
  const glue = [
    ...PREPOSITIONS,
    ...'it them him her all the then . , ; ? " \' n back me one but of'.split(' '),
  ];
  const linesIn = ({ world, here, carried }) => {
    const names = [
      ...(world.rooms[here].scenery ?? []).map(({ name }) => name),
      ...carried.map(({ room, item }) => world.rooms[room].items[item]),
    ];
    const verb = fc.constantFrom(...verbsOf(world));
    const noun = fc.constantFrom('door', ...names, ...names.flatMap((name) => name.split(' ')));
    const word = fc.oneof(
      noun,
      noun,
      fc.constantFrom(...glue),
      verb,
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const line = fc.tuple(fc.oneof(verb, verb, word), fc.array(word, { maxLength: 5 }));
    return fc.array(
      line.map((words) => words.flat().join(' ')),
      { minLength: 12, maxLength: 12 },
    );
  };
  const games = fc
    .constantFrom(...STEPS)
    .chain(({ before }) => fc.tuple(fc.constant(before), linesIn(before)));
  fc.assert(
    fc.property(games, ([state, lines]) => {
      const { say, controller } = table(adventure, state);
      for (const line of lines) {
        if (controller.progress.outcome) return;
        const replies = say(line);
        expect(replies, line).not.toEqual([]);
        for (const reply of replies) expect(reply, line).not.toMatch(/^$|undefined|\{(it|is|verb)\}/);
      }
      expect(adventure.saved.restore(controller.state, 1)).toBe(controller.state);
    }),
  );
});
