// A terminal, and what it can do, judged from its environment variables alone. docs/screen.md lists the rules.

import type { Readable } from 'node:stream';
import { WriteStream } from 'node:tty';
import type { Rate } from '../util/token-bucket.ts';
import type { Charset } from './render/charset.ts';
import type { ColourDepth } from './render/colour.ts';

export const BELL = '\x07';

/** The variables of the process's own terminal, or those that a remote one has sent. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** What may be sent to a terminal. */
export interface Capabilities {
  readonly colours: ColourDepth;
  readonly charset: Charset;
  /** Whether it has a second screen for programs like this. GNU screen has one only if its user asks. */
  readonly alternateScreen: 'yes' | 'no' | 'maybe';
  /** Whether it can report the mouse. */
  readonly mouse: boolean;
  /** Whether it is in a window that has a title. */
  readonly hasTitle: boolean;
  /** Whether it is worth asking if it has images. */
  readonly mayHaveImages: boolean;
}

/** Such as vt100 and vt220. */
const HARDWARE_TERM = /^(vt\d+|dumb)/;
/** Such as xterm-mono and linux-m. */
const MONOCHROME_TERM = /-(mono|m)$/;
/** Names that Node does not know. */
const TRUE_COLOUR_TERM = /direct|truecolor|^(foot|wezterm|alacritty|contour)|kitty|ghostty/;
/** Such as en_GB.UTF-8 and C.utf8. */
const UTF8_LOCALE = /utf-?8/i;
/** Such as de_DE.ISO-8859-1 and fr_FR.iso885915@euro. Latin-9 differs only in eight rare characters. */
const LATIN1_LOCALE = /8859-?15?(@|$)|latin-?[19]|@euro$/i;

const DEPTH_BY_BITS: Readonly<Record<number, ColourDepth>> = { 4: 'basic', 8: 'indexed', 24: 'true' };

const isLinuxConsole = ({ TERM = '' }: Environment): boolean => TERM.startsWith('linux');

/** tmux may call itself "screen" too. GNU screen sets STY, which does not survive ssh. */
const isGnuScreen = ({ TERM = '', STY, TMUX }: Environment): boolean =>
  TERM.startsWith('screen') ? Boolean(STY) || !TMUX : Boolean(STY) && !TMUX;

/** These claim sixel whatever the terminal around them has, and take kitty's question for a window title. */
const isMultiplexer = ({ TERM = '', TMUX, STY, ZELLIJ }: Environment): boolean =>
  /^(screen|tmux)/.test(TERM) || Boolean(TMUX || STY || ZELLIJ);

/** Node is shown only some variables: given `CI` it gives up on colour, and given `TMUX` on true colour. */
const askNode = (env: Environment): ColourDepth | undefined =>
  DEPTH_BY_BITS[WriteStream.prototype.getColorDepth(env)];

function claimedDepth(env: Environment): ColourDepth {
  const { TERM = '', COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION } = env;
  if (TRUE_COLOUR_TERM.test(TERM) || env.WT_SESSION) return 'true';
  const depth = askNode({ TERM, COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION }) ?? 'basic';
  return depth === 'basic' && (TERM.includes('256') || env.TMUX) ? 'indexed' : depth;
}

function colourDepthOf(env: Environment): ColourDepth {
  const { TERM = '', FORCE_COLOR } = env;
  if (FORCE_COLOR !== undefined) return askNode({ FORCE_COLOR }) ?? 'none';
  if (env.NO_COLOR || HARDWARE_TERM.test(TERM) || MONOCHROME_TERM.test(TERM)) return 'none';
  if (isLinuxConsole(env)) return 'basic';
  const depth = claimedDepth(env);
  // GNU screen passes on the COLORTERM of the terminal around it, yet misreads true colour.
  return depth === 'true' && isGnuScreen(env) ? 'indexed' : depth;
}

function charsetOf(env: Environment): Charset {
  if (HARDWARE_TERM.test(env.TERM ?? '')) return 'ascii';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Containers and Windows set no locale, and their terminals speak UTF-8.
  if (!locale || UTF8_LOCALE.test(locale)) return isLinuxConsole(env) ? 'console' : 'unicode';
  return LATIN1_LOCALE.test(locale) ? 'latin1' : 'ascii';
}

export function capabilitiesOf(env: Environment): Capabilities {
  const output = { colours: colourDepthOf(env), charset: charsetOf(env) };
  const isBare = HARDWARE_TERM.test(env.TERM ?? '') || isLinuxConsole(env);
  if (isBare)
    return { ...output, alternateScreen: 'no', mouse: false, hasTitle: false, mayHaveImages: false };
  return {
    ...output,
    alternateScreen: isGnuScreen(env) ? 'maybe' : 'yes',
    mouse: true,
    hasTitle: true,
    mayHaveImages: !isMultiplexer(env),
  };
}

/** A screen's size, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface KeyLimit extends Rate {
  /** Called for each key that is dropped. */
  onExceeded(): void;
}

/** Spreads a large picture over several frames, so that it neither fills a queue nor holds up other terminals. */
export interface FrameLimit {
  /** Once a frame is this long, its remaining images are left for the next. */
  readonly bytes: number;
  /** Runs a task when all has been sent, in a later turn of the event loop. */
  whenSent(task: () => void): void;
}

/** Somewhere to show a screen: the process's own terminal, or one in memory. One process may have many. */
export interface Terminal extends Capabilities {
  /** What the user types, as it arrives, with no echo or line editing. */
  readonly input: Readable;
  /** Sends text, in the encoding that goes with `charset`. */
  write(text: string): void;
  /**
   * Like `write`, for text that a redraw can make up for. A terminal that is behind may drop it, and must then
   * call the listeners of `onResize` once it has caught up.
   */
  writeFrame?(text: string): void;
  /** These two are set for a terminal that shares the process with others. */
  readonly keyLimit?: KeyLimit;
  readonly frameLimit?: FrameLimit;
  size(): Size;
  /** Returns how to stop listening. */
  onResize(listener: () => void): () => void;
  /** Stops the program, as Ctrl-Z does. Left out where there is no shell to go back to. */
  suspend?(): void;
}
