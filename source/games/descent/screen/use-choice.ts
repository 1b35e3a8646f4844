// The keys and the mouse of a choice, such as a shrine's. It comes up in the middle of quick play, so nothing is
// selected at first, and for a moment no key can pick.

import { createContext, useContext, useLayoutEffect, useState } from 'react';
import type { Seat } from '../../../engine/viewer.ts';
import { useInterval, useScreen } from '../../../terminal/screen.ts';
import { BoardControlsContext, type OwnKeys } from '../../../ui/board-controls.ts';
import { useCompany } from '../../../ui/company.ts';
import type { KeyHint } from '../../../ui/components/hints.tsx';
import { cycle } from '../../../ui/components/use-menu.ts';
import { type KeyAction, USES } from '../../../ui/keymap/actions.ts';
import { type ActionHandlers, useKeymap } from '../../../ui/keymap/use-actions.ts';
import type { Offer } from '../view/shrine.ts';
import { hasRoomForCards, rowsOf } from './shelves.ts';

/** Longer than it takes a player to notice that the screen has changed. */
const GUARD_MS = 600;

/** How a choice that is on screen is worked. */
interface Chooser extends OwnKeys {
  readonly selected: Offer | undefined;
  select(offer: Offer): void;
  pick(offer: Offer): void;
}

/** Undefined where a choice is only watched, as in a replay. */
export const ChooserContext = createContext<Chooser | undefined>(undefined);

/** The keys for as long as a player has offers before them. `seat` is theirs, at those times. */
export function useChoice(offers: readonly Offer[] | undefined, seat: Seat | undefined): Chooser | undefined {
  const controls = useContext(BoardControlsContext);
  const keymap = useKeymap();
  const isAtTable = useCompany() !== undefined;
  const { dropQueuedKeys, columns, rows } = useScreen();
  const [digit, setDigit] = useState<number>();
  const [isGuarded, setGuarded] = useState(true);
  useLayoutEffect(() => {
    if (!controls || seat === undefined) return undefined;
    dropQueuedKeys();
    return () => {
      setDigit(undefined);
      setGuarded(true);
    };
  }, [controls, seat, dropQueuedKeys]);
  useInterval(controls && offers && isGuarded ? GUARD_MS : undefined, () => setGuarded(false));
  if (!controls || !offers) return undefined;

  const selected = offers.find((offer) => offer.digit === digit);
  const select = (offer: Offer | undefined): void => setDigit(offer?.digit);
  const step = (by: 1 | -1): void => select(selected ? cycle(offers, selected, by) : offers[0]);
  /** To the offer above or below, which in a list is simply the one before or after. */
  function changeRow(by: 1 | -1): void {
    if (!selected || !hasRoomForCards(columns, rows)) {
      step(by);
      return;
    }
    const shelves = rowsOf(offers ?? []);
    const here = shelves.find((shelf) => shelf.includes(selected)) ?? [];
    const there = shelves[shelves.indexOf(here) + by] ?? here;
    select(there[Math.floor((here.indexOf(selected) * there.length) / here.length)]);
  }

  function pick(offer: Offer | undefined): void {
    if (isGuarded || !offer) return;
    // A second Enter must not buy again.
    select(offer.refusal ? offer : undefined);
    controls?.play(offer.command);
  }

  const actions: ActionHandlers = {
    ...Object.fromEntries(
      USES.map((use, index) => [use, () => pick(offers.find((offer) => offer.digit === index + 1))]),
    ),
    left: () => step(-1),
    right: () => step(1),
    up: () => changeRow(-1),
    down: () => changeRow(1),
    onward: () => step(1),
    confirm: selected && (() => pick(selected)),
  };
  const picking: KeyHint[] = [
    selected ? [keymap.label('confirm'), selected.label.toLowerCase(), !selected.refusal] : ['digit', 'pick'],
  ];
  const named = (each: KeyAction): KeyHint => [keymap.label(each), each];
  const choosing: KeyHint[] = [
    [keymap.label('left', 'up', 'down', 'right'), 'choose'],
    ...(isGuarded ? [] : picking),
    named('hint'),
  ];
  // One who has chosen, and waits for their friends, is offered nothing.
  const hints = [
    ...(offers.length > 0 ? choosing : []),
    ...(isAtTable ? [named('chat')] : []),
    named('help'),
    named('menu'),
  ];
  return { selected, actions, hints, select, pick };
}
