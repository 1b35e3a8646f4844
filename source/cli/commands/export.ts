// dod export: writes a recording as a web page, an SVG or an asciicast.
import { usageError } from '../../engine/problem.ts';
import { asciicast } from '../../export/asciicast.ts';
import { writeExport } from '../../export/destination.ts';
import { film } from '../../export/film.tsx';
import type { Frame } from '../../export/format.ts';
import { formatFor } from '../../export/formats.ts';
import { svg } from '../../export/svg/svg.ts';
import { Playback } from '../../recording/playback.ts';
import { escapeControls, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { checkLength, parseSize, rangeOf } from '../export-options.ts';
import { reportError } from '../report-error.ts';
import { printError } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { themeOf, userStore } from '../user-store.ts';

/** A map's name may be of any length, but a title is one line. */
const LONGEST_NAME = 1000;

/** Only the last frame, in which whatever moved has come to rest. */
function* lastOf(frames: Iterable<Frame>): Generator<Frame> {
  yield* [...frames].slice(-1);
}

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
  const frames = film(replay, { ...range, size, theme, colours });
  writeExport(out, format.encode({ title, size, frames: isStill ? lastOf(frames) : frames }));

  const turns = recording.turnsAt(range.to) - recording.turnsAt(range.from);
  if (process.stderr.isTTY) printError([`Wrote ${isStill ? 'a picture' : plural(turns, 'turn')} to ${out}`]);
  return 0;
}

/** Errors are reported here, as the main bundle has its own UserError class and would not know this one's. */
export const run = (args: Arguments): Promise<number> => exportRecording(args).catch(reportError);
