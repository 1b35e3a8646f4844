import type { ReactElement } from 'react';
import type { Hint } from '../components/hints.tsx';
import { MOVES } from '../keymap/actions.ts';
import { type ActionHandlers, useActions, useKeymap } from '../keymap/use-actions.ts';
import { FooterMessage } from './footer-message.tsx';

interface Props {
  readonly question: string;
  /** The keys of the game go on working, so another move is simply played, and the same one asks again. */
  readonly actions: ActionHandlers;
  readonly canTakeBack: boolean;
  onGoAhead(): void;
  onStay(): void;
}

/** Asks before a dangerous move, with the board in full view. Only a key that no move can have says yes. */
export function DangerQuestion({ question, actions, canTakeBack, onGoAhead, onStay }: Props): ReactElement {
  const keymap = useKeymap();
  useActions({ ...actions, goAhead: onGoAhead, confirm: onStay, back: onStay });
  // Going ahead is not first, where a second click on the hint that raised the question would land on it.
  const hints: Hint[] = [
    [keymap.label(...MOVES), 'dodge', true],
    [keymap.label('back'), 'stay'],
    [keymap.label('goAhead'), 'go anyway'],
    [canTakeBack ? keymap.label('takeBack') : '', 'take back'],
    [keymap.label('hint'), 'hint'],
  ];
  return <FooterMessage isAlarm text={`${question} Go anyway?`} hints={hints} />;
}
