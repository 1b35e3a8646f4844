import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { atSeat, HOT_SEAT } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import { hasTile } from '../../source/grid/tile-set.ts';
import { Controller } from '../../source/match/controller.ts';
import { adviceFor } from '../../source/match/turn.ts';
import { Playback } from '../../source/recording/playback.ts';
import { bundled, flatten, open, recordedTable, seeds } from '../support/games.ts';

const SPECTATOR = { kind: 'spectator' };
const HALL = bundled(classic, 'pillared_hall.txt');
const rowMap = (row) =>
  classic.maps.format.read({ name: 'test', text: `name Test\nwin 1\n${row}` }, {}).world;

/** Ada against Vic, who has the first bot's seat. */
function hunt(map, { seed = '1', ...options } = {}) {
  const world = typeof map === 'string' ? rowMap(map) : map;
  const state = classic.rules.start(world, { seed, names: ['Ada'], ...options });
  const { controller, written } = recordedTable(classic, state, seed);
  const [seat] = controller.freeBotSeats;
  const [ada, spectator] = [controller.join(atSeat(0)), controller.join(SPECTATOR)];
  controller.takeBotSeat(seat, 'Vic');
  const vic = controller.join(atSeat(seat));
  const round = (hers, his) => {
    ada.send(hers);
    if (his) vic.send(his);
  };
  return { controller, written, ada, vic, spectator, round };
}

const storyOf = (session) => {
  const { log, recap } = session.snapshot();
  const passages = [...[...log.passages('all')].toReversed(), ...recap];
  return passages
    .flatMap(({ command, lines }) => [command ?? [], lines.map(({ text }) => text)].flat())
    .join('\n');
};
const symbolAt = (session, x) => session.snapshot().view.scene.tileAt(x, 0)?.thing?.symbol;
const botX = (controller) => controller.state.bots[0].at.x;

describe("a person in a bot's seat", () => {
  test('acts after the players, and wins by catching one', () => {
    const { controller, ada, vic, spectator, round } = hunt('P.B.GE');
    round('wait');
    expect(controller.seatsToAct).toEqual([1]);
    vic.send('w');
    round('wait', 'w');
    expect(vic.snapshot().progress.outcome).toMatchObject({ won: true, story: /^You caught Ada/ });
    expect(storyOf(vic)).toMatch(/WIN/);
    expect(storyOf(vic)).not.toMatch(/LOSE/);
    for (const loser of [ada, spectator]) {
      expect(loser.snapshot().progress.outcome).toMatchObject({ won: false, story: 'Vic caught you.' });
      expect(storyOf(loser)).toContain('Vic caught you.\nLOSE');
    }
  });

  test('loses when a player escapes, and is never told of the gold', () => {
    const { vic, round } = hunt('PGE......B');
    for (const line of ['e', 'pickup', 'e', 'quit']) round(line, 'wait');
    expect(vic.snapshot().progress).toMatchObject({ gold: 0, outcome: { won: false } });
    expect(storyOf(vic)).not.toMatch(/gold|WIN/i);
  });

  test('rests every sixth turn without a key, and is warned first', () => {
    const { controller, ada, vic, round } = hunt('P.B.GE');
    for (let turn = 0; turn < 4; turn++) round('wait', 'wait');
    expect(storyOf(vic)).toMatch(/then you rest for a turn\.$/);
    round('wait', 'wait');
    expect([symbolAt(ada, 2), symbolAt(vic, 2)]).toEqual(['Bz', 'Bz']);
    round('wait');
    expect([controller.seatsToAct, controller.progress.turns]).toEqual([[0], 6]);
  });

  test('keeps a pause that a player has already counted on', () => {
    const state = classic.rules.start(rowMap('PB..P.GE'), { seed: '1' });
    const controller = new Controller({ game: classic, seed: '1' }, { state });
    controller.pass(0);
    controller.takeBotSeat(2, 'Vic');
    controller.pass(1);
    expect([controller.seatsToAct, botX(controller)]).toEqual([[0], 1]);
  });

  test('walks across rounds, and stops when an explorer comes into sight', () => {
    const { controller, ada, vic } = hunt('GEP.....B');
    ada.send('wait');
    vic.send('onward');
    while (vic.automation) {
      controller.pass(0);
      controller.advance();
    }
    expect(storyOf(vic)).toContain('an explorer is in sight (2 west)');
  });

  test('has an autopilot that finds and catches a player who stands still', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { controller, vic } = hunt(bundled(classic, 'default_map.txt'), { seed });
        vic.startAutopilot();
        for (let turn = 0; turn < 400 && !controller.progress.outcome; turn++) {
          controller.pass(0);
          controller.advance();
        }
        expect(vic.snapshot().progress.outcome?.won).toBe(true);
      }),
      { numRuns: 10 },
    );
  });

  test('hands the seat back by giving up, and the bot plays the turn that was due', () => {
    const { controller, ada, vic, round } = hunt('P...B.GE');
    round('wait', 'quit');
    expect([controller.seatsToAct, controller.freeBotSeats, controller.progress.turns]).toEqual([
      [0],
      [1],
      1,
    ]);
    expect(storyOf(ada)).toContain('Vic leaves the hunt to the bot.');
    vic.send('w');
    expect(vic.snapshot().notice).toBe('You have left this game.');
  });

  test("cannot take a player's seat, or one that is taken", () => {
    const { controller } = hunt('P...B.GE');
    for (const seat of [0, 1, 2]) expect(() => controller.takeBotSeat(seat, 'Eve')).toThrow(/not a bot's/);
  });
});

describe('a villain cannot block the way for ever', () => {
  /** Both wait until the villain's sleep has begun. */
  function untilAsleep(map, options) {
    const game = hunt(map, options);
    while (game.controller.progress.turns < 25) game.controller.pass(game.controller.seatsToAct[0]);
    return game;
  }

  test('both sides are told of the sleep, which needs no key and lasts five turns', () => {
    const { controller, ada, vic, round } = untilAsleep('P.B.GE');
    expect(storyOf(vic)).toMatch(/sleep for 5 turns in every 30[\s\S]*then you sleep\.\nYou fall asleep/);
    expect(storyOf(ada)).toMatch(/The villain sleeps for 5 turns, and can be walked over\.$/);
    for (let turn = 0; turn < 5; turn++) round('wait');
    expect([controller.progress.turns, symbolAt(ada, 2)]).toEqual([30, 'B']);
    expect([storyOf(ada), storyOf(vic)].map((story) => story.split('\n').at(-1))).toEqual([
      'The villain wakes.',
      'You wake.',
    ]);
  });

  test('an explorer walks over a sleeper unwarned, and is warned before they wake', () => {
    const { controller, ada, round } = untilAsleep('P.B.GE');
    round('e');
    expect(ada.caution('e')).toBeUndefined();
    for (const line of ['e', 'wait', 'wait', 'wait']) round(line);
    expect([symbolAt(ada, 2), controller.progress.outcome]).toEqual(['B', undefined]);
    expect(ada.snapshot().view.scene.tileAt(2, 0).attackers).toBeDefined();
    round('wait', 'wait');
    expect(controller.progress.outcome.story).toBe('Vic caught you.');
  });

  test('leaving the seat does not end the sleep, and taking it again does not escape it', () => {
    const { controller, round } = untilAsleep('P.B.GE', { bot: 'hunter' });
    for (const line of ['e', 'e']) round(line);
    controller.retire(1);
    for (const line of ['e', 'e', 'pickup', 'e', 'quit']) round(line);
    expect(controller.progress.outcome.won).toBe(true);

    const state = { ...classic.rules.start(rowMap('P.B.GE'), { seed: '1' }), turns: 26 };
    expect(classic.villains.take(state, 1, 'Vic').state.bots[0].asleep).toBe(true);
  });

  test('a bot never sleeps', () => {
    const state = { ...classic.rules.start(rowMap('GEP.B'), { seed: '1', bot: 'hunter' }), turns: 24 };
    const { controller, say } = recordedTable(classic, state, '1');
    say('wait', 'wait');
    expect(controller.progress.outcome.cause).toBe('caught by a bot');
  });

  test('a game that was saved on such a turn, with the villain awake and to move, goes on', () => {
    const { controller } = hunt('P....B.GE');
    const saved = { ...controller.state, turns: 26, seat: 1 };
    const resumed = new Controller(controller.match, { state: saved });
    resumed.join(atSeat(1)).send('w');
    expect([botX(resumed), resumed.seatsToAct]).toEqual([4, [0]]);
  });

  test.each([
    ['standing on the only exit', 'PG......EB', ['w']],
    ['standing in the one tile that leads to it', 'PG......BE', []],
    ['standing on the only coin', 'PE......GB', ['w']],
    ['pacing a corridor', 'PG.......B.E', Array(30).fill(['w', 'w', 'e', 'e']).flat()],
    ['standing on the exit of a room', 'PG.....\n....EB.\n.......', ['w']],
  ])('the autopilot beats a villain who is %s', (_name, map, plan) => {
    fc.assert(
      fc.property(seeds, fc.constantFrom('live', 'all'), (seed, sight) => {
        const { controller, written, ada, vic } = hunt(map, { seed, sight });
        const moves = [...plan];
        ada.startAutopilot();
        while (!controller.progress.outcome && controller.progress.turns < 100) {
          if (vic.canAct) vic.send(moves.shift() ?? 'wait');
          else controller.advance();
        }
        expect(controller.progress.outcome?.cause).toBe('escaped');
        const { recording } = open(written.text);
        expect(recording.stateAt(recording.length)).toEqual(controller.state);
      }),
      { numRuns: 5 },
    );
  });
});

describe('each side knows only what it has seen', () => {
  test("the other side's commands, replies, hints and events reach no log, live, late or recorded", () => {
    const { controller, written, ada, vic, spectator } = hunt('PGE........B');
    const heard = { ada: [], vic: [] };
    ada.onEntry(({ command, replies, events }) =>
      heard.ada.push(command, ...replies, ...events.map(({ kind }) => kind)),
    );
    vic.onEntry(({ command, replies, events }) =>
      heard.vic.push(command, ...replies, ...events.map(({ kind }) => kind)),
    );
    for (const line of ['hint', 'where', 'go east']) ada.send(line);
    for (const line of ['hint', 'look', 'secret', 'go west']) vic.send(line);
    ada.send('pickup');
    expect(vic.snapshot().events).toEqual([]);

    const { recording } = open(written.text);
    const resumed = new Controller(controller.match, recording.resumePointAt(recording.length));
    const replay = new Playback(recording);
    replay.seek(replay.length);
    const later = (viewer) => [controller.join(viewer), resumed.join(viewer)];
    const hers = [ada, spectator, replay, ...later(atSeat(0)), ...later(SPECTATOR)].map(storyOf);
    for (const story of [...hers, heard.ada.join('\n')]) {
      expect(story).toMatch(/Hint: MOVE E.*gold/);
      expect(story).not.toMatch(/secret|go west|unexplored|\.\.B/);
    }
    for (const story of [...[vic, ...later(atSeat(1))].map(storyOf), heard.vic.join('\n')]) {
      expect(story).toMatch(/unexplored[\s\S]*\.\.B/);
      expect(story).not.toMatch(/gold|go east|pickup|Place:/i);
    }
    // A line that is no command is shown only to whoever typed it.
    expect(storyOf(vic)).toContain('secret');
  });

  test('gold stays on the villain’s map until they see that it has gone', () => {
    const { vic, round } = hunt('EP.G.B..');
    round('e', 'e');
    round('e', 'wait');
    round('pickup', 'wait');
    expect(symbolAt(vic, 3)).toBe('G');
    round('w', 'w');
    expect(symbolAt(vic, 3)).toBeUndefined();
  });

  const FAR = { x: 500, y: 500 };
  const repaint = (state, seen) => ({
    ...state.map,
    rows: state.map.rows.map((row, y) =>
      [...row].map((old, x) => (hasTile(seen, x, y) ? old : 'G')).join(''),
    ),
  });
  const isFar = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) > 2;
  const hideFrom = (eye, figures) =>
    figures.map((each) => (isFar(eye, each.at) ? { ...each, at: FAR } : each));

  test.each([
    [
      'villain',
      classic.villains,
      1,
      (state) => ({
        ...state,
        map: { ...repaint(state, state.villainMemory.seen), win: 99 },
        humans: hideFrom(state.bots[0].at, state.humans),
        bots: hideFrom(state.bots[0].at, state.bots),
        gold: 7,
        taken: {},
        seen: {},
      }),
    ],
    [
      'explorer',
      classic,
      0,
      (state) => ({
        ...state,
        map: repaint(state, state.seen),
        bots: hideFrom(state.humans[0].at, state.bots),
        villainMemory: { seen: {}, taken: {}, trail: null },
      }),
    ],
  ])(
    'nothing unseen changes the view or the pilot of the %s',
    (_name, { presenter, pilot }, seat, disguise) => {
      const conduct = (state, seed) => {
        const knowledge = presenter.know(state, atSeat(seat));
        return [
          flatten(presenter.view(knowledge)),
          adviceFor({ game: classic, seed }, state, seat),
          pilot.onward(knowledge, randomFor(seed, 'pilot')),
          pilot.explore(knowledge),
          pilot.travel(knowledge, 'gold'),
          pilot.routeTo(knowledge, { x: knowledge.at.x + 4, y: knowledge.at.y }),
        ];
      };
      fc.assert(
        fc.property(seeds, fc.nat(40), fc.constantFrom('classic', 'hunter'), (seed, moves, bot) => {
          const { controller, ada, vic } = hunt(HALL, { seed, bot, bots: 3, players: 1 });
          for (const session of [ada, vic]) session.startAutopilot();
          for (let move = 0; move < moves; move++) controller.advance();
          fc.pre(!controller.progress.outcome);
          expect(conduct(disguise(controller.state), seed)).toEqual(conduct(controller.state, seed));
        }),
      );
    },
  );
});

test('a player who stays on an unmarked tile is never caught, as the villain comes and goes', () => {
  const step = fc.tuple(fc.constantFrom('n', 'e', 's', 'w', 'wait'), fc.constantFrom('stay', 'stay', 'swap'));
  const steps = fc.array(step, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(seeds, steps, fc.constantFrom('classic', 'hunter'), (seed, plan, bot) => {
      const world = rowMap('P...B\n.....\nP.G.E');
      const { controller } = recordedTable(classic, classic.rules.start(world, { seed, bot }), seed);
      const [first, second] = [0, 1].map((seat) => controller.join(atSeat(seat)));
      for (const [line, change] of plan) {
        const { scene } = first.snapshot().view;
        first.send(line);
        if (controller.progress.outcome) return;
        const { x, y } = controller.state.humans[0].at;
        if (change === 'swap' && controller.villains.length > 0) controller.retire(2);
        else if (change === 'swap') controller.takeBotSeat(2, 'Vic');
        second.send('wait');
        if (controller.seatsToAct.includes(2)) {
          controller.play({ kind: 'auto', seat: 2, ...adviceFor(controller.match, controller.state, 2) });
        }
        const { ending } = controller.state;
        if (ending?.human === 0) expect(scene.tileAt(x, y).attackers).toBeDefined();
        if (ending) return;
      }
    }),
  );
});

test('a recording keeps every change of seat, and undo never goes back to a villain', () => {
  const { controller, written, round } = hunt('P.......B.GE');
  const states = [controller.state];
  controller.on('entry', (_entry, state) => states.push(state));
  round('e', 'w');
  round('e');
  controller.retire(1);
  const { recording, damage } = open(written.text);
  expect(damage).toBeUndefined();
  const replay = new Playback(recording);
  for (const [index, state] of [...states.entries()].toReversed()) {
    expect(recording.stateAt(index + 1)).toEqual(state);
    replay.seek(index + 1);
    expect(replay.snapshot().view.seat).toBe(0);
  }
  const session = new Controller(controller.match, recording.resumePointAt(recording.length)).join(HOT_SEAT);
  expect(session.canUndo).toBe(false);
  session.send('e');
  expect(session.canUndo).toBe(true);
});
