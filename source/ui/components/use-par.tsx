// Par for a screen, which is drawn at once and does not wait for it.

import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Attempt } from '../../engine/scoring.ts';
import type { CommonLobby } from '../../lobby/lobby.ts';
import type { Par } from '../../lobby/par.ts';
import { hasDaily } from '../../scores/daily.ts';
import { useScreen } from '../../terminal/screen.ts';
import { ReplayScreen } from '../screens/replay.tsx';
import { useNavigation } from '../shell.tsx';
import type { MenuItem } from './use-menu.ts';

interface ParOnScreen {
  /** Undefined until it has been worked out. */
  readonly par: Attempt | undefined;
  /** Opens the expert's run as soon as there is one. Undefined if there is no day. */
  readonly watchItem: MenuItem | undefined;
}

/** `back` is the screen that the expert's run returns to. */
export function usePar(
  lobby: CommonLobby,
  game: Game,
  day: string | undefined,
  back: ReactElement,
): ParOnScreen {
  const { go } = useNavigation();
  const { dispatch } = useScreen();
  const [result, setResult] = useState<{ day: string; par: Par }>();
  const [isWanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    if (day === undefined || !hasDaily(game)) return undefined;
    let isShown = true;
    lobby.par(game, day).then(
      (par) => isShown && dispatch(() => setResult({ day, par })),
      (thrown: unknown) =>
        isShown &&
        dispatch(() => {
          throw thrown;
        }),
    );
    return () => {
      isShown = false;
    };
  }, [lobby, game, day, dispatch]);
  const par = result?.day === day ? result?.par : undefined;
  useLayoutEffect(() => {
    if (isWanted && par) go(() => <ReplayScreen replay={par.watch()} back={back} />);
  });
  const watchItem = { label: 'Watch the expert', choose: () => setWanted(true) };
  return { par: par?.attempt, watchItem: day === undefined ? undefined : watchItem };
}
