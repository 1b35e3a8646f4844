// What the story is made from: each entry, with what one viewer saw before it and after it.
import type { Game } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import type { Entry } from '../session.ts';

/** A state as one viewer sees it. The story is told from these alone, so it cannot give away anything unseen. */
export interface Moment {
  readonly knowledge: unknown;
  readonly view: View;
}

/** An entry, between the moments on either side of it. */
export interface SeenEntry {
  readonly entry: Entry;
  /** The turn on which it was played, from 1. */
  readonly turn: number;
  readonly before: Moment;
  readonly after: Moment;
}

export const momentOf = ({ presenter }: Game, knowledge: unknown): Moment => ({
  knowledge,
  view: presenter.view(knowledge),
});

export const changesLevel = ({ before, after }: SeenEntry): boolean =>
  before.view.level?.number !== after.view.level?.number;
