// Finds the things on a view's map, and lists them with their bearings.
import { sortBy, uniq } from 'es-toolkit';
import type { Point } from '../engine/space.ts';
import type { Sighting, Tile, TileScene, View } from '../engine/view.ts';
import { bearing, manhattan, pointsIn } from '../grid/geometry.ts';
import { labelOf } from './describe-place.ts';

/** How many tiles each way are searched for remembered things, so that a huge map costs no more than a small one. */
const SEARCH_RADIUS = 60;
/** A listener loses count after this many bearings of one kind of thing. */
const MOST_OF_A_KIND = 4;

/** A tile, and where it is. */
export interface PlacedTile {
  readonly at: Point;
  readonly tile: Tile;
}

/** The known tiles within a square around the player, nearest first. */
export function tilesAround(scene: TileScene, radius: number): PlacedTile[] {
  const { focus } = scene;
  const side = 2 * radius + 1;
  const square = pointsIn({ x: focus.x - radius, y: focus.y - radius, width: side, height: side });
  const known = square.flatMap((at) => {
    const tile = scene.tileAt(at.x, at.y);
    return tile ? { at, tile } : [];
  });
  return sortBy(known, [({ at }) => manhattan(at, focus)]);
}

/** What the map shows around the player, whether in view or only remembered, nearest first. */
export function knownThings({ scene }: View, radius = SEARCH_RADIUS): Sighting[] {
  if (scene.kind !== 'tiles') return [];
  return tilesAround(scene, radius).flatMap(({ at, tile }) =>
    [tile.thing, tile.beneath].flatMap((thing) => (thing ? { thing, place: at } : [])),
  );
}

/** "(2 north)", or the name of a room. Things in the player's own room need no such remark. */
function whereIs({ scene }: View, { place }: Sighting): string[] {
  if (!('room' in place)) return [`(${bearing(scene.focus, place)})`];
  const box = scene.kind === 'diagram' ? scene.boxes.find(({ room }) => room === place.room) : undefined;
  return box && box.role !== 'here' ? [`(${box.name})`] : [];
}

/** "bot (2 north); gold (1 west) and (2 south, 1 east)", with each kind named once. */
export function listSightings(view: View, sightings: readonly Sighting[], most = MOST_OF_A_KIND): string {
  const labels = uniq(sightings.map(({ thing }) => labelOf(thing)));
  const phrases = labels.map((label) => {
    const ofKind = sightings.filter(({ thing }) => labelOf(thing) === label);
    const places = ofKind.slice(0, most).flatMap((sighting) => whereIs(view, sighting));
    const more = ofKind.length > most ? [`${ofKind.length - most} more`] : [];
    return `${label} ${[...places, ...more].join(' and ')}`.trimEnd();
  });
  return phrases.join('; ');
}
