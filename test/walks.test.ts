// The walks `onward` and `goto`, and how every walk behaves in a party.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atSeat, HOT_SEAT } from '../source/engine/viewer.ts';
import { adventure } from '../source/games/adventure/game.ts';
import { classic } from '../source/games/classic/game.ts';
import { crawler } from '../source/games/crawler/game.ts';
import { pointsIn } from '../source/grid/geometry.ts';
import { withTiles } from '../source/grid/tile-set.ts';
import { gotoCommand } from '../source/match/assists.ts';
import { Controller } from '../source/match/controller.ts';
import { adviceFor } from '../source/match/turn.ts';
import { hall, play, still } from './games/crawler-scenario.ts';
import { bundled, open, recordedTable, seeds, table } from './support/games.ts';

const DUNGEON = crawler.maps.standard.world;
const HALL = bundled(classic, 'pillared_hall.txt');
const start = (game, world, options, seed = '1') =>
  table(game, game.rules.start(world, { ...options, seed }), { seed });

describe('with no foes, onward', () => {
  test.each(['a', 'b', 'c', 'd', 'e', 'f'])('clears each crawler level of seed %s in 5 presses', (seed) => {
    const { controller, say } = start(crawler, DUNGEON, { bots: 0, levels: 7 }, seed);
    for (let depth = 1; depth <= 7; depth++) {
      for (let press = 0; press < 5 && controller.state.depth === depth; press++) say('onward');
      expect(controller.state.depth).toBe(Math.min(depth + 1, 7));
    }
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test('takes a party of four through the crawler', () => {
    const { controller, say } = start(crawler, DUNGEON, { bots: 0, levels: 2, players: 4 });
    for (let press = 0; press < 60 && !controller.progress.outcome; press++) say('onward');
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test.each(['live', 'look', 'all'])('stops on an exit with the gold in one press, by sight %s', (sight) => {
    const { controller, say } = start(classic, bundled(classic, 'serpent_coil.txt'), { bots: 0, sight });
    expect(say('onward').at(-1)).toContain('QUIT to win');
    say('quit');
    expect(controller.progress.outcome?.won).toBe(true);
  });

  test.each(['dragon.json', 'tide_abbey.json'])('wins %s in 3 presses', (name) => {
    const { controller, say } = start(adventure, bundled(adventure, name), {});
    say('onward', 'onward', 'onward');
    expect(controller.progress.outcome?.won).toBe(true);
  });
});

describe('in the crawler', () => {
  test('onward collects, fetches the key, and pauses before it goes down', () => {
    const { controller, say, me } = play(hall('$.1.K.E'));
    expect(say('onward').at(-1)).toContain('the exit is open');
    say('onward');
    expect([me().gold, controller.progress.outcome?.won]).toEqual([10, true]);
  });

  test('a zombie behind a door stops explore, but not onward', () => {
    const { say } = play(hall('Z.+1..K.E'), still);
    expect(say('explore')).toEqual([expect.stringContaining('a zombie is close')]);
    expect(say('onward').at(-1)).toContain('the exit is open');
  });

  test('a dazzled hound stops no walk', () => {
    const { say } = play(hall('H.1*...K.E'), still);
    say('e', 'use flare');
    expect(say('goto 7 1').at(-1)).toBe('Stopped after 3 steps: you are there.');
  });

  test('onward says what bars the way, and what to do', () => {
    expect(play(hall('E1..HK'), still).say('onward')).toEqual([
      'Stopped: a hound (3 east) is too near; move by hand, or ask for a hint.',
    ]);
  });

  test('onward waits for a doorway to clear, but not for ever', () => {
    const { controller, say } = play(hall('E1+Z.K'), still);
    expect(say('onward').at(-1)).toContain('the way stays blocked');
    expect(controller.progress.turns).toBeLessThan(8);
  });

  test('goto takes the route that it showed, round the reach of a zombie', () => {
    const { controller, session, say } = play(
      `
      #########
      #1..Z..K#
      #.......#
      #E......#
      #########`,
      still,
    );
    const place = { x: 5, y: 3 };
    const shown = session.routeTo(place);
    const walked = [];
    controller.on('entry', ({ events }) => walked.push(...events.map((event) => event.place)));
    for (let press = 0; press < 3; press++) say(gotoCommand(place));
    expect(walked).toEqual(shown);
    expect(walked.at(-1)).toEqual(place);
    expect(walked).not.toContainEqual({ x: 4, y: 2 });
  });

  test.each([
    ['goto 0 0', 'you know no way there'],
    ['goto 99999999999 -4', 'you know no way there'],
    ['goto 2', 'say which tile'],
    ['goto the key', 'goto takes numbers'],
    ['goto', 'goto takes numbers'],
  ])('%j costs nothing, and says why', (line, reason) => {
    const { controller, say } = play(hall('1.K.E'));
    const { state } = controller;
    expect(say(line)).toEqual([expect.stringContaining(reason)]);
    expect(controller.state).toBe(state);
  });

  test('travel key says so when the key is held', () => {
    expect(play(hall('1K..E')).say('e', 'travel key').at(-1)).toBe('Stopped: you have the key already.');
  });
});

describe('in the adventure', () => {
  const world = bundled(adventure, 'tide_abbey.json');

  test('goto walks to a known room by the route that it showed', () => {
    const { controller, session, say } = start(adventure, world, {});
    const home = { room: controller.state.here };
    say('onward', 'onward');
    const shown = session.routeTo(home);
    const walked = [];
    controller.on('entry', (entry, state) => entry.events.length > 0 && walked.push({ room: state.here }));
    say(gotoCommand(home));
    expect(walked).toEqual(shown);
    expect(walked.at(-1)).toEqual(home);
  });

  test.each(['onward', 'where', 'inspect', 'goto'])('an exit called %s can be typed bare', (way) => {
    const { here } = adventure.rules.start(world, { seed: '1' });
    const { to } = world.rooms[here].exits[0];
    const rooms = world.rooms.with(here, { ...world.rooms[here], exits: [{ way, to }] });
    const { controller, say } = start(adventure, { ...world, rooms }, {});
    say(way);
    expect([controller.state.here, controller.progress.turns]).toEqual([to, 1]);
  });
});

test.each([
  [classic, HALL, { bots: 4, bot: 'hunter' }],
  [classic, HALL, { bots: 4, players: 2, sight: 'all' }],
  [crawler, DUNGEON, { bots: 12 }],
  [crawler, DUNGEON, { bots: 12, players: 2 }],
])('in $id, no walk ends a turn on a marked tile, or steps on a foe (%#)', (game, world, options) => {
  const offsets = fc.array(fc.tuple(fc.boolean(), fc.nat(8), fc.nat(8)), { minLength: 20, maxLength: 20 });
  let turnsChecked = 0;
  fc.assert(
    fc.property(seeds, offsets, (seed, presses) => {
      const { controller, say } = start(game, world, options, seed);
      let before = controller.state;
      controller.on('entry', ({ kind, seat, command, events }, after) => {
        const known = game.presenter.know(before, atSeat(seat));
        const endsTurn = (known.steps ?? 1) === 1 || command === 'WAIT';
        before = after;
        if (kind !== 'walk') return;
        const move = events.find((event) => event.kind === 'move' && event.actor.seat === seat);
        // A step on to a foe is a fight or a capture, with no move.
        if (command.startsWith('MOVE')) expect(move).toBeDefined();
        if (!endsTurn) return;
        const { x, y } = move?.place ?? known.at;
        expect(known.attackersAt(x, y)).toBeUndefined();
        turnsChecked++;
      });
      for (const [clicks, dx, dy] of presses) {
        if (controller.progress.outcome) break;
        const { state } = controller;
        const { at, seat } = game.presenter.know(state, HOT_SEAT);
        say(clicks ? gotoCommand({ x: at.x + dx - 4, y: at.y + dy - 4 }) : 'onward');
        if (controller.state === state) say(adviceFor({ game, seed }, state, seat).command);
      }
    }),
    { numRuns: 12 },
  );
  expect(turnsChecked).toBeGreaterThan(50);
});

describe('with a party', () => {
  const ROOM = `
    ############
    #1........K#
    #2........E#
    ############`;
  /** They know the whole room, so that nothing in it is news. */
  const party = () => ({
    ...play(ROOM).controller.state,
    seen: withTiles({}, pointsIn({ x: 0, y: 0, width: 12, height: 4 })),
  });
  const columns = ({ state }) => state.players.map(({ at }) => at.x);

  test("Ada's walk waits while Bo plays by hand, and his keys do not stop it", () => {
    const { controller, session, say } = table(crawler, party());
    say('goto 7 1');
    expect([columns(controller), session.automation]).toEqual([[3, 1], undefined]);
    session.interrupt();
    say('e', 'e');
    expect(columns(controller)).toEqual([5, 3]);
    expect(say('wait', 'wait').at(-1)).toBe('Stopped after 6 steps: you are there.');
  });

  test('each seat keeps a walk of its own, and a key stops only that of the seat to act', () => {
    const { controller, session, say } = table(crawler, party());
    say('goto 9 1');
    session.send('goto 9 2');
    controller.advance();
    session.interrupt();
    say('wait');
    expect(columns(controller)).toEqual([5, 2]);
  });

  test('undo ends every walk, and goes back to the last command given, also after a resume', () => {
    const { controller, say, written } = recordedTable(crawler, party(), '1');
    say('goto 9 1');
    const { state } = controller;
    say('wait');
    const { recording } = open(written.text);
    const resumed = table(crawler, undefined, { resumePoint: recording.resumePointAt(recording.length) });
    resumed.say('undo');
    expect(resumed.controller.state).toEqual(state);
    say('undo');
    expect(controller.state).toBe(state);
    say('wait');
    expect(columns(controller)).toEqual([3, 1]);
  });

  test('a new level stops every walk', () => {
    const { session, say } = play('##########\n#1K.E....#\n#2.......#\n##########', { levels: 2 });
    say('onward', 'onward');
    const replies = say('goto 6 2', 'onward');
    expect(replies.filter((reply) => reply.includes('you are on level 2'))).toHaveLength(2);
    expect(session.automation).toBeUndefined();
  });

  test("a seat's own session carries its walk across rounds", () => {
    const controller = new Controller({ game: crawler, seed: '1' }, { state: party() });
    const [ada, bo] = [0, 1].map((seat) => controller.join(atSeat(seat)));
    const run = () => {
      while (controller.nextAutomation) controller.advance();
    };
    ada.send('goto 7 1');
    run();
    expect([ada.automation, bo.automation]).toEqual(['walk', undefined]);
    bo.send('goto 9 2');
    run();
    expect(columns(controller)).toEqual([7, 7]);
  });

  test.each(['explore', 'onward'])('%s goes on in the next round', (word) => {
    const state = classic.rules.start(bundled(classic, 'serpent_coil.txt'), {
      seed: '1',
      players: 2,
      bots: 0,
    });
    const controller = new Controller({ game: classic, seed: '1' }, { state });
    const session = controller.join(HOT_SEAT);
    session.send(word);
    controller.advance();
    session.send('wait');
    expect(session.automation).toBe('walk');
  });
});
