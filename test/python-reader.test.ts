import { describe, expect, test } from 'vitest';
import type { Options } from '../source/engine/options.ts';
import { isError, type Problem, ReadError } from '../source/engine/problem.ts';
import { readWorld } from '../source/games/adventure/maps/reading/reader.ts';

interface Summary {
  readonly start?: string | undefined;
  readonly villain?: string | undefined;
  readonly items?: string[];
  readonly exits?: string[];
  readonly errors: Problem[];
}

async function read(text: string, options: Options = {}): Promise<Summary> {
  try {
    const { world, problems } = await readWorld({ name: 'mill.py', text }, options);
    const errors = problems.filter(isError);
    if (!world) return { errors };
    const nameOf = (room: number): string | undefined => world.rooms[room]?.name;
    return {
      start: nameOf(world.start),
      villain: nameOf(world.villain.room),
      items: world.rooms.flatMap(({ name, items }) => items.map((item) => `${name}: ${item}`)),
      exits: world.rooms.flatMap(({ name, exits }) =>
        exits.map(({ way, to }) => `${name} ${way} ${nameOf(to)}`),
      ),
      errors,
    };
  } catch (thrown) {
    if (thrown instanceof ReadError) return { errors: [thrown.problem] };
    throw thrown;
  }
}

const ROOMS = {
  Yard: "{'North': 'Mill'}",
  Mill: "{'South': 'Yard', 'East': 'Loft', 'West': 'Weir', 'item': 'Sieve'}",
  Loft: "{'West': 'Mill', 'item': 'Twine'}",
  Weir: "{'East': 'Mill'}",
};
const EXITS = ['Yard north Mill', 'Mill south Yard', 'Mill east Loft', 'Mill west Weir', 'Loft west Mill'];
const USUAL: Summary = {
  start: 'Yard',
  villain: 'Weir',
  items: ['Mill: Sieve', 'Loft: Twine'],
  exits: [...EXITS, 'Weir east Mill'],
  errors: [],
};

/** Six lines of Python, if no room is added. */
function mill(changes: Record<string, string> = {}): string {
  const lines = Object.entries({ ...ROOMS, ...changes }).map(([name, room]) => `  '${name}': ${room},\n`);
  return `rooms = {\n${lines.join('')}}\n`;
}

const MILL = mill();
const BARE = MILL.replace(/, 'item': '\w+'/g, '');
/** The shape of this one does not give its villain away. */
const PIKE = mill({ Weir: "{'East': 'Mill', 'item': 'Pike'}" });
const MARKED = mill({ Weir: "{'East': 'Mill', 'villain': 'Pike'}" });
const withLoft = (item: string): string => MILL.replace("'Twine'", item);
const withYard = (item: string): string => mill({ Yard: `{'North': 'Mill', 'item': ${item}}` });

describe('forms of the same world', () => {
  test.each([
    ['at top level', MILL],
    ['in a function', `def play():\n${MILL.replace(/^(?=.)/gm, '\t')}`],
    [
      'under any name, beside others',
      `keys = {'n': 'North'}\n${MILL.replace('rooms', 'plan')}hp = {'me': 3}`,
    ],
    ['with comments', MILL.replaceAll('\n', " # it's {fine\n")],
    ['in double quotes', MILL.replaceAll("'", '"')],
    ['with escapes', withLoft(String.raw`'\x54w\u0069ne'`)],
    ['with adjacent strings', withLoft(`'Tw' "in" f'e'`)],
    ['with lower-case directions', MILL.replace(/North|South|East|West/g, (way) => way.toLowerCase())],
    ['with initials', MILL.replace(/North|South|East|West/g, (way) => way.charAt(0))],
    [
      'with relative directions',
      MILL.replace('North', 'forward')
        .replace('South', 'back')
        .replaceAll('East', 'right')
        .replaceAll('West', 'left'),
    ],
    ['with a stray colon', MILL.replace('East', 'East:')],
    ['with an exit that is None', mill({ Yard: "{'North': 'Mill', 'South': None}" })],
    ['with an exit that is a list', mill({ Yard: "{'North': ['Mill']}" })],
    ['with exits under one key', mill({ Yard: "{'exits': {'North': 'Mill'}}" })],
    [
      'with the item beside the exit',
      MILL.replace(", 'item': 'Twine'", '').replace(
        "'East': 'Loft'",
        "'East': {'room': 'Loft', 'item': 'Twine'}",
      ),
    ],
    ...['Item', 'items', 'gear'].map((key) => [`with items under ${key}`, MILL.replaceAll('item', key)]),
    ...['None', 'False', "''", "'None'", '[]', "'Start'"].map((none) => [
      `with ${none} for no item`,
      withYard(none),
    ]),
    ['with items in a second dictionary', `${BARE}finds = {'Mill': 'Sieve', 'Loft': 'Twine'}`],
    [
      'with an item in both dictionaries',
      `${MILL.replace(", 'item': 'Twine'", '')}items = {'Mill': 'Sieve', 'Loft': 'Twine'}`,
    ],
    [
      'with records in a second dictionary',
      `${BARE}items = {'Mill': ('lift sieve', 'Sieve', 'It rattles.'), 'Loft': ('lift twine', 'Twine', 'It frays.')}`,
    ],
    ['with a record in the item slot', withLoft("['Twine', 'It frays.']")],
    ['with an item picked from a list', `prizes = ['Oats', 'Twine']\n${withLoft('prizes[1]')}`],
    ['with the item key repeated', withLoft("'Oats', 'item': 'Twine'")],
  ])('%s', async (_, text) => {
    expect(await read(text)).toEqual(USUAL);
  });
});

describe('other worlds', () => {
  test.each<[string, string, Partial<Summary>]>([
    ["a room that is ''", mill({ Weir: "''" }), { exits: EXITS }],
    ['a room that is {}', mill({ Weir: '{}' }), { exits: EXITS }],
    ["a villain's room with no entry", MILL.replace(/ {2}'Weir.*\n/, ''), { exits: EXITS }],
    [
      'a list of items',
      withLoft("['Twine', 'Oats']"),
      { items: ['Mill: Sieve', 'Loft: Twine', 'Loft: Oats'] },
    ],
    [
      'a one-way link',
      mill({ Yard: "{'North': 'Mill', 'East': 'Loft'}", Weir: '{}' }),
      { exits: EXITS.toSpliced(1, 0, 'Yard east Loft') },
    ],
    [
      'up, down and diagonals',
      mill({
        Yard: "{'Up': 'Mill'}",
        Loft: "{'Down': 'Mill', 'item': 'Twine'}",
        Weir: "{'North-East': 'Mill'}",
      }),
      { exits: ['Yard up Mill', ...EXITS.slice(1, -1), 'Loft down Mill', 'Weir northeast Mill'] },
    ],
    ['a reply in place of an exit', mill({ Yard: "{'North': 'Mill', 'East': 'The hedge is thick.'}" }), {}],
    ["a misspelt link out of the villain's room", mill({ Weir: "{'East': 'Milll', 'boss': True}" }), {}],
    ['a start in a variable', `${MARKED}current_room = 'Loft'`, { start: 'Loft' }],
    ['a start by way of a constant', `FIRST = 'Loft'\n${MARKED}place = FIRST`, { start: 'Loft' }],
    ['a start looked up in the rooms', `${MARKED}here = rooms['Loft']`, { start: 'Loft' }],
    ['a room set only in a branch', `${MILL}if fell:\n  room = 'Loft'`, { start: 'Yard' }],
  ])('%s', async (_, text, differences) => {
    expect(await read(text)).toEqual({ ...USUAL, ...differences });
  });
});

describe('the villain', () => {
  test.each([
    ['under a key of its own', MARKED],
    [
      'as a flag',
      PIKE.replace("'Pike'", "'Pike', 'boss': True").replace("'Twine'", "'Twine', 'boss': False"),
    ],
    ['in the item slot', `${PIKE}if seen == 'Pike':\n  print('Game over')`],
    ['spelt with a flourish', `${PIKE.replace('Pike', 'Pike!')}if seen == 'Pike':\n  print('Game over')`],
    ['called only ???', `${PIKE.replace('Pike', '???')}if seen == '???':\n  print('Game over')`],
    ['in a comparison', `${PIKE}if room == 'Weir':\n  stop()`],
    ['in a match', `${PIKE}match room:\n  case 'Weir':\n    stop()`],
    ['beside losing text', `${PIKE}if room == 'Loft':\n  sneeze()\nif room == 'Weir':\n  print('You lose')`],
    [
      'beside an inventory test',
      `${PIKE}if room == 'Loft':\n  sneeze()\nif room == 'Weir' and len(bag) < 2:\n  stop()`,
    ],
    ['in a comment', PIKE.replace("'Pike'},", "'Pike'},  # villain")],
    ['in the only room with no exits', mill({ Weir: "{'item': 'Pike'}" })],
    ['in the only room with no item', MILL],
  ])('%s', async (_, text) => {
    expect(await read(text)).toMatchObject({ villain: 'Weir', items: USUAL.items, errors: [] });
  });

  test("is not an item called '???' just because the code tests for ''", async () => {
    const text = `${withLoft("'???'")}if command == '':\n  print('You are lost')`;
    expect(await read(text)).toEqual({ ...USUAL, items: ['Mill: Sieve', 'Loft: ???'] });
  });

  test('is not the room before it, in a game that moves by hand', async () => {
    const text = `${mill({ Yard: "{'North': 'Mill', 'South': 'Lane'}", Weir: "{'East': 'Mill', 'item': 'Pike'}", Lane: "{'North': 'Yard', 'item': 'Oats'}" })}
if room == 'Yard':\n  room = 'Mill'
if room == 'Lane':\n  room = 'Yard'
if room == 'Loft':\n  room = 'Mill'
if room == 'Mill':\n  if way == 'West' and len(bag) < 3:\n    print('You lose')\n  room = 'Loft'`;
    expect(await read(text)).toMatchObject({ start: 'Yard', villain: 'Weir', errors: [] });
  });

  test('and the start yield to the options', async () => {
    expect(await read(PIKE, { start: 'Loft', villain: 'Weir' })).toEqual({ ...USUAL, start: 'Loft' });
  });
});

test('the title is the banner, and never a menu entry', async () => {
  const text = `${MILL}print('Exit Game')\nprint('Start a New Game')\nprint('* Welcome to the Old Mill Game *')`;
  expect((await readWorld({ name: 'mill.py', text }, {})).world?.title).toBe('Old Mill Game');
});

describe('valid Python is accepted', () => {
  test.each([
    'wait(1.)',
    'x = 2.e3 / .5_0',
    'def f():\n  yield\n  x = yield # back\n  g((yield))',
    'def f():\n  return *a, b',
    'f = lambda:0',
    'f = lambda a, /, b,: a',
    '@hooks[0]\ndef f(): pass',
    'match a, b:\n  case []: pass\n  case shapes.Dot(): pass\n  case {}: pass',
    'for x in *a, *b: y = x[*a]',
    'with a as (b, c): pass',
    'with (a or b) as self.c:\n  pass',
    'print = log',
    `x = f"{a:=^30} {b:'^9} {c:#x} {d = !r} {{"`,
    `x = f"{rooms["Mill"]["item"]} {'''it's'''}"`,
    String.raw`x = r"\"" + f"\{a}\N{BULLET}"`,
    'x = "“curly”" \\\n  "quotes"',
    'if a:\n\tb()\n\f\n\tc()\n\fd()',
  ])('%j', async (code) => {
    expect(await read(`${MILL}${code}\n`)).toEqual(USUAL);
  });
});

describe('refusals', () => {
  test.each([
    ['a misspelt link', MILL.replace("'East': 'Loft'", "'East': 'Lofft'"), 3, 'did you mean "Loft"'],
    ['no sign of a villain', PIKE, 2, '--villain'],
    ['an item behind the villain', `${MILL}villain_room = 'Mill'`, 4, 'behind the villain'],
    ['no rooms', "hp = {'me': 3}", 1, 'no dictionary of rooms'],
    ['rooms that are objects', 'hp = 3\nclass Room:\n  pass', 2, 'built by code that cannot be read'],
    [
      'a dictionary for each room',
      "yard = {'name': 'Yard', 'exits': {'North': 'Mill'}}\nmill = {'name': 'Mill', 'exits': {'South': 'Yard'}}",
      1,
      'built by code that cannot be read',
    ],
    ['rooms in another file', 'from plan import rooms', 1, 'another file'],
    [
      'an exit that is worked out',
      MARKED.replace("'East': 'Loft'", "'East': pick()"),
      3,
      'exits are made by code',
    ],
    [
      'an exit that is added later',
      `${MARKED.replace("'East': 'Loft', ", '')}rooms['Mill']['East'] = 'Loft'`,
      7,
      'exits are made by code',
    ],
    ['items that are dealt out', `${BARE}boss_room = 'Weir'\nscatter(rooms)`, 2, 'get them from code'],
    [
      "a needed item in the villain's room",
      `${PIKE}boss_room = 'Weir'\nneeded = ['Sieve', 'Twine', 'Pike']\nif sorted(bag) == needed: print('You win')`,
      5,
      '"Pike" in "Weir" can never be taken',
    ],
    [
      'a needed item beside the villain',
      `${PIKE.replace("'Pike'", "'Net', 'boss': 'Pike'")}needed = ['Sieve', 'Twine', 'Net']\nif all(x in bag for x in needed): print('You win')`,
      5,
      '"Net" in "Weir" can never be taken',
    ],
    ['a comma missing between lines', MILL.replace("'Sieve'},", "'Sieve'} # flour"), 3, 'missing comma'],
    ['a colon missing', `${MILL}if a\n\n  b()`, 7, 'colon'],
    ['a value missing', `${MILL}a = 1 +\n\nb = 2`, 7, 'end of this line'],
    ['a single =', `${MILL}if a = 1:\n  b()`, 7, 'syntax error at "= 1:"'],
    ['a body not indented', `${MILL}if a:\nb()`, 8, 'indented'],
    ['an open string', `${MILL}a = 'oats\nb = 'rye'`, 7, 'string is never closed'],
    ['an open bracket', `${MILL}print(a\nprint(b)`, 7, '"(" is never closed'],
    ['a spare bracket', `${MILL}a()\nb())`, 8, 'closes nothing'],
    ['the wrong bracket', `${MILL}a = [1,\n2)`, 8, 'on line 7'],
    ['curly quotes', withLoft('“Twine”'), 4, 'curly quote'],
    ['deep nesting', `a = ${'['.repeat(200)}`, 1, 'limit'],
  ])('%s', async (_, text, line, words) => {
    expect((await read(text)).errors[0]).toMatchObject({ line, message: expect.stringContaining(words) });
  });
});
