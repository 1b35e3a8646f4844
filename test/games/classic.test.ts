import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { classicBot } from '../../source/games/classic/ai/bot-kinds.ts';
import { classic } from '../../source/games/classic/game.ts';
import { isOpenOn } from '../../source/games/classic/rules/state.ts';
import { Flood } from '../../source/grid/flood.ts';
import { bundled, picture, seeds, table } from '../support/games.ts';

const mapOf = (drawing, win = 1) =>
  classic.maps.format.read(
    { name: 'test', text: `name Test\nwin ${win}\n${picture(drawing).join('\n')}` },
    {},
  ).world;

function play(drawing, { win = 1, strategy = undefined, ...options } = {}) {
  const bots = drawing.includes('B') ? undefined : 0;
  return table(classic, classic.rules.start(mapOf(drawing, win), { seed: '1', bots, ...options }), {
    strategy,
  });
}

describe('commands', () => {
  test('each has its exact reply', () => {
    const { say } = play('#PGE#');
    expect(
      say(
        'HELLO',
        'GOLD',
        'PICKUP',
        'MOVE W',
        'MOVE N',
        'MOVE E',
        'PICKUP',
        'PICKUP',
        'WAIT',
        'MOVE E',
        'QUIT',
      ),
    ).toEqual([
      'Gold to win: 1',
      'Gold owned: 0',
      'Fail. Gold owned: 0',
      'Fail',
      'Fail',
      'Success',
      'Success. Gold owned: 1',
      'Fail. Gold owned: 1',
      'You wait',
      'Success',
      'WIN, Congratulations! You have won the game',
    ]);
  });

  test.each(['MOVE E', 'move east', '  go   East ', 'east', 'E'])('%j is a step east', (line) => {
    expect(play('#PGE#').say(line, 'pickup')).toEqual(['Success', 'Success. Gold owned: 1']);
  });

  test('QUIT loses off an exit, and on one without the gold', () => {
    expect(play('PGE').say('e', 'pickup', 'quit').at(-1)).toBe('LOSE');
    expect(play('PEG').say('e', 'quit').at(-1)).toBe('LOSE');
  });

  test('LOOK shows five by five, with wall outside the map and players over tiles', () => {
    const { say } = play(
      `
      PG..
      .#.E
      .P.B`,
      { players: 2, strategy: () => ({ command: 'WAIT' }) },
    );
    expect(say('e', 'wait', 'look').slice(2)).toEqual(['#####', '#####', '#.P..', '#.#.E', '#.P.B']);
  });

  test('any line takes a turn, and a slip is answered with the nearest command', () => {
    const { say, controller } = play('PGE');
    expect(say('', 'lok', 'pikcup', 'move n e')).toEqual([
      expect.stringMatching(/^Invalid command/),
      'Invalid command "lok". Did you mean LOOK?',
      'Invalid command "pikcup". Did you mean PICKUP?',
      expect.stringMatching(/^Invalid command/),
    ]);
    expect(controller.progress.turns).toBe(4);
  });

  test('humans act in order, share tiles and pool their gold, and either may leave', () => {
    const { say, controller } = play('PGPGE', { win: 2 });
    say('e', 'w', 'pickup', 'e', 'wait', 'e', 'wait', 'pickup', 'wait', 'e', 'gold');
    expect(controller.progress).toMatchObject({ turns: 5, gold: 2 });
    expect(controller.seatsToAct).toEqual([1]);
    expect(say('quit')).toEqual(['WIN, Congratulations! You have won the game']);
  });
});

describe('meeting a bot loses', () => {
  test('when the human moves', () => {
    expect(play('PBGE').say('e')).toEqual(['Success', 'You walked into a bot.', 'LOSE']);
  });

  test('when the bot moves, which it does after a turn spent looking', () => {
    const { say } = play('P.BGE');
    expect(say('wait', 'wait', 'wait')).toEqual([
      'You wait',
      'You wait',
      'You wait',
      'A bot caught you.',
      'LOSE',
    ]);
  });
});

describe('the classic bot', () => {
  const at = { x: 5, y: 5 };
  const decide = (drawing, memory = 0) =>
    classicBot({ position: at, look: { centre: at, tiles: picture(drawing) } }, memory, randomFor('1'))
      .command;

  test('looks first, and again after every two moves', () => {
    const commands = [];
    const spy = (...args) => {
      const decision = classicBot(...args);
      commands.push(decision.command.split(' ')[0]);
      return decision;
    };
    play('PGE#B.......', { strategy: spy }).say(...Array(7).fill('wait'));
    expect(commands).toEqual(['LOOK', 'MOVE', 'MOVE', 'LOOK', 'MOVE', 'MOVE', 'LOOK']);
  });

  test.each([
    ['S before E', '.....\n.....\n..B..\n...P.\n.....', 'MOVE S'],
    ['E before N', '.....\n...P.\n..B..\n.....\n.....', 'MOVE E'],
    ['W before N', '.....\n.P...\n..B..\n.....\n.....', 'MOVE W'],
    ['the nearer human', 'P....\n.....\n..BP.\n.....\n.....', 'MOVE E'],
    ['an open step, even away', '..P..\n.###.\n.#B#.\n.....\n.....', 'MOVE S'],
    ['nothing when walled in', '..P..\n.###.\n.#B#.\n.###.\n.....', 'WAIT'],
  ])('takes %s', (_name, drawing, command) => {
    expect(decide(drawing)).toBe(command);
  });
});

describe('the hunter', () => {
  test('paths round a wall, which holds the classic bot', () => {
    const den = `
      .....GE
      .###...
      B#P#...
      .#.#...
      .......`;
    expect(
      play(den, { bot: 'hunter' })
        .say(...Array(12).fill('wait'))
        .at(-1),
    ).toBe('LOSE');
  });

  test('rests every sixth turn, and shows it', () => {
    const { say, controller, session } = play('B..............................#PGE', {
      bot: 'hunter',
      sight: 'all',
    });
    const moved = Array.from({ length: 12 }, () => {
      const resting = session.snapshot().view.inView.some(({ thing }) => thing.state === 'resting');
      const before = controller.state.bots[0].at.x;
      say('wait');
      expect(controller.state.bots[0].at.x === before).toBe(resting);
      return resting ? 'z' : '.';
    });
    expect(moved.join('')).toBe('.....z.....z');
  });

  test('comes when another sees a human', () => {
    const { say, controller } = play(
      `
      #B#..........
      ###..........
      #P..........B
      GE...........`,
      { bot: 'hunter' },
    );
    say('wait', 'wait', 'wait', 'wait', 'wait');
    expect(controller.state.bots[1].at).toEqual({ x: 7, y: 2 });
  });
});

describe('starts', () => {
  const map = mapOf(
    `
    ###########
    #..#G.....#
    #.E#..G..E#
    ###########`,
    2,
  );

  test('are distinct, off gold, out of sealed pockets, and the same for any number of bots', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { humans, bots } = classic.rules.start(map, { seed, players: 2, bots: 3 });
        const tiles = [...humans, ...bots].map(({ at }) => at);
        expect(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size).toBe(5);
        for (const { x } of tiles) expect(x).toBeGreaterThan(3);
        for (const { at } of humans) expect(map.rows[at.y][at.x]).not.toBe('G');
        expect(classic.rules.start(map, { seed, players: 2, bots: 0 }).humans).toEqual(humans);
      }),
    );
  });

  test('put bots five steps off, or as far as the map allows', () => {
    const roomy = bundled(classic, 'default_map.txt');
    fc.assert(
      fc.property(seeds, (seed) => {
        const { humans, bots } = classic.rules.start(roomy, { seed, players: 3, bots: 10 });
        const flood = new Flood(
          humans.map(({ at }) => at),
          isOpenOn(roomy),
        );
        for (const { at } of bots) expect(flood.distanceTo(at)).toBeGreaterThanOrEqual(5);
      }),
    );
    expect(classic.rules.start(mapOf('PG.E'), { seed: '1' }).bots[0].at).toEqual({ x: 3, y: 0 });
  });

  test('pass over a walled-in mark if it would be the only one', () => {
    expect(classic.rules.start(mapOf('#P#G.E.P#'), { seed: '1', players: 1 }).humans[0].at.x).toBe(7);
  });

  test('follow the marks, whose counts the flags override', () => {
    const marked = mapOf('PB.P.BGE..');
    const xs = (options) => {
      const { humans, bots } = classic.rules.start(marked, { seed: '1', ...options });
      return [humans, bots].map((side) => side.map(({ at }) => at.x));
    };
    expect(xs({})).toEqual([
      [0, 3],
      [1, 5],
    ]);
    expect(xs({ players: 1, bots: 1 })).toEqual([[0], [1]]);
  });
});

describe('sight', () => {
  const seen = ({ session }) => {
    const { scene } = session.snapshot().view;
    const draw = (tile) => (!tile ? ' ' : (tile.thing?.symbol[0] ?? (tile.light > 0 ? '.' : ',')));
    return Array.from({ length: scene.width }, (_, x) => draw(scene.tileAt(x, 0))).join('');
  };
  const still = { strategy: () => ({ command: 'WAIT' }) };

  test('live shows two tiles each way, and remembers the rest dimmed', () => {
    const game = play('P......GEB', still);
    game.say('e', 'e', 'e', 'e', 'e');
    expect(seen(game)).toBe(',,,..P.G  ');
  });

  test('look shows only what LOOK did, and a bot where it was last seen', () => {
    const game = play('P.B...GE', { sight: 'look', strategy: () => ({ command: 'MOVE E' }) });
    expect(seen(game)).toBe('P       ');
    game.say('look', 'wait');
    expect(seen(game)).toBe('P.B     ');
    game.say('look');
    expect(seen(game)).toBe('P..     ');
  });

  test('all shows everything', () => {
    expect(seen(play('P......GEB', { sight: 'all' }))).toBe('P......GEB');
  });
});

describe('walking', () => {
  test('explore stops at what it finds and says why, and travel goes there', () => {
    const { say } = play('######\nP.....G..E');
    expect(say('explore').at(-1)).toBe('Stopped after 4 steps: gold is in sight (2 east).');
    expect(say('travel exit')).toEqual(['Stopped: you know no way to any exit.']);
    expect(say('travel gold').at(-1)).toBe('Stopped after 2 steps: you are on the gold.');
  });

  test('a bot behind a wall does not stop a walk', () => {
    const { say } = play('P..GE\n#####\n#B###', { sight: 'all' });
    expect(say('travel gold').at(-1)).toBe('Stopped after 3 steps: you are on the gold.');
  });

  test('a long walk still stops short of a bot that comes to meet it', () => {
    const { say, controller } = play(`P${'.'.repeat(60)}GE${'.'.repeat(9)}B`, {
      sight: 'all',
      strategy: () => ({ command: 'MOVE W' }),
    });
    expect(say('travel gold').at(-1)).toMatch(/^Stopped after \d+ steps: the only way leads through danger/);
    expect(controller.progress.outcome).toBeUndefined();
  });

  test('no route passes a known bot', () => {
    const { say } = play('P.......B.GE', { sight: 'all' });
    expect(say('travel gold')).toEqual(['Stopped: the only way leads through danger.']);
  });
});

describe('the solver', () => {
  test('finds a shorter win than nearest-first would', () => {
    const { solution, optimal } = classic.maps.format.report(mapOf('G.P...G.GE', 2), '1');
    expect(optimal).toBe(true);
    expect(solution).toHaveLength(10);
  });

  test('wins any winnable map, with any number of humans', () => {
    const rows = fc.array(fc.stringMatching(/^[.]{0,2}[#.GEP]{4,9}$/), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(rows, fc.nat(4), seeds, (grid, win, seed) => {
        const { world } = classic.maps.format.read(
          { name: 'test', text: `win ${win}\n${grid.join('\n')}` },
          {},
        );
        fc.pre(world !== undefined);
        const { say } = table(classic, classic.rules.start(world, { seed, bots: 0 }));
        expect(say(...classic.maps.format.report(world, seed).solution).at(-1)).toMatch(/^WIN/);
      }),
    );
  });
});
