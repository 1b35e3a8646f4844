// Steps a replay through the real components, on a stage that has no terminal and a clock that does not wait.

import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { Ending } from '../app/play/ending.tsx';
import { Timeline } from '../app/play/timeline.tsx';
import { isMotion } from '../engine/events.ts';
import type { Preferences } from '../engine/preferences.ts';
import type { Replay } from '../match/session.ts';
import type { Playback } from '../recording/playback.ts';
import type { ColourDepth } from '../terminal/render/colour.ts';
import { Stage } from '../terminal/stage.tsx';
import type { Size } from '../terminal/terminal.ts';
import { Board } from '../ui/components/board.tsx';
import { Page } from '../ui/components/page.tsx';
import { FrameClockContext } from '../ui/components/viewport.tsx';
import type { Layouts } from '../ui/layouts.ts';
import { FRAME_MS, type FrameClock } from '../ui/map/animator.ts';
import { useSession } from '../ui/use-session.ts';
import type { Frame } from './format.ts';

/** A replay as it is exported: the board and the timeline, then the end scene, with no keys to offer. */
function ExportedReplay({
  replay,
  layouts,
  theme,
  hasSlides,
}: { replay: Replay } & Pick<FilmOptions, 'layouts' | 'theme' | 'hasSlides'>): ReactElement {
  const outcome = useSession(replay, ({ progress }) => progress.outcome);
  // A motion shows what no still frame can, such as an arrow's flight. Other effects mostly swell the file.
  const hasMotion = useSession(replay, ({ events }) => hasSlides || events.some(isMotion));
  const preferences = useMemo(
    () => ({ theme, animations: hasMotion && !outcome }),
    [theme, hasMotion, outcome],
  );
  return (
    <Page preferences={preferences} layouts={layouts}>
      {outcome ? (
        <Ending session={replay} outcome={outcome} choices={[]} />
      ) : (
        <Board session={replay} footerRows={1}>
          <Timeline replay={replay} />
        </Board>
      )}
    </Page>
  );
}

/** The first and the last position of a recording to show. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface FilmOptions extends Range {
  readonly layouts: Layouts;
  readonly size: Size;
  readonly theme: Preferences['theme'];
  readonly colours: ColourDepth;
  readonly hasImages: boolean;
  /** Whether every move is animated, and played out. */
  readonly hasSlides: boolean;
}

/** A frame for each change on the screen. */
export function* film(
  replay: Playback,
  { from, to, layouts, size, theme, colours, hasImages, hasSlides }: FilmOptions,
): Generator<Frame> {
  const due = new Set<() => void>();
  const clock: FrameClock = (callback) => {
    due.add(callback);
    return () => due.delete(callback);
  };
  const screen = (
    <FrameClockContext value={clock}>
      <ExportedReplay replay={replay} layouts={layouts} theme={theme} hasSlides={hasSlides} />
    </FrameClockContext>
  );
  const written: string[] = [];
  const stage = new Stage(screen, size, { colours, hasImages, write: (output) => written.push(output) });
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
        // The next move cuts an animation short, unless it is in images, where the page can be paused between moves.
        if (!hasImages && position < to && ms + FRAME_MS >= end) break;
        ms += FRAME_MS;
        due.delete(callback);
        callback();
        yield* draw();
      }
      ms = Math.max(end, ms + FRAME_MS);
    }
  } finally {
    stage.unmount();
  }
}
