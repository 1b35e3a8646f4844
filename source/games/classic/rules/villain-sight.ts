// What the villains remember. They see as a hunter does, whatever `--sight` gives the players.
import { minBy } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import { manhattan, samePoint } from '../../../grid/geometry.ts';
import { hasTile, withTiles } from '../../../grid/tile-set.ts';
import { activeHumans } from './party.ts';
import { tilesInSight, withinSight } from './sight.ts';
import type { ClassicState, VillainMemory } from './state.ts';

export const NO_MEMORY: VillainMemory = { seen: {}, taken: {}, trail: null };

export const villainEyes = ({ bots }: ClassicState): Point[] =>
  bots.flatMap(({ at, villain }) => (villain ? at : []));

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
  const inSight = eyes.flatMap(tilesInSight);
  const emptied = inSight.filter(({ x, y }) => hasTile(state.taken, x, y));
  return {
    ...state,
    villainMemory: {
      seen: withTiles(seen, inSight),
      taken: withTiles(taken, emptied),
      trail: trailOf(state, eyes, trail),
    },
  };
}
