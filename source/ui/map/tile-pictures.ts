// Draws a tile from its layers: ground, mark, things, forecast and highlight. A frame asks for thousands of tiles and few
// differ, so each picture is made once, and two tiles look the same only if they have the same picture.
import type { Sprite } from '../../engine/art.ts';
import type { Landscape, Thing, Tile } from '../../engine/view.ts';
import { memoizeWeak } from '../../util/lists.ts';
import type { Palette } from '../palettes.ts';
import { drawSpread, type Spread } from './boss.ts';
import { drawCovered, drawThing } from './figures.ts';
import { drawGhost, drawSign, type ShownSign, SIGNS, tintForecast } from './forecasts.ts';
import { drawGround, GRAINS, TERRAINS } from './ground.ts';
import {
  alarmedGround,
  drawAlarm,
  drawArrival,
  drawHighlight,
  drawMark,
  drawWarning,
  type Highlight,
  isBlow,
  MARKS,
  type Mark,
  tintGround,
} from './marks.ts';
import { Picture } from './picture.ts';
import { masonryOf, paletteIn } from './stone.ts';
import type { TileSize } from './tile-size.ts';

/** What is drawn on a tile besides its ground and its things. */
export interface Overlay {
  readonly mark?: Mark | undefined;
  readonly highlight?: Highlight | undefined;
  readonly sign?: ShownSign | undefined;
  readonly arriving?: Thing | undefined;
  readonly spread?: Spread | undefined;
}

/** Light comes in steps, as each tile whose shade changes must be sent to the terminal again. */
const LIGHT_STEPS = { small: 5, large: 10 };

let spriteCount = 0;
const spriteNumber = memoizeWeak((_sprite: Sprite) => ++spriteCount);

/** Games make their things afresh for each view, so things are compared by all that shows of them. */
const thingKey = memoizeWeak(
  ({ role, symbol, hue, sprite, pose, heading, badge }: Thing) =>
    `${role} ${symbol} ${hue} ${sprite && spriteNumber(sprite)} ${pose} ${heading} ${badge?.text}`,
);

function overlayKey({ mark, highlight, sign, arriving, spread }: Overlay): string {
  const signKey = sign && `${sign.kind} ${sign.heading} ${sign.isBold} ${sign.thing && thingKey(sign.thing)}`;
  const spreadKey = spread && `${spread.offset.x} ${spread.offset.y} ${thingKey(spread.thing)}`;
  return `${mark} ${highlight} ${signKey} ${arriving && thingKey(arriving)} ${spreadKey}`;
}

/** A foe's own tile is plainly no place to stand, so it shows only a blow, and that only if its own sign leaves room. */
function showsWarning({ role, pose, heading, ignoresBlows }: Thing, mark: Mark, size: TileSize): boolean {
  if (ignoresBlows || pose === 'primed' || pose === 'fallen' || (size === 2 && heading)) return false;
  return role === 'foe' ? isBlow(mark) && (size > 2 || !pose) : mark !== 'collapse';
}

const coveredByFoe = ({ thing, beneath }: Tile): Thing | undefined =>
  thing?.role === 'foe' ? beneath : undefined;

/** A thing that stands alone, as most do, needs no new string. */
function contentsKey(tile: Tile, overlay: Overlay | undefined): string {
  const top = tile.thing ? thingKey(tile.thing) : '';
  const covered = coveredByFoe(tile);
  return overlay || covered
    ? `${top}/${covered && thingKey(covered)}/${overlay && overlayKey(overlay)}`
    : top;
}

/** The pictures of tiles, for one palette, one size and one level. */
export class TilePictures {
  /** Pictures are listed by their ground's key: those of bare ground here, and the rest by what is on it. */
  readonly #bare: Picture[] = [];
  readonly #byContents = new Map<string, Picture[]>();
  readonly #lightSteps: number;
  private readonly palette: Palette;
  /** Where nothing is known. */
  readonly blank: Picture;

  constructor(
    palette: Palette,
    readonly size: TileSize,
    readonly depth: number,
    readonly setting?: Landscape,
  ) {
    this.palette = paletteIn(palette, setting);
    this.#lightSteps = size === 2 ? LIGHT_STEPS.small : LIGHT_STEPS.large;
    this.blank = new Picture(size, () => ({ glyph: ' ', style: { bg: palette.page } }));
  }

  pictureOf(tile: Tile, grain: number, atEdge: boolean, overlay: Overlay | undefined): Picture {
    const { terrain } = tile;
    const lightStep = Math.ceil(tile.light * this.#lightSteps);
    // Each part is a digit of the key, in a base large enough to hold it.
    const groundKey =
      ((lightStep * TERRAINS.length + TERRAINS.indexOf(terrain)) * GRAINS + grain) * 2 + Number(atEdge);
    const byGround = tile.thing || overlay ? this.#picturesWith(contentsKey(tile, overlay)) : this.#bare;
    let picture = byGround[groundKey];
    if (!picture) {
      const light = lightStep / this.#lightSteps;
      const ground = { terrain, light, grain, depth: this.depth, masonry: masonryOf(this.setting), atEdge };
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
    const { terrain, thing } = tile;
    const covered = coveredByFoe(tile);
    const { palette } = this;
    const { mark, highlight, sign, arriving, spread } = overlay;
    const isCovered = thing !== undefined;
    const isWarned = mark !== undefined && MARKS[mark].alarm !== undefined;
    const isPlayer = (thing?.role === 'you' || thing?.role === 'ally') && thing.pose !== 'fallen';
    const isAlarmed = isPlayer && isWarned && mark !== 'danger';
    // A pit stays black whatever crosses it, or it would pass for ground.
    const takesTint = terrain !== 'pit';

    let picture = ground;
    if (isAlarmed && palette.shaded) picture = alarmedGround(ground, palette);
    else if (mark && takesTint) picture = tintGround(ground, mark, palette);
    else if (sign && takesTint) picture = tintForecast(ground, sign, palette);

    if (spread) {
      const isOwnTile = spread.offset.x === 0 && spread.offset.y === 0;
      const isPlain = (!mark || mark === 'collapse') && !sign && !thing && terrain === 'floor';
      drawSpread(picture, spread, !isOwnTile && !isPlain, palette);
    }
    if (thing) drawThing(picture, thing, isWarned, palette);
    else if (arriving) drawArrival(picture, arriving, palette);
    else {
      // The shadow would hide a mark, or the pit that is the point of the shove.
      if (sign && !isWarned && takesTint) drawGhost(picture, sign, palette);
      if (mark && (isWarned || !sign)) drawMark(picture, mark, palette);
    }
    if (thing && covered) drawCovered(picture, covered, thing, palette);
    if (isAlarmed) drawAlarm(picture);
    else if (thing && mark && showsWarning(thing, mark, this.size)) {
      // An arrow beside a foe would be read as its own wind-up.
      drawWarning(picture, mark, thing.role === 'foe' ? SIGNS.dies.glyph : undefined);
    }
    // No forecast may hide that a player is in danger.
    if (sign && !(isAlarmed && this.size === 2)) drawSign(picture, sign, isCovered, palette);
    if (highlight) drawHighlight(picture, highlight, isCovered, palette);
    return picture;
  }
}
