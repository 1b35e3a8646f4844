import { expect, test } from 'vitest';
import * as classicSprites from '../source/games/classic/view/sprites.ts';
import { SPRITES } from '../source/games/crawler/view/sprites.ts';
import { FOES } from '../source/games/descent/content/foes.ts';
import { RELIC_ICONS } from '../source/games/descent/content/relic-icons.ts';
import * as descentSprites from '../source/games/descent/view/sprites.ts';
import * as sharedSprites from '../source/grid/sprites.ts';
import { CLEAR } from '../source/terminal/render/bitmap.ts';
import { figureBitmap, TILE_PIXELS } from '../source/ui/art/figure-bitmaps.ts';
import { paletteFor } from '../source/ui/palettes.ts';

const palette = paletteFor('dark', 'true');
const sprites = [
  ...[sharedSprites, classicSprites, descentSprites].flatMap((sheet) => Object.entries(sheet)),
  ...SPRITES,
  ...Object.entries(FOES).map(([name, { sprite }]) => [name, sprite]),
];
const things = [
  ...sprites.map(([name, sprite]) => ({ name, sprite })),
  ...Object.entries(RELIC_ICONS).map(([name, icon]) => ({ name, icon })),
];

test('every drawing is square, and each of its letters has a colour', () => {
  for (const thing of things) {
    const drawing = thing.sprite?.fine ?? thing.icon;
    const { width, pixels } = figureBitmap(thing, palette);
    expect(width / TILE_PIXELS, thing.name).toBe(FOES[thing.name]?.boss ? 2 : 1);
    expect(new Set(drawing.map(({ length }) => length)), thing.name).toEqual(new Set([width - 2]));
    const letters = drawing.flatMap((row, y) =>
      [...row].map((letter, x) => [letter, pixels[(y + 1) * width + x + 1]]),
    );
    const unpainted = letters.filter(([letter, pixel]) => !'.k'.includes(letter) && isDark(pixel));
    expect(unpainted, thing.name).toEqual([]);
  }
});

const isDark = (pixel) => pixel === CLEAR || (pixel & 0xe0e0e0) === 0;

test('only a dark outline touches the ground', () => {
  for (const thing of things) {
    const { width, pixels } = figureBitmap(thing, palette);
    const touchesGround = (index) =>
      [1, -1, width, -width].some((step) => (pixels[index + step] ?? CLEAR) === CLEAR);
    const exposed = [...pixels].filter((pixel, index) => !isDark(pixel) && touchesGround(index));
    expect(exposed, thing.name).toEqual([]);
  }
});

test('things that look alike share a bitmap, and each player has a colour', () => {
  const hero = (name, hue) => figureBitmap({ name, hue, sprite: sharedSprites.HERO }, palette);
  expect(hero('Ada', 'cyan')).toBe(hero('Bo', 'cyan'));
  expect(hero('Ada', 'cyan').pixels).not.toEqual(hero('Ada', 'pink').pixels);
});
