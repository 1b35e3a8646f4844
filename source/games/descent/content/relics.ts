// The relics. Each is one row, with at most one small function. One with `use` is an ability, which takes a digit
// key and an action; the rest work by themselves.

import { DIRECTIONS, type Direction, OPPOSITE } from '../../../engine/space.ts';
import {
  type DescentPlayer,
  type Foe,
  foeAt,
  isStanding,
  kegAt,
  type RelicId,
  seatOf,
  setTerrain,
} from '../rules/board.ts';
import { enter, gainGold, kill, push, roll, shove, slam, stun } from '../rules/effects.ts';
import { gridDistance, OFFSET, type TileId } from '../rules/tiles.ts';
import type { RelicPowers, WorkingBoard } from '../rules/working-board.ts';
import { FOES } from './foes.ts';
import {
  ANY_FOE,
  DRY_GROUND,
  END_OF_RUN,
  kindling,
  LIGHT_FOE,
  NEXT_FREE,
  ON_SOLID_GROUND,
  SHOVABLE,
  type Targeting,
  TWO_AWAY,
} from './targets.ts';

interface Ability {
  /** Rounds until it is ready again. */
  readonly cooldown: number;
  readonly targeting: Targeting;
  use(board: WorkingBoard, player: DescentPlayer, target: TileId, direction: Direction): void;
}

interface RelicSpec extends RelicPowers {
  readonly rule: string;
  readonly price: number;
  /** Shrines seldom have it. */
  readonly rare?: boolean;
  readonly ability?: Ability;
  onAbility?(board: WorkingBoard, player: DescentPlayer): void;
}

/** As many as there are keys for them. */
export const MOST_ABILITIES = 4;

function noteTrigger(board: WorkingBoard, player: DescentPlayer, relic: RelicId): void {
  board.log?.push({ kind: 'triggered', seat: seatOf(board, player), at: player.at, relic });
}

/** For a relic that works only so many times a floor: uses one of them, if any is left. */
function spend(board: WorkingBoard, player: DescentPlayer, relic: RelicId, times = 1): boolean {
  if (player.spent.filter((each) => each === relic).length >= times) return false;
  player.spent = [...player.spent, relic];
  noteTrigger(board, player, relic);
  return true;
}

const foesWithin = (board: WorkingBoard, centre: TileId, distance: number): Foe[] =>
  board.foes.filter(
    ({ at, kind }) => at !== centre && gridDistance(at, centre) <= distance && !FOES[kind].boss,
  );

/** It is dragged a tile too far, so that it ends slammed against the player. */
function hook(board: WorkingBoard, player: DescentPlayer, target: TileId, direction: Direction): void {
  const foe = foeAt(board, target);
  if (foe) push(board, foe, OPPOSITE[direction], gridDistance(target, player.at), player);
}

function swap(board: WorkingBoard, player: DescentPlayer, target: TileId): void {
  const other = foeAt(board, target) ?? kegAt(board, target);
  if (other) other.at = player.at;
  else if (board.goalPiece) board.goalPiece = { ...board.goalPiece, at: player.at };
  enter(board, player, target);
}

function bowl(board: WorkingBoard, _player: DescentPlayer, target: TileId, direction: Direction): void {
  const keg = { at: target, lit: true };
  board.kegs.push(keg);
  roll(board, keg, direction);
}

function freeze(board: WorkingBoard, _player: DescentPlayer, target: TileId): void {
  for (const foe of board.foes)
    if (gridDistance(foe.at, target) <= 1 && !FOES[foe.kind].boss) stun(board, foe);
}

function ignite(board: WorkingBoard, player: DescentPlayer, _target: TileId, direction: Direction): void {
  for (const tile of kindling(board, player.at, direction)) setTerrain(board, tile, 'fire');
}

export const RELICS: Readonly<Record<RelicId, RelicSpec>> = {
  leap: {
    rule: 'Land two tiles away, over anything but a wall.',
    price: 5,
    ability: { cooldown: 5, targeting: TWO_AWAY, use: enter },
  },
  hook: {
    rule: 'Drag in a foe within three tiles, and slam it. Pits kill.',
    price: 4,
    ability: { cooldown: 3, targeting: LIGHT_FOE, use: hook },
  },
  swap: {
    rule: 'Trade places with a foe or a keg within three tiles.',
    price: 5,
    ability: { cooldown: 5, targeting: ON_SOLID_GROUND, use: swap },
  },
  sling: {
    rule: 'Shove a foe or a keg from three tiles away.',
    price: 4,
    ability: {
      cooldown: 2,
      targeting: SHOVABLE,
      use: (board, player, target, direction) => shove(board, target, direction, player),
    },
  },
  bomb: {
    rule: 'Roll a lit keg of your own.',
    price: 4,
    ability: { cooldown: 8, targeting: NEXT_FREE, use: bowl },
  },
  dash: {
    rule: 'Run three tiles in a line.',
    price: 4,
    ability: { cooldown: 6, targeting: END_OF_RUN, use: enter },
  },
  frost: {
    rule: 'Stun any foe within three tiles, and those beside it.',
    price: 5,
    ability: { cooldown: 6, targeting: ANY_FOE, use: freeze },
  },
  torch: {
    rule: 'Set the two tiles ahead alight. Fire kills even the heavy.',
    price: 5,
    ability: { cooldown: 6, targeting: DRY_GROUND, use: ignite },
  },

  stomp: {
    rule: 'After any ability, shove all four neighbours.',
    price: 3,
    onAbility(board, player) {
      for (const direction of DIRECTIONS) shove(board, player.at + OFFSET[direction], direction, player);
    },
  },
  pike: { rule: 'Your shoves push two tiles.', price: 4, push: 1 },
  quick: { rule: 'Abilities are ready two rounds sooner.', price: 5, rare: true, haste: 2 },
  bloodlust: {
    rule: 'Once a turn, an action that kills is given back.',
    price: 4,
    onKill(board, player) {
      if (player.refunded) return;
      player.refunded = true;
      player.actions++;
      noteTrigger(board, player, 'bloodlust');
    },
  },
  hammer: {
    rule: 'Your slams against a wall kill outright.',
    price: 4,
    onWallSlam: (board, player, foe) => kill(board, foe, 'slam', player),
  },
  heart: { rule: 'One more heart.', price: 5, maxHearts: 1 },
  tremor: {
    rule: 'A slam against a wall stuns every foe within two tiles.',
    price: 4,
    onWallSlam(board, _player, foe) {
      for (const near of foesWithin(board, foe.at, 2)) stun(board, near);
    },
  },
  thorns: {
    rule: 'When you are hurt, slam all within three tiles.',
    price: 3,
    onHurt(board, player) {
      noteTrigger(board, player, 'thorns');
      for (const foe of foesWithin(board, player.at, 3)) slam(board, foe, player);
    },
  },
  lodestone: { rule: 'Take gold from three tiles away, even through walls.', price: 2, goldReach: 3 },
  reaper: {
    rule: 'An action that kills makes all your abilities ready.',
    price: 5,
    rare: true,
    onKill(_board, player) {
      player.readyAt = {};
    },
  },
  bounty: {
    rule: 'The first two foes that you drop in a pit on a floor pay gold.',
    price: 2,
    onKill(board, player, cause) {
      if (cause === 'pit' && spend(board, player, 'bounty', 2)) gainGold(board, player, player.at, 1);
    },
  },
  ward: {
    rule: 'The first hit on each floor does not hurt.',
    price: 7,
    rare: true,
    blocksHit: (board, player) => spend(board, player, 'ward'),
  },
  herb: {
    rule: 'Once a floor, your second kill in a turn heals a heart.',
    price: 3,
    onKill(board, player) {
      // Thorns can kill as its owner falls, which is too late.
      const canHeal = isStanding(player) && player.hearts < player.maxHearts;
      if (canHeal && board.tally.kills >= 2 && spend(board, player, 'herb')) player.hearts++;
    },
  },
  apron: { rule: 'Blasts and fire do not hurt you.', price: 2, immuneTo: ['keg', 'fire'] },
};

/** A player's abilities, in the order of their keys. */
export const abilitiesOf = (player: DescentPlayer): RelicId[] =>
  player.relics.filter((id) => RELICS[id].ability);
