// How hard a run is: the numbers for each floor, and the hardships that each step of peril adds to the last.
import { itemAt } from '../../../util/lists.ts';

/**
 * What a seed deals belongs to an edition. Raise this with any change to the tables or the generator that deals
 * a seed differently, or alters how hard it is; scores compare only within one.
 */
export const EDITION = 1;

/** Floors before the lair. */
export const FLOORS = 6;
export const LAIR_DEPTH = FLOORS + 1;

/** The numbers that one floor, and the shrine after it, are dealt with. */
export interface Difficulty {
  readonly foes: number;
  readonly wakeDistance: number;
  /** The round of the first arrival, if the key has not been taken by then. */
  readonly firstArrival: number;
  readonly slowInterval: number;
  readonly fastInterval: number;
  readonly arrivalSize: number;
  readonly collapseAt: number;
  readonly extraDragonHearts: number;
  readonly coins: number;
  readonly healing: number;
  readonly heartPrice: number;
  readonly extraRelicPrice: number;
}

const BASE = {
  wakeDistance: 6,
  extraDragonHearts: 0,
  coins: 3,
  healing: 1,
  heartPrice: 1,
  extraRelicPrice: 0,
};

const BY_DEPTH: readonly Difficulty[] = [
  { ...BASE, foes: 6, firstArrival: 24, slowInterval: 8, fastInterval: 5, arrivalSize: 1, collapseAt: 60 },
  { ...BASE, foes: 9, firstArrival: 14, slowInterval: 6, fastInterval: 3, arrivalSize: 1, collapseAt: 60 },
  { ...BASE, foes: 11, firstArrival: 12, slowInterval: 6, fastInterval: 4, arrivalSize: 2, collapseAt: 60 },
  { ...BASE, foes: 13, firstArrival: 10, slowInterval: 5, fastInterval: 3, arrivalSize: 2, collapseAt: 60 },
  { ...BASE, foes: 15, firstArrival: 8, slowInterval: 5, fastInterval: 4, arrivalSize: 3, collapseAt: 60 },
  { ...BASE, foes: 17, firstArrival: 6, slowInterval: 4, fastInterval: 3, arrivalSize: 3, collapseAt: 60 },
  { ...BASE, foes: 3, firstArrival: 1, slowInterval: 4, fastInterval: 4, arrivalSize: 1, collapseAt: 80 },
];

interface Hardship {
  readonly name: string;
  readonly about: string;
  /** What it adds to the numbers of the floor at a depth. Most weigh more further down, so that a run still climbs. */
  adds(depth: number): Partial<Difficulty>;
}

const isLair = (depth: number): boolean => depth >= LAIR_DEPTH;

export const HARDSHIPS: readonly Hardship[] = [
  {
    name: 'Crowded',
    about: 'One more foe for each floor down.',
    adds: (depth) => ({ foes: isLair(depth) ? 1 : depth }),
  },
  { name: 'Light sleepers', about: 'Foes wake from farther off.', adds: () => ({ wakeDistance: 4 }) },
  {
    name: 'Restless',
    about: 'Arrivals begin sooner, and come more often.',
    adds: () => ({ firstArrival: -5, slowInterval: -1 }),
  },
  {
    name: 'Overrun',
    about: 'Packs are one foe bigger, on floors 3 to 6.',
    adds: (depth) => ({ arrivalSize: depth < 3 || isLair(depth) ? 0 : 1 }),
  },
  { name: 'No charity', about: 'Shrines heal nothing for free.', adds: () => ({ healing: -1 }) },
  {
    name: 'Greedy shrines',
    about: 'Relics and hearts cost one more.',
    adds: () => ({ extraRelicPrice: 1, heartPrice: 1 }),
  },
  { name: 'Elder dragon', about: 'The dragon has two more hearts.', adds: () => ({ extraDragonHearts: 2 }) },
  {
    name: 'Crumbling',
    about: 'Each floor collapses sooner than the last.',
    adds: (depth) => ({ collapseAt: -depth }),
  },
];

export const MOST_PERIL = HARDSHIPS.length;

/** What each player after the first adds. */
const FOR_EACH_FRIEND: Partial<Difficulty> = { foes: 2, arrivalSize: 1, extraDragonHearts: 2, coins: 1 };

export function difficultyOf(depth: number, peril: number, players: number): Difficulty {
  const additions = [
    ...HARDSHIPS.slice(0, peril).map(({ adds }) => adds(depth)),
    ...Array.from({ length: players - 1 }, () => FOR_EACH_FRIEND),
  ];
  const difficulty: Record<keyof Difficulty, number> = {
    ...itemAt(BY_DEPTH, Math.min(depth, LAIR_DEPTH) - 1),
  };
  for (const adds of additions) {
    for (const name of Object.keys(adds) as (keyof Difficulty)[]) difficulty[name] += adds[name] ?? 0;
  }
  return difficulty;
}
