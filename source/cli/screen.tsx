import type { Lobby, Settings } from '../lobby/lobby.ts';
import { App } from '../ui/app.tsx';
import type { Destination } from '../ui/navigation.ts';
import { runOnProcessTerminal } from './process-terminal.ts';

export const showApp = (
  lobby: Lobby,
  first: Destination,
  theme: Settings['theme'],
  beforeDeath: () => void,
): Promise<void> => runOnProcessTerminal(<App lobby={lobby} first={first} theme={theme} />, beforeDeath);
