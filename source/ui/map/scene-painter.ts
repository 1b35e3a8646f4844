import type { Point, Rect } from '../../engine/space.ts';
import type { DiagramScene, Scene, TileScene } from '../../engine/view.ts';
import type { Palette } from '../palettes.ts';
import { paintBossBar } from './boss.ts';
import { aimCamera, frameLight } from './camera.ts';
import { paintDiagram } from './diagram.ts';
import { boxAt, placeDiagram, scaleFor } from './diagram-layout.ts';
import { backdropIn, ImageCanvas } from './images/image-canvas.ts';
import type { MapFrame, Projection } from './projection.ts';
import { RoomPainter } from './room-painter.ts';
import { neededOf, tileSizeFor, tilesIn } from './tile-size.ts';
import { TileCanvas } from './tiles.ts';

/** Where something starts if it is centred. It keeps its place while a longer log takes only cells that it does not use. */
function centred(length: number, available: number, usual: number): number {
  const spare = available - length;
  return spare < 0 ? Math.ceil(spare / 2) : Math.min(spare, (Math.max(available, usual) - length) >> 1);
}

export class ScenePainter {
  readonly #tiles: TileCanvas | ImageCanvas;
  readonly #rooms: RoomPainter | undefined;
  #camera: Point | undefined;
  #corner: Point | undefined;
  #bossHearts: number | undefined;

  constructor(
    private readonly palette: Palette,
    private readonly hasImages = false,
  ) {
    this.#tiles = hasImages ? new ImageCanvas(backdropIn(palette)) : new TileCanvas(palette);
    this.#rooms = palette.shaded || hasImages ? new RoomPainter(palette, hasImages) : undefined;
  }

  paint(scene: Scene, frame: MapFrame): Projection {
    if (scene.kind === 'tiles') return this.#paintTiles(scene, frame);
    return this.#rooms?.paint(scene, frame) ?? this.#paintBoxes(scene, frame);
  }

  #paintTiles(scene: TileScene, frame: MapFrame): Projection {
    const { area, space, isIntact, pointing } = frame;
    const tileSize = tileSizeFor(scene, space, frame.isCloseUp);
    const [width, height] = [tileSize, tileSize / 2];
    // Small tiles are for small screens, where keeping all of the sight in view would scroll at every step.
    const sight = tileSize > 2 ? scene.sightRadius : 0;
    const cursor = pointing?.isCursor && 'x' in pointing.place ? pointing.place : undefined;
    const { x: focusX, y: focusY } = cursor ?? scene.focus;
    const window = tilesIn(area, tileSize);
    const isSightCut = sight !== undefined && 2 * sight + 1 > Math.min(window.width, window.height);
    const focus = { x: focusX, y: focusY, width: 1, height: 1 };
    const needed = neededOf(scene);
    const bounds = scene.bounds ?? { x: 0, y: 0, width: scene.width, height: scene.height };
    this.#camera =
      isSightCut && !cursor
        ? frameLight(this.#camera, scene, window)
        : aimCamera(this.#camera, focus, window, scene, sight);
    // The cell at which the scene's first tile falls. Along an axis that fits, it is centred to the cell.
    const origin = {
      x:
        needed.width <= window.width
          ? centred(bounds.width * width, area.width, space.width) - bounds.x * width
          : -this.#camera.x * width,
      y:
        // A longer log may take the rows of the walls, and leave the ground between them whole.
        needed.height - (scene.bounds ? 1 : 0) <= window.height
          ? centred(bounds.height * height, area.height, space.height) - bounds.y * height
          : -this.#camera.y * height,
    };
    const tileUnder = (cell: Point): Point => ({
      x: Math.floor((cell.x - origin.x) / width),
      y: Math.floor((cell.y - origin.y) / height),
    });
    const cellsOfTile = ({ x, y }: Point): Rect => ({
      x: origin.x + x * width,
      y: origin.y + y * height,
      width,
      height,
    });

    // Tiles are painted from the one under the first cell, which may begin outside the area.
    const first = tileUnder({ x: 0, y: 0 });
    const { x: left, y: top } = cellsOfTile(first);
    const isAligned = this.#corner?.x === left && this.#corner.y === top;
    this.#corner = { x: left, y: top };
    const grid = area.part({ x: left, y: top, width: area.width - left, height: area.height - top });
    // The tiles do not know what the boss's bar has covered.
    const isReusable = isIntact && isAligned && scene.boss?.thing.hearts === this.#bossHearts;
    this.#bossHearts = scene.boss?.thing.hearts;
    this.#tiles.paint(grid, scene, { x: first.x, y: first.y, tileSize }, isReusable, frame);
    const wall = cellsOfTile(bounds);
    const barRow = Math.max(wall.y, Math.min(0, wall.y + height - 1));
    const bossBar =
      scene.boss &&
      paintBossBar(
        area,
        { x: wall.x, y: barRow, width: bounds.width * width, height: 1 },
        scene.boss.thing,
        this.palette,
      );
    return {
      isInImages: this.hasImages,
      bossBar,
      placeAt(cell) {
        const { x, y } = tileUnder(cell);
        return x >= 0 && y >= 0 && x < scene.width && y < scene.height ? { x, y } : undefined;
      },
      isBare(cell) {
        const { x, y } = tileUnder(cell);
        const tile = scene.tileAt(x, y);
        return !tile?.thing && !tile?.attackers;
      },
      isVacant(cell) {
        const { x, y } = tileUnder(cell);
        return !scene.tileAt(x, y)?.thing;
      },
      cellsOf: (place) => ('x' in place ? cellsOfTile(place) : undefined),
    };
  }

  /** Where ground cannot be shaded, rooms are boxes. */
  #paintBoxes(scene: DiagramScene, { area, space, pointing }: MapFrame): Projection {
    const { palette } = this;
    const scale = scaleFor(scene, space);
    const window = { width: Math.floor(area.width / scale.x), height: Math.floor(area.height / scale.y) };
    const cursor = pointing?.isCursor && 'room' in pointing.place ? pointing.place.room : undefined;
    const focus = scene.boxes.find(({ room }) => room === cursor) ?? scene.focus;
    this.#camera = aimCamera(this.#camera, focus, window, scene);
    const diagram = placeDiagram(scene, this.#camera, scale, pointing);
    area.clear(palette.page);
    paintDiagram(area, diagram, palette);
    return {
      isInImages: false,
      placeAt(cell) {
        const box = boxAt(diagram.boxes, cell);
        return box && { room: box.room };
      },
      isBare: () => true,
      isVacant: () => true,
      cellsOf(place) {
        const box = diagram.boxes.find(({ room }) => 'room' in place && room === place.room);
        return box && { x: box.hub.x - scale.y, y: box.hub.y, width: 2 * scale.y, height: scale.y };
      },
    };
  }
}
