// What the villains remember. They see as a hunter does, whatever `--sight` gives the players.
import { minBy } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import { manhattan, samePoint } from '../../../grid/geometry.ts';
import { hasTile, withTiles } from '../../../grid/tile-set.ts';
import { tilesInSight, withinSight } from './sight.ts';
import { activeHumans, type ClassicState, type VillainMemory } from './state.ts';

export const NO_MEMORY: VillainMemory = { seen: {}, taken: {}, trail: null };

export const villainEyes = ({ bots }: ClassicState): Point[] =>
  bots.flatMap(({ at, villain }) => (villain ? at : []));

/** A villain's place, and that of someone on the other side who is known to be looking at it. */
interface Meeting {
  readonly villain: Point;
  /** Left out if the explorers see the whole map. */
  readonly explorer?: Point;
}

/** With `--sight look` there are no meetings, since a villain cannot tell when an explorer looks. */
export function meetingsIn(state: ClassicState): Meeting[] {
  const eyes = villainEyes(state);
  if (state.sight !== 'live') return state.sight === 'all' ? eyes.map((villain) => ({ villain })) : [];
  return activeHumans(state).flatMap(({ at }) =>
    eyes.flatMap((villain) => (withinSight(villain, at.x, at.y) ? { villain, explorer: at } : [])),
  );
}

/**
 * The tiles that both sides see now, each knowing that the other does. Tiles that they saw at different times are left
 * out, because showing those would tell one side where the other has been.
 */
export const tilesSeenIn = (meetings: readonly Meeting[]): Point[] =>
  meetings.flatMap(({ villain, explorer = villain }) =>
    tilesInSight(villain).filter(({ x, y }) => withinSight(explorer, x, y)),
  );

function sharedAfter(state: ClassicState, old: VillainMemory['shared']): VillainMemory['shared'] {
  const meetings = meetingsIn(state);
  const [first] = meetings;
  if (!first) return old;
  return { seen: withTiles(old?.seen ?? {}, tilesSeenIn(meetings)), at: first.explorer ?? first.villain };
}

/** The nearest player in sight, or one whom a hunter has just seen. A trail ends when a villain has run it down. */
function trailOf(
  state: ClassicState,
  eyes: readonly Point[],
  old: VillainMemory['trail'],
): VillainMemory['trail'] {
  const inSight = activeHumans(state).filter(({ at }) => eyes.some((eye) => withinSight(eye, at.x, at.y)));
  const nearest = minBy(inSight, ({ at }) => Math.min(...eyes.map((eye) => manhattan(eye, at))));
  if (nearest) return { at: nearest.at, turn: state.turns };
  const trail = state.alarm?.turn === state.turns ? state.alarm : old;
  return trail && eyes.some((eye) => samePoint(eye, trail.at)) ? null : trail;
}

export function applyVillainSight(state: ClassicState): ClassicState {
  const eyes = villainEyes(state);
  if (eyes.length === 0) return state;
  const { seen, taken, trail } = state.villainMemory ?? NO_MEMORY;
  const shared = sharedAfter(state, state.villainMemory?.shared);
  const inSight = eyes.flatMap(tilesInSight);
  const emptied = inSight.filter(({ x, y }) => hasTile(state.taken, x, y));
  return {
    ...state,
    villainMemory: {
      seen: withTiles(seen, inSight),
      taken: withTiles(taken, emptied),
      trail: trailOf(state, eyes, trail),
      ...(shared && { shared }),
    },
  };
}
