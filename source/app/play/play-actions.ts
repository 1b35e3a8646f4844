// What the keys of the game send, and the hints that say so.
import type { Usable, View } from '../../engine/view.ts';
import type { PlayerSession } from '../../match/session.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { ASSIST_ACTIONS, DIRECTION_OF, type KeyAction, MOVES, USES } from '../../ui/keymap/actions.ts';
import type { ActionHandlers } from '../../ui/keymap/use-actions.ts';

/** Each action plays a line. They read the view when pressed, so they need not be made again after a move. */
export function playActions(session: PlayerSession, play: (line: string) => void): ActionHandlers {
  const { takeBack } = session.game.manual;
  const playIfAny = (offer: { readonly command: string } | undefined): void => offer && play(offer.command);

  return Object.fromEntries([
    ...MOVES.map((move) => [move, () => play(session.game.manual.commandForArrow(DIRECTION_OF[move]))]),
    ...ASSIST_ACTIONS.map((assist) => [assist, () => play(assist)]),
    ...USES.map((action, index) => [action, () => playIfAny(session.snapshot().view.usables[index])]),
    ['takeBack', takeBack !== undefined && (() => play(takeBack))],
    // Taking back is free, and `undo` counts as an assist, so the key does the first while it can.
    ['undo', () => play(takeBack && session.snapshot().view.canTakeBack ? takeBack : 'undo')],
    ['act', () => playIfAny(session.snapshot().view.action)],
  ]);
}

/** The part of a view that the hints are made from. */
export interface Offers extends Pick<View, 'action' | 'inDanger'> {
  readonly usables: readonly Pick<Usable, 'label'>[];
}

/** The most useful come first, as a narrow screen shows only those. */
export function playHints({ action, inDanger, usables }: Offers, isAtTable: boolean): KeyHint[] {
  const moves: KeyHint = [MOVES, inDanger ? 'run' : 'move', inDanger && !action?.urgent];
  const act: KeyHint[] = action ? [[['act'], truncate(action.label, 24), action.urgent]] : [];
  const uses = USES.flatMap((use, index): KeyHint[] => {
    const usable = usables[index];
    return usable ? [[[use], truncate(usable.label, 16)]] : [];
  });
  const named = (actions: readonly KeyAction[]): KeyHint[] => actions.map((each) => [[each], each]);
  const onward: KeyHint[] = inDanger ? [] : [[['onward'], 'onward']];
  return [
    ...(action?.urgent ? [...act, moves] : [moves, ...act]),
    ...uses,
    ...named(isAtTable ? ['help', 'chat'] : ['help']),
    ...onward,
    ...named(isAtTable ? ['menu', 'mark', 'inspect'] : ['menu', 'inspect', 'undo']),
    ...named(['hint', 'where']),
  ];
}
