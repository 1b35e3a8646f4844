import { describe, expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { LESSON_COUNT } from '../../source/games/descent/maps/lessons.ts';
import { act, drawn, LAIR_DEPTH, scenarios, sceneFor, seatsToAct, start } from './descent-drawing.ts';

describe('a party', () => {
  test('acts in any order, and the round ends when all have', () => {
    const game = drawn('P.. / 2..').play('2:e, e, 2:e');
    expect([seatsToAct(game.state), game.board.round]).toEqual([[0], 1]);
    expect([seatsToAct(game.play('e').state), game.board.round]).toEqual([[0, 1], 2]);
  });

  scenarios([
    ['trades places', 'P2', 'e', '2P'],
    ['draws a foe to whoever is nearest', 'P...Z..2', 'wait, 2:wait', 'P....Z.2'],
    ['but not to the fallen', 'P...Z.x', 'wait', 'P..Z..x'],
    ['slams a foe against a friend', 'PZ2', 'e', 'Pz2'],
    ['cannot aim past a friend', 'P2Z_', 'sling e', 'P2Z_', { relics: ['sling'] }],
    ['passes the fallen in a doorway, with no heart to spare', 'Px.', 'e, e', 'x.P', { hearts: 1 }],
  ]);

  test('lifts the fallen with a heart, in time for the next round', () => {
    const game = drawn('Px').play('e');
    expect(game).toMatchObject({ picture: 'P2', hearts: [2, 1] });
    expect(seatsToAct(game.play('wait').state)).toEqual([0, 1]);
  });

  test('takes an exit that the fallen lie on, and they return with one heart', () => {
    const game = drawn('PxE', { hearts: 1 });
    game.board.floor.exit = game.tileAt(1);
    expect(game.play('e').hearts[1]).toBe(1);
    expect(game.play('2:wait, wait').state.depth).toBe(2);
  });

  test('leaves as soon as one has the key and another stands on the exit', () => {
    expect(drawn('PE.K2').play('e, 2:w').state.shrine).not.toBeNull();
  });

  test('takes the gold that a friend is put within reach of', () => {
    const game = drawn('$#P2');
    game.board.players[1].relics = ['lodestone'];
    expect(game.play('e').board.gold).toBe(1);
  });

  test('loses only when all have fallen', () => {
    const game = drawn('PZ..2', { hearts: 1 }).play('wait, 2:wait');
    expect([game.state.ending, seatsToAct(game.state)]).toEqual([null, [1]]);
    expect(game.play('2:wait, 2:wait').state.ending.kind).toBe('died');
  });

  test.each([
    ['a keg rolled beside you', 'P...02', 'wait, 2:w, 2:wait', [3, 3]],
    ['a foe shoved beside you', 'P.Z2', 'wait, 2:w, 2:wait', [3, 3]],
    ['being put on a mark', 'P2Z', 'wait, 2:w, 2:wait', [3, 3]],
    ['being lifted on a mark', 'PxZ', 'e, wait', [2, 1]],
    ['a mark that a friend then clears', 'PZ / .2', 'wait, 2:n, 2:wait', [3, 3]],
    ['a mark that you chose, which stays', 'ZP.2', 'wait, 2:wait', [2, 3]],
  ])('hearts after %s', (_what, drawing, commands, hearts) => {
    expect(drawn(drawing).play(commands).hearts).toEqual(hearts);
  });
});

describe('a vote', () => {
  const shrine = (depth) => drawn('EP234', { run: { depth } }).play('w');

  test.each([
    ['most', 'stair 2, 2:stair 1, 3:stair 2, 4:stair 2', 1],
    ['a tie', 'stair 2, 2:wait, 3:stair 2, 4:stair 1', 0],
    ['those who stay', '2:quit, 3:quit, 4:quit, stair 2', 1],
  ])('takes the stair of %s', (_who, commands, index) => {
    const game = shrine(1);
    const { kind, goal } = game.state.shrine.stairs[index];
    expect(game.play(commands).board.floor).toMatchObject({ kind, goal });
  });

  test('leaves out the vote of one who then retires', () => {
    const game = shrine(1).play('stair 1, 2:stair 1, 3:stair 2');
    const { kind } = game.state.shrine.stairs[1];
    game.state = descent.rules.retire(game.state, 0).state;
    expect(game.play('4:stair 2').board.floor.kind).toBe(kind);
  });

  test('goes home on a tie, and into the Deep if most will', () => {
    expect(shrine(LAIR_DEPTH).play('wait, 2:wait, 3:stair 1, 4:stair 1').state.ending.kind).toBe('won');
    expect(shrine(LAIR_DEPTH).play('wait, 2:stair 2, 3:stair 2, 4:stair 1').state).toMatchObject({
      ending: null,
      depth: LAIR_DEPTH + 1,
    });
  });
});

describe('giving up', () => {
  test('alone ends the run', () => {
    expect(drawn('P.').play('quit')).toMatchObject({
      replies: ['LOSE'],
      state: { ending: { kind: 'quit' } },
    });
  });

  test('in a party takes only that player off the board', () => {
    const game = drawn('P2.').play('2:quit');
    expect([game.picture, game.state.ending, seatsToAct(game.state)]).toEqual(['P..', null, [0]]);
    expect(game.play('e')).toMatchObject({ picture: '.P.', hearts: [3, 0] });
    expect(sceneFor(game.state).tileAt(0, 0).thing).toBeUndefined();
  });

  test('ends a round that waited only for them', () => {
    expect(drawn('ZP.2').play('wait, 2:quit')).toMatchObject({ hearts: [2, 0], board: { round: 2 } });
  });

  test('is for good, and later floors are dealt for those who are left', () => {
    const game = drawn('PE2').play('2:quit, e');
    expect([seatsToAct(game.state), game.state.shrine.offers[1]]).toEqual([[0], []]);
    expect(game.play('wait').hearts).toEqual([3, 0]);
    expect(game.board.foes).toEqual(drawn('PE').play('e, wait').board.foes);
  });

  test('at a shrine lets the rest go down', () => {
    expect(drawn('PE2').play('e, wait, 2:quit').state).toMatchObject({
      depth: 2,
      shrine: null,
      ending: null,
    });
  });

  test.each([
    ['the others have given up', 'P2', '2:quit, quit'],
    ['the others have fallen', 'Px', 'quit'],
  ])('ends the run if %s', (_when, drawing, commands) => {
    expect(drawn(drawing).play(commands).state.ending.kind).toBe('quit');
  });

  test('in a lesson holds for the run', () => {
    const { state } = act(start({ players: 2, lessons: 'on' }), 0, 'quit');
    expect(seatsToAct(act(state, 1, 'skip').state)).toEqual([1]);
  });
});

describe('the lessons', () => {
  test('lead one to the next, and then to the run that the seed would have dealt', () => {
    const after = (lesson) => drawn('PE', { run: { lesson, depth: 0 } }).play('e').state;
    expect(after(0).lesson).toBe(1);
    const { state } = act(after(LESSON_COUNT - 1), 0, 'stair 1');
    expect(state).toMatchObject({ lesson: null, depth: 1, board: start().board });
  });

  test('can be skipped, and give back the chosen kit', () => {
    const { state } = act(start({ lessons: 'on', kit: 'warden' }), 0, 'skip');
    expect(state.board).toEqual(start({ kit: 'warden' }).board);
  });

  test('start again after a fall', () => {
    const { state } = drawn('PZ', { hearts: 1, run: { lesson: 0, depth: 0 } }).play('wait');
    expect(state).toMatchObject({ ending: null, lesson: 0, board: start({ lessons: 'on' }).board });
  });

  test('count for nothing', () => {
    const { state } = drawn('E$PZ_', { run: { lesson: LESSON_COUNT - 1, depth: 0 } }).play(
      'e, w, w, stair 2',
    );
    expect([state.kills, state.points, state.goldFound, state.board.gold]).toEqual([{}, {}, 0, 0]);
  });
});
