// The thumbnail of a map, in the menu of maps.
import type { Rect } from '../../engine/space.ts';
import type { DiagramScene, Scene, TileScene } from '../../engine/view.ts';
import { pointsIn } from '../../grid/geometry.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { paintPixels } from '../art/pixels.ts';
import { blend, type Palette } from '../palettes.ts';

type Outline = (x: number, y: number) => boolean;

/** A map too large for the box is shown in part, as shrinking it would blur its walls away. */
function wallsOf(scene: TileScene, width: number, height: number): Outline {
  const scale = Math.min(4, Math.max(1, Math.floor(Math.min(width / scene.width, height / scene.height))));
  const [left, top] = [(width - scene.width * scale) >> 1, (height - scene.height * scale) >> 1];
  return (x, y) =>
    scene.tileAt(Math.floor((x - left) / scale), Math.floor((y - top) / scale))?.terrain === 'wall';
}

function roomsOf(scene: DiagramScene, width: number, height: number): Outline {
  const scale = Math.min(0.5, width / scene.width, height / scene.height / 2);
  const [left, top] = [(width - scene.width * scale) / 2, (height - scene.height * 2 * scale) / 2];
  const shrink = (rect: Rect): Rect => ({
    x: Math.round(left + rect.x * scale),
    y: Math.round(top + rect.y * 2 * scale),
    width: Math.max(1, Math.round(rect.width * scale)),
    height: Math.max(1, Math.round(rect.height * 2 * scale)),
  });
  // Rooms are drawn small, or rounding would run them together.
  const boxes = scene.boxes.map(
    ({ x, y, width: across }): Rect => ({ x: x + across / 2 - 4, y: y + 0.4, width: 9, height: 1.8 }),
  );
  const corridors = scene.corridors.map(
    ({ from, to, axis }): Rect =>
      axis === 'across'
        ? { x: from.x - 7, y: from.y, width: to.x - from.x + 15, height: 0 }
        : { x: from.x, y: from.y - 2, width: 0, height: to.y - from.y + 4 },
  );
  const solid = new Set(
    [...boxes, ...corridors].flatMap((rect) => pointsIn(shrink(rect))).map(({ x, y }) => `${x} ${y}`),
  );
  return (x, y) => solid.has(`${x} ${y}`);
}

/** A map's outline, which gives away neither its treasure nor its dangers. */
export function paintMinimap(area: Area, scene: Scene, palette: Palette): void {
  const [width, height] = [area.width, area.height * 2];
  const outline = scene.kind === 'tiles' ? wallsOf(scene, width, height) : roomsOf(scene, width, height);
  paintPixels(area, palette, (x, y) =>
    outline(x, y) ? blend(palette, palette.wall[2], palette.wall[1], (0.49 * y) / height) : undefined,
  );
}
