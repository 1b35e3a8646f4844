// How a game says what its figures and objects look like. It names colours, and each theme picks their shades.

/** The colours that a thing may have. Every theme keeps them apart from each other and from the ground. */
export type Hue =
  | 'red'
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

/** Rows of pixels, one character each. A space is clear, and `#` is the hue of the thing that is drawn. */
export type Pixels = readonly string[];

/** Pixel art for a large terminal, at each size that a tile may be drawn. */
export interface Sprite {
  /** 4 by 4. */
  readonly small: Pixels;
  /** 6 by 6. */
  readonly large: Pixels;
}

const PLAYER_HUES: readonly Hue[] = ['cyan', 'pink', 'lime', 'blue', 'orange', 'violet', 'teal', 'white'];

export const playerHue = (seat: number): Hue => PLAYER_HUES[seat % PLAYER_HUES.length] ?? 'cyan';
