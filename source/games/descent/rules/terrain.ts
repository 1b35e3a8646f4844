// What the ground is made of. Walls, pits and spikes never change during a floor; the rest may.
import memoizeOne from 'memoize-one';
import type { Feature } from '../../../engine/view.ts';

interface TerrainSpec {
  /** Its character in a floor's tiles, in a floor file, and in what LOOK prints. */
  readonly symbol: string;
  readonly rule: string;
  /** Nobody walks in. */
  readonly impassable?: boolean;
  /** Stops arrows, breath, leaps and whatever is shoved. */
  readonly solid?: boolean;
  /** Kills a foe that is shoved in, and swallows a keg. */
  readonly bottomless?: boolean;
  /** Always marked, as a blow. Most foes keep off it. */
  readonly harmful?: boolean;
  /** Ends the turn of whoever walks in, and stuns a foe that is shoved in. */
  readonly sticky?: boolean;
  /** Is gone once it has caught someone. */
  readonly fragile?: boolean;
  /** A shoved foe slides on. */
  readonly slippery?: boolean;
  /** Becomes fire under a blast, or beside a fire. */
  readonly flammable?: boolean;
}

const TABLE = {
  floor: { symbol: '.', rule: 'Plain ground.' },
  wall: { symbol: '#', rule: 'Shove a foe against it to stun it.', impassable: true, solid: true },
  pit: {
    symbol: '_',
    rule: 'Nobody walks in. Shove a foe in to kill it.',
    impassable: true,
    bottomless: true,
  },
  spikes: { symbol: '^', rule: 'Safe to cross. They hurt whoever stays.', harmful: true },
  water: { symbol: '~', rule: 'Wading ends your turn. Stuns a foe shoved in.', sticky: true },
  ice: { symbol: '=', rule: 'A shoved foe slides on until it is stopped.', slippery: true },
  grass: { symbol: '"', rule: 'A blast sets it alight, and fire spreads.', flammable: true },
  fire: { symbol: '&', rule: 'Burns for one round, and spreads to grass.', harmful: true },
  web: {
    symbol: '%',
    rule: 'Ends your turn, or stuns a foe shoved in.',
    sticky: true,
    fragile: true,
  },
} as const satisfies Record<string, TerrainSpec>;

export type TerrainKind = keyof typeof TABLE;
export type TerrainRow = Required<TerrainSpec> & { readonly kind: TerrainKind };

const DEFAULTS = {
  impassable: false,
  solid: false,
  bottomless: false,
  harmful: false,
  sticky: false,
  fragile: false,
  slippery: false,
  flammable: false,
};

export const TERRAIN = Object.fromEntries(
  Object.entries(TABLE).map(([kind, spec]) => [kind, { ...DEFAULTS, ...spec, kind }]),
) as Readonly<Record<TerrainKind, TerrainRow>>;

/** All but plain floor and wall. */
export const FEATURES = Object.values(TERRAIN).filter(
  (terrain): terrain is TerrainRow & { kind: Feature } => terrain.kind !== 'floor' && terrain.kind !== 'wall',
);

/** The features that a string of tiles has. Every action asks, and few change the tiles. */
export const featuresIn: (tiles: string) => Readonly<typeof FEATURES> = memoizeOne((tiles: string) =>
  FEATURES.filter(({ symbol }) => tiles.includes(symbol)),
);

const BY_CHARACTER_CODE: TerrainRow[] = [];
for (const terrain of Object.values(TERRAIN)) BY_CHARACTER_CODE[terrain.symbol.charCodeAt(0)] = terrain;

/** The terrain at an index of a string of tiles. Beyond the string, all is wall. */
export const terrainIn = (tiles: string, index: number): TerrainRow =>
  (index >= 0 && index < tiles.length && BY_CHARACTER_CODE[tiles.charCodeAt(index)]) || TERRAIN.wall;

/** A keg is no terrain, as it rolls, but it is met and explained like one. */
export const KEG = { symbol: '0', rule: 'Shove it: it lights, rolls, and blasts its 3×3.' } as const;
