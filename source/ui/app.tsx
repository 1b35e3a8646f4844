import { type ReactElement, useState } from 'react';
import { UserError } from '../engine/problem.ts';
import { type Lobby, type Settings, THEME_NAMES } from '../lobby/lobby.ts';
import { Question } from './components/dialog.tsx';
import { cycled } from './components/menu.tsx';
import { Modal } from './components/modal.tsx';
import { Page } from './components/page.tsx';
import type { Destination, Navigation } from './navigation.ts';
import { NamesScreen } from './screens/names.tsx';
import { PlayScreen } from './screens/play.tsx';
import { RecordingsScreen } from './screens/recordings.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { TitleScreen } from './screens/title.tsx';

function Screen({ route, navigation }: { route: Destination; navigation: Navigation }): ReactElement {
  switch (route.screen) {
    case 'title':
      return <TitleScreen {...navigation} />;
    case 'setup':
      return <SetupScreen {...navigation} game={route.game} />;
    case 'names':
      return <NamesScreen {...navigation} map={route.map} options={route.options} />;
    case 'play':
      return <PlayScreen {...navigation} live={route.live} />;
    case 'recordings':
      return <RecordingsScreen {...navigation} />;
    case 'replay':
      return <ReplayScreen {...navigation} screening={route.screening} back={route.back} />;
  }
}

export function App({
  lobby,
  first,
  theme,
}: {
  lobby: Lobby;
  first: Destination;
  theme: Settings['theme'];
}): ReactElement {
  const [{ route, visit }, setPlace] = useState({ route: first, visit: 0 });
  const [themeName, setThemeName] = useState(theme);
  const [trouble, setTrouble] = useState<string>();

  const navigation: Navigation = {
    lobby,
    themeItem: {
      label: 'Theme',
      detail: themeName,
      about: 'How it all looks.',
      change(by) {
        const next = cycled(THEME_NAMES, themeName, by);
        setThemeName(next);
        lobby.remember({ theme: next });
      },
    },
    go(open) {
      try {
        setPlace({ route: typeof open === 'function' ? open() : open, visit: visit + 1 });
      } catch (thrown) {
        if (!(thrown instanceof UserError)) throw thrown;
        setTrouble(thrown.message);
      }
    },
  };

  const dismiss = (): void => setTrouble(undefined);
  return (
    <Page themeName={themeName}>
      <Modal
        by={
          trouble && (
            <Question
              title="That did not work"
              text={trouble}
              answers={[{ label: 'Back', choose: dismiss }]}
              onCancel={dismiss}
            />
          )
        }
      >
        <Screen key={visit} route={route} navigation={navigation} />
      </Modal>
    </Page>
  );
}
