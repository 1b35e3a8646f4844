import { range } from 'es-toolkit';
import { DIRECTION_NAMES, DIRECTIONS, type Point } from '../../engine/space.ts';
import { bearing, byDistanceFrom, manhattan, pointsIn, step, tileKey } from '../../grid/geometry.ts';
import { countEach } from '../../util/lists.ts';
import { formatList } from '../../util/text.ts';
import type { CrawlerKnowledge } from './knowledge.ts';
import { DOOR, FLOOR, HALLWAY, VOID } from './level.ts';
import { FARTHEST_SIGHT } from './sight.ts';
import { thingsIn } from './things.ts';

export const packOf = ({ me, unlocked }: CrawlerKnowledge): string[] => [
  ...(unlocked ? ['key'] : []),
  ...[...countEach(me.items)].map(([kind, count]) => (count > 1 ? `${kind} (${count})` : kind)),
];

/** What LOOK prints: the visible tiles, then the same in words for those who play by ear. */
export function describeSight(knowledge: CrawlerKnowledge): string[] {
  const { at, lightAt, tileAt, isOpen } = knowledge;
  const side = 2 * FARTHEST_SIGHT + 1;
  const isLit = ({ x, y }: Point): boolean => lightAt(x, y) > 0;
  const lit = pointsIn({
    x: at.x - FARTHEST_SIGHT,
    y: at.y - FARTHEST_SIGHT,
    width: side,
    height: side,
  }).filter(isLit);
  const things = thingsIn(knowledge).filter((placed) => isLit(placed.at));
  const symbols = new Map(
    things.map((placed) => [tileKey(placed.at.x, placed.at.y), placed.thing.symbol.charAt(0)]),
  );
  const draw = (x: number, y: number): string => {
    const tile = isLit({ x, y }) ? (symbols.get(tileKey(x, y)) ?? tileAt(x, y) ?? VOID) : VOID;
    return tile === HALLWAY ? FLOOR : tile;
  };
  const [xs, ys] = [lit.map(({ x }) => x), lit.map(({ y }) => y)];
  const span = (values: number[]): number[] =>
    range(Math.max(...values) - Math.min(...values) + 1).map((offset) => Math.min(...values) + offset);
  const picture = span(ys).map((y) =>
    span(xs)
      .map((x) => draw(x, y))
      .join('')
      .trimEnd(),
  );

  const doors = lit.filter(({ x, y }) => tileAt(x, y) === DOOR).map((door) => ({ at: door, name: 'door' }));
  const named = things.map((placed) => ({ at: placed.at, name: placed.thing.name }));
  const sights = byDistanceFrom(at, [...named, ...doors])
    .filter((sight) => manhattan(sight.at, at) > 0)
    .map((sight) => `${sight.name} (${bearing(at, sight.at)})`);
  const ways = DIRECTIONS.filter((way) => isOpen(step(at, way).x, step(at, way).y)).map(
    (way) => DIRECTION_NAMES[way],
  );
  return [
    ...picture,
    `${knowledge.place}, level ${knowledge.depth}. You can go ${formatList(ways, 'or') || 'nowhere'}.`,
    ...(sights.length > 0 ? [`You see: ${sights.join('; ')}.`] : []),
  ];
}

/** The adversaries in sight, nearest first, in words. */
export function describeDanger({ foes, at }: CrawlerKnowledge): string | undefined {
  const near = byDistanceFrom(at, foes).filter((foe) => foe.inSight);
  const words = near.slice(0, 3).map((foe) => `a ${foe.kind} (${bearing(at, foe.at)})`);
  return near.length === 0
    ? undefined
    : formatList(near.length > 3 ? [...words, `${near.length - 3} more`] : words, 'and');
}
