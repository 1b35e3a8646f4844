// The root component of a game at one keyboard: its screens, and the ways between them.

import type { ReactElement } from 'react';
import type { Options } from '../engine/options.ts';
import type { LoadedMap, Lobby, Preferences } from '../lobby/lobby.ts';
import { isScored } from '../scores/run.ts';
import { type Destination, destinationFor, type Navigation } from './navigation.ts';
import { BestiaryScreen } from './screens/bestiary.tsx';
import { NamesScreen } from './screens/names.tsx';
import { PlayScreen } from './screens/play.tsx';
import { ReadingScreen } from './screens/reading.tsx';
import { RecordingsScreen } from './screens/recordings.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { RunSetupScreen } from './screens/run-setup.tsx';
import { ScoresScreen } from './screens/scores.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { TitleScreen } from './screens/title.tsx';
import { Shell } from './shell.tsx';

function screenFor(destination: Destination, navigation: Navigation): ReactElement {
  const { lobby, go } = navigation;
  const common = { lobby, onBack: () => go({ screen: 'title' }) };
  const play = (map: LoadedMap, options: Options): void => go(() => destinationFor(lobby, map, options));
  const watch = (id: string, back: Destination): void =>
    go(() => ({ screen: 'replay', opened: lobby.watch(id), back }));

  switch (destination.screen) {
    case 'title':
      return <TitleScreen {...navigation} />;
    case 'reading': {
      // The reason for a failure is shown over the title screen.
      const onDone = (): void => {
        common.onBack();
        go(destination.next);
      };
      return <ReadingScreen scan={destination.scan} onDone={onDone} onBack={common.onBack} />;
    }
    case 'setup':
      if (isScored(destination.game))
        return <RunSetupScreen {...common} game={destination.game} onPlay={play} />;
      return <SetupScreen {...common} game={destination.game} files={lobby} onPlay={play} />;
    case 'scores':
      return (
        <ScoresScreen
          {...common}
          game={destination.game}
          from={destination.from}
          onWatch={(id, from) => watch(id, { ...destination, from })}
        />
      );
    case 'bestiary':
      return <BestiaryScreen {...common} game={destination.game} />;
    case 'names':
      return <NamesScreen {...navigation} map={destination.map} options={destination.options} />;
    case 'play':
      return <PlayScreen {...navigation} live={destination.live} />;
    case 'recordings':
      return <RecordingsScreen {...navigation} />;
    case 'replay': {
      const { replay, takeOver } = destination.opened;
      const { back } = destination;
      return (
        <ReplayScreen
          replay={replay}
          onTakeOver={takeOver && (() => go(() => ({ screen: 'play', live: takeOver() })))}
          onBack={back && (() => go(back))}
        />
      );
    }
  }
}

interface Props {
  readonly lobby: Lobby;
  readonly first: Destination;
  /** Preferences for this run, in place of the remembered ones. */
  readonly given: Partial<Preferences>;
}

export function App(props: Props): ReactElement {
  const { lobby } = props;
  return (
    <Shell {...props} screenFor={(destination, controls) => screenFor(destination, { ...controls, lobby })} />
  );
}
