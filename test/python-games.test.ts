// What is read from a Python program's logic and text. python-reader.test.ts has its tables and its syntax.

import { describe, expect, test } from 'vitest';
import type { Options } from '../source/engine/options.ts';
import { HOT_SEAT } from '../source/engine/viewer.ts';
import { readWorld } from '../source/games/adventure/maps/reading/reader.ts';
import { aThing } from '../source/games/adventure/rules/names.ts';
import { act } from '../source/games/adventure/rules/rules.ts';
import { startAdventure } from '../source/games/adventure/rules/state.ts';
import type { World } from '../source/games/adventure/rules/world.ts';
import { know } from '../source/games/adventure/view/knowledge.ts';
import { narrator } from '../source/games/adventure/view/narration.ts';

const MILL = `rooms = {
  'Yard': {'North': 'Mill'},
  'Mill': {'South': 'Yard', 'East': 'Loft', 'West': 'Weir', 'item': 'Apron'},
  'Loft': {'West': 'Mill', 'item': 'Twine'},
  'Weir': {'East': 'Mill', 'item': 'Pike'},
}
`;
const KNOWN = `${MILL}villain_room = 'Weir'\n`;
const WIN = "print('It rolls over.')";
const LOSE = "print('It pulls you under.')";
const ENDINGS = { win: 'It rolls over.', lose: 'It pulls you under.' };

async function read(
  text: string,
  options: Options = {},
): Promise<World & { warnings: string; asks: string[] }> {
  const { world, problems, questions = [] } = await readWorld({ name: 'mill.py', text }, options);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!world || errors.length > 0) throw new Error(errors[0]?.message);
  return {
    ...world,
    asks: questions.map(({ option }) => option),
    warnings: problems.map(({ message }) => message).join('\n'),
  };
}

const loop = (body: string): string => `while True:\n${body.replace(/^/gm, '  ')}\n`;
const fight = (test: string): string => `  if ${test}: ${WIN}\n  else: ${LOSE}\n  break`;
const FIGHT = loop(`if room == 'Weir':\n${fight('len(bag) == 2')}`);
const itemsOf = ({ rooms }: World): string[] => rooms.flatMap(({ items }) => items);

describe('a final fight, with its endings', () => {
  test.each([
    ['under a test for the room', FIGHT],
    ["under a test for the villain's name", loop(`if seen == 'Pike':\n${fight('len(bag) >= 2')}`)],
    ['with a cheat beside it', loop(`if room == 'Weir' or word == 'skip':\n${fight('len(bag) == 2')}`)],
    [
      "printed by the author's own function",
      `def show(text):\n  print(text)\n${FIGHT.replaceAll('print', 'show')}`,
    ],
    ['that addresses the player by name', FIGHT.replace("'It rolls over.'", "f'It rolls over, {name}.'")],
    [
      'typed out letter by letter',
      FIGHT.replace(/: print\((.*)\)/g, ':\n      for letter in $1: put(letter)'),
    ],
    [
      'after a move',
      loop(`if move == 'East':\n  if room == 'Weir':\n${fight('len(bag) == 2').replace(/^/gm, '  ')}`),
    ],
    [
      'behind a flag that lets it happen once',
      `met = False\ndef duel():\n  global met\n  met = True\n  if len(bag) == 2: ${WIN}\n  else: ${LOSE}\n  quit()\n${loop("if room == 'Weir' and not met: duel()")}`,
    ],
    ['told by exit()', FIGHT.replaceAll('print', 'exit')],
    ['by naming each item', loop(`if room == 'Weir':\n${fight("'Apron' in bag and 'Twine' in bag")}`)],
    ['by all()', loop(`if room == 'Weir':\n${fight('all(x in bag for x in wanted)')}`)],
    [
      'in a list of any name',
      `kit = []\nkit.append(x)\n${loop(`if room == 'Weir':\n${fight('len(kit) > 1')}`)}`,
    ],
    ['by a counter', loop(`if x:\n  bag.append(x)\n  n += 1\nif room == 'Weir':\n${fight('n == 2')}`)],
    [
      'by a function',
      `def ready():\n  return len(bag) == 2\n${loop(`if room == 'Weir':\n${fight('ready()')}`)}`,
    ],
    [
      'in two joined tests',
      loop(
        `if room == 'Weir' and len(bag) == 2:\n  ${WIN}\n  break\nelif room == 'Weir':\n  ${LOSE}\n  break`,
      ),
    ],
    [
      'after the loop',
      `while room != 'Weir' and alive:\n  if word == 'quit': break\nif len(bag) < 2: ${LOSE}\nelse: ${WIN}`,
    ],
    [
      'in a function of its own',
      `def duel():\n  if len(bag) != 2:\n    ${LOSE}\n    return\n  ${WIN}\n${loop("if room == 'Weir':\n  duel()\n  break")}`,
    ],
    [
      'by way of a flag',
      `def judge():
  if room != 'Weir': return 'on'
  if len(bag) == 2: return 'won'
  return 'lost'
while state == 'on':
  state = judge()
if state == 'won': ${WIN}
elif state == 'lost': ${LOSE}`,
    ],
  ])('%s', async (_, code) => {
    expect(await read(MILL + code)).toMatchObject({
      win: 'confront',
      villain: { room: 3 },
      endings: ENDINGS,
    });
  });

  test.each(['len(held) == 6', 'len(items) == 0', 'not missing'])('by its words, under %s', async (test) => {
    const code = `if room == 'Weir':\n  if ${test}:\n    ${WIN}\n    print('You win!')\n  else:\n    ${LOSE}\n    print('You lose.')`;
    expect(await read(MILL + code)).toMatchObject({
      win: 'confront',
      villain: { room: 3 },
      endings: { win: `${ENDINGS.win}\nYou win!`, lose: `${ENDINGS.lose}\nYou lose.` },
    });
  });

  test('is not hidden by a room that only stands for quitting', async () => {
    const text = `${MILL.replace('{\n', "{\n  'exit': {},\n")}room = 'Yard'\nwhile word != 'exit': ask()\n${FIGHT}`;
    expect(await read(text)).toMatchObject({ win: 'confront', endings: ENDINGS });
  });

  test("may be held at the villain's door", async () => {
    const code = loop(`if room == 'Mill' and move == 'Go West':\n${fight('len(bag) == 2')}`);
    expect(await read(MILL + code)).toMatchObject({
      win: 'confront',
      villain: { room: 3 },
      endings: ENDINGS,
    });
  });

  test('yields to --win, and keeps its endings', async () => {
    expect(await read(MILL + FIGHT, { win: 'collect' })).toMatchObject({ win: 'collect', endings: ENDINGS });
  });

  test('is told before the stock lines', async () => {
    let state = startAdventure(await read(MILL + FIGHT));
    for (const line of ['go north', 'get apron', 'go east', 'get twine', 'go west'])
      state = act(state, 0, line).state;
    expect(act(state, 0, 'go west').replies.join('\n')).toMatch(/It rolls over\.\nCongratulations!/);
  });

  test('has its gaps filled, and no rules, colours or thanks', async () => {
    const code = `if room == 'Weir':
  print('=' * 9, '\\033[31m')
  print(f"The {rooms[room]['item']} owns the {room},", 'and', 'you.')
  print('It has {} teeth.'.format(teeth))
  print('Thanks for playing!')`;
    expect((await read(MILL + code)).endings).toEqual({ lose: 'The Pike owns the Weir, and you.' });
  });
});

describe('other ways to win', () => {
  const DEATH = `if room == 'Weir':\n  ${LOSE}\n  break\n`;

  test.each([
    ["the loop's else", `while len(bag) < 2:\n${DEATH.replace(/^(?=.)/gm, '  ')}else: ${WIN}`],
    ['a test in the loop', loop(`${DEATH}if len(bag) == 2:\n  ${WIN}\n  break`)],
    [
      'a test that comes before the fight',
      loop(`if len(bag) == 2:\n  ${WIN}\n  break\nif room == 'Weir':\n${fight('len(bag) == 2')}`),
    ],
  ])('the last item, by %s', async (_, code) => {
    expect(await read(MILL + code)).toMatchObject({ win: 'collect', endings: ENDINGS });
  });

  test("the villain's room, if the game ends there and nobody loses", async () => {
    expect((await read(`${MILL}while room != 'Weir':\n  move()\n${WIN}`)).win).toBe('confront');
  });

  test('but not a nudge toward the fight', async () => {
    const code = loop(
      `if len(bag) == 2:\n  print('Congratulations! Now to the weir.')\nif room == 'Weir':\n${fight('len(bag) == 2')}`,
    );
    expect(await read(MILL + code)).toMatchObject({ win: 'confront', endings: ENDINGS });
  });

  test("a goal that is not the villain's room", async () => {
    const code = loop(`if room == 'Yard' and len(bag) == 2:\n  ${WIN}\n  break\n${DEATH}`);
    expect(await read(MILL + code)).toMatchObject({
      win: 'reach',
      goal: 0,
      villain: { room: 3 },
      endings: ENDINGS,
    });
  });
});

describe('the start', () => {
  test.each([
    ['in a list', "me = [3, 'Loft']\nexits = rooms[me[1]]"],
    ['under any key', "me = {'at': 'Loft'}\nexits = rooms[me['at']]"],
    ['returned by a function', "def first():\n  return 'Loft'\nroom = first()"],
    ['in a dictionary that is returned', "def fresh():\n  return {'room': 'Loft'}\nme = fresh()"],
    ['through an exit', "room = rooms['Mill']\nroom = room['East']"],
    ['through an exit, in one line', "room = rooms['Mill']['East']"],
    ['as a default', "def play(room='Loft'):\n  pass"],
    ['as an argument', "class Hero:\n  def __init__(self, name, room):\n    pass\nme = Hero('Ada', 'Loft')"],
  ])('%s', async (_, code) => {
    expect((await read(KNOWN + code)).start).toBe(2);
  });
});

describe('items', () => {
  test('given by the code', async () => {
    const code = "if room == 'Yard' and 'Oats' not in bag:\n  bag.append('Oats')";
    expect(itemsOf(await read(KNOWN + code))).toEqual(['Oats', 'Apron', 'Twine']);
  });

  test('under a second key that the code takes from', async () => {
    const text = `${KNOWN.replace("'Twine'", "'Twine', 'food': 'Oats', 'smell': 'Dust'")}bag.append(here['food'])`;
    expect(itemsOf(await read(text))).toEqual(['Apron', 'Twine', 'Oats']);
  });

  test("without the author's own word for none", async () => {
    const text = MILL.replace("'Mill'},", "'Mill', 'item': 'nowt'},").replace('Pike', 'nowt') + FIGHT;
    expect(itemsOf(await read(text))).toEqual(['Apron', 'Twine']);
  });

  test('from a table of names, and not one of captions', async () => {
    const text = `${KNOWN.replace(/, 'item': '\w+'/g, '')}
signs = {'Mill': ['Old Mill', 'The wheel has not turned in years.']}
stock = {'Mill': ['Apron']}`;
    const world = await read(text);
    expect(world.rooms[1]).toMatchObject({
      items: ['Apron'],
      description: 'The wheel has not turned in years.',
    });
  });
});

describe('descriptions', () => {
  const TEXT = 'It is white with flour.';

  test.each([
    ['a table by room', `${KNOWN}item_texts = {'Mill': '${TEXT}'}`],
    ['a table by item', `${KNOWN}notes = {'Apron': '${TEXT}'}`],
    ['a key beside it', KNOWN.replace("'Apron'", `'Apron', 'item_description': '${TEXT}'`)],
    ['a record', KNOWN.replace("'Apron'", `{'name': 'Apron', 'description': '${TEXT}'}`)],
    ['a test for it', `${KNOWN}if seen == 'Apron':\n  print('${TEXT}')`],
    ['the code that takes it', `${KNOWN}if room == 'Mill':\n  print('${TEXT}')\n  bag.append(seen)`],
  ])("an item's, from %s, is not its room's", async (_, text) => {
    const { items, rooms } = await read(text);
    expect(items).toEqual([{ name: 'Apron', description: TEXT }]);
    expect(rooms[1]?.description).toBe('');
  });

  test("a room's changes once its item is taken", async () => {
    const texts = `'with_item': '${TEXT}', 'no_item': 'The hook by the door is bare.'`;
    const { state } = act(startAdventure(await read(KNOWN.replace("'Apron'", `'Apron', ${texts}`))), 0, 'n');
    expect(know(state, HOT_SEAT).here.description).toBe(TEXT);
    expect(know(act(state, 0, 'get apron').state, HOT_SEAT).here.description).toMatch(/is bare/);
  });

  test("a room's, from what is printed there", async () => {
    const code = `if room == 'Mill':\n  print('You are in the Mill.')\n  print('${TEXT}')`;
    expect((await read(KNOWN + code)).rooms[1]?.description).toBe(TEXT);
  });
});

describe('locks', () => {
  const doorOf = ({ rooms }: World): unknown => rooms[1]?.exits.find(({ way }) => way === 'east');

  test.each([
    ['in a table', `${KNOWN}locked = {'Loft': 'apron'}`],
    ['on the room', KNOWN.replace("'Twine'", "'Twine', 'requires': 'Apron'")],
    ['as a flag and a key', KNOWN.replace("'Twine'", "'Twine', 'locked': True, 'key': 'Apron'")],
    ['on the exit', KNOWN.replace("'East': 'Loft'", "'East': {'room': 'Loft', 'needs': 'Apron'}")],
  ])('%s', async (_, text) => {
    expect(doorOf(await read(text))).toEqual({ way: 'east', to: 2, needs: 'Apron' });
  });

  test.each([
    "if ahead == 'Loft' and 'Apron' not in bag:\n  print('It is locked.')",
    "if room == 'Mill' and way == 'East':\n  if 'Apron' in bag: go()\n  else: print('It is locked.')",
  ])('in the code: %j', async (code) => {
    expect(doorOf(await read(KNOWN + code))).toMatchObject({ needs: 'Apron', refusal: 'It is locked.' });
  });

  test('one that could never be opened is left out, and said to be', async () => {
    const world = await read(`${KNOWN}locked = {'Loft': 'Twine'}`);
    expect(doorOf(world)).toEqual({ way: 'east', to: 2 });
    expect(world.warnings).toContain('not carried over: the lock at "Loft"');
  });
});

describe('names', () => {
  const NAMELESS = KNOWN.replace(", 'item': 'Pike'", '');

  test.each([
    ["print('~~ Welcome to Eel Reach! ~~')", 'Eel Reach'],
    ["def intro():\n  print('The Miller and the Pike')", 'The Miller and the Pike'],
    ["print('How to Play')", 'mill'],
  ])('the title in %j', async (code, title) => {
    expect((await read(KNOWN + code)).title).toBe(title);
  });

  test.each([
    ['TextBasedGame.py', KNOWN, 'Beware of Pike'],
    [
      'project_two (1).py',
      `${KNOWN}print('Text Adventure Game')\nprint('Mind the pike.')`,
      'Beware of the Pike',
    ],
    ['main.py', NAMELESS, 'Beyond the Yard'],
  ])('%s, which any game could be called, gets a title from its world', async (name, text, title) => {
    expect((await readWorld({ name, text }, {})).world?.title).toBe(title);
  });

  test('the story is kept, and the commands are not', async () => {
    const code = `print('The flood has brought')\nprint('something in.')\nprint("Type 'go north' to move.")`;
    expect((await read(KNOWN + code)).intro).toBe('The flood has brought something in.');
  });

  test.each([
    [`${NAMELESS}print('You must defeat Old Jack.')`, 'Old Jack.'],
    [`${NAMELESS}print('Beware of the great eel!')`, 'the great eel.'],
    [
      `${KNOWN.replace('Pike', '???')}print('Find the twine before facing the wicked Eel King.')`,
      'the Eel King.',
    ],
    [KNOWN.replace('Pike', 'The Pike'), 'the Pike.'],
    [KNOWN.replace('Pike', 'Dr. Sedge'), 'Dr. Sedge.'],
    [KNOWN.replace('Pike', 'Gerald'), 'Gerald.'],
    [KNOWN.replace('Pike', 'River Troll'), 'the River Troll.'],
    [KNOWN.replace('Pike', 'Master of Hounds'), 'the Master of Hounds.'],
  ])('the villain in %j', async (text, name) => {
    const knowledge = know(startAdventure(await read(text)), HOT_SEAT);
    expect(narrator.opening(knowledge).join('\n')).toContain(`caught by ${name}`);
  });

  test('an item has the article that suits it', async () => {
    const { state } = act(startAdventure(await read(KNOWN)), 0, 'go north');
    expect(narrator.status(know(state, HOT_SEAT))).toContain('You see an Apron');
    expect(
      ['Uniform', 'Hourglass', 'Boots', 'Compass', 'Bag of Oats', 'The Ring'].map((name) => aThing({ name })),
    ).toEqual(['a Uniform', 'an Hourglass', 'some Boots', 'a Compass', 'a Bag of Oats', 'The Ring']);
  });
});

describe('evidence', () => {
  test('a guard who can be passed is not the villain', async () => {
    const guard = "if room == 'Loft' and 'Apron' not in bag:\n  print('Game over')\n  quit()\n";
    const { villain, warnings } = await read(MILL + guard + FIGHT);
    expect(villain?.room).toBe(3);
    expect(warnings).toContain('the danger in "Loft"');
  });

  test.each(['needed to beat the boss', 'no monster here'])('"# %s" is none', async (comment) => {
    await expect(read(MILL.replace("'Twine'},", `'Twine'},  # ${comment}`))).rejects.toThrow('--villain');
  });

  test('a comment that only mentions a room is none', async () => {
    await expect(read(`${MILL}# The villain hates the Loft`)).rejects.toThrow('--villain');
  });

  test('a word of losing in a room is not enough to be sure', async () => {
    expect((await read(`${MILL}if room == 'Loft': print('A dead rat lies here.')`)).asks).toContain(
      'villain',
    );
  });

  test('a last scene under a test that cannot be read is guessed to be a fight', async () => {
    const code = loop(`if room == 'Weir':\n${fight('is_ready')}`).replace('It pulls you under', 'You lose');
    expect(await read(MILL + code)).toMatchObject({ win: 'confront', asks: ['start', 'win'] });
  });

  test('where all is sure, nothing is said or asked', async () => {
    expect(await read(`${MILL}room = 'Yard'\n${FIGHT}`)).toMatchObject({ warnings: '', asks: [] });
  });

  test.each([
    ['start', MILL + FIGHT],
    ['start', `${MILL}room = 'Yard'\nplace = 'Loft'\n${FIGHT}`],
    ['win', `${KNOWN}room = 'Yard'`],
    [
      'villain',
      `${MILL.replace('Pike', '???')}room = 'Yard'\n${loop(`if len(bag) == 2:\n  ${WIN}\n  break`)}`,
    ],
  ])('a doubt about the %s gets a question, and a guess with a warning', async (option, text) => {
    expect(await read(text)).toMatchObject({
      start: 0,
      villain: { room: 3 },
      asks: [option],
      warnings: expect.stringContaining(`--${option} names another`),
    });
  });

  test('two rooms that both end the game are offered first, and neither is guessed', async () => {
    const text = `${MILL}room = 'Yard'\n${FIGHT.replace("== 'Weir'", "in ('Weir', 'Loft')")}`;
    const { world, questions } = await readWorld({ name: 'mill.py', text }, {});
    expect(world).toBeUndefined();
    expect(questions?.[0]?.answers.map(({ label }) => label)).toEqual(['Loft', 'Weir', 'Mill']);
  });

  test('all that is not carried over is in one warning', async () => {
    const code = `hp -= random.randint(1, 6)\nif word == 'drop': pass\n${FIGHT.replace('== 2', '== 3')}`;
    expect((await read(MILL + code)).warnings).toContain(
      'not carried over: chance, health and combat, what it does on "drop" and its count of 3 items to win, where the rooms hold 2',
    );
    expect((await read(MILL + FIGHT)).warnings).not.toMatch(/carried over|thin|guess/);
  });
});

test('long chains of calls and conditions are read to the end', async () => {
  const calls = Array.from({ length: 1500 }, (_, n) => `def f${n}():\n  return f${n + 1}()\n`).join('');
  const condition = Array.from({ length: 250 }, () => "room == 'Loft'").join(' or ');
  expect((await read(`${KNOWN}${calls}if f0() or ${condition}:\n  print('Dust.')\n${FIGHT}`)).win).toBe(
    'confront',
  );
});
