// Draws a tile from its layers: ground, mark, things and highlight. A frame asks for thousands of tiles and few
// differ, so each picture is made once, and two tiles look the same only if they have the same picture.
import type { Sprite } from '../../engine/art.ts';
import type { Thing, Tile } from '../../engine/view.ts';
import { memoizeWeak } from '../../util/lists.ts';
import type { Palette } from '../palettes.ts';
import { drawThing } from './figures.ts';
import { drawGround, GRAINS, TERRAINS } from './ground.ts';
import { drawHighlight, drawMark, drawWarning, type Highlight, MARKS, type Mark } from './marks.ts';
import { Picture } from './picture.ts';
import type { TileSize } from './tile-size.ts';

/** What is drawn on a tile besides its ground and its things. */
export interface Overlay {
  readonly mark: Mark | undefined;
  readonly highlight: Highlight | undefined;
}

/** Light comes in steps, as each tile whose shade changes must be sent to the terminal again. */
const LIGHT_STEPS = { small: 5, large: 10 };

let spriteCount = 0;
const spriteNumber = memoizeWeak((_sprite: Sprite) => ++spriteCount);

/** Games make their things afresh for each view, so things are compared by all that shows of them. */
const thingKey = memoizeWeak(
  ({ role, symbol, hue, sprite }: Thing) => `${role} ${symbol} ${hue} ${sprite && spriteNumber(sprite)}`,
);

/** The pictures of tiles, for one palette, one size and one level. */
export class TilePictures {
  readonly #pictures = new Map<number | string, Picture>();
  readonly #lightSteps: number;
  /** Where nothing is known. */
  readonly blank: Picture;

  constructor(
    private readonly palette: Palette,
    readonly size: TileSize,
    readonly depth: number,
  ) {
    this.#lightSteps = size === 2 ? LIGHT_STEPS.small : LIGHT_STEPS.large;
    this.blank = new Picture(size, () => ({ glyph: ' ', style: { bg: palette.page } }));
  }

  pictureOf(tile: Tile, grain: number, atWallFoot: boolean, overlay: Overlay | undefined): Picture {
    const { terrain, thing } = tile;
    const lightStep = Math.ceil(tile.light * this.#lightSteps);
    // Each part is a digit of the key, in a base large enough to hold it.
    const groundKey =
      ((lightStep * TERRAINS.length + TERRAINS.indexOf(terrain)) * GRAINS + grain) * 2 + Number(atWallFoot);
    const key =
      thing || overlay
        ? `${groundKey} ${overlay?.mark} ${overlay?.highlight} ${thing && thingKey(thing)}`
        : groundKey;
    let picture = this.#pictures.get(key);
    if (!picture) {
      const ground = { terrain, light: lightStep / this.#lightSteps, grain, depth: this.depth, atWallFoot };
      picture = this.#drawOn(drawGround(ground, this.size, this.palette), thing, overlay);
      this.#pictures.set(key, picture);
    }
    return picture;
  }

  /** Where nothing is known, there is only the pointer to show. */
  blankWith(highlight: Highlight): Picture {
    const picture = new Picture(this.size, (x, y) => this.blank.cellAt(x, y));
    drawHighlight(picture, highlight, false, this.palette);
    return picture;
  }

  #drawOn(ground: Picture, thing: Thing | undefined, overlay: Overlay | undefined): Picture {
    const { palette } = this;
    const { mark, highlight } = overlay ?? {};
    const isWarned = mark !== undefined && MARKS[mark].isWarning === true;
    const picture = mark ? drawMark(ground, mark, thing !== undefined, palette) : ground;
    if (thing) drawThing(picture, thing, isWarned, palette);
    // A foe's own tile is plainly no place to stand, and its state needs the room.
    if (thing && mark && thing.role !== 'foe') drawWarning(picture, mark);
    if (highlight) drawHighlight(picture, highlight, thing !== undefined, palette);
    return picture;
  }
}
