// The map's drawing: tile sizes, marks, the pointer and effects.

import { afterEach, expect, test, vi } from 'vitest';
import { atSeat } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import * as classicSprites from '../../source/games/classic/view/sprites.ts';
import { SPRITES } from '../../source/games/crawler/view/sprites.ts';
import { descent } from '../../source/games/descent/game.ts';
import { LAYOUTS } from '../../source/games/layouts.ts';
import * as sharedSprites from '../../source/grid/sprites.ts';
import { Controller } from '../../source/match/controller.ts';
import { Surface } from '../../source/terminal/render/surface.ts';
import { Legend } from '../../source/ui/components/legend.tsx';
import { Page } from '../../source/ui/components/page.tsx';
import { Viewport } from '../../source/ui/components/viewport.tsx';
import { Animator, serverClock } from '../../source/ui/map/animator.ts';
import { TILE_RENDERER } from '../../source/ui/map/tile-renderer.ts';
import { tileSizeFor } from '../../source/ui/map/tile-size.ts';
import { TileCanvas } from '../../source/ui/map/tiles.ts';
import { paletteFor } from '../../source/ui/palettes.ts';
import { drawn } from '../games/descent-drawing.ts';
import { show } from '../support/memory-terminal.ts';

afterEach(() => vi.useRealTimers());

const HERO = { role: 'you', symbol: 'P2', name: 'you', hue: 'pink', sprite: sharedSprites.HERO };
const FOE = { role: 'foe', symbol: 'Zz', name: 'zombie', hue: 'green', sprite: SPRITES.get('zombie') };
const attackers = [{ name: 'zombie', at: { x: 0, y: 0 } }];

/** One row of floor. */
const rowOf = (...tiles) => ({
  kind: 'tiles',
  width: tiles.length,
  height: 1,
  focus: { x: 0, y: 0 },
  depth: 0,
  tileAt: (x, y) => (y === 0 && tiles[x] ? { terrain: 'floor', light: 1, ...tiles[x] } : undefined),
});

function paint(scene, tileSize, palette, pointing = undefined) {
  const surface = new Surface(scene.width * tileSize, tileSize / 2);
  surface.substitutes = palette.substitutes;
  new TileCanvas(palette).paint(surface.area(), scene, { x: 0, y: 0, tileSize }, false, { pointing });
  return surface;
}

const LOOKS = ['dark', 'light', 'contrast', 'ascii'].flatMap((theme) =>
  ['true', 'indexed', 'basic', 'none'].flatMap((depth) => [2, 4, 6, 8].map((size) => [theme, depth, size])),
);

test('in every theme and at every size, glyphs alone show danger, states and numbers', () => {
  for (const [theme, depth, size] of LOOKS) {
    const glyphsOf = (tile) => paint(rowOf(tile), size, paletteFor(theme, depth)).glyphs.join('');
    const tiles = [{ highlighted: true }, { attackers }, { thing: HERO }, { thing: HERO, attackers }];
    const look = `${theme} ${depth} ${size}`;
    expect(new Set(tiles.map(glyphsOf)).size, look).toBe(tiles.length);
    expect(glyphsOf({ thing: HERO, attackers }), look).toContain('2');
    expect(glyphsOf({ attackers }), look).not.toBe(glyphsOf({}));
    expect(glyphsOf({ thing: FOE }), look).toContain('z');
    if (theme === 'ascii') expect(tiles.map(glyphsOf).join(''), look).toMatch(/^[ -~]+$/);
  }
});

test('every sprite is square, and uses only letters that have a colour', () => {
  const sprites = [...Object.values(sharedSprites), ...Object.values(classicSprites), ...SPRITES.values()];
  for (const { large, huge } of sprites) {
    expect([large.length, huge.length]).toEqual([6, 8]);
    expect([...large, ...huge].join('')).toMatch(/^[-.#+wkmiyorsb]+$/);
  }
});

test.each([
  ['a map seen whole', { width: 26, height: 15 }, [54, 14], 2],
  ['a map seen whole', { width: 26, height: 15 }, [86, 26], 2],
  ['a map seen whole', { width: 26, height: 15 }, [106, 30], 4],
  ['a map seen whole', { width: 26, height: 15 }, [160, 48], 6],
  ['a tiny map', { width: 9, height: 5 }, [54, 14], 4],
  ['a vast map', { width: 1000, height: 1000 }, [160, 48], 4],
  ['lamplight', { width: 21, height: 9, sightRadius: 2 }, [52, 16], 6],
  ['lamplight', { width: 21, height: 9, sightRadius: 2 }, [104, 30], 8],
  ['torchlight', { width: 80, height: 50, sightRadius: 5 }, [40, 12], 2],
  ['torchlight', { width: 80, height: 50, sightRadius: 5 }, [52, 16], 4],
  ['torchlight', { width: 80, height: 50, sightRadius: 5 }, [86, 26], 4],
  ['torchlight', { width: 80, height: 50, sightRadius: 5 }, [104, 30], 6],
  ['torchlight', { width: 80, height: 50, sightRadius: 5 }, [160, 48], 8],
])('%s (%o) in %j cells has tiles %i wide', (_name, scene, [width, height], size) => {
  expect(tileSizeFor(scene, { width, height })).toBe(size);
});

test('pointing at a marked tile picks out its attacker, and pointing at a foe its marks', () => {
  const scene = rowOf({ thing: FOE }, { attackers }, { attackers: [{ name: 'hound', at: { x: 9, y: 0 } }] });
  const bottomLeftCorners = (x) => {
    const { glyphs, width } = paint(scene, 4, paletteFor('dark', 'true'), { place: { x, y: 0 }, route: [] });
    return [0, 4, 8].map((column) => glyphs[width + column]).join('');
  };
  expect(bottomLeftCorners(1)).toBe('└╚ ');
  expect(bottomLeftCorners(0)).toBe('╚└ ');
});

test('each cell of a tile points at that tile, and the margin at none', () => {
  const frame = { area: new Surface(40, 12).area(), space: { width: 40, height: 12 }, isIntact: false };
  const { placeAt, cellsOf } = TILE_RENDERER.painter(paletteFor('dark', 'true')).paint(
    rowOf({}, {}, {}),
    frame,
  );
  const { x, y, width, height } = cellsOf({ x: 2, y: 0 });
  expect([placeAt({ x, y }), placeAt({ x: x + width - 1, y: y + height - 1 })]).toEqual([
    { x: 2, y: 0 },
    { x: 2, y: 0 },
  ]);
  expect(placeAt({ x: x + width, y })).toBeUndefined();
});

const entry = (turns, ...events) => ({ events, progress: { turns } });
const byPlayer = (kind) => ({ kind, actor: { seat: 0 }, place: { x: 1, y: 1 } });

test("a player's step asks for no more frames, and ends the effect that was running", () => {
  vi.useFakeTimers();
  const animator = new Animator(() => undefined);
  expect(animator.animationFor(entry(1, byPlayer('gold')))).toMatchObject({ frame: 0 });
  expect(animator.animationFor(entry(2, byPlayer('move')))).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});

test('an effect plays out through the note that ends a walk, and then stops', () => {
  vi.useFakeTimers();
  const frames = [];
  const animator = new Animator(() => frames.push(animator.animationFor(entry(1))?.frame));
  animator.animationFor(entry(1, byPlayer('gold')));
  vi.runAllTimers();
  expect(frames).toEqual([1, 2, 3, 4, undefined]);
});

test.each([
  [0.9, [undefined]],
  [0.3, [1, 2, 3, 4, undefined]],
])('on a server that is at work for %s of its time, an effect has the frames %j', (utilization, wanted) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const later = performance.now() + 1000 / utilization;
  const spies = [
    vi.spyOn(performance, 'now').mockReturnValue(later),
    vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ idle: 0, active: 0, utilization }),
  ];
  const frames = [];
  const animator = new Animator(() => frames.push(animator.animationFor(entry(1))?.frame), serverClock);
  animator.animationFor(entry(1, byPlayer('gold')));
  vi.runAllTimers();
  for (const spy of spies) spy.mockRestore();
  expect(frames).toEqual(wanted);
});

test('a pick-up throws sparks, which leave nothing behind', async () => {
  const { world } = classic.maps.format.read({ name: 'hall', text: 'name Hall\nwin 0\n#PGE#' }, {});
  const state = classic.rules.start(world, { seed: '1', bots: 0, sight: 'all' });
  const session = new Controller({ game: classic, seed: '1' }, { state }).join(atSeat(0));
  const screen = show(
    <Page layouts={LAYOUTS} preferences={{ theme: 'ascii' }}>
      <Viewport session={session} />
    </Page>,
  );
  await screen.sees('(G)');
  session.send('MOVE E');
  await screen.sees((text) => !text.includes('(G)'));
  const underfoot = screen.lines().join('\n');
  const still = underfoot.replace('G', ' ');
  session.send('PICKUP');
  await screen.sees(() => ![underfoot, still].includes(screen.lines().join('\n')));
  await screen.sees(() => screen.lines().join('\n') === still);
  expect(session.snapshot().view.score.have).toBe(1);
});

test.each([
  [100, '× bite  →! blow  P you  @ captive  0 keg  Z zombie  B bomber  R brute  S spider  ■ pit'],
  [48, '× bite →! blow P you @ captive 0 keg Zombie'],
])('in %i columns, the legend of a crowded floor begins with the marks', async (width, expected) => {
  const view = descent.presenter.view(descent.presenter.know(drawn('P@0ZBRS_').state, atSeat(0)));
  const snapshot = { view: { ...view, scene: { ...view.scene, attacks: ['bite', 'blow'] } } };
  const session = { snapshot: () => snapshot, subscribe: () => () => undefined };
  await show(<Legend session={session} mapWidth={width + 6} />, { columns: 110 }).sees(expected);
});
