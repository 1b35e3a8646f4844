// What surrounds every screen, alone or on a server. It holds the screen that is showing, and the user's preferences.

import { pick } from 'es-toolkit';
import {
  createContext,
  Fragment,
  type ReactElement,
  type RefObject,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Game } from '../engine/game.ts';
import { PREFERENCE_LIST, type Preferences } from '../engine/preferences.ts';
import { UserError } from '../engine/problem.ts';
import type { CommonLobby } from '../lobby/lobby.ts';
import { useScreen } from '../terminal/screen.ts';
import { Notice } from '../ui/components/dialog.tsx';
import { Modal } from '../ui/components/modal.tsx';
import { Page } from '../ui/components/page.tsx';
import { keymapFor } from '../ui/keymap/bindings.ts';
import { KeymapContext } from '../ui/keymap/use-actions.ts';
import type { Layouts } from '../ui/layouts.ts';

/** About how many rows the dialog needs for one warning, and for all else. */
const ROWS = { warning: 3, rest: 10 };

const PREFERENCE_NAMES = PREFERENCE_LIST.map(([name]) => name);

/** How a screen opens another. A screen is an element, so any can be opened with one call. */
export interface Navigation {
  /** Opens a screen. If making it throws a UserError, the reason is shown and this screen stays. */
  go(open: () => ReactElement): void;
  /** Opens the title screen, or a server's lobby. */
  goHome(): void;
  /** The label of the main menu's row that opened this screen, so that going home selects it again. */
  readonly openedBy: RefObject<string | undefined>;
  /** The screen on which a game is set up. */
  setupFor(game: Game): ReactElement;
  /** Does something that may be refused, and then shows the reason. */
  attempt(action: () => void): void;
  /** Opens the replay of a recording, which then returns to `back`. */
  watch(id: string, back: ReactElement): void;
  /** Changes preferences now, and remembers them. */
  changePreferences(changes: Partial<Preferences>): void;
}

const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = useContext(NavigationContext);
  if (!navigation) throw new Error('a screen must be inside the Shell');
  return navigation;
}

interface Props extends Pick<Navigation, 'setupFor'> {
  readonly lobby: CommonLobby;
  readonly layouts: Layouts;
  readonly home: ReactElement;
  replayOf(id: string, back: ReactElement): ReactElement;
  /** Left out, it opens on `home`. */
  readonly first?: ReactElement | undefined;
  /** Preferences for this run, in place of the remembered ones. */
  readonly given?: Partial<Preferences>;
}

export function Shell({
  lobby,
  layouts,
  home,
  first = home,
  given,
  setupFor,
  replayOf,
}: Props): ReactElement {
  // `count` is a key, so that each screen starts afresh even if it is of the same kind as the last.
  const [{ screen, count }, setCurrent] = useState({ screen: first, count: 0 });
  const openedBy = useRef<string>(undefined);
  const [error, setError] = useState<string>();
  const [preferences, setPreferences] = useState<Preferences>(() => ({
    ...pick(lobby.settings(), PREFERENCE_NAMES),
    ...given,
  }));
  const { rows, setMouse, setGraphics } = useScreen();
  useLayoutEffect(() => setMouse(preferences.mouse), [setMouse, preferences.mouse]);
  const graphics = preferences.theme === 'ascii' ? 'off' : preferences.graphics;
  useLayoutEffect(() => setGraphics(graphics), [setGraphics, graphics]);

  const { bindings, path, warnings: fileWarnings } = lobby.settings();
  const { keymap, warnings } = useMemo(
    () => keymapFor(preferences.keys, bindings),
    [preferences.keys, bindings],
  );
  // A change of layout can make a binding clash, so a warning may come at any time. Each is shown once.
  const [seenWarnings, setSeenWarnings] = useState<readonly string[]>([]);
  const newWarnings = [...fileWarnings, ...warnings].filter((warning) => !seenWarnings.includes(warning));

  function attempt(action: () => void): void {
    try {
      action();
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      setError(thrown.message);
    }
  }

  const go: Navigation['go'] = (open) => attempt(() => setCurrent({ screen: open(), count: count + 1 }));
  const navigation: Navigation = {
    go,
    goHome: () => go(() => home),
    openedBy,
    setupFor,
    attempt,
    watch: (id, back) => go(() => replayOf(id, back)),
    changePreferences(changes) {
      setPreferences({ ...preferences, ...changes });
      lobby.remember(changes);
    },
  };

  function dialog(): ReactElement | undefined {
    if (error)
      return (
        <Notice title="That did not work" text={error} label="Back" onClose={() => setError(undefined)} />
      );
    if (newWarnings.length === 0) return undefined;
    const shown = newWarnings.slice(0, Math.max(1, Math.floor((rows - ROWS.rest) / ROWS.warning)));
    const left = newWarnings.length - shown.length;
    return (
      <Notice
        title="Check your settings"
        text={[...shown, '', path]}
        label={left > 0 ? `Next (${left} more)` : 'Carry on'}
        onClose={() => setSeenWarnings([...seenWarnings, ...shown])}
      />
    );
  }

  return (
    <NavigationContext value={navigation}>
      <KeymapContext value={keymap}>
        <Page preferences={preferences} layouts={layouts}>
          <Modal dialog={dialog()}>
            <Fragment key={count}>{screen}</Fragment>
          </Modal>
        </Page>
      </KeymapContext>
    </NavigationContext>
  );
}
