// What is stacked on a tile's ground: its mark, its figure, and the signs over them.

import type { Terrain, Thing, Tile } from '../../../engine/view.ts';
import type { Bitmap } from '../../../terminal/render/bitmap.ts';
import type { Colour } from '../../../terminal/render/surface.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { figureBitmap, OUTLINE, outlined, TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import { paletteFor } from '../../palettes.ts';
import { isBlow, type Mark } from '../marks.ts';
import type { ShownSign } from '../signs.ts';
import type { Overlay } from '../tile-pictures.ts';
import { centred, type Layer, mirrored, resized } from './layers.ts';
import * as signs from './signs.ts';

/** The stone is dark in every theme, so figures always have the hues that suit a dark page. */
const PALETTE = paletteFor('dark', 'true');

/** A thing that has no art is a question mark. */
export const bitmapOfThing = (thing: Thing): Bitmap => figureBitmap(thing, PALETTE) ?? signs.QUESTION;

const miniature = memoizeWeak((bitmap: Bitmap) => outlined(resized(bitmap, TILE_PIXELS / 2)));

const isPlayer = ({ role }: Thing): boolean => role === 'you' || role === 'ally';
export const isFigure = (thing: Thing): boolean => isPlayer(thing) || thing.role === 'foe';

const wash = (colour: Colour, opacity: number): Layer => ({ ...signs.WASH, colour, opacity });

interface MarkLook {
  /** Under everything. A warning darkens the ground, so that its bright shape shows on ice as it does on stone. */
  readonly wash?: Layer;
  /** On an empty tile. */
  readonly shape?: Layer;
  /** Round whatever stands there. Only a warning has one. */
  readonly frame?: Layer;
}

const BITE: MarkLook = { wash: wash(0x581c20, 0.75), shape: centred(signs.CROSS), frame: signs.SOLID_FRAME };

const blow = (shape: Bitmap): MarkLook => ({
  wash: wash(0x62420f, 0.75),
  shape: centred(shape),
  frame: signs.DASHED_FRAME,
});

const MARKS: Readonly<Record<Mark, MarkLook>> = {
  reach: { shape: { ...centred(signs.DOT), opacity: 0.6 } },
  route: { shape: centred(signs.DIAMOND) },
  danger: BITE,
  bite: BITE,
  blow: blow(signs.HAZARD),
  blowN: blow(signs.CHEVRONS.N),
  blowE: blow(signs.CHEVRONS.E),
  blowS: blow(signs.CHEVRONS.S),
  blowW: blow(signs.CHEVRONS.W),
  arrival: { wash: wash(0x381460, 0.8), shape: signs.PORTAL, frame: signs.PORTAL },
  ground: { frame: signs.SOLID_FRAME },
  collapse: { wash: wash(0x3a2226, 0.65), shape: centred(signs.FALLING_STONES), frame: signs.SOLID_FRAME },
};

/** Fire and spikes must be seen whatever else threatens there, so they have only a frame. */
function lookOn(terrain: Terrain, mark: Mark): MarkLook {
  const look = MARKS[mark];
  const { frame } = look;
  return frame && (terrain === 'fire' || terrain === 'spikes') ? { shape: frame, frame } : look;
}

/** The ground behind a marked figure has no hue, so that no figure is lost in its own colour. */
const BACKING = wash(0x26222a, 0.6);

/** A foe's own tile is plainly no place to stand, so it shows only a blow that would kill the foe. */
const concerns = (mark: Mark, thing: Thing): boolean =>
  thing.role !== 'foe' || (isBlow(mark) && !thing.ignoresBlows && thing.pose !== 'primed');

const topLeft = (bitmap: Bitmap): Layer => ({ bitmap, x: -1, y: -1 });
const topRight = (bitmap: Bitmap): Layer => ({ bitmap, x: TILE_PIXELS + 1 - bitmap.width, y: -1 });
const bottomLeft = (bitmap: Bitmap): Layer => ({ bitmap, x: -1, y: TILE_PIXELS + 1 - bitmap.height });
const bottomRight = (bitmap: Bitmap): Layer => ({ ...topRight(bitmap), y: bottomLeft(bitmap).y });

/** A heart and a digit. */
const heartCount = (count: number): Layer[] => [
  bottomLeft(signs.HEART),
  { ...bottomLeft(signs.digit(Math.min(count, 9))), x: signs.HEART.width - 2 },
];

/** A thing that is not there yet: faint, and in one colour's light. */
function apparition(thing: Thing, colour: Colour, opacity: number): Layer[] {
  const body = centred(bitmapOfThing(thing));
  return [
    { ...body, opacity },
    { ...body, colour, opacity: 0.3 },
  ];
}

/** A thing as it stands. A boss reaches past its tile. */
export function bodyOf(thing: Thing, facesWest: boolean): Layer[] {
  const bitmap = bitmapOfThing(thing);
  const body = centred(facesWest ? mirrored(bitmap) : bitmap);
  if (thing.role === 'trace') return [{ ...body, opacity: 0.45 }];
  return thing.pose === 'asleep' ? [body, { ...body, colour: OUTLINE, opacity: 0.25 }] : [body];
}

/** What a thing's body does not tell: its aim, its state, its number and what it carries. */
function signsOf(thing: Thing): Layer[] {
  const { heading, pose, number, badge, hearts = 0, role } = thing;
  const layers: Layer[] = [];
  if (pose === 'stunned') layers.push({ ...centred(signs.STARS), y: -1 });
  else if (pose === 'primed') layers.push(topRight(signs.PRIMED));
  else if (pose === 'asleep' || thing.isResting) layers.push(topRight(signs.SNORE));
  else if (role === 'trace') layers.push(topRight(signs.QUESTION));
  if (isPlayer(thing) && number) layers.push(bottomRight(signs.digit(number)));
  if (badge?.hearts !== undefined) layers.push(...heartCount(badge.hearts));
  else if (badge?.isKey) layers.push(bottomRight(signs.KEY));
  // A boss's hearts are in its bar. Its aim is plain from its marks, and an arrowhead would cover its face.
  if (bitmapOfThing(thing).width > TILE_PIXELS) return layers;
  if (hearts > 0) layers.push(...heartCount(hearts));
  if (heading) layers.push(signs.AIMS[heading]);
  return layers;
}

function forecastOf({ kind, heading, thing, isBold }: ShownSign, isEmpty: boolean): Layer[] {
  if (kind === 'blast') return [wash(signs.INKS.c, isBold ? 0.22 : 0.12), signs.LANDING];
  if (kind === 'passes')
    return isEmpty ? [centred(heading ? signs.FORECAST_ARROWS[heading] : signs.DOT)] : [];
  const ghost = thing && isEmpty ? apparition(thing, signs.INKS.c, isBold ? 0.5 : 0.35) : [];
  if (kind === 'lands') return [...ghost, signs.LANDING];
  return [...ghost, bottomRight(kind === 'dies' ? signs.FORECAST_SKULL : signs.FORECAST_STAR)];
}

/** A tile's layers, in the order that they are drawn. Whatever spills over from other tiles goes after `ground`. */
export interface TileLayers {
  readonly ground: Layer[];
  readonly marks: Layer[];
  readonly signs: Layer[];
}

/** Everything on a tile but the body of its thing, which goes between `marks` and `signs`. */
export function layersOf({ terrain, thing, beneath }: Tile, overlay: Overlay = {}): TileLayers {
  const { sign, arriving, highlight } = overlay;
  const layers: TileLayers = { ground: [], marks: [], signs: thing ? signsOf(thing) : [] };
  const mark = overlay.mark && (!thing || concerns(overlay.mark, thing)) ? overlay.mark : undefined;
  const look = mark ? lookOn(terrain, mark) : {};

  // A pit stays black whatever crosses it, or it would pass for ground.
  if (look.wash && terrain !== 'pit') {
    const tint = thing && isFigure(thing) ? BACKING : look.wash;
    // A floor's grain tells nothing, and a flat colour takes far fewer bytes.
    layers.ground.push(terrain === 'floor' ? { ...tint, opacity: 1 } : tint);
  }
  if (thing?.role === 'you') layers.ground.push(signs.HALO);
  if (!thing) {
    if (arriving) layers.marks.push(...apparition(arriving, signs.INKS.v, 0.5));
    if (look.shape) layers.marks.push(look.shape);
    if (arriving) layers.marks.push(topLeft(signs.DOWN_ARROW));
  } else if (look.frame && isPlayer(thing) && thing.pose !== 'fallen') {
    layers.marks.push(wash(signs.INKS.R, 1));
    layers.signs.unshift(signs.SOLID_FRAME, { bitmap: signs.ALARM, x: 0, y: 0 });
  } else if (look.frame) {
    // An object may fill its tile, and would hide a frame that was drawn under it.
    layers.signs.unshift(look.frame);
    if (thing.role === 'foe') layers.signs.push(topLeft(signs.SKULL));
  }
  if (thing && beneath) layers.signs.unshift(bottomLeft(miniature(bitmapOfThing(beneath))));
  if (sign) layers.signs.push(...forecastOf(sign, !thing && !look.frame));
  if (highlight) layers.signs.push(signs.HIGHLIGHTS[highlight]);
  return layers;
}
