import { describe, expect, test } from 'vitest';
import { chooseMonsters } from '../../source/games/crawler/rules/start.ts';
import { hall, play, still, waits } from './crawler-scenario.ts';

describe('a turn', () => {
  test('is two steps, taken singly or together, or ended early', () => {
    const { say, controller, me } = play(hall('1.......KE'));
    for (const [lines, turns, x] of [
      [['e'], 0, 2],
      [['e'], 1, 3],
      [['MOVE E E'], 2, 5],
      [['e', ''], 3, 6],
      [['wait'], 4, 6],
    ]) {
      say(...lines);
      expect([controller.progress.turns, me().at.x]).toEqual([turns, x]);
    }
  });

  test('is not spent by a wall, a friend, a slip, LOOK or INVENTORY', () => {
    const { say, controller } = play(hall('12.KE'));
    const { state } = controller;
    const replies = say('n', 'e', 'dance', 'move e e e', 'inventory', 'look');
    expect(replies.slice(0, 2)).toEqual(['A wall blocks the way.', 'Bo blocks the way.']);
    expect(controller.state).toBe(state);
  });

  test('marks the tiles still in reach', () => {
    const { say, session } = play(hall('..1...KE'));
    const marked = () =>
      Array.from({ length: 8 }, (_, x) =>
        session.snapshot().view.scene.tileAt(x + 1, 1)?.highlighted ? 'o' : '.',
      ).join('');
    expect(marked()).toBe('ooooo...');
    say('e');
    expect(marked()).toBe('..ooo...');
  });
});

describe('key and exit', () => {
  test('the exit is locked until anyone has the key', () => {
    const { say } = play(hall('1E.K2'));
    expect(say('e')).toContain('The exit is locked. It needs the key.');
    say('w', 'w', 'wait');
    expect(say('e').at(-1)).toMatch(/^WIN/);
  });

  test('the first on the open exit takes everyone down, the ejected too', () => {
    const { say, controller } = play(hall('1Z..2KE'), { levels: 2, ...still });
    expect(say('e')).toEqual(['Ada was ejected by a zombie.']);
    expect(controller.seatsToAct).toEqual([1]);
    say('MOVE E E');
    expect(controller.state).toMatchObject({
      depth: 2,
      seat: 0,
      steps: 2,
      unlocked: false,
      players: [
        { ejected: false, ejections: 1 },
        { keys: 1, exits: 1 },
      ],
    });
  });

  test('when all are ejected the game is lost, with scores', () => {
    const { say, controller } = play(hall('$1.H.KE'));
    expect(say('w', 'e', 'wait').slice(-2)).toEqual(['Ada was ejected by a hound.', 'LOSE']);
    expect(controller.progress.outcome.scores[1]).toEqual(['Ada', '0', '0', '1', '10']);
  });
});

describe('monsters', () => {
  test('move only within ten steps of a player', () => {
    const near = play(hall('1.........H.KE'));
    const far = play(hall('1..........HKE'));
    for (const game of [near, far]) game.say('wait');
    expect([near.foes()[0].x, far.foes()[0].x]).toEqual([10, 12]);
  });

  test('a hound follows through doors and hallways', () => {
    expect(
      play(hall('1.+,,+.HKE'))
        .say(...waits(7))
        .at(-1),
    ).toBe('LOSE');
  });

  test('a zombie never steps on a door, and chases only inside its room', () => {
    const outside = play(hall('1+.Z.KE'));
    const visited = new Set(waits(40).map((line) => outside.say(line) && outside.foes()[0].x));
    expect(Math.min(...visited)).toBeGreaterThan(2);
    expect(visited.size).toBeGreaterThan(2);
    expect(
      play(hall('1...Z.KE'))
        .say(...waits(4))
        .at(-1),
    ).toBe('LOSE');
  });

  test('a ghost that enters a wall comes out on free floor', () => {
    const { say, foes } = play(hall('1KE...G'), { strategy: () => ({ command: 'MOVE N' }) });
    const visited = new Set(waits(40).map((line) => say(line) && `${foes()[0].x},${foes()[0].y}`));
    expect([...visited].sort()).toEqual(['2,1', '3,1', '4,1', '5,1', '6,1', '7,1']);
  });

  test('never share a tile', () => {
    const { say, foes } = play(hall('1+HH.KE'), {
      strategy: ({ position }) => ({ command: position.x > 3 ? 'MOVE W' : 'WAIT' }),
    });
    say('wait');
    expect(foes().map(({ x }) => x)).toEqual([3, 4]);
  });

  test.each([
    [1, undefined, { zombie: 1 }],
    [4, undefined, { zombie: 3, ghost: 1 }],
    [2, 8, { zombie: 4, hound: 1 }],
    [5, 12, { zombie: 6, ghost: 2, hound: 3 }],
  ])('on level %i with %s generated rooms are %j', (depth, rooms, counts) => {
    expect(chooseMonsters(depth, rooms, null).sort()).toEqual(
      Object.entries(counts)
        .flatMap(([kind, count]) => Array(count).fill(kind))
        .sort(),
    );
  });
});

describe('items', () => {
  test('a sword slays once', () => {
    const { say, foes } = play(hall('1/ZZKE'), still);
    expect(say('e', 'e')).toContain('Ada slays the zombie, and the sword breaks.');
    expect(foes()).toHaveLength(1);
    expect(say('e').at(-1)).toBe('LOSE');
  });

  test('a shield absorbs one ejection', () => {
    const { say } = play(hall('1]H.KE'));
    expect(say('e', 'wait').at(-1)).toBe("Ada's shield turns the hound aside, and shatters.");
    expect(say('wait').at(-1)).toBe('LOSE');
  });

  const sight = ({ session }) =>
    Array.from({ length: 30 }, (_, x) => session.snapshot().view.scene.tileAt(x, 1)).findLastIndex(Boolean);

  test('a torch lengthens sight, and a map shows all', () => {
    const game = play(hall(`1!?${'.'.repeat(20)}KE`));
    expect(sight(game)).toBe(6);
    game.say('e');
    expect(sight(game)).toBe(10);
    game.say('e', 'use map');
    expect(sight(game)).toBe(26);
    expect(game.say('use map')).toEqual(['You have no "map".']);
  });

  test('a flare holds what sees it for three turns', () => {
    const { say, foes } = play(hall('1*...H.KE'));
    say('e', 'use flare', 'wait', 'wait');
    expect(foes()[0].x).toBe(6);
    say('wait');
    expect(foes()[0].x).toBe(5);
  });
});

test('LOOK draws what is in sight, and says it in words', () => {
  const { say } = play(`
    #########
    #1.Z#...#
    #.$.+.KE#
    #########`);
  const replies = say('look');
  expect(replies.slice(0, 3)).toEqual(['#####', '#P.Z#', expect.stringMatching(/^#\.\$\.\+/)]);
  expect(replies.at(-2)).toBe('Room 1, level 1. You can go east or south.');
  expect(replies.at(-1)).toContain('zombie (2 east)');
});
