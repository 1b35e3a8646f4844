import type { ReactElement } from 'react';
import { type Hint, Hints } from '../components/hints.tsx';
import { useActions, useKeymap } from '../keymap/use-actions.ts';

/** Stands in for the prompt while the autopilot plays. */
export function AutopilotBar({ onMenu }: { onMenu(): void }): ReactElement {
  const keymap = useKeymap();
  useActions({ menu: onMenu, playPause: onMenu });
  const hints: Hint[] = [
    ['autopilot', 'playing', true],
    [keymap.label('menu'), 'pause'],
  ];
  return <Hints hints={hints} />;
}
