import { minBy, range } from 'es-toolkit';
import { itemAt } from '../../util/lists.ts';
import { type Colour, DEFAULT_COLOUR } from './surface.ts';

export type ColourDepth = 'none' | 'basic' | 'indexed' | 'true';

/** Node's own guess is not used, as it gives up on colour wherever `CI` is set. */
export function colourDepthOf(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR || /^(dumb|vt\d+)$/.test(env.TERM ?? '')) return 'none';
  if (/truecolor|24bit/.test(env.COLORTERM ?? '') || env.WT_SESSION) return 'true';
  return /256|kitty|alacritty|ghostty/.test(env.TERM ?? '') || process.platform === 'win32'
    ? 'indexed'
    : 'basic';
}

const channelsOf = (colour: Colour): [red: number, green: number, blue: number] => [
  (colour >> 16) & 255,
  (colour >> 8) & 255,
  colour & 255,
];

/** The colour so far from one to another, where 0 is the first and 1 the second. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const blend = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return blend(16) | blend(8) | blend(0);
}

const LEVELS = [0, 95, 135, 175, 215, 255];
const indexedColour = (index: number): Colour =>
  index >= 216
    ? (8 + 10 * (index - 216)) * 0x010101
    : (itemAt(LEVELS, Math.floor(index / 36)) << 16) |
      (itemAt(LEVELS, Math.floor(index / 6) % 6) << 8) |
      itemAt(LEVELS, index % 6);

function nearestIndexed(colour: Colour): number {
  const wanted = channelsOf(colour);
  const error = (index: number): number =>
    channelsOf(indexedColour(index)).reduce(
      (total, value, channel) => total + (value - itemAt(wanted, channel)) ** 2,
      0,
    );
  return 16 + (minBy(range(240), error) ?? 0);
}

/** The offset from 30 of one of the sixteen colours, chosen by hue since terminals differ on the shades. */
function nearestBasic(colour: Colour): number {
  const channels = channelsOf(colour);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  if (most - least < 60) return most < 45 ? 0 : most < 150 ? 60 : most < 235 ? 7 : 67;
  const hue = channels.reduce(
    (bits, value, channel) => bits | (value > (most + least) / 2 ? 1 << channel : 0),
    0,
  );
  return hue + (most > 200 ? 60 : 0);
}

const nearest = new Map<Colour, number>();

/** The SGR parameters that set a foreground (30) or background (40) colour. */
export function colourCode(colour: Colour, layer: 30 | 40, depth: ColourDepth): string {
  if (depth === 'none') return '';
  if (colour === DEFAULT_COLOUR) return String(layer + 9);
  if (depth === 'basic') return String(layer + nearestBasic(colour));
  if (depth === 'true') return `${layer + 8};2;${channelsOf(colour).join(';')}`;
  if (!nearest.has(colour)) nearest.set(colour, nearestIndexed(colour));
  return `${layer + 8};5;${nearest.get(colour)}`;
}
