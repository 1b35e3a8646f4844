// Paints either kind of scene frame after frame, following the player, and says where things fell on the screen.
import type { Place } from '../../engine/events.ts';
import type { Point, Rect } from '../../engine/space.ts';
import type { DiagramScene, Scene, TileScene } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { aimCamera, type Extent } from './camera.ts';
import { paintDiagram } from './diagram.ts';
import { boxAt, placeDiagram, scaleFor, UNSCALED } from './diagram-layout.ts';
import { paintFloorPlan } from './floor-plan.ts';
import type { Pointing } from './map-pointer.ts';
import { TilePictures } from './tile-pictures.ts';
import { tileSizeFor, tilesIn } from './tile-size.ts';
import { TileCanvas } from './tiles.ts';

/** How places and the cells of the viewport correspond, in one frame. */
export interface Projection {
  placeAt(cell: Point): Place | undefined;
  /** A tile's cells, or a tile's worth in the middle of a room. */
  cellsOf(place: Place): Rect | undefined;
  /** Whether a cell may be drawn over without hiding a thing or a warning. */
  isBare(cell: Point): boolean;
}

/** What one frame is painted from, besides the scene. */
interface Frame {
  readonly area: Area;
  /** The cells that the map usually has. Its scale depends on these, so that a longer log does not change it. */
  readonly space: Extent;
  /** Whether the area still holds the last frame. */
  readonly isIntact: boolean;
  readonly pointing: Pointing | undefined;
}

export class ScenePainter {
  readonly #tiles: TileCanvas;
  #roomPictures: TilePictures | undefined;
  #camera: Point | undefined;

  constructor(private readonly palette: Palette) {
    this.#tiles = new TileCanvas(palette);
  }

  paint(scene: Scene, frame: Frame): Projection {
    return scene.kind === 'tiles' ? this.#paintTiles(scene, frame) : this.#paintRooms(scene, frame);
  }

  #paintTiles(scene: TileScene, { area, space, isIntact, pointing }: Frame): Projection {
    const tileSize = tileSizeFor(scene, space);
    const [width, height] = [tileSize, tileSize / 2];
    // Small tiles are for small screens, where keeping all of the sight in view would scroll at every step.
    const sight = tileSize > 2 ? scene.sightRadius : 0;
    const cursor = pointing?.isCursor && 'x' in pointing.place ? pointing.place : undefined;
    const focus = { ...(cursor ?? scene.focus), width: 1, height: 1 };
    const camera = aimCamera(this.#camera, focus, tilesIn(area, tileSize), scene, sight);
    this.#camera = camera;
    this.#tiles.paint(area, scene, { ...camera, tileSize }, isIntact, pointing);
    const tileUnder = (cell: Point): Point => ({
      x: camera.x + Math.floor(cell.x / width),
      y: camera.y + Math.floor(cell.y / height),
    });
    return {
      placeAt(cell) {
        const { x, y } = tileUnder(cell);
        return x >= 0 && y >= 0 && x < scene.width && y < scene.height ? { x, y } : undefined;
      },
      isBare(cell) {
        const { x, y } = tileUnder(cell);
        const tile = scene.tileAt(x, y);
        return !tile?.thing && !tile?.attackers;
      },
      cellsOf: (place) =>
        'x' in place
          ? { x: (place.x - camera.x) * width, y: (place.y - camera.y) * height, width, height }
          : undefined,
    };
  }

  #paintRooms(scene: DiagramScene, { area, space, pointing }: Frame): Projection {
    const { palette } = this;
    const scale = scaleFor(scene, space);
    const window = { width: Math.floor(area.width / scale.x), height: Math.floor(area.height / scale.y) };
    const cursor = pointing?.isCursor && 'room' in pointing.place ? pointing.place.room : undefined;
    const focus = scene.boxes.find(({ room }) => room === cursor) ?? scene.focus;
    this.#camera = aimCamera(this.#camera, focus, window, scene);
    const diagram = placeDiagram(scene, this.#camera, scale, pointing);
    area.clear(palette.page);
    if (palette.shaded && scale !== UNSCALED) {
      this.#roomPictures ??= new TilePictures(palette, 4, 0);
      paintFloorPlan(area, diagram, this.#roomPictures, palette);
    } else {
      paintDiagram(area, diagram, palette);
    }
    return {
      placeAt(cell) {
        const box = boxAt(diagram.boxes, cell);
        return box && { room: box.room };
      },
      isBare: () => true,
      cellsOf(place) {
        const box = diagram.boxes.find(({ room }) => 'room' in place && room === place.room);
        return box && { x: box.hub.x - scale.y, y: box.hub.y, width: 2 * scale.y, height: scale.y };
      },
    };
  }
}
