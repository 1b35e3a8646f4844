// The root component: it holds which screen is showing, and the theme.
import { type ReactElement, useState } from 'react';
import { UserError } from '../engine/problem.ts';
import { type Lobby, type Settings, THEME_NAMES } from '../lobby/lobby.ts';
import { Question } from './components/dialog.tsx';
import { Modal } from './components/modal.tsx';
import { Page } from './components/page.tsx';
import { cycle } from './components/use-menu.ts';
import type { Destination, Navigation } from './navigation.ts';
import { NamesScreen } from './screens/names.tsx';
import { PlayScreen } from './screens/play.tsx';
import { RecordingsScreen } from './screens/recordings.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { TitleScreen } from './screens/title.tsx';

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
      return <SetupScreen {...navigation} game={destination.game} />;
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
  readonly theme: Settings['theme'];
}

export function App({ lobby, first, theme }: Props): ReactElement {
  // `visit` counts the screens opened, so that each starts afresh even if it is of the same kind as the last.
  const [{ destination, visit }, setCurrent] = useState({ destination: first, visit: 0 });
  const [themeName, setThemeName] = useState(theme);
  const [error, setError] = useState<string>();

  const navigation: Navigation = {
    lobby,
    themeItem: {
      label: 'Theme',
      detail: themeName,
      about: 'How it all looks.',
      change(by) {
        const next = cycle(THEME_NAMES, themeName, by);
        setThemeName(next);
        lobby.remember({ theme: next });
      },
    },
    go(next) {
      try {
        setCurrent({ destination: typeof next === 'function' ? next() : next, visit: visit + 1 });
      } catch (thrown) {
        if (!(thrown instanceof UserError)) throw thrown;
        setError(thrown.message);
      }
    },
  };

  const dismiss = (): void => setError(undefined);
  const errorDialog = error && (
    <Question
      title="That did not work"
      text={error}
      answers={[{ label: 'Back', choose: dismiss }]}
      onCancel={dismiss}
    />
  );
  return (
    <Page themeName={themeName}>
      <Modal dialog={errorDialog}>
        <CurrentScreen key={visit} destination={destination} navigation={navigation} />
      </Modal>
    </Page>
  );
}
