// dod export: writes a recording as an asciicast.
import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { UserError } from '../../engine/problem.ts';
import type { Settings } from '../../lobby/lobby.ts';
import { castFrame, castHeader, startsLikeCast } from '../../recording/asciicast.ts';
import { Playback } from '../../recording/playback.ts';
import { reasonOf } from '../../storage/files.ts';
import { Stage } from '../../terminal/stage.tsx';
import { FrameClockContext } from '../../ui/animations.ts';
import { FRAME_MS, type FrameClock } from '../../ui/map/animator.ts';
import { ExportedReplay } from '../../ui/screens/exported-replay.tsx';
import { escapeControls, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { printError } from '../stdio.ts';
import { openRecording } from '../typed-paths.ts';
import { themeOf, userStore } from '../user-store.ts';

const SIZE = { columns: 80, rows: 24 };
const LAST_FRAME_MS = 3000;

/** Whether writing here would destroy something other than an earlier export. */
function holdsOtherData(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return false;
  const start = Buffer.alloc(32);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return !startsLikeCast(start.toString());
}

/** Steps a replay through the real components, on a stage whose frames become the cast's. */
function film(replay: Playback, theme: Settings['theme'], write: (line: string) => void): void {
  let ms = 0;
  write(
    castHeader(
      SIZE.columns,
      SIZE.rows,
      escapeControls(`Dungeon of Doom: ${replay.snapshot().progress.mapName}`),
    ),
  );
  write(castFrame(0, '\x1b[2J\x1b[?25l'));
  const due = new Set<() => void>();
  const clock: FrameClock = (callback) => {
    due.add(callback);
    return () => due.delete(callback);
  };
  const screen = (
    <FrameClockContext value={clock}>
      <ExportedReplay replay={replay} theme={theme} />
    </FrameClockContext>
  );
  const stage = new Stage(screen, SIZE, {
    colours: process.env.NO_COLOR ? 'none' : 'true',
    write: (output) => write(castFrame(ms, output)),
  });
  try {
    for (stage.draw(); replay.position < replay.length; stage.draw()) {
      const end = ms + replay.frameDurationMs();
      // A callback asks for the next frame as it runs, and the loop then comes to that one too.
      for (const callback of due) {
        if (ms + FRAME_MS >= end) break;
        ms += FRAME_MS;
        due.delete(callback);
        callback();
        stage.draw();
      }
      ms = end;
      replay.seek(replay.position + 1);
    }
  } finally {
    stage.unmount();
  }
  write(castFrame(ms + LAST_FRAME_MS, `\x1b[${SIZE.rows};1H\x1b[?25h\r\n`));
}

export async function run(args: Arguments): Promise<number> {
  const [path = '', out = ''] = args.operands;
  const theme = themeOf(args);
  const { recording, warning } = openRecording(userStore(), path);
  if (warning) printError([warning]);
  try {
    if (holdsOtherData(out))
      throw new Error('this file exists and is not an earlier export; choose another name');
    const descriptor = openSync(out, 'w');
    film(new Playback(recording), theme, (line) => writeFileSync(descriptor, line));
    closeSync(descriptor);
  } catch (thrown) {
    throw new UserError(`${out}: ${reasonOf(thrown)}`);
  }
  if (process.stderr.isTTY) printError([`Wrote ${plural(recording.totalTurns, 'turn')} to ${out}`]);
  return 0;
}
