// Floor files: how they are read, played and checked.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/engine/work.ts';
import { descent } from '../../source/games/descent/game.ts';
import { search } from '../../source/games/descent/puzzles/search.ts';
import { GAMES } from '../../source/games/registry.ts';
import { withUnixNewlines } from '../../source/parsing/lines.ts';
import { gameOfFile } from '../../source/storage/maps.ts';
import { sandbox } from '../support/cli.ts';
import { runHere } from '../support/run-here.ts';

const { rules } = descent;
const { format } = descent.maps;
const TWO = 'name Two for one\ngoal kill 2\nturns 1\nrelics swap hook\n#######\n#_ZPZ_#\n#######\n';

/** A file from some lines, with commas between them, and a drawing less its outer wall. */
function file(lines, drawing) {
  const rows = drawing.split(' / ').map((row) => `#${row}#`);
  const wall = '#'.repeat(rows[0].length);
  return [...lines.split(', '), wall, ...rows, wall].join('\n');
}

const read = (text) => format.read({ name: 'mine.txt', text });
const begin = (text, setup) => rules.start(read(text).world, { seed: '1', ...setup });
const play = (state, commands) =>
  commands.reduce((before, line) => (before.ending ? before : rules.act(before, 0, line).state), state);
const outcomeOf = (text, commands) => rules.progress(play(begin(text), commands.split(', '))).outcome;
const reportOn = (text) => format.report(read(text).world, '1');

test('a floor is told by its content, and a classic map stays classic whatever its title', () => {
  const gameOf = (text) => gameOfFile(GAMES, { name: 'map.txt', text }).id;
  expect([TWO, TWO.replace('kill', 'kil'), TWO.replace('goal', 'gaol')].map(gameOf)).toEqual(
    Array(3).fill('descent'),
  );
  expect(gameOf('Goal exit\nwin 1\n#####\n#PGE#\n#####')).toBe('classic');
});

test('case, blank lines, an indent, marks and Windows line ends change nothing', () => {
  const plain = file('goal kill 1, archer aims west, relics leap', 'P..A_');
  const variants = [
    plain.toUpperCase(),
    plain.toLowerCase(),
    plain.replace(/^/gm, '\n    '),
    plain.replace('..', '!!'),
    withUnixNewlines(plain.replaceAll('\n', '\r\n')),
  ];
  for (const text of variants) expect(read(text)).toEqual(read(plain));
});

test('foes start awake and wound up, unless a line says otherwise', () => {
  const foes = (lines) => begin(file(`goal kill 1${lines}`, 'A.P.A')).board.foes;
  expect(foes('')).toMatchObject([{ aim: 'E', asleep: false }, { aim: 'W' }]);
  expect(foes(', archer 2 aims north')).toMatchObject([{ aim: 'E' }, { aim: 'N' }]);
  expect(foes(', foes asleep, foe 1 stunned')).toMatchObject([
    { stun: 2, asleep: false },
    { asleep: true, aim: null },
  ]);
});

test.each([
  ['goal kill 1, relics swop', 'PZ_', 2, 'there is no relic "swop"; did you mean "swap"?'],
  ['goal kill 1, tunrs 1', 'PZ_', 2, 'did you mean "turns"?'],
  ['goal exti', 'PE', 1, 'did you mean "exit"?'],
  ['goal kill', 'PZ_', 1, 'kill takes a whole number'],
  ['goal kill 1 2', 'PZ_', 1, '"2" is one word too many'],
  ['goal kill 2', 'PZ_', 1, 'needs more than the 1 foe drawn'],
  ['goal kill 1, turns 0', 'PZ_', 2, 'from 1 to 99, not "0"'],
  ['goal kill 1, goal exit', 'PZ_', 2, 'goal is given twice'],
  ['goal kill 1, zombie aims east', 'PZ_', 2, 'no blow to aim'],
  ['goal kill 1, zombie 2 asleep', 'PZ_', 2, 'from 1 to 1'],
  ['goal kill 1, archer asleep', 'PZ_', 2, 'has no archer'],
  ['goal kill 1', 'PZE', 1, 'no use for the E'],
  ['goal bearers', 'PZ_', 1, 'zombie 1 keybearer'],
  ['turns 1', 'PZ_', 1, 'needs a line such as "goal exit"'],
  ['goal exit', 'PQE', 3, '"Q" is no symbol'],
  ['goal exit', 'PPE', 3, 'a second P'],
  ['goal exit', '..E', 2, 'no P'],
])('"%s" over %s is refused at its line', (lines, drawing, line, cause) => {
  const { world, problems } = read(file(lines, drawing));
  expect(world).toBeUndefined();
  expect(problems).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});

test('a gap in the outer wall is refused where it is', () => {
  expect(read('goal exit\n####\n#PE.\n####').problems).toMatchObject([{ line: 3, column: 4 }]);
});

describe('play', () => {
  test.each([
    ['goal exit', 'P.E', 'e, e'],
    ['goal key', 'KPE', 'w, e, e'],
    ['goal bearers, zombie 2 keybearer', 'Z.PZ_', 'e'],
    ['goal idol', 'PI+', 'e'],
    ['goal captive, turns 2', 'P@.', 'wait, wait'],
    ['goal kill 1', 'PZ_', 'e'],
  ])('%s is won', (lines, drawing, commands) => {
    expect(outcomeOf(file(lines, drawing), commands)).toMatchObject({ won: true });
  });

  test('a puzzle is lost by a hit, even one that comes with the last kill, and by running out of turns', () => {
    expect(outcomeOf(file('goal kill 1, turns 1', 'A.PZ'), 'wait').story).toBe('You were hurt by an archer.');
    expect(outcomeOf(file('goal kill 1, turns 1', 'P..Z_'), 'wait').story).toBe('You were 1 kill short.');
  });

  test('a floor with no turns takes a party that fits, and a puzzle takes one player', () => {
    expect(begin(file('goal exit', 'P..E'), { players: 2 }).board.players).toHaveLength(2);
    expect(() => begin(file('goal exit', 'PE'), { players: 2 })).toThrow('room for only 1 player');
    expect(() => begin(TWO, { players: 2 })).toThrow('a puzzle is for one player');
  });

  test('it is no run, and the arena plays it', async () => {
    expect(descent.scoring.isRun(begin(TWO))).toBe(false);
    const { lines } = await runHere(sandbox({ 'two.txt': TWO }), 'arena --map two.txt --games 2 --json');
    expect(JSON.parse(lines[0])).toMatchObject({ games: 2, wins: 2 });
  });
});

describe('check', () => {
  test('gives the shortest answer, and says whether it is the only one', () => {
    expect(reportOn(TWO)).toMatchObject({ solution: ['MOVE E', 'MOVE W'], facts: { answers: 'only one' } });
    expect(reportOn(TWO.replace('kill 2', 'kill 1')).facts.answers).toBe('more than one');
  });

  test('refuses a puzzle with no answer, and a floor that cannot be won', () => {
    expect(reportOn(file('goal exit, turns 1', 'P..E')).problems[0].message).toContain('has no answer');
    expect(reportOn(file('goal exit', 'P_E')).problems[0].message).toBe('this floor cannot be won');
  });

  /** Every line that wins, found by playing them all through the rules themselves. */
  function bruteForce(state, commands) {
    if (state.ending) return state.ending.kind === 'won' ? [[]] : [];
    return commands.flatMap((command) => {
      const next = rules.act(state, 0, command).state;
      return next.board === state.board ? [] : bruteForce(next, commands).map((line) => [command, ...line]);
    });
  }

  const puzzles = fc
    .record({
      tiles: fc.array(fc.constantFrom(...'.......__#0^~=ZZACNB'), { minLength: 10, maxLength: 10 }),
      start: fc.nat(10),
      kills: fc.integer({ min: 1, max: 2 }),
      turns: fc.constantFrom(1, 1, 1, 2),
      relic: fc.constantFrom('leap', 'hook', 'swap', 'sling', 'bloodlust'),
    })
    .map(({ tiles, start, kills, turns, relic }) => ({
      relic,
      text: file(
        `goal kill ${kills}, turns ${turns}, relics ${relic}`,
        [...tiles.toSpliced(start, 0, 'P'), 'Z'].join('').match(/.{4}/g).join(' / '),
      ),
    }))
    .filter(({ text }) => read(text).world !== undefined);

  test('a search that runs out of effort says so', () => {
    const text = file('goal exit, turns 99, relics leap', 'P.__E');
    const { single } = read(text).world;
    expect(finish(search(single, single.opening, { wanted: 2, effort: 100 }))).toEqual({
      answers: [],
      isCutShort: true,
    });
  });

  test('agrees with brute force, and its answer wins', () => {
    fc.assert(
      fc.property(puzzles, ({ text, relic }) => {
        const commands = [
          'WAIT',
          ...[...'NESW'].flatMap((way) => [`MOVE ${way}`, `${relic.toUpperCase()} ${way}`]),
        ];
        const wins = bruteForce(begin(text), commands);
        const { solution, problems, facts, details } = reportOn(text);
        expect(problems.length > 0).toBe(wins.length === 0);
        if (wins.length === 0) return;
        expect(solution).toHaveLength(Math.min(...wins.map(({ length }) => length)));
        expect(wins).toContainEqual(solution);
        if (facts.another)
          expect(wins.filter((line) => `${line}` !== `${solution}`)).toContainEqual(facts.another);
        const ends = wins.map((line) => play(begin(text), line).board);
        const places = new Set(
          ends.map(({ players, foes }) => `${players[0].at} ${foes.map(({ at }) => at)}`),
        );
        if (details.unique) expect(places.size).toBe(1);
      }),
    );
  });
});
