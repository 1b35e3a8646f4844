// The application at one keyboard.

import type { ReactElement } from 'react';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Preferences } from '../engine/preferences.ts';
import { isScored } from '../extras/scoring.ts';
import type { LiveGame, LoadedMap, Lobby, MapInDoubt, OpenReplay } from '../lobby/lobby.ts';
import type { Puzzle, PuzzleBook } from '../lobby/puzzle-book.ts';
import type { Replay } from '../match/session.ts';
import type { Layouts } from '../ui/layouts.ts';
import { puzzleOrBook } from './extras/puzzles.tsx';
import { RunSetupScreen } from './extras/run-setup.tsx';
import { MapQuestionScreen } from './screens/map-question.tsx';
import { NamesScreen, newGame } from './screens/names.tsx';
import { ownDaily, ownReplay, PlayScreen } from './screens/play.tsx';
import { FolderRecordings, OwnRecordings, type RecordingFolder } from './screens/recordings.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { TitleScreen } from './screens/title.tsx';
import { Shell, useNavigation } from './shell.tsx';

/** Where the command line may begin. Plain mode does not load React, so this is data and not yet an element. */
export type FirstScreen =
  | { readonly screen: 'title' | 'recordings' }
  | { readonly screen: 'folder'; readonly folder: RecordingFolder }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'question'; readonly doubt: MapInDoubt; readonly options: Options }
  | { readonly screen: 'names'; readonly map: LoadedMap; readonly options: Options }
  | { readonly screen: 'daily'; readonly day: string | undefined }
  | { readonly screen: 'par'; readonly replay: Replay }
  | { readonly screen: 'puzzles'; readonly book: PuzzleBook; readonly puzzle: Puzzle | undefined }
  | { readonly screen: 'play'; readonly live: LiveGame }
  | { readonly screen: 'replay'; readonly opened: OpenReplay };

function LocalSetup({ lobby, game }: { lobby: Lobby; game: Game }): ReactElement {
  const { go } = useNavigation();
  const onPlay = (map: LoadedMap, options: Options): void => go(() => newGame(lobby, map, options));
  if (isScored(game)) return <RunSetupScreen lobby={lobby} game={game} onPlay={onPlay} />;
  const onDoubt = (doubt: MapInDoubt, options: Options): void =>
    go(() => <MapQuestionScreen lobby={lobby} doubt={doubt} options={options} />);
  return <SetupScreen lobby={lobby} game={game} files={lobby} onPlay={onPlay} onDoubt={onDoubt} />;
}

function elementOf(first: FirstScreen, lobby: Lobby): ReactElement {
  switch (first.screen) {
    case 'title':
      return <TitleScreen lobby={lobby} />;
    case 'recordings':
      return <OwnRecordings lobby={lobby} />;
    case 'folder':
      return <FolderRecordings lobby={lobby} folder={first.folder} />;
    case 'setup':
      return <LocalSetup lobby={lobby} game={first.game} />;
    case 'question':
      return <MapQuestionScreen lobby={lobby} doubt={first.doubt} options={first.options} />;
    case 'names':
      return <NamesScreen lobby={lobby} map={first.map} options={first.options} />;
    case 'daily':
      return ownDaily(lobby, first.day);
    case 'par':
      return <ReplayScreen replay={first.replay} back={undefined} />;
    case 'play':
      return <PlayScreen lobby={lobby} live={first.live} />;
    case 'puzzles':
      return puzzleOrBook(first.book, first.puzzle);
    case 'replay':
      return ownReplay(lobby, first.opened);
  }
}

interface Props {
  readonly lobby: Lobby;
  readonly layouts: Layouts;
  readonly first: FirstScreen;
  /** Preferences for this run, in place of the remembered ones. */
  readonly given: Partial<Preferences>;
}

export const App = ({ lobby, layouts, first, given }: Props): ReactElement => (
  <Shell
    lobby={lobby}
    layouts={layouts}
    given={given}
    home={<TitleScreen lobby={lobby} />}
    first={elementOf(first, lobby)}
    replayOf={(id, back) => ownReplay(lobby, lobby.watch(id), back)}
    setupFor={(game) => <LocalSetup lobby={lobby} game={game} />}
  />
);
