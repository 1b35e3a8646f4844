// Stunning, killing and hurting. `by` is the player whose action did it, whose relics may then have a say.
import { FOES } from '../content/foes.ts';
import { hasRelicWith, RELICS } from '../content/relics.ts';
import { type Board, seatOf } from './board.ts';
import type { Cause } from './happenings.ts';
import type { Foe, Keg, Player } from './state.ts';
import { gainGold } from './walking.ts';

/** This round and the next. */
const STUN_ROUNDS = 2;

export function stun(board: Board, foe: Foe): void {
  foe.stun = STUN_ROUNDS;
  foe.aim = null;
  foe.asleep = false;
  board.log?.push({ kind: 'stunned', foe: foe.kind, at: foe.at });
}

/** Takes a heart from a foe, which for all but the dragon is the end of it. */
export function kill(board: Board, foe: Foe, cause: Cause, by?: Player): void {
  foe.hearts--;
  board.log?.push({ kind: foe.hearts > 0 ? 'wounded' : 'killed', foe: foe.kind, at: foe.at, cause });
  if (foe.hearts > 0) return;
  board.foes = board.foes.filter((other) => other !== foe);
  if (FOES[foe.kind].boss) board.cleared = true;
  const finder = foe.gold > 0 && (by ?? board.players.find(({ retired }) => !retired));
  if (finder) gainGold(board, finder, foe.at, foe.gold);
  if (by) for (const id of by.relics) RELICS[id].onKill?.(board, by);
}

/** A foe hits something hard: it is stunned, or if it was stunned already, dies. */
export function slam(board: Board, foe: Foe, by: Player): void {
  if (FOES[foe.kind].heavy || foe.hearts === 0) return;
  if (foe.stun > 0 || hasRelicWith(by, 'slamKills')) kill(board, foe, 'slam', by);
  else stun(board, foe);
  for (const id of by.relics) RELICS[id].onSlam?.(board, by, foe);
}

export function light(board: Board, keg: Keg): void {
  if (!keg.lit) board.log?.push({ kind: 'kegLit', at: keg.at });
  keg.lit = true;
}

export function hurt(board: Board, player: Player, cause: Cause): void {
  if (player.relics.some((id) => RELICS[id].blocksHit?.(board, player))) return;
  player.hearts--;
  board.log?.push({
    kind: player.hearts > 0 ? 'hurt' : 'fell',
    seat: seatOf(board, player),
    at: player.at,
    cause,
  });
  for (const id of player.relics) RELICS[id].onHurt?.(board, player);
}
