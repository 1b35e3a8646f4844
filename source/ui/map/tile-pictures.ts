// Draws a tile from its layers: ground, mark, things, forecast and highlight. A frame asks for thousands of tiles and few
// differ, so each picture is made once, and two tiles look the same only if they have the same picture.
import type { Sprite } from '../../engine/art.ts';
import type { Landscape, Thing, Tile } from '../../engine/view.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import type { Palette } from '../palettes.ts';
import { drawFootnotes, drawThing, showsSprite } from './figures.ts';
import { drawGround, GRAINS, TERRAINS } from './ground.ts';
import {
  drawAlarm,
  drawArrival,
  drawHighlight,
  drawMark,
  drawWarning,
  groundUnder,
  type Highlight,
  isBlow,
  MARKS,
  type Mark,
  tintGround,
  warningStyle,
} from './marks.ts';
import { Picture } from './picture.ts';
import { drawGhost, drawSign, type ShownSign, SIGN_GLYPHS, tintUnderSign } from './signs.ts';
import { masonryOf, paletteIn } from './stone.ts';
import { hasSprites, type TileSize } from './tile-size.ts';

/** What is drawn on a tile besides its ground and its things. */
export interface Overlay {
  readonly mark?: Mark | undefined;
  readonly highlight?: Highlight | undefined;
  readonly sign?: ShownSign | undefined;
  readonly arriving?: Thing | undefined;
}

/** Light comes in steps, as each tile whose shade changes must be sent to the terminal again. */
const LIGHTS = [0, 0.4, 0.7, 1];

/** The brightest step is kept for the tiles next to a lamp. */
function stepOf(light: number): number {
  if (light === 0) return 0;
  if (light < 0.45) return 1;
  return light < 0.75 ? 2 : 3;
}

let spriteCount = 0;
const spriteNumber = memoizeWeak((_sprite: Sprite) => ++spriteCount);

/** Games make their things afresh for each view, so things are compared by all that shows of them. */
const thingKey = memoizeWeak(
  ({ role, symbol, hue, sprite, pose, heading, badge }: Thing) =>
    `${role} ${symbol} ${hue} ${sprite && spriteNumber(sprite)} ${pose} ${heading} ${badge?.text}`,
);

function overlayKey({ mark, highlight, sign, arriving }: Overlay): string {
  const signKey = sign && `${sign.kind} ${sign.heading} ${sign.isBold} ${sign.thing && thingKey(sign.thing)}`;
  return `${mark} ${highlight} ${signKey} ${arriving && thingKey(arriving)}`;
}

const isWarning = (mark: Mark | undefined): mark is Mark =>
  mark !== undefined && MARKS[mark].alarm !== undefined;

/** Whether a player will be hurt if they stay. A foe's mere reach is no such promise. */
const isAlarmed = ({ role, pose }: Thing, mark: Mark | undefined): boolean =>
  (role === 'you' || role === 'ally') && pose !== 'fallen' && isWarning(mark) && mark !== 'danger';

/** Whether a mark's glyph is drawn beside a thing. On the smallest tile, the thing's own sign comes first. */
function showsWarning({ role, pose, heading, ignoresBlows }: Thing, mark: Mark, size: TileSize): boolean {
  if (ignoresBlows || pose === 'fallen' || mark === 'collapse') return false;
  return size > 2 || !(heading || pose === 'primed' || (pose && role === 'foe'));
}

/** A thing that stands alone, as most do, needs no new string. */
function contentsKey({ thing, beneath }: Tile, overlay: Overlay | undefined): string {
  const top = thing ? thingKey(thing) : '';
  return overlay || beneath
    ? `${top}/${beneath && thingKey(beneath)}/${overlay && overlayKey(overlay)}`
    : top;
}

/** The pictures of tiles, for one palette, one size and one level. */
export class TilePictures {
  /** Pictures are listed by their ground's key: those of bare ground here, and the rest by what is on it. */
  readonly #bare: Picture[] = [];
  readonly #byContents = new Map<string, Picture[]>();
  private readonly palette: Palette;
  /** Where nothing is known. */
  readonly blank: Picture;

  constructor(
    palette: Palette,
    readonly size: TileSize,
    readonly depth: number,
    readonly landscape?: Landscape,
    private readonly masonry = masonryOf(landscape, size),
  ) {
    this.palette = paletteIn(palette, landscape);
    this.blank = new Picture(size, () => ({ glyph: ' ', style: { bg: palette.page } }));
  }

  pictureOf(tile: Tile, grain: number, atEdge: boolean, overlay: Overlay | undefined): Picture {
    const { terrain } = tile;
    const lightStep = stepOf(tile.light);
    // Each part is a digit of the key, in a base large enough to hold it.
    const groundKey =
      ((lightStep * TERRAINS.length + TERRAINS.indexOf(terrain)) * GRAINS + grain) * 2 + Number(atEdge);
    const byGround = tile.thing || overlay ? this.#picturesWith(contentsKey(tile, overlay)) : this.#bare;
    let picture = byGround[groundKey];
    if (!picture) {
      const light = itemAt(LIGHTS, lightStep);
      const ground = {
        terrain,
        light,
        grain,
        depth: this.depth,
        masonry: this.masonry,
        atEdge,
      };
      picture = this.#drawOn(drawGround(ground, this.size, this.palette), tile, overlay);
      byGround[groundKey] = picture;
    }
    return picture;
  }

  /** Where nothing is known, there is only the pointer to show. */
  blankWith(highlight: Highlight): Picture {
    const picture = new Picture(this.size, (x, y) => this.blank.cellAt(x, y));
    drawHighlight(picture, highlight, false, this.palette);
    return picture;
  }

  #picturesWith(contents: string): Picture[] {
    let pictures = this.#byContents.get(contents);
    if (!pictures) {
      pictures = [];
      this.#byContents.set(contents, pictures);
    }
    return pictures;
  }

  #drawOn(ground: Picture, tile: Tile, overlay: Overlay = {}): Picture {
    const { thing } = tile;
    const { highlight, sign } = overlay;
    const picture = thing
      ? this.#drawTaken(ground, tile, thing, overlay)
      : this.#drawFree(ground, tile, overlay);
    if (highlight) drawHighlight(picture, highlight, thing !== undefined, this.palette);
    // No forecast may hide that a player is in danger.
    const hidesAlarm = this.size === 2 && thing && isAlarmed(thing, overlay.mark);
    if (sign && !hidesAlarm) drawSign(picture, sign, thing !== undefined, this.palette);
    return picture;
  }

  /** A tile that nothing stands on. */
  #drawFree(ground: Picture, { terrain }: Tile, { mark, sign, arriving }: Overlay): Picture {
    const { palette } = this;
    // A mark's colour would wipe out the pixels of flames, so there its glyph goes in a corner.
    if (terrain === 'fire' && hasSprites(this.size) && isWarning(mark) && !arriving) {
      drawWarning(ground, MARKS[mark].glyph, warningStyle(mark, palette), false);
      return ground;
    }
    // A pit stays black whatever crosses it, or it would pass for ground.
    const takesTint = terrain !== 'pit';
    let picture = ground;
    if (mark && takesTint) picture = tintGround(ground, mark, palette);
    else if (sign && takesTint) picture = tintUnderSign(ground, sign, palette);

    if (arriving) drawArrival(picture, arriving, palette);
    else {
      // The shadow would hide a mark, or the pit that is the point of the shove.
      if (sign && !isWarning(mark) && takesTint) drawGhost(picture, sign, palette);
      if (mark && (isWarning(mark) || !sign)) drawMark(picture, mark, palette);
    }
    return picture;
  }

  /** A tile with a thing on it. */
  #drawTaken(ground: Picture, { beneath }: Tile, thing: Thing, { mark }: Overlay): Picture {
    const { palette, size } = this;
    const isFoe = thing.role === 'foe';
    // Only a blow matters to a foe, so a red one never stands on red.
    const warning = isWarning(mark) && (!isFoe || isBlow(mark)) ? mark : undefined;
    const picture = warning ? groundUnder(ground, warning, palette) : ground;
    drawThing(picture, thing, warning !== undefined, palette);

    const isWarned = warning !== undefined && showsWarning(thing, warning, size);
    if (size === 2) drawFootnotes(picture, thing, beneath, palette);
    if (isWarned) {
      // An arrow beside a foe would be read as its own wind-up.
      const glyph = isFoe ? SIGN_GLYPHS.dies : MARKS[warning].glyph;
      const isUnderneath = size > 2 && !isFoe && !showsSprite(thing, picture, palette);
      const style = warningStyle(warning, palette);
      drawWarning(picture, glyph, isUnderneath ? { ...style, bg: undefined } : style, isUnderneath);
    }
    if (size > 2) drawFootnotes(picture, thing, beneath, palette);
    if (isAlarmed(thing, mark)) drawAlarm(picture);
    return picture;
  }
}
