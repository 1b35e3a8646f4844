// What the three sources of floors (the generator, the lair and the lessons) have in common.

import { difference, partition, range } from 'es-toolkit';
import { type Random, randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { FOES } from '../content/foes.ts';
import { type Difficulty, FLOORS } from '../content/perils.ts';
import {
  type Board,
  FLOOR_KIND_IDS,
  type Floor,
  type FloorKindId,
  FOE_KINDS,
  type FoeKind,
} from '../rules/board.ts';
import type { TerrainKind } from '../rules/terrain.ts';
import type { TileId } from '../rules/tiles.ts';

/** A floor as it is dealt, before anyone is on it. */
export interface Deal
  extends Pick<Board, 'floor' | 'tiles' | 'foes' | 'kegs' | 'coins' | 'key' | 'nextArrival'> {
  /** The party starts on and around this tile. */
  readonly start: TileId;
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

// What a seed holds in store, floor by floor. No floor brings more than two things that the run has not met.

const NEW_THINGS_A_FLOOR = 2;
/** What the lessons teach, and so what the first floor may take as known. */
const BASIC_FOES: readonly FoeKind[] = ['zombie', 'archer'];
const BASIC_TERRAIN: readonly TerrainKind[] = ['floor', 'wall', 'pit'];

export interface FloorOutline {
  readonly kind: FloorKindId;
  /** The foes that are met here for the first time. */
  readonly newFoes: readonly FoeKind[];
  /** All that has been met by the end of this floor. */
  readonly foes: readonly FoeKind[];
  readonly terrain: readonly TerrainKind[];
}

/** As many as there is room for, staples first. A foe that makes terrain counts as two things. */
function chooseNewFoes(strangers: readonly FoeKind[], room: number): FoeKind[] {
  const chosen: FoeKind[] = [];
  let left = room;
  for (const foe of partition(strangers, (each) => FOES[each].staple === true).flat()) {
    const things = FOES[foe].brings ? 2 : 1;
    if (things > left) continue;
    chosen.push(foe);
    left -= things;
  }
  return chosen;
}

/** An outline of each floor before the lair. */
export function planRun(seed: string): FloorOutline[] {
  const random = randomFor(seed, 'run');
  const shuffled = random.shuffle(FLOOR_KIND_IDS.filter((kind) => FLOOR_KINDS[kind].draw));
  const first = shuffled.filter((kind) => FLOOR_KINDS[kind].opens).slice(0, 1);
  const order = [...first, ...shuffled.filter((kind) => !first.includes(kind))];
  let foes = BASIC_FOES;
  let terrain = BASIC_TERRAIN;
  return range(FLOORS).map((index) => {
    const kind = itemAt(order, index % order.length);
    const newTerrain = difference(FLOOR_KINDS[kind].brings ?? [], terrain);
    const strangers = FOE_KINDS.filter(
      (foe) => !foes.includes(foe) && (FOES[foe].dealt?.from ?? Infinity) <= index + 1,
    );
    const newFoes = chooseNewFoes(random.shuffle(strangers), NEW_THINGS_A_FLOOR - newTerrain.length);
    foes = [...foes, ...newFoes];
    terrain = [...terrain, ...newTerrain];
    return { kind, newFoes, foes, terrain };
  });
}
