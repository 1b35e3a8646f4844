import type { ReactElement } from 'react';
import { FooterMessage } from '../../ui/components/footer-message.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { Hints } from '../../ui/components/hints.tsx';
import { MOVES } from '../../ui/keymap/actions.ts';
import { type ActionHandlers, useActions } from '../../ui/keymap/use-actions.ts';

interface QuestionProps {
  readonly question: string;
  /** The keys of the game go on working, so another move is simply played, and the same one asks again. */
  readonly actions: ActionHandlers;
  readonly canTakeBack: boolean;
  onGoAhead(): void;
  onStay(): void;
}

/** Asks before a dangerous move, with the board in full view. Only a key that no move can have says yes. */
export function DangerQuestion({
  question,
  actions,
  canTakeBack,
  onGoAhead,
  onStay,
}: QuestionProps): ReactElement {
  useActions({ ...actions, goAhead: onGoAhead, confirm: onStay, back: onStay });
  // Going ahead is not first, where a second click on the hint that raised the question would land on it.
  const hints: KeyHint[] = [
    [MOVES, 'dodge', true],
    [['back'], 'stay'],
    [['goAhead'], 'go anyway'],
    [canTakeBack ? ['takeBack'] : [], 'take back'],
    [['hint'], 'hint'],
  ];
  return <FooterMessage isAlarm text={`${question} Go anyway?`} hints={hints} />;
}

/** Stands in for the prompt while the autopilot plays. */
export function AutopilotBar({ onMenu }: { onMenu(): void }): ReactElement {
  useActions({ menu: onMenu, playPause: onMenu });
  const hints: KeyHint[] = [
    ['autopilot', 'playing', true],
    [['menu'], 'pause'],
  ];
  return <Hints hints={hints} />;
}
