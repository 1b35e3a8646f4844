// What the three sources of floors (the generator, the lair and the lessons) have in common.

import type { Random } from '../../../engine/random.ts';
import { FOES } from '../content/foes.ts';
import type { Difficulty } from '../content/perils.ts';
import type { Board, Floor, FoeKind } from '../rules/board.ts';
import type { Tile } from '../rules/tiles.ts';

/** A floor as it is dealt, before anyone is on it. */
export interface Deal
  extends Pick<Board, 'floor' | 'tiles' | 'foes' | 'kegs' | 'coins' | 'key' | 'nextArrival'> {
  /** The party starts on and around this tile. */
  readonly start: Tile;
}

export function timingOf(difficulty: Difficulty): Omit<Floor, 'kind' | 'exit' | 'arrivalKinds' | 'kegPads'> {
  const { collapseAt, wakeDistance, slowInterval, fastInterval, arrivalSize } = difficulty;
  return { collapseAt, wakeDistance, slowInterval, fastInterval, arrivalSize };
}

/** Adds foes to a list until it is so long, each kind by its weight and up to its limit. */
export function drawFoes(
  start: readonly FoeKind[],
  kinds: readonly FoeKind[],
  count: number,
  random: Random,
): FoeKind[] {
  const drawn = [...start];
  while (drawn.length < count) {
    const tickets = kinds.flatMap((kind) => {
      const { weight = 0, most = 0 } = FOES[kind].dealt ?? {};
      return drawn.filter((each) => each === kind).length < most
        ? Array.from({ length: weight }, () => kind)
        : [];
    });
    drawn.push(random.pick(tickets) ?? 'zombie');
  }
  return drawn;
}
