// Every kind of item, as a row of data. docs/extending.md shows how to add one.
import type { Hue } from '../../../engine/art.ts';
import type { Random } from '../../../engine/random.ts';
import { pointsIn, type TileTest } from '../../../grid/geometry.ts';
import { withTiles } from '../../../grid/tile-set.ts';
import { tileIn, VOID, widthOf } from '../rules/level.ts';
import type { CrawlerState } from '../rules/state.ts';

interface ItemSpec {
  /** What LOOK and the map show. */
  readonly symbol: string;
  readonly hue: Hue;
  /** What it does, in one short sentence. It is also said on picking up an item that is carried. */
  readonly about: string;
  /** How many lie on a generated level. */
  count(depth: number, random: Random): number;
  /** Its value in gold. Such an item adds to the score, and is not carried. */
  readonly worth?: number;
  /** How far its bearer sees, up to 31 tiles. */
  readonly sight?: number;
  /** Slays the monster that its bearer steps on, then breaks. */
  readonly slays?: boolean;
  /** Absorbs one ejection, then breaks. */
  readonly guards?: boolean;
  /** What `USE` does. It takes a step, and uses the item up. */
  use?(state: CrawlerState, inSight: TileTest): { state: CrawlerState; reply: string };
  /** Tells the autopilot that `use` shows the way through the level. */
  readonly reveals?: boolean;
  /** Tells the autopilot that `use` stops the monsters in sight for this many turns. */
  readonly dazzles?: number;
}

const FLARE_TURNS = 3;

/** A count that puts one item on about one level in so many. */
const oneIn =
  (levels: number): ItemSpec['count'] =>
  (_depth, random) =>
    random.int(1, levels) === 1 ? 1 : 0;

const TABLE: Readonly<Record<string, ItemSpec>> = {
  gold: {
    symbol: '$',
    hue: 'yellow',
    about: 'Step on it to add to your score.',
    worth: 10,
    count: (depth) => 2 + Math.min(depth, 10),
  },
  sword: {
    symbol: '/',
    hue: 'white',
    about: 'Step on an adversary to slay it.',
    slays: true,
    count: oneIn(3),
  },
  shield: { symbol: ']', hue: 'blue', about: 'It will save you once.', guards: true, count: oneIn(5) },
  torch: {
    symbol: '!',
    hue: 'orange',
    about: 'You see farther.',
    sight: 8,
    count: (depth) => (depth % 5 === 2 ? 1 : 0),
  },
  map: {
    symbol: '?',
    hue: 'brown',
    about: 'USE map reveals a level.',
    count: oneIn(3),
    reveals: true,
    use(state) {
      const { rows } = state.level;
      const everywhere = pointsIn({ x: 0, y: 0, width: widthOf(state.level), height: rows.length });
      const tiles = everywhere.filter(({ x, y }) => tileIn(rows, x, y) !== VOID);
      const seen = withTiles(state.seen, tiles);
      return { state: { ...state, seen }, reply: 'The map shows the whole level, and crumbles.' };
    },
  },
  flare: {
    symbol: '*',
    hue: 'pink',
    about: `USE flare dazzles every adversary in sight for ${FLARE_TURNS} turns.`,
    count: oneIn(3),
    dazzles: FLARE_TURNS,
    use(state, inSight) {
      const wakes = state.turns + FLARE_TURNS;
      const foes = state.foes.map((monster) =>
        inSight(monster.at.x, monster.at.y) ? { ...monster, wakes } : monster,
      );
      return { state: { ...state, foes }, reply: 'The flare bursts white. Whatever saw it is dazzled.' };
    },
  },
};

/** A map, since it is asked about names that players type and that recordings hold. */
export const ITEMS: ReadonlyMap<string, ItemSpec> = new Map(Object.entries(TABLE));

type Ability = 'slays' | 'guards' | 'use' | 'reveals' | 'dazzles';

/** The kind of the first item in an inventory that has an ability. */
export const findItem = (inventory: readonly string[], ability: Ability): string | undefined =>
  inventory.find((kind) => ITEMS.get(kind)?.[ability]);

/** An inventory less one item, of a kind that it holds. */
export const withoutItem = (inventory: readonly string[], kind: string): string[] =>
  inventory.toSpliced(inventory.indexOf(kind), 1);
