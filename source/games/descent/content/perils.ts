/**
 * What a seed deals belongs to an edition. Raise this with any change to the tables or the generator that deals
 * a seed differently, or alters how hard it is; scores compare only within one.
 */
export const EDITION = 2;

/** The depth of the lair, in a run that began in some edition. Past it is the Deep. */
export const lairDepthIn = (edition: number): number => (edition === 1 ? 7 : 9);

/** The numbers that one floor, and the shrine after it, are dealt with. */
export interface Difficulty {
  readonly foes: number;
  readonly arrivalInterval: number;
  readonly arrivalSize: number;
  readonly mostFoes: number;
  readonly collapseAt: number;
  readonly extraBossHearts: number;
  readonly coins: number;
  readonly extraKegs: number;
  readonly healing: number;
  readonly heartPrice: number;
  readonly extraRelicPrice: number;
}

const BASE: Difficulty = {
  foes: 0,
  arrivalInterval: 2,
  arrivalSize: 1,
  mostFoes: 14,
  collapseAt: 30,
  extraBossHearts: 0,
  coins: 2,
  extraKegs: 0,
  healing: 1,
  heartPrice: 2,
  extraRelicPrice: 0,
};

const FLOORS: readonly Partial<Difficulty>[] = [
  { foes: 3, arrivalInterval: 5 },
  { foes: 4 },
  { foes: 6 },
  { foes: 7 },
  { foes: 8 },
  { foes: 9 },
  { foes: 10, arrivalInterval: 1 },
  { foes: 10, arrivalInterval: 1 },
];
const LAIR: Partial<Difficulty> = { foes: 5, arrivalInterval: 1, mostFoes: 10, collapseAt: 40, coins: 0 };
const DEEP: Partial<Difficulty> = { foes: 8, coins: 1 };

/** Which part of a run a floor is in. */
export type Zone = 'floors' | 'lair' | 'deep';

export function zoneOf({ depth, edition }: { readonly depth: number; readonly edition: number }): Zone {
  const lair = lairDepthIn(edition);
  return depth < lair ? 'floors' : depth === lair ? 'lair' : 'deep';
}

interface Hardship {
  readonly name: string;
  readonly about: string;
  /** What it adds to the numbers of a floor. */
  adds(depth: number): Partial<Difficulty>;
}

export const HARDSHIPS: readonly Hardship[] = [
  { name: 'Crowded', about: 'One more foe on every floor.', adds: () => ({ foes: 1 }) },
  { name: 'Greedy shrines', about: 'Relics cost two more.', adds: () => ({ extraRelicPrice: 2 }) },
  {
    name: 'Restless',
    about: 'Foes arrive every round from floor 5.',
    adds: (depth) => ({ arrivalInterval: depth >= 5 ? -1 : 0 }),
  },
  { name: 'Elder boss', about: 'The boss has two more hearts.', adds: () => ({ extraBossHearts: 2 }) },
  { name: 'Crumbling', about: 'Floors collapse six rounds sooner.', adds: () => ({ collapseAt: -6 }) },
  {
    name: 'Overrun',
    about: 'One more foe again, and room for two more.',
    adds: () => ({ foes: 1, mostFoes: 2 }),
  },
  { name: 'Dear healing', about: 'A heart costs one more.', adds: () => ({ heartPrice: 1 }) },
  { name: 'No charity', about: 'Shrines heal nothing for free.', adds: () => ({ healing: -1 }) },
];

export const MOST_PERIL = HARDSHIPS.length;

/** What each player after the first adds. */
const FOR_EACH_FRIEND: Partial<Difficulty> = {
  foes: 2,
  arrivalSize: 1,
  mostFoes: 2,
  extraBossHearts: 1,
  coins: 1,
};

/** `more` is what a daily dungeon's twist adds. */
export function difficultyOf(
  run: { readonly depth: number; readonly edition: number; readonly peril: number },
  players: number,
  more: Partial<Difficulty> = {},
): Difficulty {
  const { depth, peril } = run;
  const own = { floors: FLOORS[depth - 1], lair: LAIR, deep: DEEP }[zoneOf(run)];
  const difficulty: Record<keyof Difficulty, number> = { ...BASE, ...own };
  const additions = [
    ...HARDSHIPS.slice(0, peril).map(({ adds }) => adds(depth)),
    ...Array.from({ length: players - 1 }, () => FOR_EACH_FRIEND),
    more,
  ];
  for (const adds of additions) {
    for (const name of Object.keys(adds) as (keyof Difficulty)[]) difficulty[name] += adds[name] ?? 0;
  }
  return { ...difficulty, arrivalInterval: Math.max(1, difficulty.arrivalInterval) };
}
