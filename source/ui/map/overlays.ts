// Decides which mark and which highlight each tile has, from the scene and from what is pointed at.
import type { Point } from '../../engine/space.ts';
import type { Tile, TileScene } from '../../engine/view.ts';
import { samePoint, tileKey } from '../../grid/geometry.ts';
import type { Pointing } from './map-pointer.ts';
import type { Highlight, Mark } from './marks.ts';
import type { Overlay } from './tile-pictures.ts';

type OverlayFinder = (tile: Tile | undefined, x: number, y: number) => Overlay | undefined;

function markOf(tile: Tile | undefined, isOnRoute: boolean): Mark | undefined {
  if (tile?.attackers?.length) return 'danger';
  if (isOnRoute) return 'route';
  return tile?.marked ? 'reach' : undefined;
}

const withoutPointer: OverlayFinder = (tile) => {
  const mark = markOf(tile, false);
  return mark && { mark, highlight: undefined };
};

export function overlayFinder(scene: TileScene, pointing: Pointing | undefined): OverlayFinder {
  if (!pointing || !('x' in pointing.place)) return withoutPointer;
  const pointed = pointing.place;
  const route = new Set(pointing.route.flatMap((place) => ('x' in place ? tileKey(place.x, place.y) : [])));
  const attackers = scene.tileAt(pointed.x, pointed.y)?.attackers;

  function highlightOf(tile: Tile | undefined, here: Point): Highlight | undefined {
    if (samePoint(here, pointed)) return 'pointed';
    const strikesPointed = attackers?.some(({ at }) => samePoint(at, here));
    const isStruckByPointed = tile?.attackers?.some(({ at }) => samePoint(at, pointed));
    return strikesPointed || isStruckByPointed ? 'linked' : undefined;
  }

  return (tile, x, y) => {
    const mark = markOf(tile, route.has(tileKey(x, y)));
    const highlight = highlightOf(tile, { x, y });
    return mark || highlight ? { mark, highlight } : undefined;
  };
}
