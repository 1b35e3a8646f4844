import type { Random } from '../../engine/random.ts';
import { pointsIn } from '../../grid/geometry.ts';
import { withTiles } from '../../grid/tile-set.ts';
import { tileIn, VOID, widthOf } from './level.ts';
import type { CrawlerState } from './state.ts';

export interface Item {
  /** What LOOK and the map show. */
  readonly symbol: string;
  /** Said on picking it up. */
  readonly about: string;
  /** How many lie on a generated level. */
  count(depth: number, random: Random): number;
  /** Gold, which goes in the purse and not the pack. */
  readonly worth?: number;
  /** How far its bearer sees. */
  readonly sight?: number;
  /** Slays the adversary its bearer steps on, then breaks. */
  readonly slays?: boolean;
  /** Absorbs one ejection, then breaks. */
  readonly guards?: boolean;
  /** What `USE` does. It takes a step, and uses the item up. */
  use?(
    state: CrawlerState,
    inSight: (x: number, y: number) => boolean,
  ): { state: CrawlerState; reply: string };
}

export const DAZZLED_TURNS = 3;

const oneIn =
  (levels: number): Item['count'] =>
  (_depth, random) =>
    random.int(1, levels) === 1 ? 1 : 0;

const TABLE: Readonly<Record<string, Item>> = {
  gold: { symbol: '$', about: '', worth: 10, count: (depth) => 2 + Math.min(depth, 10) },
  sword: { symbol: '/', about: 'Step on an adversary to slay it.', slays: true, count: oneIn(3) },
  shield: { symbol: ']', about: 'It will save you once.', guards: true, count: oneIn(5) },
  torch: { symbol: '!', about: 'You see farther.', sight: 8, count: (depth) => (depth % 5 === 2 ? 1 : 0) },
  map: {
    symbol: '?',
    about: 'USE map reveals a level.',
    count: oneIn(3),
    use(state) {
      const { rows } = state.level;
      const all = pointsIn({ x: 0, y: 0, width: widthOf(state.level), height: rows.length });
      const seen = withTiles(
        state.seen,
        all.filter(({ x, y }) => tileIn(rows, x, y) !== VOID),
      );
      return { state: { ...state, seen }, reply: 'The map shows the whole level, and crumbles.' };
    },
  },
  flare: {
    symbol: '*',
    about: `USE flare dazzles every adversary in sight for ${DAZZLED_TURNS} turns.`,
    count: oneIn(3),
    use(state, inSight) {
      const wakes = state.turns + DAZZLED_TURNS;
      const foes = state.foes.map((foe) => (inSight(foe.at.x, foe.at.y) ? { ...foe, wakes } : foe));
      return { state: { ...state, foes }, reply: 'The flare bursts white. Whatever saw it is dazzled.' };
    },
  },
};

export const ITEMS: ReadonlyMap<string, Item> = new Map(Object.entries(TABLE));

/** Where in a pack the first item with some power is, or -1. */
export const findInPack = (pack: readonly string[], power: 'slays' | 'guards' | 'use'): number =>
  pack.findIndex((kind) => ITEMS.get(kind)?.[power]);
