// The descent's forecasts, taking back, questions and walks.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atSeat } from '../../source/engine/viewer.ts';
import { descent } from '../../source/games/descent/game.ts';
import { dealDrawing } from '../../source/games/descent/maps/drawn.ts';
import { harmAt } from '../../source/games/descent/play/marks.ts';
import { setUp } from '../../source/games/descent/play/set-up.ts';
import { pointOf } from '../../source/games/descent/rules/tiles.ts';
import { gotoCommand } from '../../source/match/assists.ts';
import { adviceFor } from '../../source/match/turn.ts';
import { open, recordedTable, seeds, table } from '../support/games.ts';
import { drawn } from './descent-drawing.ts';

const newRun = (seed = '1', players = 1) =>
  descent.rules.start(descent.maps.standard.world, { seed, players });

/** A recorded table on a drawn floor, whose rows are parted by spaces. */
function floor(drawing, { relics = ['leap'], hearts = 3, players = 1, awake = true } = {}) {
  const run = newRun('1', players);
  const heroes = run.board.players.map((player) => ({ ...player, relics, hearts }));
  const board = setUp(
    dealDrawing(['#', ...drawing.split(' ').map((row) => `#${row}#`), '#'], awake),
    heroes,
    0,
  );
  const played = recordedTable(descent, { ...run, board }, '1');
  return {
    ...played,
    view: () => played.session.snapshot().view,
    me: () => played.controller.state.board.players[0],
    /** The place so many tiles east of the start. */
    east: (tiles) => pointOf(board.players[0].at + tiles),
  };
}

describe('a forecast', () => {
  test.each([
    ['PZ_', 'the zombie falls into the pit'],
    ['PZ#', 'the zombie is stunned'],
    ['PZZ.', 'the zombie is stunned (×2)'],
    ['PZ^', 'the zombie dies on the spikes'],
    ['PZ==..', 'the zombie moves 3 tiles'],
    ['P0.._', 'the keg drops into the pit'],
    ['P0...Z', 'the keg rolls 3 tiles and the zombie dies in the blast'],
    ['P0#', 'the keg lights where it stands and staying here will hurt'],
    ['PI.+', 'the idol moves 1 tile'],
    ['PI+', 'the idol moves 1 tile onto the plate and the floor is cleared'],
    ['+.PI#', 'the idol takes your place and you land safely'],
    ['P@.Z', 'the captive moves 1 tile onto a mark'],
    ['P@. #Z#', 'the captive moves 1 tile safely'],
    ['PZX', 'the zombie is stunned and the colossus loses a heart'],
  ])('of %s says: %s', (drawing, summary) => {
    expect(floor(drawing).view().forecasts).toMatchObject([{ direction: 'E', summary }]);
  });

  test('shows where a keg will stop, and what its blast will cover', () => {
    const { view, east } = floor('P0....');
    const tilesOf = (kind) =>
      view().forecasts[0].signs.flatMap((sign) => (sign.kind === kind ? sign.at : []));
    expect(tilesOf('lands')).toEqual([east(5)]);
    expect(tilesOf('blast')).toEqual([east(4), east(5)]);
  });

  test('says what a torch would burn', () => {
    const [aim] = floor('P.R', { relics: ['torch'], awake: false })
      .view()
      .usables[0].aims();
    expect(aim.summary).toBe('fire takes 2 tiles and the brute burns');
  });

  test('is given for each way that an ability can go, and for none while it is not ready', () => {
    const { view, say } = floor('^.P_...');
    expect(
      view()
        .usables[0].aims()
        .map(({ summary }) => summary),
    ).toEqual(['you land safely', 'you land where staying hurts']);
    expect(say('leap')).toEqual(['Which way? You can LEAP E or LEAP W.']);
    say('leap e');
    expect(view().usables[0].aims()).toEqual([]);
    expect(say('leap')).toEqual([`Leap is ready in ${view().usables[0].readyIn} rounds.`]);
  });
});

describe('taking back', () => {
  test.each(['PZ_', 'P$.', 'PK.E', 'P0..'])('restores all of %s, and is no assist', (drawing) => {
    const { controller, say, view, written } = floor(drawing);
    const before = controller.state;
    say('e');
    expect(view().canTakeBack).toBe(true);
    expect(open(written.text).recording.stateAt(1)).toEqual(controller.state);
    say('back');
    expect({ ...controller.state, met: [], explained: [] }).toEqual({ ...before, met: [], explained: [] });
    expect(written.text).not.toContain('"assisted":true');
    say('e', 'undo');
    expect(written.text).toContain('"assisted":true');
  });

  test.each([
    ['P...', ['e', 'e']],
    ['P~..', ['e']],
    ['PE', ['e']],
    ['P...', ['e', 'back']],
  ])('is refused on %s after %j', (drawing, lines) => {
    const { controller, say } = floor(drawing);
    say(...lines);
    const before = controller.state;
    expect(say('back')[0]).toContain('only the first action');
    expect(controller.state).toBe(before);
  });

  test('works at a shared table, for your own action, until a friend acts', () => {
    const { controller } = floor('..... ..P.. .....', { players: 2 });
    const [ada, bob] = [0, 1].map((seat) => controller.join(atSeat(seat)));
    const start = controller.state;
    ada.send('s');
    bob.send('back');
    expect(controller.state.board).not.toEqual(start.board);
    ada.send('back');
    expect(controller.state.board).toEqual(start.board);
    ada.send('s');
    bob.send('e');
    expect([ada, bob].map((each) => each.snapshot().view.canTakeBack)).toEqual([false, true]);
  });

  test('leaves nothing for undo, in play and after a resume, even at the end of a walk', () => {
    const { controller, say, written, east } = floor('P.........');
    const start = controller.state;
    say(gotoCommand(east(3)), 'back', 'e', 'back');
    const { recording } = open(written.text);
    const resumed = table(descent, undefined, { resumePoint: recording.resumePointAt(recording.length) });
    for (const each of [{ controller, say }, resumed]) {
      each.say('undo');
      expect(each.controller.state).toEqual(start);
      expect(each.say('undo')).toEqual(['Nothing to undo']);
    }
  });
});

describe('a question', () => {
  test.each([
    ['..PZ.', {}, [], 'WAIT', 'A zombie would take a heart.'],
    ['..PZ.', { hearts: 1 }, [], 'WAIT', 'A zombie would take your last heart.'],
    ['P.^', {}, ['e'], 'MOVE E', 'The spikes would take a heart.'],
    ['P^', {}, [], 'MOVE E', undefined],
    ['..PZ_', {}, ['w'], 'WAIT', undefined],
    ['..PZ.', { relics: ['ward'] }, [], 'WAIT', 'A zombie would use up your Ward.'],
    ['PZ', { awake: false }, [], 'WAIT', undefined],
  ])('on %s with %j, after %j, about %s: %s', (drawing, options, lines, line, question) => {
    const { session, say } = floor(drawing, options);
    say(...lines);
    expect(session.caution(line)?.question).toBe(question);
  });

  test('is not asked when nothing can save the heart, and offers taking back when only that can', () => {
    const { controller } = floor('..P^^');
    const withBoard = (changes) =>
      table(descent, { ...controller.state, board: { ...controller.state.board, ...changes } });
    expect(withBoard({ round: 999 }).session.caution('WAIT')).toBeUndefined();

    const trapped = floor('_.P_^', { relics: ['leap'] });
    trapped.say('leap e');
    expect(trapped.session.caution('WAIT').question).toContain('take back your first action');
  });

  test('is asked before giving up', () => {
    expect(floor('P.').session.caution('quit')).toMatchObject({ quits: true });
  });
});

describe('a walk', () => {
  test('waits a step short of spikes, to cross them in mid-turn', () => {
    const { say, me, east, session } = floor('P.^..');
    expect(session.routeTo(east(4))).toEqual([1, 2, 3, 4].map(east));
    expect(say(gotoCommand(east(4)))).toContain('You wait.');
    expect([pointOf(me().at), me().hearts]).toEqual([east(4), 3]);
  });

  test.each([
    ['P^^.E', 'onward', 'no safe way to the exit'],
    ['P..K..E', 'onward', 'the key is taken'],
    ['P..E', 'onward', 'you are at a shrine'],
    ['$..P..E', 'travel gold', 'you found gold'],
    ['P..E', 'travel gold', 'no gold on this floor'],
    ['P..E', 'travel key', 'the exit is open already'],
    ['P..E', 'travel moon', 'there is no "moon"'],
    ['P..E', 'explore', 'nothing is hidden'],
    ['P..E', 'goto 99 99', 'outside the floor'],
    ['P..E..$', 'travel gold', 'no safe way to gold'],
    ['P......E ..Z#####', 'onward', /a zombie (marks your tile|is after you)/],
  ])('on %s, %s stops: %s', (drawing, line, reason) => {
    expect(floor(drawing, { awake: false }).say(line).at(-1)).toMatch(reason);
  });

  test.each([
    ['$..P....K.E', 'You step west.'],
    ['$..P....K.E Z##########', 'You step east.'],
  ])('on %s, onward goes for gold only if no foe is near', (drawing, firstStep) => {
    expect(floor(drawing).say('onward')[0]).toBe(firstStep);
  });

  test('stops after three rounds that gain nothing, until the player does more than walk', () => {
    const { state } = drawn('$P...E / #.#### / #..Z##', { run: { headway: { steps: 0, round: 1 } } });
    const after = (round) => table(descent, { ...state, board: { ...state.board, round } });
    expect(after(3).say('onward')[0]).toMatch(/^You step/);
    const stuck = after(4);
    expect(stuck.say('onward')).toEqual([expect.stringContaining('three rounds have gained nothing')]);
    stuck.say('w');
    expect(stuck.say('onward').join(' ')).not.toContain('gained nothing');
  });

  test.each([
    [[], 'that tile is marked'],
    [['apron'], 'You step east.'],
  ])('with the relics %j, going into a blast is answered: %s', (relics, answer) => {
    const { state, tileAt } = drawn('P..*', { relics });
    expect(table(descent, state).say(gotoCommand(pointOf(tileAt(2))))[0]).toContain(answer);
  });

  test('takes a party at one keyboard down a passage', () => {
    const { controller, say } = floor('...P....K.....E', { players: 3 });
    for (let press = 0; press < 12 && !controller.state.shrine; press++) say('onward');
    expect(controller.state.shrine).not.toBeNull();
  });

  test('never ends a turn on a mark, or shoves', () => {
    const walks = fc.oneof(
      fc.constantFrom('onward', 'onward', 'travel gold', 'travel key', 'travel exit'),
      fc.record({ x: fc.nat(13), y: fc.nat(8) }).map(gotoCommand),
    );
    let turnsEnded = 0;
    const property = fc.property(
      seeds,
      fc.integer({ min: 1, max: 4 }),
      fc.array(walks, { minLength: 40, maxLength: 40 }),
      (seed, players, lines) => {
        const { controller, say } = table(descent, newRun(seed, players), { seed });
        let before = controller.state;
        controller.on('entry', ({ kind, seat, command }, after) => {
          if (kind === 'walk') {
            const { at, actions } = before.board.players[seat];
            const to = at + ({ 'MOVE N': -26, 'MOVE E': 1, 'MOVE S': 26, 'MOVE W': -1 }[command] ?? 0);
            expect([...before.board.foes, ...before.board.kegs].map((each) => each.at)).not.toContain(to);
            const isOver = after.turns > before.turns || after.board.players[seat].actions === 0;
            if (isOver && !after.shrine) {
              turnsEnded++;
              const moved = before.board.players.with(seat, {
                ...before.board.players[seat],
                at: to,
                actions,
              });
              expect(harmAt({ ...before.board, players: moved }, to)).toBeUndefined();
            }
          }
          before = after;
        });
        // The expert plays a move between walks, so that they meet fights and later floors too.
        for (const line of lines) {
          say(line);
          const [seat] = controller.seatsToAct;
          if (seat !== undefined) say(adviceFor(controller.match, controller.state, seat).command);
        }
      },
    );
    fc.assert(property, { numRuns: 8 });
    expect(turnsEnded).toBeGreaterThan(30);
  });
});

test('inspect gives the rule of the ground, and says whose a mark is', () => {
  const { say } = floor('P^.Z');
  expect(say('inspect e').join(' ')).toMatch(/Marked by the spikes\..*Safe to cross/);
  expect(say('inspect 2 e')).toContain('Marked by the zombie (3 east).');
});
