import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { KIT_IDS, KITS } from '../../source/games/descent/content/kits.ts';
import { difficultyOf } from '../../source/games/descent/content/perils.ts';
import { MOST_ABILITIES, RELICS } from '../../source/games/descent/content/relics.ts';
import { cooldownLeft } from '../../source/games/descent/play/actions.ts';
import { RELIC_IDS } from '../../source/games/descent/rules/board.ts';
import { drawn, scenarios, start } from './descent-drawing.ts';

const having = (...relics) => ({ relics });
const ABILITIES = RELIC_IDS.filter((relic) => RELICS[relic].ability);

test.each(KIT_IDS)('a %s starts with its kit', (kit) => {
  const { hearts, relics } = KITS[kit];
  expect(start({ kit }).board.players).toMatchObject([{ hearts, maxHearts: hearts, relics }]);
});

test("the sapper stands in their own blast, and the dervish's run ends in shoves", () => {
  expect(drawn('P.R', having(...KITS.sapper.relics)).play('bomb e, wait')).toMatchObject({
    picture: 'P..',
    hearts: [3],
  });
  expect(drawn('P..Z_', having(...KITS.dervish.relics)).play('dash e').picture).toBe('..P._');
});

describe('abilities', () => {
  test.each([
    ['sling', 'P.#G'],
    ['hook', 'Pg#.'],
    ['frost', 'P.g.'],
  ])('%s reaches a ghost that is inside a wall', (relic, after) => {
    const game = drawn('P.#G', having(relic));
    game.board.foes[0].at = game.tileAt(2);
    expect(game.play(`${relic} e`).picture).toBe(after);
  });

  scenarios(
    [
      ['Leap crosses a pit', 'P_.', 'leap e', '._P'],
      ['Leap crosses a foe', 'PR.', 'leap e', '.RP'],
      ['Leap crosses no wall', 'P#.', 'leap e', 'P#.'],
      ['Leap needs somewhere to land', 'P._', 'leap e', 'P._'],
      ['Hook drags a foe to you and slams it', 'P..Z', 'hook e', 'Pz..'],
      ['Hook drops it in a pit on the way', 'P._Z', 'hook e', 'P._.'],
      ['Hook cannot move a brute', 'P..R', 'hook e', 'P..R'],
      ['Swap trades places with a foe', 'P_R', 'swap e', 'R_P'],
      ['Swap trades places with a keg', 'P.0', 'swap e', '0.P'],
      ['Swap cannot take the dragon', 'P.D', 'swap e', 'P.D'],
      ['Swap cannot put you over a pit', 'PG_', 'e, swap e', 'P.G'],
      ['Sling shoves from afar', 'P.Z_', 'sling e', 'P.._'],
      ['Sling takes the first in line', 'P.0.Z', 'sling e', 'P..*Z'],
      ['Sling is stopped by a wall', 'P#Z_', 'sling e', 'P#Z_'],
      ['Bomb rolls a lit keg', 'P...Z', 'bomb e', 'P..*Z'],
      ['Dash runs until it is blocked', 'P..Z', 'dash e', '..PZ'],
      ['Dash crosses no pit', 'P_..', 'dash e', 'P_..'],
      ['Frost stuns a heavy foe and its neighbour', 'P.RZ.Z', 'frost e', 'P.rz.Z'],
      ['Torch lights two tiles', 'P...', 'torch e', 'P&&.'],
      ['Torch burns a brute', 'PR..', 'torch e, wait', 'P...'],
      ['Torch does not take on water', 'P~~', 'torch e', 'P~~'],
      ['Frost spares the dragon', 'P.ZD', 'frost e', 'P.zD'],
    ].map((row) => [...row, having(...ABILITIES)]),
  );

  test('one is ready again after its cooldown, and costs nothing to try before', () => {
    const game = drawn('P...', having('leap')).play('leap e, wait');
    for (let round = 1; round < RELICS.leap.ability.cooldown; round++) {
      const { state } = game;
      expect(game.play('leap w').state).toBe(state);
      game.play('wait');
    }
    expect(game.play('leap w').picture).toBe('P...');
  });

  test('all are ready on a new floor', () => {
    const { board, me } = drawn('P.E', having('leap')).play('leap e, wait');
    expect(cooldownLeft(board, me, 'leap')).toBe(0);
  });
});

describe('passive relics', () => {
  scenarios([
    [
      'Stomp shoves all round after an ability',
      '..0. / P..Z',
      'leap e',
      '..*. / ..Pz',
      having('leap', 'stomp'),
    ],
    ['Pike pushes two tiles', 'PZ._', 'e', 'P.._', having('pike')],
    ['Pike does not carry a foe over a pit', 'PZ_.', 'e', 'P._.', having('pike')],
    ['Hammer kills with one slam against a wall', 'PZ#', 'e', 'P.#', having('hammer')],
    ['Hammer adds nothing against a foe', 'PZZ', 'e', 'Pzz', having('hammer')],
    ['Hammer adds nothing to Hook', 'P.Z', 'hook e', 'Pz.', having('hammer', 'hook')],
    ['Tremor stuns those nearby, even the heavy', 'PZ#R.Z', 'e', 'Pz#r.Z', having('tremor')],
    ['Tremor needs a wall', 'PZZZ', 'e', 'PzzZ', having('tremor')],
    ['Thorns slams those nearby when you are hurt', 'zPZ', 'wait', '.Pz', having('thorns')],
    ['Thorns does nothing if Ward took the hit', 'PZ', 'wait', 'PZ', having('thorns', 'ward')],
    ['Lodestone takes gold through a wall', 'P.#$', 'e', '.P#.', having('lodestone')],
  ]);

  test('Quick shortens a cooldown', () => {
    const { board, me } = drawn('P..', having('leap', 'quick')).play('leap e');
    expect(cooldownLeft(board, me, 'leap')).toBe(RELICS.leap.ability.cooldown - RELICS.quick.haste);
  });

  test('Reaper readies abilities at a kill', () => {
    const { board, me } = drawn('P..Z_', having('leap', 'reaper')).play('leap e, e');
    expect(cooldownLeft(board, me, 'leap')).toBe(0);
  });

  test('Bloodlust gives back one action a turn', () => {
    const game = drawn('_ZPZ_', having('bloodlust'));
    expect([game.play('e').me.actions, game.play('w').me.actions]).toEqual([2, 1]);
  });

  test('Bloodlust gives back nothing once you are wading', () => {
    const game = drawn('P.~Z_', having('leap', 'stomp', 'bloodlust')).play('leap e');
    expect(game.state).toMatchObject({ kills: { pit: 1 }, board: { round: 2 } });
  });

  test('Bounty pays for the first two pits only, and that is gold found', () => {
    expect(drawn('Pz#', having('bounty')).play('e').board.gold).toBe(0);
    const full = drawn('##_## / _ZPZ_ / ##Z## / ##_##', having('bounty')).play('e, w, s');
    expect(full.state).toMatchObject({ kills: { pit: 3 }, goldFound: 2, board: { gold: 2 } });
  });

  test('Herb heals at the second kill of a turn, once a floor', () => {
    const game = drawn('##_## / ##Z## / _ZPZ_ / ##Z## / ##_##', { hearts: 1, ...having('herb', 'ward') });
    expect(['e', 'w', 'n', 's'].map((way) => game.play(way).me.hearts)).toEqual([1, 2, 2, 2]);
  });

  test('Herb does not raise a player whose Thorns kill as they fall', () => {
    const { state } = drawn('zzPZ', { hearts: 1, ...having('herb', 'thorns') }).play('wait');
    expect(state).toMatchObject({ kills: { slam: 2 }, ending: { kind: 'died' } });
  });

  test.each([
    ['a blast', 'P*', 'wait', 3],
    ['fire', 'P&', 'e, wait', 3],
    ['a bite in a blast', 'ZP*', 'wait', 2],
    ['spikes in a blast', 'P^*', 'e, wait', 2],
  ])('hearts with Apron, after %s', (_what, drawing, commands, hearts) => {
    expect(drawn(drawing, having('apron')).play(commands).me.hearts).toBe(hearts);
  });

  test('Ward takes the first hit of a floor', () => {
    const game = drawn('PZ', having('ward'));
    expect([game.play('wait').me.hearts, game.play('wait').me.hearts]).toEqual([3, 2]);
  });
});

describe('the shrine', () => {
  const { healing, heartPrice } = difficultyOf(start(), 1);
  const shrine = (gold, options) => drawn('PE', { board: { gold }, ...options }).play('e');

  test('heals, but never past full', () => {
    expect(shrine(0, { hearts: 1 }).me.hearts).toBe(1 + healing);
    expect(shrine(0).me.hearts).toBe(3);
  });

  test('sells hearts until you are full', () => {
    const game = shrine(20, { hearts: 1 }).play('buy heal, buy heal, buy heal');
    expect(game).toMatchObject({ hearts: [3], replies: ['Your hearts are full.'] });
    expect(game.board.gold).toBe(20 - (2 - healing) * heartPrice);
  });

  test('sells one relic, and the change goes down with you', () => {
    const game = shrine(20);
    const [first, second] = game.state.shrine.offers[0];
    game.play(`buy ${first.relic}, buy ${second.relic}, wait`);
    expect(game.me.relics).toEqual([first.relic]);
    expect(game.state).toMatchObject({ depth: 2, shrine: null, board: { gold: 20 - first.price } });
  });

  test('never sells the relic that one of its stairs promises', () => {
    const shrines = range(150).map((seed) => shrine(0, { run: { seed: `${seed}` } }).state.shrine);
    const promised = ({ stairs }) => stairs.flatMap(({ prize }) => prize.relic ?? []);
    expect(shrines.flatMap(promised).length).toBeGreaterThan(5);
    for (const each of shrines)
      expect(each.offers[0].filter(({ relic }) => promised(each).includes(relic))).toEqual([]);
  });

  test('gives no credit', () => {
    const game = shrine(0);
    const [{ relic, price }] = game.state.shrine.offers[0];
    expect(game.play(`buy ${relic}`).replies).toEqual([`That costs ${price} gold, and you have 0.`]);
  });

  test('offers nothing that you own, and no ability that you have no key for', () => {
    const relics = [...ABILITIES.slice(0, MOST_ABILITIES), 'pike'];
    const offered = range(30).flatMap(
      (seed) => shrine(0, { relics, run: { seed: `${seed}` } }).state.shrine.offers[0],
    );
    expect(offered.length).toBeGreaterThan(30);
    expect(offered.filter(({ relic }) => [...ABILITIES, 'pike'].includes(relic))).toEqual([]);
  });

  test('sells Heart already filled', () => {
    const game = shrine(20);
    game.state.shrine.offers = [[{ relic: 'heart', price: 1 }]];
    expect(game.play('buy heart').me).toMatchObject({ hearts: 4, maxHearts: 4 });
  });
});
