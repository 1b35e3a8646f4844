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
const TRUE_COLOUR_TERM =
  /direct|truecolor|24bit|^(foot|wezterm|alacritty|contour|mosh|terminator)|kitty|ghostty/;
/** Such as en_GB.UTF-8 and C.utf8. */
const UTF8_LOCALE = /utf-?8/i;
/** Such as de_DE.ISO-8859-1 and fr_FR.iso885915@euro. Latin-9 differs only in eight rare characters. */
const LATIN1_LOCALE = /8859-?15?(@|$)|latin-?[19]|@euro$/i;
/** A locale that names no encoding, such as en_IN, sr_RS@latin or eo. The group is its language. */
const BARE_LOCALE = /^([a-z]{2,3})(_[A-Z]{2})?(@[a-z]+)?$/;
/** In glibc a bare locale is UTF-8, unless its language had locales before UTF-8 was usual, as these did. */
const OLDER_LANGUAGES = `aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv
  he hr hsb hu id is it ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn no
  oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu`.split(/\s+/);
/** The locales of those languages that came later, and are UTF-8 all the same. */
const NEWER_LOCALES = `aa_ER aa_ER@saaho aa_ET ar_IN ar_SS be_BY@latin ca_ES@valencia en_AG en_IL en_IN
  en_NG en_ZM es_CU nl_AW om_ET so_ET sq_MK uz_UZ@cyrillic`.split(/\s+/);

const DEPTH_BY_BITS: Readonly<Record<number, ColourDepth>> = { 4: 'basic', 8: 'indexed', 24: 'true' };

const isLinuxConsole = ({ TERM = '' }: Environment): boolean => TERM.startsWith('linux');

/** tmux may call itself "screen" too. GNU screen sets STY, which does not survive ssh. */
const isGnuScreen = ({ TERM = '', STY, TMUX }: Environment): boolean =>
  TERM.startsWith('screen') ? Boolean(STY) || !TMUX : Boolean(STY) && !TMUX;

/** These claim sixel whatever the terminal around them has, and take kitty's question for a window title. */
const isMultiplexer = ({ TERM = '', TMUX, STY, ZELLIJ }: Environment): boolean =>
  /^(screen|tmux)/.test(TERM) || Boolean(TMUX || STY || ZELLIJ);

/** Node is not asked, as on Windows it answers for its own console, whoever's variables it is given. */
function claimedDepth(env: Environment): ColourDepth {
  const { TERM = '', COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION = '' } = env;
  if (TRUE_COLOUR_TERM.test(TERM) || env.WT_SESSION) return 'true';
  if (TERM_PROGRAM === 'Apple_Terminal') return 'indexed';
  if (TERM_PROGRAM === 'iTerm.app')
    return Number.parseInt(TERM_PROGRAM_VERSION, 10) >= 3 ? 'true' : 'indexed';
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit') return 'true';
  return TERM.includes('256') || env.TMUX ? 'indexed' : 'basic';
}

function colourDepthOf(env: Environment): ColourDepth {
  const { TERM = '', FORCE_COLOR } = env;
  if (FORCE_COLOR !== undefined)
    return DEPTH_BY_BITS[WriteStream.prototype.getColorDepth({ FORCE_COLOR })] ?? 'none';
  if (env.NO_COLOR || HARDWARE_TERM.test(TERM) || MONOCHROME_TERM.test(TERM)) return 'none';
  if (isLinuxConsole(env)) return 'basic';
  const depth = claimedDepth(env);
  // GNU screen passes on the COLORTERM of the terminal around it, yet misreads true colour.
  return depth === 'true' && isGnuScreen(env) ? 'indexed' : depth;
}

function isUtf8(locale: string): boolean {
  const language = BARE_LOCALE.exec(locale)?.[1];
  if (!language) return UTF8_LOCALE.test(locale);
  return !OLDER_LANGUAGES.includes(language) || NEWER_LOCALES.includes(locale);
}

function charsetOf(env: Environment): Charset {
  if (HARDWARE_TERM.test(env.TERM ?? '')) return 'ascii';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Containers and Windows set no locale, and their terminals speak UTF-8.
  if (!locale || isUtf8(locale)) return isLinuxConsole(env) ? 'console' : 'unicode';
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

/** As much of a process as tells what its own terminal can do. */
interface Host {
  readonly env: Environment;
  readonly platform: NodeJS.Platform;
  readonly versions: { readonly uv: string };
}

/** Windows' console has true colour and sets no variable to say so. Before 1.51, libuv drops its mouse reports. */
export function ownCapabilitiesOf({ env, platform, versions }: Host): Capabilities {
  if (platform !== 'win32') return capabilitiesOf(env);
  const capabilities = capabilitiesOf({ COLORTERM: 'truecolor', ...env });
  const [major = 0, minor = 0] = versions.uv.split('.').map(Number);
  return { ...capabilities, mouse: capabilities.mouse && (major > 1 || minor >= 51) };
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
