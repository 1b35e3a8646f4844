import { describe, expect, test } from 'vitest';
import { HOT_SEAT, OMNISCIENT } from '../source/engine/viewer.ts';
import { adventure } from '../source/games/adventure/game.ts';
import { planFloor } from '../source/games/adventure/screen/map/floor-plan.ts';
import { ROOM_RENDERER } from '../source/games/adventure/screen/map/renderer.ts';
import * as sprites from '../source/games/adventure/view/sprites.ts';
import { Surface } from '../source/terminal/render/surface.ts';
import { frameLight } from '../source/ui/map/camera.ts';
import { paintEdgeSigns } from '../source/ui/map/edge-signs.ts';
import { TILE_RENDERER } from '../source/ui/map/tile-renderer.ts';
import { paletteFor } from '../source/ui/palettes.ts';
import { bundled } from './support/games.ts';

const palette = paletteFor('dark', 'true');

function viewOf(file, viewer) {
  const state = adventure.rules.start(bundled(adventure, file), { seed: '1' });
  return adventure.presenter.view(adventure.presenter.know(state, viewer));
}

/** On the map's share of a screen of 80×24. */
function paint(scene, hasImages, animation = undefined) {
  const surface = new Surface(52, 16);
  const frame = { area: surface.area(), space: surface, isIntact: false, animation };
  const renderer = scene.kind === 'tiles' ? TILE_RENDERER : ROOM_RENDERER;
  return { surface, projection: renderer.painter(palette, hasImages).paint(scene, frame) };
}

describe('rooms', () => {
  test('every drawing is square, in both sizes', () => {
    for (const [name, { fine, large }] of Object.entries(sprites))
      expect([name, fine.length, large.length]).toEqual([name, 14, 6]);
  });

  test('images fill the map, and only the name is text', () => {
    const { surface } = paint(viewOf('dragon.json', HOT_SEAT).scene, true);
    expect(surface.glyphs.join('').trim()).toBe('Great Hall');
    expect(surface.images.filter((cell) => !cell)).toHaveLength(' Great Hall '.length);
    expect(surface.images.some((cell) => cell?.bitmap.pixels.includes(palette.hues.cyan))).toBe(true);
  });

  test('in images, taking an item has an effect', () => {
    const { scene } = viewOf('dragon.json', HOT_SEAT);
    const events = [{ kind: 'item', actor: { seat: 0 }, place: { room: scene.boxes[0].room } }];
    const [still, glittering] = [undefined, { events, frame: 1 }].map(
      (animation) => paint(scene, true, animation).surface.images,
    );
    expect(glittering.some((cell, index) => cell?.bitmap !== still[index]?.bitmap)).toBe(true);
  });

  test('text cells show the player, and a sign for each untried exit', () => {
    const text = paint(viewOf('dragon.json', HOT_SEAT).scene, false).surface.glyphs.join('');
    expect(text.match(/[P?]/g)?.sort()).toEqual(['?', '?', '?', '?', 'P']);
  });

  test.each(['dragon.json', 'castle.json', 'tide_abbey.json', 'marigold.json', 'telling_the_bees.json'])(
    'in %s, every item and the villain have a tile, and every corridor has its doors',
    (file) => {
      const { scene: diagram } = viewOf(file, OMNISCIENT);
      const { scene, rooms } = planFloor(diagram, 4, new Set());
      const floorOf = (room) => rooms.find(({ box }) => box.room === room).floor;
      for (const { box, floor } of rooms) {
        const standing = [0, 1, 2, 3].flatMap((x) => scene.tileAt(floor.x + x, floor.y + 1).thing ?? []);
        expect(new Set(standing)).toEqual(new Set(box.things));
      }
      for (const { rooms: ends, axis } of diagram.corridors) {
        const [first, second] = ends.map(floorOf);
        const doors =
          axis === 'across'
            ? [scene.tileAt(first.x + 4, first.y + 1), scene.tileAt(second.x - 1, first.y + 1)]
            : [scene.tileAt(first.x + 3, first.y + 2), scene.tileAt(first.x + 3, second.y - 1)];
        expect(doors.map(({ terrain }) => terrain)).not.toContain('wall');
      }
    },
  );
});

describe('a lamp that reaches further than the screen', () => {
  const lit = (focus, top, bottom) => ({
    kind: 'tiles',
    width: 40,
    height: 40,
    depth: 1,
    focus,
    sightRadius: 5,
    tileAt: (x, y) =>
      x > 15 && x < 25 && y >= top && y <= bottom ? { terrain: 'floor', light: 1 } : undefined,
  });

  test('the camera shows a room whole, and holds still in it', () => {
    const window = { width: 13, height: 8 };
    const first = frameLight(undefined, lit({ x: 20, y: 19 }, 18, 24), window);
    expect(first.y).toBe(18);
    expect(frameLight(first, lit({ x: 21, y: 23 }, 18, 24), window)).toEqual(first);
  });

  test('the edge points to each thing that is beyond it', () => {
    const { surface, projection } = paint(lit({ x: 20, y: 20 }, 0, 39), false);
    const seen = (symbol, y) => ({ thing: { role: 'foe', symbol, name: symbol }, place: { x: 20, y } });
    paintEdgeSigns(
      surface.area(),
      [seen('Z', 15), seen('G', 14), seen('H', 25), seen('N', 21)],
      projection,
      palette,
    );
    const row = (y) => surface.glyphs.slice(52 * y, 52 * (y + 1)).join('');
    expect([row(0).match(/↑./g)?.sort(), row(15).match(/↓./g)]).toEqual([['↑G', '↑Z'], ['↓H']]);
    expect(surface.glyphs).not.toContain('N');
  });
});
