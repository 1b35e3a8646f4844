// A map of tiles in words: what one tile holds, and what lies around the player. `inspect` says these, and so does
// pointing at the map.

import { once, sortBy } from 'es-toolkit';
import { labelOf, ruleOf, UNSEEN, type WhereIs } from '../engine/describe.ts';
import { inspect, nearestNamed } from '../engine/inspect.ts';
import type { Point } from '../engine/space.ts';
import type { Attacker, Sighting, Tile, TileScene, View } from '../engine/view.ts';
import { countEach } from '../util/lists.ts';
import { capitalise, formatList } from '../util/text.ts';
import { bearing, manhattan, pointsIn, step } from './geometry.ts';

/** Who can strike a tile: "ghost and zombie (2)". Empty if nobody can. */
export function attackersOf({ attackers = [] }: Tile): string {
  const counts = [...countEach(attackers.map(({ name }) => name))];
  const names = counts.map(([name, count]) => (count > 1 ? `${name} (${count})` : name));
  return formatList(names, 'and');
}

/** Where attacks have kinds they are marks, made in advance. Otherwise a foe is only able to get there. */
function describeAttackers({ focus }: TileScene, attackers: readonly Attacker[]): string[] {
  if (attackers.length === 0) return [];
  const names = attackers.map(({ name, at, kind }) => {
    if (kind === 'arrival') return 'a foe about to arrive';
    if (kind === 'ground' || kind === 'collapse') return `the ${name}`;
    return `${kind ? 'the ' : ''}${name} (${bearing(focus, at)})`;
  });
  return [`${attackers.some(({ kind }) => kind) ? 'Marked by' : 'In reach of'} ${formatList(names, 'and')}.`];
}

export function describeTile(scene: TileScene, at: Point): string[] {
  const tile = scene.tileAt(at.x, at.y);
  if (!tile) return [UNSEEN];
  const { thing, beneath, terrain, attackers = [], light } = tile;
  const what = thing ? labelOf(thing) : terrain;
  const on = beneath ? `, on ${labelOf(beneath)}` : '';
  const danger = attackers.length > 0 ? ' Danger!' : '';
  return [
    `${capitalise(what)}${on} (${bearing(scene.focus, at)}).${danger}`,
    ...describeAttackers(scene, attackers),
    ...[thing, beneath].flatMap((each) => (each ? ruleOf(each) : [])),
    ...(thing ? [`Ground: ${terrain}.`] : []),
    ...(tile.rule ? [tile.rule] : []),
    ...(light === 0 ? ['It is out of sight: this is how you remember it.'] : []),
  ];
}

/** How many tiles each way are searched for remembered things, so that a huge map costs no more than a small one. */
const SEARCH_RADIUS = 60;

export interface PlacedTile {
  readonly at: Point;
  readonly tile: Tile;
}

/** The known tiles within a square around the player, nearest first. */
export function tilesAround(scene: TileScene, radius: number): PlacedTile[] {
  const { focus } = scene;
  // Most maps are far smaller than the square.
  const [x, y] = [Math.max(0, focus.x - radius), Math.max(0, focus.y - radius)];
  const width = Math.min(scene.width, focus.x + radius + 1) - x;
  const height = Math.min(scene.height, focus.y + radius + 1) - y;
  const known = pointsIn({ x, y, width, height }).flatMap((at) => {
    const tile = scene.tileAt(at.x, at.y);
    return tile ? { at, tile } : [];
  });
  return sortBy(known, [({ at }) => manhattan(at, focus)]);
}

/** What the map shows around the player, whether in view or only remembered, nearest first. */
export function knownThings(scene: TileScene, radius = SEARCH_RADIUS): Sighting[] {
  return tilesAround(scene, radius).flatMap(({ at, tile }) =>
    [tile.thing, tile.beneath].flatMap((thing) => (thing ? { thing, place: at } : [])),
  );
}

/** "2 north, 1 east" */
export const bearingIn =
  ({ focus }: TileScene): WhereIs =>
  (place) =>
    'x' in place ? bearing(focus, place) : undefined;

export function inspectTiles(view: View, scene: TileScene, topic: string): string[] {
  const known = once(() => [...view.inView, ...knownThings(scene)]);
  return inspect(topic, view.inView, {
    glossary: view.guide.glossary,
    whereIs: bearingIn(scene),
    describeWay: (steps) => describeTile(scene, steps.reduce<Point>(step, scene.focus)),
    describeNamed(name) {
      const place = nearestNamed(name, known())?.place;
      return place && 'x' in place ? describeTile(scene, place) : undefined;
    },
    knownNames: () => known().map(({ thing }) => thing.name),
  });
}
