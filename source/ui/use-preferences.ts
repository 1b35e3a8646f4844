// The preferences that are in force, and the rows of the Settings menu, which change and remember them.
import { useState } from 'react';
import { LAYOUT_NAMES, type Lobby, type Preferences, THEME_NAMES } from '../lobby/lobby.ts';
import { cycle, type MenuItem } from './components/use-menu.ts';

const ABOUT_LAYOUT: Readonly<Record<Preferences['keys'], string>> = {
  arrows: 'Arrows move. Type a command at any time.',
  vi: 'h j k l move, as arrows do. Enter opens the prompt.',
  wasd: 'w a s d move, as arrows do. Enter opens the prompt.',
  numpad: '8 4 2 6 move and 5 acts. Items are on 1 3 7 9.',
};

/** `given` is what the command line asked for. It holds for this run, and is not remembered. */
export function usePreferences(
  lobby: Pick<Lobby, 'settings' | 'remember'>,
  given: Partial<Preferences>,
): { preferences: Preferences; items: MenuItem[] } {
  const [preferences, setPreferences] = useState<Preferences>({ ...lobby.settings(), ...given });
  const { theme, keys, mouse, animations } = preferences;

  function change(changes: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...changes });
    lobby.remember(changes);
  }

  const items: MenuItem[] = [
    {
      label: 'Theme',
      detail: theme,
      about: 'How it all looks.',
      change: (by) => change({ theme: cycle(THEME_NAMES, theme, by) }),
    },
    {
      label: 'Keys',
      detail: keys,
      about: ABOUT_LAYOUT[keys],
      change: (by) => change({ keys: cycle(LAYOUT_NAMES, keys, by) }),
    },
    {
      label: 'Mouse',
      detail: mouse ? 'on' : 'off',
      about: 'Turn it off to select and copy text.',
      change: () => change({ mouse: !mouse }),
    },
    {
      label: 'Animations',
      detail: animations ? 'on' : 'off',
      about: 'Moves, blows and new levels. No key waits for one.',
      change: () => change({ animations: !animations }),
    },
  ];
  return { preferences, items };
}
