import type { Lobby, Preferences } from '../lobby/lobby.ts';
import { App } from '../ui/app.tsx';
import type { Destination } from '../ui/navigation.ts';
import { runOnProcessTerminal } from './process-terminal.ts';

export const showApp = (
  lobby: Lobby,
  first: Destination,
  given: Partial<Preferences>,
  beforeDeath: () => void,
): Promise<void> => runOnProcessTerminal(<App lobby={lobby} first={first} given={given} />, beforeDeath);
