// What a painter of scenes is given, and what it says of where things fell on the screen.
import type { GameEvent, Place } from '../../engine/events.ts';
import type { Point, Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Extent } from './camera.ts';
import type { ImageGuides } from './images/image-canvas.ts';

/** How places and the cells of the viewport correspond, in one frame. */
export interface Projection {
  /** Whether the map was painted in images, in which any glyph makes a hole. */
  readonly isInImages: boolean;
  /** The cells of a boss's name and hearts. */
  readonly bossBar?: Rect | undefined;
  placeAt(cell: Point): Place | undefined;
  /** A tile's cells, or a tile's worth in the middle of a room. */
  cellsOf(place: Place): Rect | undefined;
  /** Whether a cell may be drawn over without hiding a thing or a warning. */
  isBare(cell: Point): boolean;
  /** The same, for what may cover a warning for a moment. */
  isVacant(cell: Point): boolean;
}

/** Events whose effects are showing, and how far along they are. */
export interface Animation {
  readonly events: readonly GameEvent[];
  readonly frame: number;
}

/** What one frame is painted from, besides the scene. */
export interface MapFrame extends ImageGuides {
  readonly area: Area;
  /** The cells that the map usually has. Its scale depends on these, so that a longer log does not change it. */
  readonly space: Extent;
  /** Whether a small room may have larger tiles than a usual one. */
  readonly isCloseUp?: boolean | undefined;
  /** Whether the area still holds the last frame. */
  readonly isIntact: boolean;
  /** The effects that are showing, and the kinds of thing that they may show. */
  readonly animation?: Animation | undefined;
  readonly glossary?: readonly Thing[];
}
