// Where the autopilot goes next: a nearby item, else the key or the exit, else unexplored ground.
import { partition } from 'es-toolkit';
import type { ExtraCost } from '../../../grid/flood.ts';
import { isAt, manhattan } from '../../../grid/geometry.ts';
import { frontier } from '../../../grid/guidance.ts';
import { findRoute, type Route } from '../../../grid/route.ts';
import { ITEMS } from '../content/items.ts';
import type { FloorItem } from '../rules/state.ts';
import type { CrawlerKnowledge } from '../view/knowledge.ts';

/** The most steps that it goes out of its way for gear, and for gold. */
const GEAR_DETOUR = 16;
const GOLD_DETOUR = 2;
/** The steps that it would add to a route to avoid a tile 0, 1 or 2 steps from a monster. */
const COST_BY_DISTANCE = [12, 5, 1];

/** Somewhere to go, and the way there. */
export type Goal =
  | { readonly kind: 'item'; readonly item: string; readonly route: Route }
  | { readonly kind: 'key' | 'exit' | 'unexplored'; readonly route: Route };

export function describeGoal(goal: Goal): string {
  if (goal.kind === 'item') return `the ${goal.item}`;
  return goal.kind === 'unexplored' ? 'unexplored ground' : `the ${goal.kind}`;
}

/** The extra cost of passing near where a monster is, or is likely to be. */
export function dangerCost({ dangers, oldSightings }: CrawlerKnowledge): ExtraCost | undefined {
  const spots = [...dangers, ...oldSightings];
  if (spots.length === 0) return undefined;
  return (x, y) => {
    let cost = 0;
    for (const spot of spots) {
      const distance = Math.abs(spot.x - x) + Math.abs(spot.y - y);
      if (distance < COST_BY_DISTANCE.length) cost += COST_BY_DISTANCE[distance] ?? 0;
    }
    return cost;
  };
}

export function chooseGoal(knowledge: CrawlerKnowledge, extraCost: ExtraCost | undefined): Goal | undefined {
  const { at, objects, unlocked, isOpen } = knowledge;

  function nearestItem(items: readonly FloorItem[], limit: number): Goal | undefined {
    const near = items.filter((item) => manhattan(item.at, at) <= limit);
    if (near.length === 0) return undefined;
    const itemOn = (x: number, y: number): FloorItem | undefined =>
      near.find((item) => item.at.x === x && item.at.y === y);
    const route = findRoute(at, isOpen, (x, y) => itemOn(x, y) !== undefined, { extraCost, limit });
    const item = route && itemOn(route.target.x, route.target.y);
    return item && { kind: 'item', item: item.kind, route };
  }

  function keyOrExit(): Goal | undefined {
    const kind = unlocked ? 'exit' : 'key';
    const target = knowledge[kind];
    const route = target && findRoute(at, isOpen, isAt(target), { extraCost });
    return route && { kind, route };
  }

  function unexplored(): Goal | undefined {
    const route = findRoute(at, isOpen, frontier(knowledge), { extraCost });
    return route && { kind: 'unexplored', route };
  }

  const [gold, gear] = partition(objects, ({ kind }) => Boolean(ITEMS.get(kind)?.worth));
  return nearestItem(gear, GEAR_DETOUR) ?? nearestItem(gold, GOLD_DETOUR) ?? keyOrExit() ?? unexplored();
}
