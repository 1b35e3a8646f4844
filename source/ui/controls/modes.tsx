// What takes the prompt's place for a while: aiming, the question before a dangerous move, and the autopilot.
import { uniq } from 'es-toolkit';
import { type ReactElement, useLayoutEffect } from 'react';
import type { Direction } from '../../engine/space.ts';
import type { Forecast } from '../../engine/view.ts';
import type { PlayerSession } from '../../match/session.ts';
import { capitalise } from '../../util/text.ts';
import type { KeyHint } from '../components/hints.tsx';
import { Hints } from '../components/hints.tsx';
import { DIRECTION_OF, MOVES, USES } from '../keymap/actions.ts';
import type { Keymap } from '../keymap/keymap.ts';
import { type ActionHandlers, useActions, useKeymap } from '../keymap/use-actions.ts';
import type { MapPointer } from '../map/map-pointer.ts';
import { useSession } from '../use-session.ts';
import { FooterMessage } from './footer-message.tsx';

/** Each way's key and what it would do. Ways that come to the same thing share their words. */
function describeAims(aims: readonly Forecast[], keymap: Keymap): string {
  const summaries = uniq(aims.map(({ summary }) => summary));
  return summaries
    .map((summary) => {
      const moves = MOVES.filter((move) =>
        aims.some((aim) => aim.summary === summary && aim.direction === DIRECTION_OF[move]),
      );
      return `${keymap.label(...moves)}: ${summary}`;
    })
    .join(' · ');
}

interface AimerProps {
  readonly session: PlayerSession;
  readonly pointer: MapPointer;
  /** Which of the view's usables is being aimed. */
  readonly index: number;
  /** The keys of the game. Those for other usables go on working, to switch to them. */
  readonly actions: ActionHandlers;
  onAim(direction: Direction): void;
  onCancel(): void;
}

/** Waits for a direction, showing what each would do, in words here and in signs on the map. It costs no turn. */
export function Aimer({ session, pointer, index, actions, onAim, onCancel }: AimerProps): ReactElement {
  const keymap = useKeymap();
  // At a shared table the board may change while a player aims, and the forecasts follow it.
  const { label, aims } = useSession(session, ({ view }) => {
    const usable = view.usables[index];
    return { label: usable?.label ?? '', aims: usable?.aims?.() ?? [] };
  });
  useLayoutEffect(() => {
    pointer.aim(aims);
    return () => pointer.aim(undefined);
  }, [pointer, aims]);

  useActions({
    ...Object.fromEntries(USES.map((use, each) => [use, each === index ? onCancel : actions[use]])),
    ...Object.fromEntries(MOVES.map((move) => [move, () => onAim(DIRECTION_OF[move])])),
    help: actions.help,
    back: onCancel,
    takeBack: onCancel,
    undo: onCancel,
    act: onCancel,
  });

  const hints: KeyHint[] = [
    [MOVES, label, true],
    [['back'], 'cancel'],
  ];
  const ways = describeAims(aims, keymap) || 'cannot be used now';
  return <FooterMessage text={`${capitalise(label)} · ${ways}`} hints={hints} />;
}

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
