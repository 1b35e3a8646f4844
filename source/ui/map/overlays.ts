// Decides what each tile shows besides its ground and its things, from the scene and from what is pointed at.

import type { Place } from '../../engine/events.ts';
import type { Point } from '../../engine/space.ts';
import type { Attacker, Tile, TileScene } from '../../engine/view.ts';
import { samePoint, tileKey } from '../../grid/geometry.ts';
import type { Highlight, Mark } from './marks.ts';
import type { ShownSign } from './signs.ts';
import type { Overlay } from './tile-pictures.ts';

/** A place that the mouse or the cursor is on. */
export interface Pointing {
  readonly place: Place;
  /** The way that a click would walk there. */
  readonly route: readonly Place[];
  /** True for the inspect cursor, which the camera follows. It does not follow the mouse, or the map would slide. */
  readonly isCursor?: boolean;
}

/** By the keys of their tiles. */
export type TileSigns = ReadonlyMap<number, ShownSign>;

/** What is drawn over a scene for the player's sake. */
export interface Guides {
  readonly pointing?: Pointing | undefined;
  readonly signs?: TileSigns | undefined;
}

type Finder<Found> = (tile: Tile | undefined, x: number, y: number) => Found | undefined;

/** Of several marks on a tile, a blow is shown first, as it alone says that a foe would die there. */
function dangerOf(attackers: readonly Attacker[]): Mark {
  const blows = attackers.filter(({ kind }) => kind === 'blow');
  const heading = blows[0]?.heading;
  if (blows.length > 0)
    return heading && blows.every((blow) => blow.heading === heading) ? `blow${heading}` : 'blow';
  const kinds = ['arrival', 'bite', 'ground', 'collapse'] as const;
  return kinds.find((wanted) => attackers.some(({ kind }) => kind === wanted)) ?? 'danger';
}

function markOf(tile: Tile | undefined, isOnRoute: boolean): Mark | undefined {
  if (tile?.attackers?.length) return dangerOf(tile.attackers);
  if (isOnRoute) return 'route';
  return tile?.highlighted ? 'reach' : undefined;
}

function highlightFinder(scene: TileScene, pointed: Point): Finder<Highlight> {
  const attackers = scene.tileAt(pointed.x, pointed.y)?.attackers;
  return (tile, x, y) => {
    const here = { x, y };
    if (samePoint(here, pointed)) return 'pointed';
    const strikesPointed = attackers?.some(({ at }) => samePoint(at, here));
    const isStruckByPointed = tile?.attackers?.some(({ at }) => samePoint(at, pointed));
    return strikesPointed || isStruckByPointed ? 'linked' : undefined;
  };
}

export function overlayFinder(scene: TileScene, { pointing, signs }: Guides): Finder<Overlay> {
  const highlightAt = pointing && 'x' in pointing.place ? highlightFinder(scene, pointing.place) : undefined;
  const route = new Set(pointing?.route.flatMap((place) => ('x' in place ? tileKey(place.x, place.y) : [])));

  return (tile, x, y) => {
    const mark = markOf(tile, route.size > 0 && route.has(tileKey(x, y)));
    const highlight = highlightAt?.(tile, x, y);
    const sign = signs?.get(tileKey(x, y));
    if (!mark && !highlight && !sign) return undefined;
    return {
      mark,
      highlight,
      sign,
      arriving: mark === 'arrival' ? tile?.attackers?.find(({ thing }) => thing)?.thing : undefined,
    };
  };
}
