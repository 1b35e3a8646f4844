// The players' side of a game as a program sees it, in `play --json` or as a pilot.
import type { ExplorerObservation } from '../bot-api.ts';

/** Both parts come from knowledge and never from the state, so neither can depend on anything unseen. */
export interface Explorer<Knowledge> {
  /** Plain JSON. */
  observe(knowledge: Knowledge): ExplorerObservation;
  /**
   * The commands that would do something, as far as the player can tell. Questions and giving up are left out,
   * unless there is nothing else to do. It is asked only for a seat that is to act.
   */
  commands(knowledge: Knowledge): readonly string[];
}
