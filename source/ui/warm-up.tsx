// V8 runs new code slowly, and speeds it up only as it is used, so a game's first keys would be its slowest. While the
// player reads the first screen, a copy of the game is therefore played out of sight, and then thrown away.

import { noop, once } from 'es-toolkit';
import { type ReactElement, useContext, useLayoutEffect } from 'react';
import type { PlayerSession } from '../match/session.ts';
import { key } from '../terminal/input/keys.ts';
import { type Screen, useLatest, useScreen } from '../terminal/screen.ts';
import { Stage } from '../terminal/stage.tsx';
import { itemAt } from '../util/lists.ts';
import { Page, usePreferences } from './components/page.tsx';
import { PlayerBoard } from './components/player-board.tsx';
import { LayoutsContext } from './layouts.ts';

/** Long enough for a terminal to say whether it has images. */
const DELAY_MS = 100;
const KEY_COUNT = 200;
/** On a map with more tiles, one move of the copy might take long enough to hold up a real key. */
const LARGEST_SCENE = 10_000;
/** A walk that goes every way, and does not come back to its start. */
const ARROWS = ['right', 'down', 'right', 'up', 'left', 'left', 'down', 'up', 'up'] as const;

/** Presses one key in each turn of the event loop, so that real input is never kept waiting. Returns how to stop. */
function playUnseen(board: ReactElement, session: PlayerSession, screen: Screen): () => void {
  const { columns, rows, colours, charset, hasImages } = screen;
  const stage = new Stage(board, { columns, rows }, { colours, charset, hasImages, write: noop, fail: noop });
  let timer: NodeJS.Timeout;

  const stop = once(() => {
    clearTimeout(timer);
    // React cannot unmount one tree while it is committing another.
    queueMicrotask(() => stage.unmount());
  });

  function press(count: number): void {
    if (session.snapshot().progress.outcome) session.send('undo');
    stage.batch(() => stage.press(key(itemAt(ARROWS, count % ARROWS.length))));
    timer = setTimeout(count < KEY_COUNT ? press : stop, 0, count + 1);
  }

  press(0);
  return stop;
}

/** `copy` makes a game like the session's that nothing records. The player's first key ends the warm-up. */
export function useWarmUp(session: PlayerSession, copy: () => PlayerSession): void {
  const latest = useLatest({
    screen: useScreen(),
    preferences: usePreferences(),
    layouts: useContext(LayoutsContext),
    copy,
  });
  const { onKey } = useScreen();
  useLayoutEffect(() => {
    const { view, progress } = session.snapshot();
    if (progress.outcome || session.automation || view.scene.width * view.scene.height > LARGEST_SCENE)
      return undefined;
    let stopPlaying = noop;
    const timer = setTimeout(() => {
      const { screen, preferences, layouts, copy } = latest.current;
      const unseen = copy();
      const board = (
        <Page preferences={preferences} layouts={layouts}>
          <PlayerBoard session={unseen} menuItems={[]} closeItem={() => ({ label: '', choose: noop })} />
        </Page>
      );
      stopPlaying = playUnseen(board, unseen, screen);
    }, DELAY_MS);
    const stopListening = onKey(stop);
    function stop(): void {
      stopListening();
      clearTimeout(timer);
      stopPlaying();
    }
    return stop;
  }, [session, latest, onKey]);
}
