// Steps a replay through the real components, on a stage that has no terminal and a clock that does not wait.

import type { Preferences } from '../engine/preferences.ts';
import type { Playback } from '../recording/playback.ts';
import type { ColourDepth } from '../terminal/render/colour.ts';
import { Stage } from '../terminal/stage.tsx';
import type { Size } from '../terminal/terminal.ts';
import { FrameClockContext } from '../ui/components/viewport.tsx';
import { FRAME_MS, type FrameClock } from '../ui/map/animator.ts';
import { ExportedReplay } from '../ui/screens/exported-replay.tsx';
import type { Frame } from './format.ts';

/** The first and the last position of a recording to show. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface FilmOptions extends Range {
  readonly size: Size;
  readonly theme: Preferences['theme'];
  readonly colours: ColourDepth;
}

/** A frame for each change on the screen. */
export function* film(replay: Playback, { from, to, size, theme, colours }: FilmOptions): Generator<Frame> {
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
  const written: string[] = [];
  const stage = new Stage(screen, size, { colours, write: (output) => written.push(output) });
  let ms = 0;

  function* draw(): Generator<Frame> {
    const surface = stage.draw();
    const output = written.splice(0).join('');
    if (output) yield { ms, surface, output, turn: replay.snapshot().progress.turns };
  }

  try {
    for (let position = from; position <= to; position++) {
      replay.seek(position);
      yield* draw();
      const end = ms + replay.frameDurationMs();
      // A callback asks for the next frame as it runs, and the loop then comes to that one too.
      for (const callback of due) {
        if (ms + FRAME_MS >= end) break;
        ms += FRAME_MS;
        due.delete(callback);
        callback();
        yield* draw();
      }
      ms = end;
    }
  } finally {
    stage.unmount();
  }
}
