// V8 runs new code slowly, and speeds it up only as it is used, so a game's first keys would be its slowest. While the
// player reads the first screen, a copy of the game is therefore played out of sight, and then thrown away.

import { noop } from 'es-toolkit';
import { useContext, useLayoutEffect } from 'react';
import type { Preferences } from '../../engine/preferences.ts';
import type { PlayerSession } from '../../match/session.ts';
import { Keyboard } from '../../terminal/input/keyboard.ts';
import { type Screen, useLatest, useScreen } from '../../terminal/screen.ts';
import { Stage } from '../../terminal/stage.tsx';
import { Page, usePreferences } from '../../ui/components/page.tsx';
import { type Layouts, LayoutsContext } from '../../ui/layouts.ts';
import { itemAt } from '../../util/lists.ts';
import { PlayerBoard } from './player-board.tsx';

/** Long enough for a terminal to say whether it has images. */
const DELAY_MS = 100;
const KEY_COUNT = 200;
/** On a map with more tiles, one move of the copy might take long enough to hold up a real key. */
const LARGEST_SCENE = 10_000;
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
/** A walk that goes every way, and does not come back to its start. */
const KEYS = [RIGHT, DOWN, RIGHT, UP, LEFT, LEFT, DOWN, UP, UP, ' '];

/** The copy is drawn as the game is, so that the same code runs. */
interface Look {
  readonly screen: Screen;
  readonly preferences: Preferences;
  readonly layouts: Layouts;
}

/** A copy of the game, on a stage that writes nowhere. */
class UnseenGame {
  readonly #stage: Stage;
  readonly #keyboard = new Keyboard((key) => this.#stage.press(key));

  constructor(
    private readonly session: PlayerSession,
    { screen, preferences, layouts }: Look,
  ) {
    const { columns, rows, colours, charset, hasImages } = screen;
    const board = (
      <Page preferences={preferences} layouts={layouts}>
        <PlayerBoard session={session} menuItems={[]} closeItem={() => ({ label: '', choose: noop })} />
      </Page>
    );
    this.#stage = new Stage(
      board,
      { columns, rows },
      { colours, charset, hasImages, write: noop, fail: noop },
    );
    this.#stage.draw();
  }

  get isOver(): boolean {
    return this.session.snapshot().progress.outcome !== undefined;
  }

  press(input: string): void {
    const before = this.session.snapshot();
    this.#type(input);
    // A move into danger is only asked about. Unless the answer is yes, hardly a move would be played.
    if (this.session.snapshot() === before) this.#type('y');
  }

  /** React cannot unmount one tree while it is committing another. */
  close(): void {
    queueMicrotask(() => this.#stage.unmount());
  }

  #type(input: string): void {
    this.#stage.batch(() => this.#keyboard.feed(input));
  }
}

/** Presses one key in each turn of the event loop, so that real input is never kept waiting. Returns how to stop. */
function playUnseen(begin: () => UnseenGame): () => void {
  let game: UnseenGame | undefined;
  let timer = setTimeout(press, DELAY_MS, 0);

  function endGame(): void {
    game?.close();
    game = undefined;
  }

  function press(count: number): void {
    game ??= begin();
    game.press(itemAt(KEYS, count % KEYS.length));
    if (game.isOver || count === KEY_COUNT) endGame();
    if (count < KEY_COUNT) timer = setTimeout(press, 0, count + 1);
  }

  return () => {
    clearTimeout(timer);
    endGame();
  };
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
    const stopPlaying = playUnseen(() => new UnseenGame(latest.current.copy(), latest.current));
    const stopListening = onKey(stop);
    function stop(): void {
      stopListening();
      stopPlaying();
    }
    return stop;
  }, [session, latest, onKey]);
}
