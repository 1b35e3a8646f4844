// The formats, and which of them a file's name asks for.
import { extname } from 'node:path';
import { UserError } from '../engine/problem.ts';
import { asciicast } from './asciicast.ts';
import type { Format } from './format.ts';
import { html } from './html/html.ts';
import { svg } from './svg/svg.ts';

export const FORMATS: readonly Format[] = [asciicast, html, svg];

const BY_EXTENSION: Readonly<Record<string, Format>> = { '.html': html, '.htm': html, '.svg': svg };

const VIA_GIF = ['dod export FILE game.cast', 'agg game.cast game.gif'];

/** The commands that make what this program does not. */
const RECIPES: Readonly<Record<string, readonly string[]>> = {
  '.gif': VIA_GIF,
  '.mp4': [...VIA_GIF, 'ffmpeg -i game.gif -vf "pad=ceil(iw/2)*2:ceil(ih/2)*2" -pix_fmt yuv420p game.mp4'],
  '.png': ['dod export FILE game.svg --turn N', 'rsvg-convert game.svg -o game.png'],
};

export function formatFor(path: string): Format {
  const extension = extname(path).toLowerCase();
  const recipe = RECIPES[extension];
  if (recipe) {
    throw new UserError(
      [
        `${path}: dod writes .html, .svg and .cast, but not ${extension}. To make one:`,
        ...recipe.map((command) => `  ${command}`),
      ],
      2,
    );
  }
  return BY_EXTENSION[extension] ?? asciicast;
}
