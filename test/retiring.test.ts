// What a shared table needs of every game: one player can leave, and an idle turn can be ended.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atSeat } from '../source/engine/viewer.ts';
import { adventure } from '../source/games/adventure/game.ts';
import { classic } from '../source/games/classic/game.ts';
import { crawler } from '../source/games/crawler/game.ts';
import { startLevel } from '../source/games/crawler/rules/start.ts';
import { descent } from '../source/games/descent/game.ts';
import { drawn } from './games/descent-drawing.ts';
import { bundled, flatten, open, recordedTable, seeds } from './support/games.ts';

const PARTIES = [
  [classic, bundled(classic, 'pillared_hall.txt')],
  [crawler, crawler.maps.standard.world],
  [descent, descent.maps.standard.world],
];

function seated(game, state, seed = '1') {
  const { controller, written } = recordedTable(game, state, seed);
  return { controller, written, at: (seat) => controller.join(atSeat(seat)) };
}

describe.each(PARTIES)('in $id', (game, world) => {
  const party = (seed = '1') => seated(game, game.rules.start(world, { seed, players: 3 }), seed);

  test('giving up, in turn or out of it, loses only when nobody is left', () => {
    const { controller, at } = party();
    expect(['QUIT', 'wait', 'hint'].map((line) => at(2).caution(line)?.quits ?? false)).toEqual([
      true,
      false,
      false,
    ]);
    at(2).send('quit');
    at(0).send('quit');
    expect([0, 1, 2].map((seat) => controller.hasRetired(seat))).toEqual([true, false, true]);
    expect([controller.seatsToAct, controller.progress.outcome]).toEqual([[1], undefined]);
    controller.pass(1);
    expect([controller.seatsToAct, controller.progress.turns]).toEqual([[1], 1]);
    at(1).send('quit');
    expect(controller.progress.outcome.won).toBe(false);
  });

  test('players may retire at any moment, and the game and its recording stay sound', () => {
    const action = fc.tuple(
      fc.nat(2),
      fc.constantFrom('n', 'e', 's', 'w', 'n', 'e', 'pass', 'pass', 'retire'),
    );
    fc.assert(
      fc.property(seeds, fc.array(action, { maxLength: 30, size: 'max' }), (seed, actions) => {
        const { controller, written, at } = party(seed);
        const sessions = [0, 1, 2].map(at);
        for (const [seat, line] of actions) {
          if (line === 'pass' || line === 'retire') controller[line](seat);
          else sessions[seat].send(line);
          expect(controller.seatsToAct.some((each) => controller.hasRetired(each))).toBe(false);
          expect(controller.seatsToAct.length > 0).toBe(!controller.progress.outcome);
        }
        for (const session of sessions) flatten(session.snapshot().view);
        const { recording, damage } = open(written.text);
        expect(damage).toBeUndefined();
        expect(recording.stateAt(recording.length)).toEqual(controller.state);
      }),
      { numRuns: 25 },
    );
  });
});

describe('in classic', () => {
  function onRow(row) {
    const { world } = classic.maps.format.read({ name: 'test', text: `name Test\nwin 1\n${row}` }, {});
    return seated(
      classic,
      classic.rules.start(world, { seed: '1', bot: 'hunter', bots: row.includes('B') ? 1 : 0 }),
    );
  }

  test('the gold stays with the party, and a winning QUIT is not giving up', () => {
    const { controller, at } = onRow('PGEP');
    const [first, second] = [at(0), at(1)];
    first.send('e');
    second.send('w');
    expect(second.caution('quit').quits).toBe(true);
    first.send('pickup');
    controller.retire(0);
    expect(second.caution('quit')).toBeUndefined();
    second.send('quit');
    expect(controller.progress.outcome.won).toBe(true);
  });

  test('one who has left is not drawn, sees nothing for the party, and cannot be caught', () => {
    const { controller, at } = onRow('BP.......PGE');
    controller.retire(0);
    const { scene, inView } = at(1).snapshot().view;
    expect([scene.tileAt(1, 0).thing, inView.map(({ thing }) => thing.name)]).toEqual([
      undefined,
      ['gold', 'exit'],
    ]);
    for (let turn = 0; turn < 3; turn++) controller.pass(1);
    expect(controller.state.bots[0].at.x).toBeGreaterThan(1);
    expect(controller.progress.outcome).toBeUndefined();
  });
});

describe('in the crawler', () => {
  const pair = () => crawler.rules.start(crawler.maps.standard.world, { seed: '1', names: ['Ada', 'Bo'] });

  test('the exit stays unlocked, and one who has left is on no later level', () => {
    const { controller } = seated(crawler, { ...pair(), unlocked: true });
    controller.retire(0);
    expect(controller.state.unlocked).toBe(true);
    const below = startLevel(controller.state, 2);
    expect([below.seat, below.players.map(({ ejected }) => ejected)]).toEqual([1, [true, false]]);
  });

  test('a friend who was ejected takes the place of the last player standing', () => {
    const state = pair();
    const [ada, bo] = state.players;
    const { controller } = seated(crawler, { ...state, players: [ada, { ...bo, ejected: true }] });
    controller.retire(0);
    expect(controller.seatsToAct).toEqual([1]);
    expect(controller.state.players[1]).toMatchObject({ at: ada.at, ejected: false });
  });
});

test('in the descent, the last player standing lifts a fallen friend as they go', () => {
  const { controller } = seated(descent, drawn('Px').state);
  controller.retire(0);
  expect([controller.seatsToAct, controller.state.board.players[1].hearts]).toEqual([[1], 1]);
});

test("the adventure's one player ends it by retiring, and has no turn to pass", () => {
  const { controller } = seated(
    adventure,
    adventure.rules.start(bundled(adventure, 'dragon.json'), { seed: '1' }),
  );
  const { state } = controller;
  controller.pass(0);
  expect(controller.state).toBe(state);
  controller.retire(0);
  expect(controller.progress.outcome).toMatchObject({ won: false, cause: 'gave up' });
});
