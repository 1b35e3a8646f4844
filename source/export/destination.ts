// The file that an export goes to. Its name chooses the format. Only an earlier export is ever replaced, and only by a
// whole file.

import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname } from 'node:path';
import { UserError } from '../engine/problem.ts';
import { explainingFailure, replaceFile } from '../storage/files.ts';
import { asciicast } from './asciicast.ts';
import type { Format } from './format.ts';
import { html } from './html.ts';
import { svg } from './svg/svg.ts';

const FORMATS: readonly Format[] = [asciicast, html, svg];

const BY_EXTENSION: Readonly<Record<string, Format>> = { '.html': html, '.htm': html, '.svg': svg };

const VIA_GIF = ['dod export FILE game.cast', 'agg game.cast game.gif'];
const STILL = 'dod export FILE game.svg --turn N';
const VIA_PNG = [STILL, 'rsvg-convert game.svg -o game.png'];

/** Kinds of file that this program does not write, and the commands that make one. */
const RECIPES: readonly { readonly extensions: string; commands(file: string): readonly string[] }[] = [
  { extensions: '.gif', commands: () => VIA_GIF },
  {
    extensions: '.mp4 .m4v .mov .mkv .webm .avi .wmv .flv .mpg .mpeg .ogv',
    commands: (file) => [
      ...VIA_GIF,
      `ffmpeg -i game.gif -vf "pad=ceil(iw/2)*2:ceil(ih/2)*2" -pix_fmt yuv420p ${file}`,
    ],
  },
  { extensions: '.apng', commands: (file) => [...VIA_GIF, `ffmpeg -i game.gif ${file}`] },
  { extensions: '.png', commands: () => VIA_PNG },
  {
    extensions: '.jpg .jpeg .webp .avif .heic .jxl .bmp .tif .tiff',
    commands: (file) => [...VIA_PNG, `magick game.png ${file}`],
  },
  {
    extensions: '.pdf .ps .eps',
    commands: (file) => [STILL, `rsvg-convert game.svg -f ${extname(file).slice(1)} -o ${file}`],
  },
  { extensions: '.svgz', commands: (file) => ['dod export FILE game.svg', `gzip -c game.svg > ${file}`] },
];

export function formatFor(path: string): Format {
  const extension = extname(path).toLowerCase();
  const recipe = RECIPES.find(({ extensions }) => extensions.split(' ').includes(extension));
  if (!recipe) return BY_EXTENSION[extension] ?? asciicast;
  const refusal = `${path}: dod writes .html, .svg and .cast, but not ${extension}. To make one:`;
  throw new UserError([refusal, ...recipe.commands(`game${extension}`).map((command) => `  ${command}`)], 2);
}

/** Enough of a file to tell an export by. It has room for the longest title, with every character escaped. */
const START_BYTES = 64 * 1024;

function isExport(path: string): boolean {
  const buffer = Buffer.alloc(START_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    const start = buffer.toString('utf8', 0, readSync(descriptor, buffer));
    return FORMATS.some((format) => format.wrote(start));
  } finally {
    closeSync(descriptor);
  }
}

function checkDestination(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder, not a file');
  if (stats?.isBlockDevice() || (stats?.isFile() && stats.size > 0 && !isExport(path)))
    throw new Error('this file exists and is not an earlier export; choose another name');
  if (!stats && lstatSync(path, { throwIfNoEntry: false }))
    throw new Error('it is a link that leads nowhere');
  accessSync(stats ? path : dirname(path), constants.W_OK);
}

function write(path: string, bytes: Buffer): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size > 0)) {
    replaceFile(path, bytes);
    return;
  }
  // A pipe, a terminal or an empty file has nothing to lose, and may be held open, as /dev/stdout is.
  try {
    writeFileSync(path, bytes);
  } catch (thrown) {
    if (stats.isFile()) truncateSync(path);
    throw thrown;
  }
}

/** The pieces are made in memory, so an export that is interrupted leaves nothing behind. */
export function writeExport(path: string, pieces: Iterable<string>): void {
  explainingFailure(path, () => {
    // Checked twice: to refuse before the slow part, and in case a file has come since.
    checkDestination(path);
    const bytes = Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
    checkDestination(path);
    write(path, bytes);
  });
}
