import type { Lobby, Settings } from '../controller/lobby.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { App } from '../ui/app.tsx';
import type { Route } from '../ui/navigation.ts';

export const showApp = (lobby: Lobby, first: Route, theme: Settings['theme']): Promise<void> =>
  runFullScreen(<App lobby={lobby} first={first} theme={theme} />);
