// The root component: it holds which screen is showing, and the preferences that all screens follow.
import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { UserError } from '../engine/problem.ts';
import type { Lobby, Preferences } from '../lobby/lobby.ts';
import { isScored } from '../scores/run.ts';
import { useScreen } from '../terminal/screen.ts';
import { AnimationsContext } from './animations.ts';
import { Notice } from './components/dialog.tsx';
import { Modal } from './components/modal.tsx';
import { Page } from './components/page.tsx';
import { SettingsWarnings } from './components/settings-warnings.tsx';
import { keymapFor } from './keymap/bindings.ts';
import { KeymapContext } from './keymap/use-actions.ts';
import type { Destination, Navigation } from './navigation.ts';
import { BestiaryScreen } from './screens/bestiary.tsx';
import { NamesScreen } from './screens/names.tsx';
import { PlayScreen } from './screens/play.tsx';
import { RecordingsScreen } from './screens/recordings.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { RunSetupScreen } from './screens/run-setup.tsx';
import { ScoresScreen } from './screens/scores.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { TitleScreen } from './screens/title.tsx';
import { usePreferences } from './use-preferences.ts';

function CurrentScreen({
  destination,
  navigation,
}: {
  destination: Destination;
  navigation: Navigation;
}): ReactElement {
  switch (destination.screen) {
    case 'title':
      return <TitleScreen {...navigation} />;
    case 'setup':
      if (isScored(destination.game)) return <RunSetupScreen {...navigation} game={destination.game} />;
      return <SetupScreen {...navigation} game={destination.game} />;
    case 'scores':
      return <ScoresScreen {...navigation} game={destination.game} from={destination.from} />;
    case 'bestiary':
      return <BestiaryScreen {...navigation} game={destination.game} />;
    case 'names':
      return <NamesScreen {...navigation} map={destination.map} options={destination.options} />;
    case 'play':
      return <PlayScreen {...navigation} live={destination.live} />;
    case 'recordings':
      return <RecordingsScreen {...navigation} />;
    case 'replay':
      return <ReplayScreen {...navigation} opened={destination.opened} back={destination.back} />;
  }
}

interface Props {
  readonly lobby: Lobby;
  readonly first: Destination;
  /** Preferences for this run, in place of the remembered ones. */
  readonly given: Partial<Preferences>;
}

export function App({ lobby, first, given }: Props): ReactElement {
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

  const navigation: Navigation = {
    lobby,
    settingsItems,
    go(next) {
      try {
        setCurrent({ destination: typeof next === 'function' ? next() : next, visit: visit + 1 });
      } catch (thrown) {
        if (!(thrown instanceof UserError)) throw thrown;
        setError(thrown.message);
      }
    },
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
            <CurrentScreen key={visit} destination={destination} navigation={navigation} />
          </Modal>
        </Page>
      </AnimationsContext>
    </KeymapContext>
  );
}
