// What surrounds every screen: it holds which one is showing, and the preferences that all of them follow.
import { Fragment, type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { UserError } from '../engine/problem.ts';
import type { Lobby, Preferences } from '../lobby/lobby.ts';
import { useScreen } from '../terminal/screen.ts';
import { AnimationsContext } from './animations.ts';
import { Notice } from './components/dialog.tsx';
import { Modal } from './components/modal.tsx';
import { Page } from './components/page.tsx';
import { SettingsWarnings } from './components/settings-warnings.tsx';
import type { MenuItem } from './components/use-menu.ts';
import { keymapFor } from './keymap/bindings.ts';
import { KeymapContext } from './keymap/use-actions.ts';
import { usePreferences } from './use-preferences.ts';

/** What the shell gives each screen. A `Destination` is a screen, with what it needs to open. */
export interface ShellControls<Destination> {
  readonly preferences: Preferences;
  /** The rows of the Settings menu. */
  readonly settingsItems: readonly MenuItem[];
  /** Does something that may be refused, and then shows the reason. */
  attempt(action: () => void): void;
  /** Opens a screen. Pass a function if getting there may fail: the reason is then shown, and this screen stays. */
  go(destination: Destination | (() => Destination)): void;
}

interface Props<Destination> {
  readonly lobby: Pick<Lobby, 'settings' | 'remember'>;
  readonly first: Destination;
  /** Preferences for this run, in place of the remembered ones. */
  readonly given?: Partial<Preferences>;
  screenFor(destination: Destination, controls: ShellControls<Destination>): ReactElement;
}

export function Shell<Destination extends { readonly screen: string }>({
  lobby,
  first,
  given = {},
  screenFor,
}: Props<Destination>): ReactElement {
  // `visit` counts the screens opened, so that each starts afresh even if it is of the same kind as the last.
  const [{ destination, visit }, setCurrent] = useState({ destination: first, visit: 0 });
  const [error, setError] = useState<string>();
  const { preferences, items: settingsItems } = usePreferences(lobby, given);
  const { setMouse } = useScreen();
  useLayoutEffect(() => setMouse(preferences.mouse), [setMouse, preferences.mouse]);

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

  const controls: ShellControls<Destination> = {
    preferences,
    settingsItems,
    attempt,
    go: (next) =>
      attempt(() =>
        setCurrent({ destination: typeof next === 'function' ? next() : next, visit: visit + 1 }),
      ),
  };

  function dialog(): ReactElement | undefined {
    if (error)
      return (
        <Notice title="That did not work" text={error} label="Back" onClose={() => setError(undefined)} />
      );
    if (newWarnings.length === 0) return undefined;
    return (
      <SettingsWarnings
        path={path}
        warnings={newWarnings}
        onSeen={(seen) => setSeenWarnings([...seenWarnings, ...seen])}
      />
    );
  }

  return (
    <KeymapContext value={keymap}>
      <AnimationsContext value={preferences.animations}>
        <Page themeName={preferences.theme}>
          <Modal dialog={dialog()}>
            <Fragment key={visit}>{screenFor(destination, controls)}</Fragment>
          </Modal>
        </Page>
      </AnimationsContext>
    </KeymapContext>
  );
}
