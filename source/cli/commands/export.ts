// dod export: writes a recording as a web page, an SVG or an asciicast.

import { parseCount } from '../../engine/options.ts';
import { UserError, usageError } from '../../engine/problem.ts';
import { asciicast } from '../../export/asciicast.ts';
import { formatFor, writeExport } from '../../export/destination.ts';
import { film, type Range } from '../../export/film.tsx';
import type { Format } from '../../export/format.ts';
import { svg } from '../../export/svg/svg.ts';
import { LAYOUTS } from '../../games/layouts.ts';
import { Playback } from '../../recording/playback.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Size } from '../../terminal/terminal.ts';
import { SMALLEST_SCREEN } from '../../ui/components/page.tsx';
import { escapeControls, formatNumber, plural, quote } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { printError, reportError } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { themeOf, userStore } from '../user-store.ts';

const DEFAULT_SCREEN: Size = { columns: 80, rows: 24 };
const LARGEST_SCREEN: Size = { columns: 300, rows: 100 };

const formatSize = ({ columns, rows }: Size): string => `${columns}x${rows}`;
const areaOf = ({ columns, rows }: Size): number => columns * rows;
const fitsIn = (inner: Size, outer: Size): boolean =>
  inner.columns <= outer.columns && inner.rows <= outer.rows;

function parseSize(text = formatSize(DEFAULT_SCREEN)): Size {
  const [, columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text.trim()) ?? [];
  const size = { columns: Number(columns), rows: Number(rows) };
  if (fitsIn(SMALLEST_SCREEN, size) && fitsIn(size, LARGEST_SCREEN)) return size;
  const allowed = `from ${formatSize(SMALLEST_SCREEN)} to ${formatSize(LARGEST_SCREEN)}`;
  throw usageError(`--size takes COLUMNSxROWS, ${allowed}, not ${quote(text)}`);
}

/** The positions that `--turn`, or `--from` and `--to`, ask for. */
function rangeOf(flags: Arguments['flags'], recording: Recording): Range {
  const { totalTurns, length } = recording;

  function positionOf(flag: 'turn' | 'from' | 'to'): number | undefined {
    const text = flags[flag];
    if (text === undefined) return undefined;
    const turn = parseCount(flag, text, 0, totalTurns);
    // What ends a game, such as giving up, may come after its last whole turn.
    if (flag === 'to' && turn === totalTurns) return length;
    const position = recording.positionAfterTurn(turn);
    if (position === undefined) throw usageError(`--${flag}: this recording skips turn ${turn}`);
    return position;
  }

  const still = positionOf('turn');
  const from = still ?? positionOf('from') ?? 0;
  const to = still ?? positionOf('to') ?? length;
  if (from > to) throw usageError(`--from ${flags.from} comes after --to ${flags.to}`);
  return { from, to };
}

const limitFor = ({ maxMoves }: Format, size: Size): number =>
  Math.floor(maxMoves * Math.min(1, areaOf(DEFAULT_SCREEN) / areaOf(size)));

/** A move that slides takes about so many frames in place of one. */
const FRAMES_A_SLIDE = 4;

/** Refuses, before anything is drawn, an export that would be too large to make or to open. */
function checkLength({ from, to }: Range, size: Size, format: Format): void {
  const limit = limitFor(format, size);
  if (to - from <= limit) return;
  throw new UserError(
    `dod: ${plural(to - from, 'move')} are over the limit of ${formatNumber(limit)} for ${format.name} at ${formatSize(size)}; choose a part with --from and --to`,
  );
}

/** A map's name may be of any length, but a title is one line. */
const LONGEST_NAME = 1000;

async function exportRecording(args: Arguments): Promise<number> {
  const { flags } = args;
  const [path = '', out = ''] = args.operands;
  const format = formatFor(out);
  const isStill = flags.turn !== undefined;
  if (isStill && format !== svg)
    throw usageError(
      '--turn makes a still picture, whose name must end in .svg; --from and --to choose a part',
    );
  if (isStill && (flags.from ?? flags.to) !== undefined)
    throw usageError('dod: give --turn for a still, or --from and --to for a part, not both');
  const size = parseSize(flags.size);
  const theme = themeOf(args);

  const store = userStore();
  if (flags.theme === undefined) {
    const settings = store.settings.load();
    printError(settings.warnings.map((warning) => `warning: ${settings.path}: ${warning}`));
  }
  const { recording, warning } = openRecording(store, path);
  if (warning) printError([warning]);
  const range = rangeOf(flags, recording);
  checkLength(range, size, format);

  const replay = new Playback(recording);
  const title = escapeControls(
    `Dungeon of Doom: ${replay.snapshot().progress.mapName.slice(0, LONGEST_NAME)}`,
  );
  // NO_COLOR is about terminals, and only a cast is played on one.
  const colours = format === asciicast && process.env.NO_COLOR ? 'none' : 'true';
  const hasImages = format.hasImages && theme !== 'ascii';
  const hasSlides = hasImages && (range.to - range.from) * FRAMES_A_SLIDE <= limitFor(format, size);
  const frames = film(replay, { ...range, layouts: LAYOUTS, size, theme, colours, hasImages, hasSlides });
  // A still is the last frame, in which whatever moved has come to rest.
  writeExport(out, format.encode({ title, size, frames: isStill ? [...frames].slice(-1) : frames }));

  const turns = recording.turnsAt(range.to) - recording.turnsAt(range.from);
  if (process.stderr.isTTY) printError([`Wrote ${isStill ? 'a picture' : plural(turns, 'turn')} to ${out}`]);
  return 0;
}

/** Errors are reported here, as the main bundle has its own UserError class and would not know this one's. */
export const run = (args: Arguments): Promise<number> => exportRecording(args).catch(reportError);
