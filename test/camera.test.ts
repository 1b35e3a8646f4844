import { expect, test } from 'vitest';
import { aimCamera } from '../source/ui/map/camera.ts';

const world = { width: 100, height: 100 };
const at = (x, y) => ({ x, y, width: 1, height: 1 });

test('the camera holds still until the player nears an edge', () => {
  const window = { width: 25, height: 25 };
  const first = aimCamera(undefined, at(50, 50), window, world);
  expect(aimCamera(first, at(56, 44), window, world)).toEqual(first);
  expect(aimCamera(first, at(57, 50), window, world)).toEqual({ x: first.x + 7, y: first.y });
});

test.each([5, 6, 7, 12, 40])('a window of %i tiles always shows two on each side of the player', (side) => {
  let camera = aimCamera(undefined, at(2, 2), { width: side, height: side }, world);
  const there = Array.from({ length: 96 }, (_, step) => step + 2);
  for (const place of [...there, ...there.toReversed()]) {
    camera = aimCamera(camera, at(place, place), { width: side, height: side }, world);
    expect(Math.min(place - camera.y, camera.y + side - 1 - place)).toBeGreaterThanOrEqual(2);
  }
});
