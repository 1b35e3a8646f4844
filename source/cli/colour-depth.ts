import type { ColourDepth } from '../terminal/render/colour.ts';

/** Node's own guess is not used, as it gives up on colour wherever `CI` is set. */
export function colourDepthOf(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR || /^(dumb|vt\d+)$/.test(env.TERM ?? '')) return 'none';
  if (/truecolor|24bit/.test(env.COLORTERM ?? '') || env.WT_SESSION) return 'true';
  return /256|kitty|alacritty|ghostty/.test(env.TERM ?? '') || process.platform === 'win32'
    ? 'indexed'
    : 'basic';
}
