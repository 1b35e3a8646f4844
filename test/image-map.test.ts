import { readFileSync } from 'node:fs';
import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { descent } from '../source/games/descent/game.ts';
import { paintCheers } from '../source/games/descent/screen/cheers.ts';
import { DESCENT_RENDERER } from '../source/games/descent/screen/renderer.ts';
import { foeOfKind, KEY } from '../source/games/descent/view/things.ts';
import { HERO } from '../source/grid/sprites.ts';
import { Playback } from '../source/recording/playback.ts';
import { readRecording } from '../source/recording/reader.ts';
import { CLEAR } from '../source/terminal/render/bitmap.ts';
import { Surface } from '../source/terminal/render/surface.ts';
import { imageFramesFor, motionOf } from '../source/ui/map/images/motions.ts';
import { bitmapOfThing } from '../source/ui/map/images/tile-layers.ts';
import { TILE_RENDERER } from '../source/ui/map/tile-renderer.ts';
import { paletteFor } from '../source/ui/palettes.ts';
import { act, drawn, sceneFor } from './games/descent-drawing.ts';

const LANDSCAPES = ['halls', 'chasm', 'crypt', 'cellar', 'garden', 'glacier', 'volcano'];
const YOU = { role: 'you', symbol: 'P', name: 'you', hue: 'cyan', sprite: HERO };
const HOUND = foeOfKind('hound');
const at = { x: 0, y: 0 };
const BITE = [{ name: 'hound', at, kind: 'bite' }];
const BLOW = [{ name: 'archer', at, kind: 'blow', heading: 'E' }];
const WARNINGS = [
  BITE,
  ...[undefined, ...'NESW'].map((heading) => [{ ...BLOW[0], heading }]),
  [{ name: 'arriving hound', at, kind: 'arrival', thing: HOUND }],
  [{ name: 'collapse', at, kind: 'collapse' }],
];

/** Paints a scene, and returns how to find the image on a tile. */
function paint(scene, guides = {}) {
  const surface = new Surface(40, 12);
  const area = surface.area();
  const frame = { area, space: area, isIntact: false, ...guides };
  const { cellsOf } = TILE_RENDERER.painter(paletteFor('dark', 'true'), true).paint(scene, frame);
  return (x, y) => surface.images[cellsOf({ x, y }).y * surface.width + cellsOf({ x, y }).x]?.bitmap;
}

function imageOf(tile, landscape = 'halls') {
  const tileAt = (x, y) => (x === 0 && y === 0 ? { terrain: 'floor', light: 1, ...tile } : undefined);
  return paint({ kind: 'tiles', width: 1, height: 1, focus: at, depth: 1, landscape, tileAt })(0, 0);
}

/** Relative luminance and contrast, as WCAG defines them. */
function luminance(colour) {
  const linear = (shift) => (((colour >> shift) & 255) / 255 / 1.055 + 0.055 / 1.055) ** 2.4;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}
const contrast = (a, b) =>
  (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
const medianOf = ({ pixels }) => [...pixels].sort((a, b) => luminance(a) - luminance(b))[pixels.length / 2];

/** The pixels of a mark that have a contrast of 3:1 with some ground. */
const standingOut = (marked, unmarked, ground) =>
  range(256).filter(
    (i) => marked.pixels[i] !== unmarked.pixels[i] && contrast(marked.pixels[i], ground) >= 3,
  );

test.each(LANDSCAPES)('in the %s, every warning has a contrast of 3:1 with every ground', (landscape) => {
  for (const terrain of ['floor', 'hallway', 'pit', 'water', 'ice', 'grass', 'web']) {
    const bare = imageOf({ terrain }, landscape);
    for (const attackers of WARNINGS) {
      const marked = imageOf({ terrain, attackers }, landscape);
      // Ice is pale, so there the shape is measured against the darkened tile that it lies on.
      const ground = medianOf(terrain === 'ice' ? imageOf({ terrain, attackers: BITE }, landscape) : bare);
      expect(standingOut(marked, bare, ground).length, `${attackers[0].kind} on ${terrain}`).toBeGreaterThan(
        20,
      );
    }
  }
});

test('warnings differ in shape, with no help from colour', () => {
  const bare = imageOf({});
  const shapes = WARNINGS.map((attackers) =>
    standingOut(imageOf({ attackers }), bare, medianOf(bare)).join(),
  );
  expect(uniq(shapes)).toHaveLength(WARNINGS.length);
});

test.each([
  ['a player', YOU, BITE],
  ['a foe under a blow', HOUND, BLOW],
  ['a key', KEY, BITE],
])('danger is drawn round %s, who keeps their colours', (_name, thing, attackers) => {
  const [safe, marked] = [imageOf({ thing }), imageOf({ thing, attackers })];
  expect(standingOut(marked, safe, medianOf(imageOf({}))).length).toBeGreaterThan(20);
  const isInner = (i) => i >> 4 > 6 && i >> 4 < 15 && i % 16 > 0 && i % 16 < 15;
  const body = range(256).filter((i) => isInner(i) && bitmapOfThing(thing).pixels[i] !== CLEAR);
  expect(body.map((i) => marked.pixels[i])).toEqual(body.map((i) => safe.pixels[i]));
});

test('every aim and state of a foe looks different, and so does what it stands on', () => {
  const states = [
    {},
    ...[...'NESW'].map((heading) => ({ heading })),
    ...['asleep', 'stunned', 'primed'].map((pose) => ({ pose })),
    { hearts: 2 },
    { role: 'trace' },
    { badge: { text: 'K', hue: 'yellow', isKey: true } },
  ];
  const tiles = [
    ...states.map((state) => ({ thing: { ...HOUND, ...state } })),
    { thing: HOUND, beneath: KEY },
  ];
  expect(uniq(tiles.map((tile) => imageOf(tile).pixels.join()))).toHaveLength(tiles.length);
});

test('tiles that look alike are one opaque bitmap, whoever paints them', () => {
  const image = imageOf({ thing: HOUND, attackers: BLOW });
  expect(imageOf({ thing: { ...HOUND }, attackers: BLOW })).toBe(image);
  expect(image.pixels).not.toContain(CLEAR);
  expect(uniq(range(101).map((percent) => imageOf({ light: percent / 100 })))).toHaveLength(5);
  expect(uniq(LANDSCAPES.map((landscape) => imageOf({}, landscape).pixels.join()))).toHaveLength(
    LANDSCAPES.length,
  );
});

test('a figure slides from the tile that it left, and ends where it stands', () => {
  const { state, events } = act(drawn('P...').state, 0, 'MOVE E');
  const scene = sceneFor(state);
  const frameAt = (frame) =>
    paint(scene, { motion: motionOf({ events, frame }, scene, descent.manual.glossary) });
  const [still, first, last] = [paint(scene), frameAt(0), frameAt(imageFramesFor(events))];
  for (const x of [1, 2]) {
    expect(first(x, 1)).not.toBe(still(x, 1));
    expect(last(x, 1)).toBe(still(x, 1));
  }
  expect(first(3, 1)).toBe(still(3, 1));
});

test('a step is answered on the tile that it leaves, and frame after frame leads to the board at rest', () => {
  const before = act(drawn('P.......Z. / .........Z').state, 0, 'MOVE E').state;
  const { state, events } = act(before, 0, 'MOVE E');
  const scene = sceneFor(state);
  const surface = new Surface(40, 12);
  const painter = TILE_RENDERER.painter(paletteFor('dark', 'true'), true);
  function show(shown, frame) {
    const motion = frame === undefined ? undefined : motionOf({ events, frame }, shown, []);
    const { cellsOf } = painter.paint(shown, {
      area: surface.area(),
      space: surface,
      isIntact: true,
      motion,
    });
    return range(1, 11).map(
      (x) => surface.images[cellsOf({ x, y: 1 }).y * 40 + cellsOf({ x, y: 1 }).x].bitmap,
    );
  }
  const start = show(sceneFor(before));
  const frames = range(imageFramesFor(events)).map((frame) => show(scene, frame));
  const end = show(scene);
  expect(range(10).filter((x) => frames[0][x] !== start[x])).toEqual([1]);
  // The tiles at which the player and the zombie arrive.
  expect(uniq([start, ...frames, end].map((row) => row[2]))).toHaveLength(4);
  expect(uniq([start, ...frames, end].map((row) => row[7]))).toHaveLength(4);
  expect(end).toEqual(range(1, 11).map((x) => paint(scene)(x, 1)));
});

test.each(['.... / P.D.', '... / PD.', '... / PZD', 'PZZ / .ZD'])(
  'in %s, a boss spills over and its eye shows',
  (rows) => {
    const scene = sceneFor(drawn(rows).state);
    const imageAt = paint(scene);
    const tilesRound = (imageOn) =>
      [-1, 0, 1].flatMap((dx) => [-1, 0].map((dy) => imageOn(scene.boss.at.x + dx, scene.boss.at.y + dy)));
    const boss = bitmapOfThing(scene.boss.thing);
    // A row through the eye and the snout, from right to left, as the boss faces the player.
    const face = [...boss.pixels.slice(6 * 32 + 19, 6 * 32 + 29)].reverse().join();
    const [left, middle] = [0, 2].map((index) => tilesRound(imageAt).slice(index, index + 2));
    const strips = [0, 1].flatMap((tile) =>
      range(16).map((y) =>
        [left, middle].map((tiles) => tiles[tile].pixels.slice(16 * y, 16 * y + 16).join()).join(),
      ),
    );
    expect(strips.some((strip) => strip.includes(face))).toBe(true);
  },
);

test("a cheer keeps off the boss's bar", () => {
  const scene = sceneFor(drawn('.....D...... / ............ / P...........').state);
  const surface = new Surface(52, 16);
  const [area, palette] = [surface.area(), paletteFor('dark', 'true')];
  const projection = DESCENT_RENDERER.painter(palette).paint(scene, { area, space: area, isIntact: false });
  const cheer = { text: 'Triple kill! +50', at: { x: 6, y: 0 }, isBad: false };
  paintCheers(area, [cheer, cheer], scene, projection, palette);
  expect(surface.glyphs.join('')).toMatch(/ DRAGON (♥ )+/);
  expect(surface.glyphs.join('').match(/Triple kill/g)).toHaveLength(2);
});

test('a replay has the steps that its recording leaves out, but not after a jump', () => {
  const replay = new Playback(
    readRecording(readFileSync('test/fixtures/v2-descent.dod'), [descent]).recording,
  );
  const moves = range(12).flatMap((position) => {
    replay.seek(position);
    const { events, view } = replay.snapshot();
    const moves = events.filter(({ kind }) => kind === 'move');
    for (const { place, actor } of moves)
      expect(view.scene.tileAt(place.x, place.y).thing.role === 'foe').toBe('foe' in actor);
    return moves;
  });
  expect(uniq(moves.map(({ actor }) => 'foe' in actor)).sort()).toEqual([false, true]);
  replay.seek(1);
  expect(replay.snapshot().events.filter(({ kind }) => kind === 'move')).toEqual([]);
});
