// How one tile is drawn in text cells: its token, and the danger under it.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { playerHue } from '../source/engine/art.ts';
import { HERO } from '../source/grid/sprites.ts';
import { colourCode, FOREGROUND, indexedColour } from '../source/terminal/render/colour.ts';
import { TilePictures } from '../source/ui/map/tile-pictures.ts';
import { paletteFor, thingStyle } from '../source/ui/palettes.ts';

const DARK = paletteFor('dark', 'true');
const LOOKS = ['dark', 'light', 'contrast', 'ascii'].flatMap((theme) =>
  ['true', 'indexed', 'basic'].map((depth) => [theme, depth]),
);
const WARNINGS = ['danger', 'bite', 'blow', 'blowE', 'arrival', 'collapse'];
const HOUND = { role: 'foe', symbol: 'H', name: 'hound', hue: 'red', sprite: HERO };
const EXIT = { role: 'goal', symbol: 'E', name: 'exit' };

const draw = (pictures, tile, mark = undefined) =>
  pictures.pictureOf({ terrain: 'floor', light: 1, ...tile }, 0, false, mark && { mark });
const cellsOf = (picture) =>
  range(picture.height).map((y) => range(picture.width).map((x) => picture.cellAt(x, y)));
const textOf = (picture) =>
  cellsOf(picture).map((row) =>
    row
      .map(({ glyph }) => glyph)
      .join('')
      .replace(/[▁▏]/g, ' '),
  );

/** As WCAG 2 defines it, of the colours that a terminal of this depth is sent. */
function contrast(one, other, depth) {
  const [darker, lighter] = [one, other]
    .map((colour) =>
      depth === 'indexed'
        ? indexedColour(Number(colourCode(colour, FOREGROUND, depth).split(';')[2]))
        : colour,
    )
    .map((colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255))
    .map((channels) =>
      channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .toSorted((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each(LOOKS)(
  'in %s with %s colours, every mark has a contrast of 3:1 with its ground',
  (theme, depth) => {
    const pictures = new TilePictures(paletteFor(theme, depth), 4, 1, 'halls');
    for (const terrain of ['floor', 'door', 'water', 'ice', 'grass', 'web', 'fire', 'spikes', 'pit']) {
      for (const mark of terrain === 'pit' ? ['blow'] : WARNINGS) {
        const { fg, bg } = draw(pictures, { terrain }, mark).cellAt(1, 0).style;
        expect(contrast(fg, bg, depth), `${mark} on ${terrain}`).toBeGreaterThanOrEqual(3);
      }
    }
  },
);

test.each(LOOKS)(
  'in %s with %s colours, every hue has a contrast of 3:1 with the danger under it',
  (theme, depth) => {
    const palette = paletteFor(theme, depth);
    const pictures = new TilePictures(palette, 4, 1, 'halls');
    for (const [hue, colour] of Object.entries(palette.hues)) {
      for (const mark of WARNINGS) {
        const picture = draw(pictures, { thing: { role: 'you', symbol: 'P', name: 'you', hue } }, mark);
        const { fg, bg } = picture.cellAt(1, 1).style;
        expect(picture.cellAt(1, 0).style.fg).toBe(colour);
        expect(contrast(colour, bg, depth), `${hue} on ${mark}`).toBeGreaterThanOrEqual(3);
        if (mark !== 'collapse') expect(contrast(fg, bg, depth), mark).toBeGreaterThanOrEqual(3);
      }
    }
  },
);

test.each([2, 4, 6, 8])(
  'in tiles of %i, a bite leaves a foe as it is, so that a hound is never red on red',
  (size) => {
    const pictures = new TilePictures(DARK, size, 1);
    expect(cellsOf(draw(pictures, { thing: HOUND }, 'bite'))).toEqual(
      cellsOf(draw(pictures, { thing: HOUND })),
    );
  },
);

test.each([4, 6, 8])(
  'in tiles of %i, a thing bears its letter as the legend writes it, even when pointed at',
  (size) => {
    const tile = { terrain: 'floor', light: 1, thing: HOUND };
    const cells = cellsOf(
      new TilePictures(DARK, size, 1).pictureOf(tile, 0, false, { highlight: 'pointed' }),
    ).flat();
    expect(cells.find(({ glyph }) => glyph === 'H').style).toMatchObject(thingStyle(HOUND, DARK));
  },
);

test('a token shows at once its aim, its key, what it stands on and the blow that would kill it', () => {
  const thing = { ...HOUND, heading: 'W', badge: { text: 'K', hue: 'yellow' } };
  expect(textOf(draw(new TilePictures(DARK, 4, 1), { thing, beneath: EXIT }, 'blowE'))).toEqual([
    ' H ←',
    '†KE ',
  ]);
});

test('light falls in three steps', () => {
  const pictures = new TilePictures(DARK, 8, 1);
  expect(new Set(range(1, 101).map((percent) => draw(pictures, { light: percent / 100 }))).size).toBe(3);
});

test.each(['dark', 'light'])("in the %s theme, a friend's number can be read on a mark", (name) => {
  const palette = paletteFor(name, 'true');
  const pictures = new TilePictures(palette, 2, 1);
  for (const seat of range(4)) {
    const thing = { role: 'ally', symbol: `P${seat + 1}`, name: 'Bo', hue: playerHue(seat) };
    const picture = pictures.pictureOf({ terrain: 'floor', light: 1, thing }, 0, false, { mark: 'bite' });
    expect(picture.cellAt(0, 0)).toMatchObject({
      glyph: `${seat + 1}`,
      style: { fg: palette.hues[thing.hue] },
    });
    expect(picture.cellAt(1, 0).glyph).toBe('!');
  }
});
