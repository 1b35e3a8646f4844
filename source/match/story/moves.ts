import type { GameEvent } from '../../engine/events.ts';
import { manhattan, samePoint } from '../../grid/geometry.ts';
import { changesLevel, type SeenEntry } from './moment.ts';

/** A recording leaves moves out, so they are read back from where figures stood before and after. */
export function inferMoves(seen: SeenEntry): GameEvent[] {
  const [before, after] = [seen.before.view, seen.after.view];
  if (changesLevel(seen) || after.scene.kind !== 'tiles') return [];
  const moves: GameEvent[] = [];
  const [from, place] = [before.scene.focus, after.scene.focus];
  if (before.seat === after.seat && !samePoint(from, place)) {
    moves.push({ kind: 'move', actor: { seat: after.seat }, from, place });
  }
  for (const { thing, place: to } of after.inView) {
    if (thing.role !== 'foe' || !('x' in to)) continue;
    const alike = before.inView.flatMap((each) =>
      each.thing.name === thing.name && 'x' in each.place ? [each.place] : [],
    );
    const origin = alike.find((at) => manhattan(at, to) === 1);
    const stoodStill = alike.some((at) => samePoint(at, to));
    if (origin && !stoodStill)
      moves.push({ kind: 'move', actor: { foe: thing.name }, from: origin, place: to });
  }
  return moves;
}
