// How a game says what its figures and objects look like. It names colours, and each theme picks their shades.

/** What a thing is to the viewer. A `trace` is a figure that is gone or out of play; `locked` is a goal not yet open. */
export type Role = 'you' | 'ally' | 'foe' | 'trace' | 'treasure' | 'gear' | 'goal' | 'locked';

/** The colours that a thing may have. Every theme keeps them apart from each other and from the ground. */
export type Hue =
  | 'red'
  | 'scarlet'
  | 'orange'
  | 'yellow'
  | 'lime'
  | 'green'
  | 'teal'
  | 'cyan'
  | 'blue'
  | 'violet'
  | 'pink'
  | 'brown'
  | 'grey'
  | 'white';

/**
 * Rows of pixels, one character each. A dot is clear.
 *
 *     #  the thing's own hue     w  white     m  metal     y  yellow     s  skin
 *     +  a highlight of it       k  black     i  iron      o  orange     b  brown
 *     -  a shadow of it                                    r  red
 *
 * A fine drawing has these too:
 *
 *     =  a deep shadow     l  silver     Y  pale yellow     t  tan           e  green          u  blue     v  violet
 *     n  bone              d  slate      g  dark gold       B  dark brown    E  dark green     U  navy     V  purple
 *     p  pink              c  ice        R  dark red        S  dark skin
 *
 * A theme with no shading draws black as clear and all else in the hue, so the outline must tell what it is.
 */
export type Pixels = readonly string[];

/** The side of a fine drawing: a figure's, and a boss's. The outline that is put round it makes these 16 and 32. */
const FINE_SIZES: readonly number[] = [14, 30];

/** Pixel art that faces east, at each size that a tile may be drawn. */
export interface Sprite {
  /** For real images. The other sizes are for text cells. */
  readonly fine: Pixels;
  /** 6 by 6. */
  readonly large: Pixels;
  /** 8 by 8. Left out, the large one is drawn in the middle of the tile. */
  readonly huge?: Pixels;
}

/** Reads rows of pixels. */
export const drawing = (sheet: string): Pixels => sheet.trim().split(/\s+/);

/**
 * Reads a sprite whose sizes are drawn side by side, largest first:
 *
 *     ......##......  ...##...  ..##..
 *     ....######....  ..####..  .####.   and so on
 */
export function sprite(sheet: string): Sprite {
  const rows = drawing(sheet);
  const fine = rows.filter(({ length }) => FINE_SIZES.includes(length));
  const ofSize = (size: number): Pixels => rows.filter((row) => row.length === size);
  const huge = ofSize(8);
  return { fine, large: ofSize(6), ...(huge.length > 0 && { huge }) };
}

const PLAYER_HUES: readonly Hue[] = ['cyan', 'pink', 'lime', 'blue', 'orange', 'violet', 'teal', 'white'];

export const playerHue = (seat: number): Hue => PLAYER_HUES[seat % PLAYER_HUES.length] ?? 'cyan';

/** What tells a player from their friends. One who plays alone needs no number. */
export function playerLook(seat: number, partySize: number): { symbol: string; hue: Hue; number?: number } {
  const [hue, number] = [playerHue(seat), seat + 1];
  return partySize > 1 ? { symbol: `P${number}`, hue, number } : { symbol: 'P', hue };
}
