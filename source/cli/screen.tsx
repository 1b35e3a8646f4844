import type { Lobby, Settings } from '../lobby/lobby.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { App } from '../ui/app.tsx';
import type { Destination } from '../ui/navigation.ts';

export const showApp = (lobby: Lobby, first: Destination, theme: Settings['theme']): Promise<void> =>
  runFullScreen(<App lobby={lobby} first={first} theme={theme} />);
