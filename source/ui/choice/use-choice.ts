// The keys and the mouse of a choice, such as a shrine's. It comes up in the middle of quick play, so nothing is
// selected at first, and for a moment no key can pick.

import { createContext, useLayoutEffect, useState } from 'react';
import type { Offer } from '../../engine/view.ts';
import type { PlayerSession } from '../../match/session.ts';
import { useInterval, useScreen } from '../../terminal/screen.ts';
import { useCompany } from '../company.ts';
import type { KeyHint } from '../components/hints.tsx';
import { cycle } from '../components/use-menu.ts';
import { type KeyAction, USES } from '../keymap/actions.ts';
import { type ActionHandlers, useKeymap } from '../keymap/use-actions.ts';
import { useSession } from '../use-session.ts';
import { hasRoomForCards, rowsOf } from './layout.ts';

/** Longer than it takes a player to notice that the screen has changed. */
const GUARD_MS = 600;

/** How a choice that is on screen is worked. */
export interface Chooser {
  readonly selected: Offer | undefined;
  /** These take the place of the game's own. */
  readonly actions: ActionHandlers;
  readonly hints: readonly KeyHint[];
  select(offer: Offer): void;
  pick(offer: Offer): void;
}

/** Undefined where a choice is only watched, as in a replay. */
export const ChooserContext = createContext<Chooser | undefined>(undefined);

/** Undefined while there is nothing to choose. */
export function useChoice(session: PlayerSession, play: (line: string) => void): Chooser | undefined {
  const keymap = useKeymap();
  const isAtTable = useCompany() !== undefined;
  const { dropQueuedKeys, columns, rows } = useScreen();
  const offers = useSession(session, ({ view }) => view.choice?.offers);
  const seat = useSession(session, ({ view }) => view.choice && view.seat);
  const [digit, setDigit] = useState<number>();
  const [isGuarded, setGuarded] = useState(true);
  useLayoutEffect(() => {
    if (seat === undefined) return undefined;
    dropQueuedKeys();
    return () => {
      setDigit(undefined);
      setGuarded(true);
    };
  }, [seat, dropQueuedKeys]);
  useInterval(offers && isGuarded ? GUARD_MS : undefined, () => setGuarded(false));
  if (!offers) return undefined;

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
    play(offer.command);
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
