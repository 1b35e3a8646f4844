import { describe, expect, test } from 'vitest';
import { bossOn, FOES } from '../../source/games/descent/content/foes.ts';
import { FOE_KINDS } from '../../source/games/descent/rules/board.ts';
import { deal } from './descent-dealing.ts';
import { act, drawn, LAIR_DEPTH, scenarios } from './descent-drawing.ts';

const aiming = (aim, reach = 6) => ({ foe: { aim, reach } });

describe('the round', () => {
  test('ends after two actions, or at a wait', () => {
    expect(['e', 'e, e', 'wait', 'e, wait'].map((line) => drawn('P...').play(line).board.round)).toEqual([
      1, 2, 2, 2,
    ]);
  });

  test.each(['w', 'e', 'leap e', 'look', 'inventory', 'buy heal', 'skip', 'dance', 'move e e'])(
    '%s costs nothing when it can do nothing',
    (line) => {
      const game = drawn('P_.');
      const { state } = game;
      expect(game.play(line).state).toBe(state);
      expect(game.replies).not.toEqual([]);
    },
  );

  test('any number of marks cost one heart, and crossing one costs none', () => {
    expect(drawn('ZPZ / .*.').play('wait').hearts).toEqual([2]);
    expect(drawn('P.. / #Z#').play('e, e').hearts).toEqual([3]);
  });

  test('the last heart ends the run', () => {
    const { state, replies } = drawn('PZ', { hearts: 1 }).play('wait');
    expect(state).toMatchObject({ ending: { kind: 'died', cause: 'zombie' }, damage: { zombie: 1 } });
    expect(replies.at(-1)).toBe('LOSE');
  });

  test('a foe that dies in the strike still lands its own mark', () => {
    expect(drawn('PZ*').play('wait')).toMatchObject({ picture: 'P..', hearts: [2] });
  });

  test('gold and the key are taken by entering, and the exit needs the key', () => {
    const game = drawn('PE$K').play('e, e');
    expect(game.state).toMatchObject({ shrine: null, goldFound: 1, board: { gold: 1 } });
    expect(game.play('e, w, w').state.shrine).not.toBeNull();
  });

  test('the exit ends the floor before any mark lands', () => {
    expect(drawn('P.EZ', { hearts: 1 }).play('e, e').state).toMatchObject({
      ending: null,
      board: { cleared: true },
    });
  });

  test('from the round of the collapse, every tile is marked', () => {
    const game = drawn('P..', { floor: { collapseAt: 2 } });
    expect(game.marks).toBe('P..');
    expect(game.play('wait')).toMatchObject({ marks: '!!!', hearts: [3] });
    expect(game.play('wait, wait, wait').state.ending).toEqual({ kind: 'died', cause: 'collapse' });
  });
});

test.each([
  ['a zombie', 'P.... / ..Z.. / .....', {}, 'P.!.. / .!Z!. / ..!..'],
  ['a sleeping foe', 'P.Z.', { foe: { asleep: true } }, 'P.Z.'],
  ['a stunned foe', 'P.z.', {}, 'P.z.'],
  ['a hound, which cannot spring through a keg', 'P...H0..', {}, 'P.!!H!..'],
  ['a ghost', 'P.... / ..G.. / .....', {}, 'P!!!. / .!G!. / .!!!.'],
  ['the colossus, as far as a wall', 'P..... / ...X#. / ......', aiming('W'), 'P..!.. / !!!X#. / ...!..'],
  ['an archer with no wind-up', 'P...A', {}, 'P...A'],
  ['an arrow, over pits and through foes', 'P.._z.A', aiming('W', 5), 'P!!!!!A'],
  ['an arrow, as far as a wall', 'P.#..A', aiming('W'), 'P.#!!A'],
  ['a charge, as far as a pit', 'P._..C', aiming('W'), 'P._!!C'],
  ['a brute', 'P...R... / ........', aiming('W', 2), 'P.!!R!!. / ...!!!..'],
  ['a knight', '..... / P...N / .....', aiming('W', 2), '..!!. / P.!!N / ..!!.'],
  [
    'breath, each line stopped by its own wall',
    '..#.. / P...D / .....',
    aiming('W', 3),
    '..#!. / P!!!D / .!!!.',
  ],
  ['a lit keg, but not an unlit one', '...... / P0.*.. / ......', {}, '..!!!. / P0!!!. / ..!!!.'],
  ['spikes and fire', 'P^&~="%', {}, 'P!!~="%'],
])('the marks of %s', (_what, drawing, options, marks) => {
  expect(drawn(drawing, options).marks).toBe(marks);
});

describe('a shove', () => {
  scenarios([
    ['moves a foe one tile, and not you', 'PZ..', 'e', 'P.Z.'],
    ['into a pit kills', 'PZ_', 'e', 'P._'],
    ['against a wall stuns', 'PZ#', 'e', 'Pz#'],
    ['kills a foe that is slammed again', 'PZ#', 'e, e', 'P.#'],
    ['slams the foe behind too', 'PZz', 'e', 'Pz.'],
    ['lights the keg behind', 'PZ0', 'e', 'Pz*'],
    ['onto spikes kills at the strike', 'PZ^.', 'e, wait', 'P.^.'],
    ['into water stuns', 'PZ~.', 'e', 'P.z.'],
    ['into a web stuns', 'PZ%.', 'e', 'P.z.'],
    ['onto ice slides to its end', 'PZ==..', 'e', 'P.==Z.'],
    ['across ice can end in a pit', 'PZ==_', 'e', 'P.==_'],
    ['across ice can end in a slam', 'PZ==#', 'e', 'P.=z#'],
    ['does nothing to a brute', 'PR_', 'e', 'PR_'],
    ['does nothing to the dragon', 'PD_', 'e', 'PD_'],
    ['does not slam the brute behind', 'PZR', 'e', 'PzR'],
    ["is stopped by a knight's shield", 'PN_', 'e', 'PN_', aiming('W')],
    ['takes a knight from the side', 'PN_', 'e', 'P._', aiming('N')],
    ['leaves a ghost hanging over a pit', 'PG_', 'e', 'P.G'],
    ['sends a ghost into a wall', 'PG#.', 'e', 'P.G.'],
    ['reaches a ghost that is in a wall', 'Pg#.', 'e, e, e', '.P#g'],
    ['lights a keg, and rolls it until it is blocked', 'P0.^~.Z', 'e', 'P..^~*Z'],
    ['lights a keg that cannot roll', 'P0#', 'e', 'P*#'],
    ['loses a keg in a pit', 'P0._.', 'e', 'P.._.'],
  ]);

  test('wakes a sleeper', () => {
    expect(drawn('PZ..', { foe: { asleep: true } }).play('e').marks).toBe('P!Z!');
  });

  test('carries a wind-up along, and a slam ends it', () => {
    expect(drawn('PA. / ...', aiming('S')).play('e').marks).toBe('P.A / ..!');
    expect(drawn('PA# / ...', aiming('S')).play('e').marks).toBe('Pa# / ...');
  });

  test('stuns for this round and the next', () => {
    const game = drawn('PZ#').play('e, wait, wait');
    expect(game).toMatchObject({ hearts: [3], marks: '!Z#' });
  });
});

describe('the strike', () => {
  scenarios([
    ['a bite spares foes', 'P#ZZ', 'wait', 'P#ZZ'],
    ['an arrow kills all in its line', 'P#ZHA', 'wait', 'P#.A.', aiming('W')],
    ['a blast kills a brute, and lights the next keg', 'P#R*0', 'wait', 'P#..*'],
    ['a blast reaches a ghost', 'P.#G*', 'wait', 'P.#..'],
    ['a blast sets grass alight, but not webs', 'P.%*""', 'wait', 'P.%.&"'],
    ['fire spreads to grass, and goes out', 'P.&""', 'wait', 'P..&"'],
    ['fire kills a foe', 'PZ&', 'e, wait', 'P..'],
    ['a charger is stunned by a wall', 'P#..C', 'wait', 'P#c..', aiming('W')],
    ['a charger runs into a pit', 'P_..C', 'wait', 'P_...', aiming('W')],
    ['a charger tramples a foe', 'P#.ZC', 'wait', 'P#c..', aiming('W')],
    ['a keg that rests on the key leaves it whole', 'P0.K#', 'e, wait', 'P..K#'],
    ['and so does one on the exit', 'P0.E#', 'e, wait', 'P..E#'],
  ]);

  test('spikes kill a zombie, and spare a ghost', () => {
    expect(['PZ^', 'PG^'].map((row) => drawn(row).play('e, wait').state.kills)).toEqual([{ spikes: 1 }, {}]);
  });
});

describe('sticky ground', () => {
  test.each([
    ['water', 'P~.', 'P~.'],
    ['a web, which it tears,', 'P%.', 'P..'],
  ])('entering %s ends the turn', (_ground, before, after) => {
    const game = drawn(before).play('e');
    expect(game.board.round).toBe(2);
    expect(game.play('w').picture).toBe(after);
  });
});

describe('a foe', () => {
  const far = `P${'.'.repeat(20)}`;
  test.each(FOE_KINDS.filter((kind) => !FOES[kind].steals))('the %s comes on at its own speed', (kind) => {
    const game = drawn(far + FOES[kind].symbol).play('wait');
    expect(game.board.foes[0].at).toBe(game.tileAt(far.length - FOES[kind].speed));
  });

  const sleeping = { foe: { asleep: true }, floor: { wakeDistance: 3 } };
  scenarios([
    ['sleeps while you are far', 'P...Z', 'wait', 'P...Z', sleeping],
    ['wakes when you are near', 'P..Z.', 'wait', 'P.Z..', sleeping],
    ['wakes when the key is taken', 'PK.....Z', 'e, wait', '.P....Z.', sleeping],
    ['goes north before west, where both are as good', 'P.. / ..Z', 'wait', 'P.Z / ...'],
    ['goes round a pit', 'P_Z / ...', 'wait', 'P_. / ..Z'],
    ['a zombie walks onto spikes', 'P.^Z / ....', 'wait', 'P.Z. / ....'],
    ['a spider goes round them', 'P.^S / ....', 'wait', 'P.^. / ...S', { foe: { reach: 1 } }],
    ['water stops a hound', 'P..~H', 'wait', 'P..H.'],
    ['a ghost drifts through a wall', 'P#.#G', 'wait', 'P#G#.'],
    ['an archer steps into line', 'P.... / ....A', 'wait', 'P...A / .....', aiming(null)],
    ['an archer that is in line stays', 'P...A', 'wait', 'P...A', aiming(null)],
    ['a bomber throws a lit keg beside you', '.P..B', 'wait', '.P*.B', aiming(null)],
    ['a bomber never throws one beside itself', 'P.B', 'wait', 'P.B', aiming(null)],
    ['a spider webs the way out', '.P.S', 'wait', '%PS.', aiming(null)],
    ['a thief makes for gold', 'P..T$', 'wait', 'P...T'],
    ['a thief runs when there is none', 'P.T..', 'wait', 'P..T.'],
  ]);

  test('a spider spins nothing where it could not be seen', () => {
    for (const under of 'K$E')
      expect(drawn(`${under}P.S`, aiming(null)).play('wait').board.tiles).not.toContain('%');
  });

  test('an archer winds up a round before it shoots', () => {
    const game = drawn('P..A', aiming(null)).play('wait');
    expect(game).toMatchObject({ marks: '!!!A', hearts: [3] });
    expect(game.play('wait').hearts).toEqual([2]);
  });

  test('a brute rests after a blow', () => {
    const game = drawn('PR', aiming('W')).play('wait');
    for (let round = 0; round < FOES.brute.rest; round++) {
      expect(game.marks).toBe('PR');
      game.play('wait');
    }
    expect(game).toMatchObject({ marks: '!R', hearts: [2] });
  });

  test('a summoner marks a tile, and a zombie rises there a round later', () => {
    const game = drawn('.P..U', aiming(null)).play('wait');
    expect(game.marks).toBe('!P..U');
    expect(game.play('wait')).toMatchObject({ picture: 'ZP..U', hearts: [3] });
  });

  test('a thief drops all that it has', () => {
    const { state } = drawn('P.T$_').play('wait, e, e, e');
    expect(state.goldFound).toBe(FOES.thief.gold + 1);
  });
});

describe('arrivals', () => {
  const floor = { arrivalKinds: ['zombie', 'ghost'], arrivalSize: 1, arrivalInterval: 3 };

  /** The kinds that are marked to arrive in each of the three rounds after the key's own. */
  function announcedOn(drawing, options) {
    const game = drawn(drawing, { floor, ...options }).play('e, wait');
    return [1, 2, 3].map(() => game.play('wait').board.arrivals.map(({ kind }) => kind));
  }

  test('the key calls one, which is marked a round ahead, toward the exit', () => {
    const game = drawn('.....PK.....E', { floor }).play('e, wait');
    expect(game.marks).toMatch(/^\.{6}P\.!\.*E$/);
    const { marks } = game;
    expect(game.play('wait').picture).toBe(marks.replace('!', 'Z'));
  });

  test('more follow at the interval, each kind in turn', () => {
    expect(announcedOn('PK.........E / ............ / ............')).toEqual([[], [], ['ghost']]);
  });

  test('two running never take a corridor', () => {
    expect(announcedOn('PK.........E')).toEqual([[], [], []]);
  });

  test('where one comes every round, every other leaves the only way forward open', () => {
    const steady = { ...floor, arrivalInterval: 1, arrivalSteps: [2, 2] };
    const marksIn = (round) =>
      drawn('#P...E / ###.##', { floor: steady, board: { round, nextArrival: 1 } }).play('wait').marks;
    expect([marksIn(1), marksIn(2)]).toEqual(['#P...E / ###.##', '#P.!.E / ###.##']);
    // Late in a floor, it is always left open.
    expect(marksIn(14)).toBe('#P...E / ###.##');
  });

  test('a kind that the floor has enough of comes as a zombie', () => {
    const asleep = { foe: { stun: 9 } };
    expect(announcedOn('PK........GE / ............ / ...........G', asleep)).toEqual([[], [], ['zombie']]);
  });

  test('none comes on the key', () => {
    const soon = { floor: { ...floor, arrivalSteps: [2, 2] }, board: { nextArrival: 1 } };
    expect(drawn('..P.K.E', soon).play('wait').marks).toBe('!.P.K.E');
  });

  test('standing on the mark costs a heart, and the foe comes in beside you', () => {
    const game = drawn('P..');
    game.board.arrivals = [{ at: game.tileAt(0), kind: 'zombie' }];
    expect(game.play('wait')).toMatchObject({ picture: 'PZ.', hearts: [2] });
  });
});

describe('the dragon', () => {
  const lair = (drawing, hearts, more = {}) =>
    drawn(drawing, { foe: { hearts }, run: { depth: LAIR_DEPTH }, ...more });

  test('loses one heart in a round, however many blows cover it', () => {
    expect(lair('P#*D*', 3).play('wait').board.foes[0].hearts).toBe(2);
  });

  test('is not hurt by its own fire', () => {
    const game = lair('P.&D', 3);
    game.board.foes[0].at = game.tileAt(2);
    expect(game.play('wait').board.foes[0].hearts).toBe(3);
  });

  test('kills foes with its breath, but lights no keg, and then rests', () => {
    const { picture, board } = drawn('P#0.ZD', aiming('W')).play('wait');
    expect(picture).toMatch(/^P#0[.D]{3}$/);
    expect(board.foes[0].aim).toBeNull();
  });

  test('is never wounded while its players only wait', () => {
    for (let seed = 0; seed < 20; seed++) {
      const terms = { seed: `${seed}`, peril: 8, boss: 'dragon', depth: LAIR_DEPTH, goal: 'boss' };
      const sturdy = { hearts: 99, maxHearts: 99, relics: [] };
      let state = deal({ ...terms, kind: seed % 2 ? 'lair' : 'forge', prize: 'purse', curses: [] }, [sturdy]);
      while (state.board.round < 20) ({ state } = act(state, 0, 'WAIT'));
      expect(bossOn(state.board).hearts).toBe(state.board.floor.bossHearts);
    }
  });

  test('is wounded by a blow that a shove has turned on it', () => {
    const game = drawn('..P / ..A / D..', { run: { depth: LAIR_DEPTH } });
    game.board.foes[0].aim = 'W';
    expect(bossOn(game.play('s, wait').board).hearts).toBe(FOES.dragon.hearts - 1);
  });

  test('is a win once dead, even for one who falls in the same blast', () => {
    const { state, replies } = lair('P*D', 1, { hearts: 1 }).play('wait, wait');
    expect(state.ending.kind).toBe('won');
    expect(replies.at(-1)).toMatch(/^WIN/);
  });

  test('can always be hurt, as each arrival puts out new kegs', () => {
    const game = drawn('P......', { board: { nextArrival: 1 } });
    game.board.floor = {
      ...game.board.floor,
      arrivalKinds: ['zombie'],
      kegPads: [game.tileAt(0), game.tileAt(6)],
    };
    expect(game.play('wait').picture).toBe('P.....0');
  });
});

describe('the colossus', () => {
  function lair(drawing, hearts, options) {
    const game = drawn(drawing, { run: { depth: LAIR_DEPTH, boss: 'colossus' }, ...options });
    bossOn(game.board).hearts = hearts;
    return game;
  }

  test.each([
    ['a shove', 'PX_', 'e', 3],
    ['a blast', 'P#*X', 'wait', 3],
    ['fire', 'P.X', 'torch e, wait', 3],
    ['a foe slammed into it', 'PZX', 'e', 2],
    ['the same foe slammed twice', 'PZX', 'e, e', 1],
    ['a foe slung into it', 'P.ZX', 'sling e', 2],
  ])('of three hearts, after %s', (_what, drawing, commands, hearts) => {
    expect(bossOn(lair(drawing, 3, { relics: ['torch', 'sling'] }).play(commands).board).hearts).toBe(hearts);
  });

  test('calls a foe with each wound', () => {
    const game = lair('...PZX', 3, { floor: { arrivalKinds: ['hound'], arrivalSize: 1 } });
    expect(game.play('e, wait').board.arrivals).toMatchObject([{ kind: 'hound' }]);
  });

  test('dies in the middle of a turn, which wins', () => {
    const game = lair('PZX', 1).play('e');
    expect(game.replies.at(-1)).toContain('The colossus is dead');
    expect(game.play('wait').replies).toEqual(['WIN, the colossus is dead and the way home is clear']);
  });
});
