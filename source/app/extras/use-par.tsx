// Par for a screen, which is drawn at once and does not wait for it.

import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { hasDaily } from '../../extras/daily.ts';
import type { Attempt } from '../../extras/scoring.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import type { Replay } from '../../match/session.ts';
import { useLatest, useScreen } from '../../terminal/screen.ts';
import type { MenuItem } from '../../ui/components/use-menu.ts';
import { ReplayScreen } from '../screens/replay.tsx';
import { useNavigation } from '../shell.tsx';

interface ParOnScreen {
  /** Undefined until it has been worked out. */
  readonly par: Attempt | undefined;
  /** Opens the expert's run as soon as there is one. Undefined if there is no day. */
  readonly watchItem: MenuItem | undefined;
}

/** Calls `onDone` with what a promise gives, if the screen is still showing. If it fails, so does this screen alone. */
function useWhenDone<Value>(promise: Promise<Value> | undefined, onDone: (value: Value) => void): void {
  const { dispatch } = useScreen();
  const latest = useLatest(onDone);
  useLayoutEffect(() => {
    let isShown = true;
    const fail = (thrown: unknown) => (): never => {
      throw thrown;
    };
    promise?.then(
      (value) => isShown && dispatch(() => latest.current(value)),
      (thrown) => isShown && dispatch(fail(thrown)),
    );
    return () => {
      isShown = false;
    };
  }, [promise, dispatch, latest]);
}

/** `back` is the screen that the expert's run returns to. */
export function usePar(
  lobby: CommonLobby,
  game: Game,
  day: string | undefined,
  back: ReactElement,
): ParOnScreen {
  const { go } = useNavigation();
  const asked = useMemo(
    () => (day !== undefined && hasDaily(game) ? lobby.par(game, day) : undefined),
    [lobby, game, day],
  );
  const [par, setPar] = useState<Attempt>();
  const [opening, setOpening] = useState<Promise<Replay>>();
  useWhenDone(asked, ({ attempt }) => setPar(attempt));
  useWhenDone(opening, (replay) => go(() => <ReplayScreen replay={replay} back={back} />));
  const watchItem = asked && {
    label: 'Watch the expert',
    choose: () => setOpening(opening ?? asked.then(({ watch }) => watch())),
  };
  return { par: asked && par, watchItem };
}
