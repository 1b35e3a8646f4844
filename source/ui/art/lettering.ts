// The large letters of the title and the end scene, drawn in pixels.
import type { Pixels } from '../../engine/art.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Gradient, Palette } from '../palettes.ts';
import { paintPixels } from './pixels.ts';

/** Only the letters that are used. Each is up to six rows of pixels, with `|` between them, and `#` is set. */
type Font = Readonly<Record<string, string>>;

const FONT: Font = {
  C: ' ####|##   |##   |##   |##   | ####',
  D: '#### |## ##|## ##|## ##|## ##|#### ',
  E: '#####|##   |#### |##   |##   |#####',
  F: '#####|##   |#### |##   |##   |##   ',
  G: ' ####|##   |##   |## ##|## ##| ####',
  I: '##|##|##|##|##|##',
  M: '##   ##|### ###|#######|## # ##|##   ##|##   ##',
  N: '##  ##|### ##|######|## ###|##  ##|##  ##',
  O: ' ### |## ##|## ##|## ##|## ##| ### ',
  R: '#### |## ##|## ##|#### |## ##|## ##',
  T: '######|  ##  |  ##  |  ##  |  ##  |  ##  ',
  U: '## ##|## ##|## ##|## ##|## ##| ### ',
  V: '##  ##|##  ##|##  ##|##  ##| #### |  ##  ',
  Y: '##  ##|##  ##| #### |  ##  |  ##  |  ##  ',
};

/** For the end scene in a column of 24 cells, and for the whole name in one line. */
const NARROW_FONT: Font = {
  C: '##|# |# |# |##',
  D: '## |# #|# #|# #|## ',
  E: '##|# |##|# |##',
  F: '##|# |##|# |# ',
  G: ' ###|#   |# ##|#  #| ###',
  I: '#|#|#|#|#',
  M: '#   #|## ##|# # #|#   #|#   #',
  N: '#  #|## #|# ##|#  #|#  #',
  O: '###|# #|# #|# #|###',
  R: '## |# #|## |# #|# #',
  T: '###| # | # | # | # ',
  U: '# #|# #|# #|# #|###',
  V: '# #|# #|# #|# #| # ',
  Y: '# #|# #| # | # | # ',
};

const lettering = (word: string, font: Font): Pixels =>
  [0, 1, 2, 3, 4, 5].map((row) => [...word].map((letter) => font[letter]?.split('|')[row] ?? '  ').join(' '));

export const DOOM: Pixels = [
  '                                                            ',
  '###########      ########      ########    #####       #####',
  ' ###########    ##########    ##########    #####     ##### ',
  ' ####    ####  ####    ####  ####    ####   ######   ###### ',
  ' ####    ####  ####    ####  ####    ####   ####### ####### ',
  ' ####    ####  ####    ####  ####    ####   ############### ',
  ' ####    ####  ####    ####  ####    ####   #### ##### #### ',
  ' ####    ####  ####    ####  ####    ####   ####  ###  #### ',
  ' ####    ####  ####    ####  ####    ####   ####   #   #### ',
  ' ###########    ##########    ##########    ####       #### ',
  '###########      ########      ########    ######     ######',
  '  ##   #           #  ##         ##  #       ##         # # ',
  '  #                   #          #           #            # ',
];

/** Draws a bitmap in the middle of an area's top, shaded from its top to its foot. */
export function paintBanner(
  area: Area,
  palette: Palette,
  bitmap: Pixels,
  [top, middle, foot]: Gradient,
  scale = 1,
): void {
  const left = (area.width - (bitmap[0]?.length ?? 0) * scale) >> 1;
  paintPixels(area, palette, (x, y) => {
    if (bitmap[Math.floor(y / scale)]?.[Math.floor((x - left) / scale)] !== '#') return undefined;
    const share = (2 * y) / (bitmap.length * scale - 1);
    return share < 1 ? mix(top, middle, share) : mix(middle, foot, share - 1);
  });
}

/** A word in large letters, or where there are no block glyphs to draw them with, in spaced capitals. */
export function paintWord(area: Area, palette: Palette, word: string, shades: Gradient, scale = 1): void {
  const spaced = [...word].join('  ');
  const wide = lettering(word, FONT);
  const fitsWide = wide.every((row) => row.length * scale <= area.width);
  if (palette.substitutes)
    area.write((area.width - spaced.length) >> 1, area.height >> 1, spaced, { fg: shades[1], bold: true });
  else paintBanner(area, palette, fitsWide ? wide : lettering(word, NARROW_FONT), shades, scale);
}
