// How a kind of scene is drawn. Tiles have `TILE_RENDERER`, and a game with a scene of its own brings another.
import type { GameEvent, Place } from '../../engine/events.ts';
import type { Point, Rect } from '../../engine/space.ts';
import { DIRECTIONS, type Direction } from '../../engine/space.ts';
import type { Scene, Thing } from '../../engine/view.ts';
import { samePoint, step } from '../../grid/geometry.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Extent } from './camera.ts';
import type { ImageGuides } from './images/image-canvas.ts';

/** How places and the cells of the viewport correspond, in one frame. */
export interface Projection {
  /** Whether the map was painted in images, in which any glyph makes a hole. */
  readonly isInImages: boolean;
  placeAt(cell: Point): Place | undefined;
  /** The arrow key that a click on a cell stands for, as on a tile beside the player. */
  wayAt(cell: Point): Direction | undefined;
  /** A tile's cells, or a tile's worth in the middle of a larger place. */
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

/** Whether a pixel of a thumbnail is solid. */
export type Outline = (x: number, y: number) => boolean;

/** Paints one viewport, frame after frame. */
export interface ScenePainter<Drawn extends Scene = Scene> {
  paint(scene: Drawn, frame: MapFrame): Projection;
}

export interface MapRenderer<Drawn extends Scene = Scene> {
  painter(palette: Palette, hasImages: boolean): ScenePainter<Drawn>;
  /** For the menu of maps, in so many pixels. It must give away neither treasure nor dangers. */
  outline(scene: Drawn, width: number, height: number): Outline;
  /** How many cells across `dod check` prints it. */
  printedWidth(scene: Drawn): number;
  /** Paints the part of that print which starts at a cell. It is called for band after band, from the top. */
  printer(scene: Drawn, palette: Palette): (area: Area, corner: Point) => void;
  /** Where an arrow key moves the cursor. At the edge of the map, it stays. */
  placeBeside(scene: Drawn, place: Place, direction: Direction): Place;
}

/** The way to a tile that is one step from the player. */
export function stepTo({ focus }: Scene, place: Place): Direction | undefined {
  if (!('x' in focus && 'x' in place)) return undefined;
  return DIRECTIONS.find((direction) => samePoint(step(focus, direction), place));
}
