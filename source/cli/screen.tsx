import { App, type FirstScreen } from '../app/app.tsx';
import type { Preferences } from '../engine/preferences.ts';
import { LAYOUTS } from '../games/layouts.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { runOnProcessTerminal } from './process-terminal.ts';

export const showApp = (
  lobby: Lobby,
  first: FirstScreen,
  given: Partial<Preferences>,
  beforeDeath: () => void,
): Promise<void> =>
  runOnProcessTerminal(<App layouts={LAYOUTS} lobby={lobby} first={first} given={given} />, beforeDeath);
