// The drawings of marks, and of the small signs that figures wear. Each has a shape of its own, so that none depends
// on colour.

import { memoize } from 'es-toolkit';
import type { Direction } from '../../../engine/space.ts';
import { type Bitmap, bitmapOf, CLEAR } from '../../../terminal/render/bitmap.ts';
import type { Colour } from '../../../terminal/render/surface.ts';
import { itemAt } from '../../../util/lists.ts';
import { inked, OUTLINE, outlined, TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import { centred, type Layer, sheet, turned } from './layers.ts';

export const INKS = {
  r: 0xff8a7c,
  a: 0xffc23c,
  v: 0xd49cff,
  c: 0x7fe6ff,
  p: 0xff6f9c,
  w: 0xffffff,
  R: 0xe01818,
  k: OUTLINE,
} as const;

const plain = (text: string): Bitmap => inked(itemAt(sheet(text), 0), INKS);
/** A drawing in the colours of `INKS`, with a dark line round it. */
export const icon = (text: string): Bitmap => outlined(plain(text));

const LAST = TILE_PIXELS - 1;

/** A tile whose pixels are chosen by how far in they lie, and how far from a corner along the nearest side. */
const border = (colourAt: (inset: number, along: number) => Colour): Layer =>
  centred(
    bitmapOf(TILE_PIXELS, TILE_PIXELS, (x, y) => {
      const [across, down] = [Math.min(x, LAST - x), Math.min(y, LAST - y)];
      return colourAt(Math.min(across, down), Math.max(across, down));
    }),
  );

/** All of a tile but its seams, to be given a colour. */
export const WASH = centred(bitmapOf(LAST, LAST, () => OUTLINE));

const brackets = (colour: Colour, length: number): Layer =>
  border((inset, along) => (inset > 1 || along >= length ? CLEAR : inset === 0 ? colour : OUTLINE));

// What goes round a figure that stands on a mark.
export const SOLID_FRAME = border((inset) => (inset === 0 ? INKS.r : CLEAR));
export const DASHED_FRAME = border((inset, along) =>
  inset === 0 && along !== 4 && along !== 5 ? INKS.a : CLEAR,
);
export const HIGHLIGHTS = { pointed: brackets(INKS.w, 5), linked: brackets(INKS.a, 3) };

export const CROSS = icon(`
  rr...rr
  rrr.rrr
  .rrrrr.
  ..rrr..
  .rrrrr.
  rrr.rrr
  rr...rr
`);

export const CHEVRONS = turned(
  icon(`
    aa...aa....
    .aa...aa...
    ..aa...aa..
    ...aa...aa.
    ..aa...aa..
    .aa...aa...
    aa...aa....
  `),
);

export const HAZARD = icon(`
  .....a.....
  ....aaa....
  ....aka....
  ...aakaa...
  ...aakaa...
  ..aaakaaa..
  ..aaaaaaa..
  .aaaakaaaa.
  aaaaaaaaaaa
`);

export const FALLING_STONES = icon(`
  .r.........
  .........r.
  .r.........
  rrr......r.
  rrr.....rrr
  .....r..rr.
  ...........
  .....r.....
  ....rrr....
  ....rrr....
`);

export const PORTAL = border((inset, along) =>
  (inset === 0 && along > 2) || (inset === 1 && along === 2) ? INKS.v : CLEAR,
);

export const DOWN_ARROW = icon(`
  vvvvv
  .vvv.
  ..v..
`);

export const DOT = plain(`
  cc
  cc
`);

export const DIAMOND = icon(`
  .w.
  www
  .w.
`);

/** Each lies against the side of the tile that it points at. */
function atEdges(east: Bitmap): Record<Direction, Layer> {
  const { N, E, S, W } = turned(east);
  const far = TILE_PIXELS + 1 - east.width;
  return {
    N: { ...centred(N), y: -1 },
    E: { ...centred(E), x: far },
    S: { ...centred(S), y: far },
    W: { ...centred(W), x: -1 },
  };
}

export const AIMS = atEdges(
  icon(`
    a...
    aa..
    aaa.
    aaaa
    aaa.
    aa..
    a...
  `),
);

export const FORECAST_ARROWS = turned(
  icon(`
    cc..
    .cc.
    ..cc
    .cc.
    cc..
  `),
);

export const LANDING = brackets(INKS.c, 3);

export const SKULL = icon(`
  .www.
  wwwww
  wkwkw
  wwwww
  .w.w.
`);

export const FORECAST_SKULL = icon(`
  .ccc.
  ccccc
  ckckc
  ccccc
  .c.c.
`);

export const FORECAST_STAR = icon(`
  ..c..
  ccccc
  .ccc.
  .c.c.
`);

export const STARS = icon(`
  .a.........a.
  awa...a...awa
  .a...awa...a.
  ......a......
`);

export const SNORE = icon(`
  wwww
  ..w.
  .w..
  wwww
`);

export const QUESTION = icon(`
  www
  ..w
  .ww
  ...
  .w.
`);

export const PRIMED = icon(`
  aka
  aka
  aka
  aaa
  aka
`);

export const ALARM = icon(`
  ww
  ww
  ww
  ww
  kk
  ww
`);

export const KEY = icon(`
  aaa....
  a.aaaaa
  aaa.a.a
`);

export const HEART = icon(`
  pp.pp
  ppppp
  ppppp
  .ppp.
  ..p..
`);

const DIGITS = sheet(`
  www  .w.  ww.  ww.  w.w  www  .ww  www  www  www
  w.w  ww.  ..w  ..w  w.w  w..  w..  ..w  w.w  w.w
  w.w  .w.  .w.  .w.  www  ww.  www  .w.  www  www
  w.w  .w.  w..  ..w  ..w  ..w  w.w  .w.  w.w  ..w
  www  www  www  ww.  ..w  ww.  www  .w.  www  ww.
`);

export const digit: (value: number) => Bitmap = memoize((value: number) =>
  outlined(inked(itemAt(DIGITS, value), INKS)),
);

/** Light behind your own figure, so that you can find yourself. */
export const HALO: Layer = {
  ...border((inset, along) => (inset + along < 4 ? CLEAR : 0x50c0ff)),
  opacity: 0.65,
};
