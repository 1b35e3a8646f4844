import { describe, expect, test } from 'vitest';
import { HOT_SEAT } from '../../source/engine/viewer.ts';
import { CAPTIVE } from '../../source/games/descent/content/goals.ts';
import { CURSE_ROUNDS, PRIZES } from '../../source/games/descent/content/rewards.ts';
import { descent } from '../../source/games/descent/game.ts';
import { SCORING_ROUNDS } from '../../source/games/descent/rules/board.ts';
import { pointOf } from '../../source/games/descent/rules/tiles.ts';
import { featOn } from '../../source/games/descent/view/status.ts';
import { drawn, scenarios } from './descent-drawing.ts';

const isCleared = (game) => game.state.shrine !== null;
const waits = (count) => Array(count).fill('wait').join(', ');
const BEARERS = { floor: { goal: 'bearers' }, foe: { hasKey: true } };
const LAST_ROUND = { board: { round: CAPTIVE.rounds } };

describe('keybearers', () => {
  test('clear the floor as the last one dies, whoever else lives', () => {
    const game = drawn('_ZPZ_H', BEARERS);
    game.board.foes[2].hasKey = false;
    expect([isCleared(game.play('e')), isCleared(game.play('w'))]).toEqual([false, true]);
  });

  test.each([
    ['a blast', 'P#Z*'],
    ['their own charge', 'P_.C'],
  ])('may die by %s', (_how, drawing) => {
    expect(isCleared(drawn(drawing, { ...BEARERS, foe: { hasKey: true, aim: 'W' } }).play('wait'))).toBe(
      true,
    );
  });
});

describe('the idol', () => {
  scenarios([
    ['slides one tile', 'PI..+', 'e', 'P.I.+', { relics: ['pike'] }],
    ['trades places against a wall', '+PI#', 'e', '+IP#'],
    ['trades places against a pit', '+PI_', 'e', '+IP_'],
    ['trades places against a brute', '+PIR', 'e', '+IPR'],
    ['slams a foe', '+PIZ', 'e', '+PIz'],
    ['lights a keg', '+PI0', 'e', '+PI*'],
    ['outlasts a blast', '+P.I*', 'wait', '+P.I.'],
    ['stops a shoved foe', '+PZI', 'e', '+PzI'],
  ]);

  test.each([
    ['a shove', 'PI+', 'e'],
    ['a trade', 'P+I#', 'e, e'],
    ['Sling', 'P.I+', 'sling e'],
    ['Swap, before Stomp can shove it off', '.P+I.', 'e, swap e'],
  ])('is put on its plate by %s', (_how, drawing, commands) => {
    expect(isCleared(drawn(drawing, { relics: ['sling', 'swap', 'stomp'] }).play(commands))).toBe(true);
  });
});

describe('the captive', () => {
  const prize = { floor: { prize: { kind: 'purse', relic: null } } };

  scenarios([
    ['can be shoved', 'P@.', 'e', 'P.@'],
    ['is never shoved into a pit', 'P@_', 'e', '@P_'],
    ['draws a foe that is nearer to them', 'P...Z..@', 'wait', 'P....Z.@'],
  ]);

  test('is free after the last round, and pays for each heart', () => {
    const game = drawn('P@', prize).play(waits(CAPTIVE.rounds - 1));
    expect([isCleared(game), isCleared(game.play('wait'))]).toEqual([false, true]);
    expect(game.board.gold).toBe(PRIZES.purse.gold + CAPTIVE.hearts);
  });

  test('is hurt by marks, and takes the prize with them, but not the floor', () => {
    const game = drawn('P#@Z', prize);
    expect(game.play('wait').board.goalPiece.hearts).toBe(CAPTIVE.hearts - 1);
    game.play(waits(CAPTIVE.rounds - 1));
    expect([isCleared(game), game.board.goalPiece, game.board.gold]).toEqual([true, null, 0]);
  });

  test('does not save a player who falls in the last round', () => {
    expect(drawn('ZP@', { hearts: 1, ...LAST_ROUND }).play('wait').state.ending.kind).toBe('died');
  });
});

test.each([
  ['triple', 'three in a blast', 'EP#ZZ / ###*Z', 'wait, w', 1],
  ['triple', 'two in a blast', 'EP#ZZ / ###*.', 'wait, w', 0],
  ['triple', 'three too late', 'EP#ZZ / ###*Z', 'wait, w', 0, { board: { round: SCORING_ROUNDS + 1 } }],
  ['crossfire', 'three shot', 'Azzz.P / ####E.', 'wait, s, wait, w', 1],
  ['crossfire', 'three blasted', 'EP#ZZ / ###*Z', 'wait, w', 0],
  ['barehanded', 'a walk', 'P.E', 'e, e', 1],
  ['barehanded', 'a leap', 'P.E', 'leap e', 0],
  ['barehanded', 'a leap taken back', 'EP..', 'leap e, back, w', 1],
  ['sweep', 'every coin', 'P$E', 'e, e', 1],
  ['sweep', 'a coin left', '$PE', 'e', 0],
  ['sweep', 'a coin stolen', 'EP#T$', 'wait, w', 0],
  ['sweep', 'a thief who found none', 'EP#T', 'w', 1],
  ['sweep', 'leaving late', 'P$E', 'e, e', 0, { board: { round: SCORING_ROUNDS + 1 } }],
  ['guardian', 'no wound', 'P@', 'wait', 1, LAST_ROUND],
  ['guardian', 'a wound', 'P@Z', 'wait', 0, LAST_ROUND],
])('the feat %s, after %s', (feat, _what, drawing, commands, feats, options = {}) => {
  const game = drawn(drawing, { relics: ['leap'], floor: { feat }, ...options }).play(commands);
  expect([isCleared(game), game.state.feats, 'Feats' in game.state.points]).toEqual([true, feats, feats > 0]);
});

test('a feat of kills is shown as done at once', () => {
  const game = drawn('Azzz.P / ####E.', { floor: { feat: 'crossfire' } }).play('wait, s, wait');
  expect([featOn(game.board).state, game.replies]).toEqual(['done', expect.arrayContaining(['Feat! +100'])]);
});

test('a player is not warned of a blast that their apron stops', () => {
  expect([[], ['apron']].map((relics) => drawn('P*', { relics }).marks)).toEqual(['!!', 'P!']);
});

describe('a prize', () => {
  const win = (kind, relic = null) =>
    drawn('EP2', { hearts: 1, floor: { prize: { kind, relic } } }).play('w');

  test.each(['purse', 'hoard'])('of a %s is gold for each player', (kind) => {
    expect(win(kind).state).toMatchObject({
      goldFound: 2 * PRIZES[kind].gold,
      board: { gold: 2 * PRIZES[kind].gold },
    });
  });

  test('of a draught heals, but never past full', () => {
    expect(win('draught').hearts).toEqual([3, 3]);
  });

  test('of a heart or a relic is for everyone', () => {
    expect(win('heart').board.players).toMatchObject([{ maxHearts: 4 }, { maxHearts: 4 }]);
    expect(win('relic', 'pike').board.players).toMatchObject([{ relics: ['pike'] }, { relics: ['pike'] }]);
  });
});

describe('a curse', () => {
  const cursed = (curse, more) => ({ floor: { curses: [curse] }, ...more });

  scenarios([
    ['Stubborn: the first slam is ignored', 'PZ#', 'e', 'PZ#', cursed('stubborn', { relics: ['hammer'] })],
    ['Stubborn: the second stuns', 'PZ#', 'e, e', 'Pz#', cursed('stubborn')],
    ['Stubborn: a pit still kills', 'PZ_', 'e', 'P._', cursed('stubborn')],
    ['Wakeful: a stun is over with the round', 'PZ#', 'e, wait', 'PZ#', cursed('wakeful')],
    ['Restless dead: a zombie stays dead', 'Pz#', 'e, wait, wait', 'P.#', cursed('restless')],
    ['Restless dead: nothing rises from a pit', 'PH_', 'e, wait, wait', 'P._', cursed('restless')],
  ]);

  test('Restless dead: a foe killed in the strike is marked for a round before it returns', () => {
    const game = drawn('P#H*', cursed('restless')).play('wait');
    expect([game.marks, game.play('wait').picture]).toEqual(['P#!.', 'P#Z.']);
  });

  test('Drained: an ability ends the turn, even one that Bloodlust gives back', () => {
    const game = drawn('P.Z_', cursed('drained', { relics: ['sling', 'bloodlust'] }));
    expect(game.play('sling e').board.round).toBe(2);
  });

  test('Closing walls: the outer ring is marked from its round', () => {
    const game = drawn('... / .P. / ...', cursed('closing', { board: { round: CURSE_ROUNDS.closing - 1 } }));
    expect([game.marks, game.play('wait').marks]).toEqual(['... / .P. / ...', '!!! / !P! / !!!']);
    expect([game.play('wait').me.hearts, game.play('n, wait').me.hearts]).toEqual([3, 2]);
  });

  test('Weary: one round has one action', () => {
    const game = drawn('P.', cursed('weary', { board: { round: CURSE_ROUNDS.weary - 1 } }));
    expect([game.play('wait').me.actions, game.play('e').me.actions]).toEqual([1, 2]);
  });

  test('Brittle: a hit costs two hearts, or the last', () => {
    const game = drawn('PZ', cursed('brittle'));
    expect(game.play('wait').hearts).toEqual([1]);
    expect(game.play('wait').state).toMatchObject({ damage: { zombie: 3 }, ending: { kind: 'died' } });
  });
});

describe('a program', () => {
  const known = (game) => descent.presenter.know(game.state, HOT_SEAT);
  const observe = (game) => descent.explorer.observe(known(game));

  test.each([
    ['exit', 'P.E', [2]],
    ['key', 'EPK', [2, 0]],
    ['bearers', 'ZP.Z', [0, 3], BEARERS],
    ['idol', '+PI', [2, 0]],
    ['captive', 'P@', [1]],
    ['boss', 'PZX', [2]],
  ])('is told the targets of the goal %s', (kind, drawing, columns, options = {}) => {
    const game = drawn(drawing, options);
    expect(observe(game).goal).toEqual({ kind, targets: columns.map((x) => pointOf(game.tileAt(x))) });
  });

  test("is told the floor's own size, and its pieces", () => {
    expect(observe(drawn('P@_'))).toMatchObject({
      tiles: ['#####', '#.._#', '#####'],
      captive: { at: { x: 2, y: 1 }, hearts: CAPTIVE.hearts },
      holdUntil: CAPTIVE.rounds,
      idol: null,
      stairs: null,
    });
    expect(observe(drawn('PI+')).idol).toEqual({ x: 2, y: 1 });
  });

  test('is told the stairs at a shrine, and may take either', () => {
    const game = drawn('PE').play('e');
    expect(observe(game)).toMatchObject({
      stairs: game.state.shrine.stairs,
      goal: { targets: [] },
      hasWon: false,
    });
    expect(descent.explorer.commands(known(game))).toEqual(['STAIR 1', 'STAIR 2', 'WAIT']);
  });
});
