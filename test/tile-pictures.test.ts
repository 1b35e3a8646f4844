import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { playerHue } from '../source/engine/art.ts';
import { TilePictures } from '../source/ui/map/tile-pictures.ts';
import { paletteFor } from '../source/ui/palettes.ts';

test.each(['dark', 'light'])("in the %s theme, a friend's number can be read on a mark", (name) => {
  const palette = paletteFor(name, 'true');
  const pictures = new TilePictures(palette, 2, 1);
  for (const seat of range(4)) {
    const thing = { role: 'ally', symbol: `P${seat + 1}`, name: 'Bo', hue: playerHue(seat) };
    const picture = pictures.pictureOf({ terrain: 'floor', light: 1, thing }, 0, false, { mark: 'bite' });
    expect(picture.cellAt(0, 0)).toMatchObject({ glyph: `${seat + 1}`, style: { bg: palette.page } });
    expect(picture.cellAt(1, 0).glyph).toBe('!');
  }
});
