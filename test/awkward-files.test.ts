import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionFinder } from '../source/engine/problem.ts';
import { classic } from '../source/games/classic/game.ts';
import { GAMES } from '../source/games/registry.ts';
import { withUnixNewlines } from '../source/parsing/lines.ts';
import { gameOfFile } from '../source/storage/maps.ts';
import { open, read, recordedTable, SETUPS } from './support/games.ts';

const WORLD = '{"Hall": {"n": "Loft", "e": "Den"}, "Loft": {"s": "Hall", "item": "Cup"}, "Den": {}}';
const LEVEL =
  '{"rooms": [{"origin": [0, 0], "layout": [[1, 1, 1]]}], // unfinished :]\n"objects": [{"type": "key", "position": [0, 1]}, {"type": "exit", "position": [0, 2]}]}';

async function problemsOf(text) {
  const game = gameOfFile(GAMES, { name: 'file', text }) ?? classic;
  const { problems } = await read(game, text);
  return {
    game: game.id,
    errors: problems.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  };
}

// Several of these once took exponential or quadratic time, which the test's timeout would catch.
describe('a file is told by its content, and read', () => {
  test.each([
    ['Python with a banner and a win variable', `#####\nwin = 0\nrooms = ${WORLD}\n`, 'adventure'],
    ['JSON under a row of slashes', `${'/'.repeat(80)}\n/* " */\n${WORLD}`, 'adventure'],
    ['a level with a bracket in a comment', `1 ${LEVEL}`, 'crawler'],
    ['a map with a vast gap in its win line', `win${' '.repeat(500_000)}1\n#GE.#`, 'classic'],
  ])('%s', async (_name, text, game) => {
    expect(await problemsOf(text)).toEqual({ game, errors: [] });
  });
});

describe('in a file of very many lines', () => {
  const texts = fc
    .array(
      fc.tuple(fc.constantFrom('a', '\n', '\r', '\r\n', '\r\r\n'), fc.constantFrom(1, 2, 1023, 4999, 9999)),
    )
    .map((runs) => runs.map(([piece, count]) => piece.repeat(count)).join(''));

  test('every line end is converted', () => {
    fc.assert(fc.property(texts, (text) => withUnixNewlines(text) === text.replace(/\r\r\n|\r\n?/g, '\n')));
  });

  test('every offset has its line and column', () => {
    fc.assert(
      fc.property(texts, fc.array(fc.nat()), (text, numbers) => {
        const positionAt = positionFinder(text);
        for (const offset of numbers.map((number) => number % (text.length + 1))) {
          const lines = text.slice(0, offset).split('\n');
          expect(positionAt(offset)).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
        }
      }),
    );
  });

  test('blank lines count for positions, and not as rows', async () => {
    const { problems } = await read(classic, `name Gap\nwin 0\nPE${'\n'.repeat(4e6)}.?`);
    expect(problems).toMatchObject([{ line: 4_000_003, column: 2 }]);
  });
});

describe('a file is refused, with the cause', () => {
  test.each([
    ['deep brackets after a comment with a quote', `{"a": /* " */ ${'['.repeat(20_000)}`, /limit of 100/],
    ['four million rows', `win 0\n${'#\n'.repeat(4e6)}`, /more than 1,000 rows tall/],
    ['four million columns', `win 0\n${'#'.repeat(4e6)}`, /4,000,000 by 1 tiles/],
    ['a million lines and no grid', 'x\n'.repeat(1e6), /there is no grid/],
    ['a level of two million rows', LEVEL.replace('[1, 1, 1]', `${'[1],'.repeat(2e6)}[1]`), /10,000 entries/],
    ['a level of two million columns', LEVEL.replace('1, 1, ', '1,'.repeat(2e6)), /10,000 entries/],
    ['two million levels', `1 ${LEVEL.repeat(100)}${'{}'.repeat(2e6)}`, /limit of 100 levels/],
    [
      'Python of two million comments',
      `rooms = ${WORLD}\n${'#\n'.repeat(2e6)}`,
      /limit of 100,000 characters/,
    ],
    ['mismatched brackets', `{"a":${'[},'.repeat(20_000)}`, /broken JSON/],
    [
      'a vast list',
      WORLD.replace('"Cup"', JSON.stringify(Array(200_000).fill('a'))),
      /limit of 10,000 entries/,
    ],
    [
      'very many values',
      WORLD.replace('"Cup"', JSON.stringify(Array(500).fill(Array(500).fill(0)))),
      /limit of 150,000 values/,
    ],
    ['very long Python', `rooms = ${WORLD}\n${'a\n'.repeat(500_000)}`, /limit of 100,000 characters/],
    ['a no-break space in Python', `rooms =\u00a0${WORLD}\ndef main():\n  pass`, /no-break space/],
    [
      'endless hallways',
      LEVEL.replace(
        '"objects"',
        `"hallways": [{"from": [0, 0], "to": [0, 0], "waypoints": [${Array(600).fill('[999,0],[0,0]')}]}], "objects"`,
      ),
      /limit of 1,000,000 tiles/,
    ],
  ])('%s', async (_name, text, cause) => {
    expect((await problemsOf(text)).errors).toEqual([expect.stringMatching(cause)]);
  });
});

test('a recording followed by megabytes of rubbish opens as far as it is sound', () => {
  const [, game, world] = SETUPS[0];
  const { say, written } = recordedTable(game, game.rules.start(world, { seed: '1' }), '1');
  say('wait');
  const { recording, damage } = open(
    Buffer.concat([Buffer.from(written.text), Buffer.from('\r\n'.repeat(1e6)), Buffer.alloc(2e7, 0x81)]),
  );
  expect([recording.length, damage.line]).toEqual([1, 1_000_003]);
});
