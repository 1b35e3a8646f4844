// With a villain in the game, an entry holds secrets. This is the part of it that one viewer may know.
import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { atSeat, type Viewer } from '../engine/viewer.ts';
import { gameFor, sideOf, villainsIn } from '../engine/villains.ts';
import type { Entry } from './session.ts';

/** An entry, with the states on either side of it. */
export interface Step {
  readonly entry: Entry;
  readonly before: unknown;
  readonly after: unknown;
}

/** Events are named as the explorers feel them. */
const FOR_VILLAINS: Partial<Record<GameEvent['kind'], GameEvent['kind']>> = {
  capture: 'win',
  loss: 'win',
  win: 'loss',
};

const hasVillain = (game: Game, { before, after }: Step): boolean =>
  villainsIn(game, before).length > 0 || villainsIn(game, after).length > 0;

/** No entry is on a neutral viewer's side. */
const isOnSideOf = (game: Game, viewer: Viewer, { entry, after }: Step): boolean =>
  sideOf(game, after, viewer) === sideOf(game, after, atSeat(entry.seat));

/** Of the other side's entry there is left no command and no reply, only what this side noticed. */
export function entryFor(game: Game, viewer: Viewer, step: Step): Entry {
  const { entry, before, after } = step;
  const viewerIsVillain = sideOf(game, after, viewer) === 'villains';
  const isOwnSide = isOnSideOf(game, viewer, step);
  if (viewer.kind === 'omniscient' || (isOwnSide && !hasVillain(game, step))) return entry;

  const { presenter, narrator } = gameFor(game, after, viewer);
  const knowledge = presenter.know(after, viewer);
  const ownReplies = isOwnSide ? entry.replies : undefined;
  const replies =
    narrator.report?.(presenter.know(before, viewer), knowledge, ownReplies) ?? ownReplies ?? [];
  const events = entry.events
    .filter((event) => presenter.witnessed(knowledge, event))
    .map((event) => (viewerIsVillain ? { ...event, kind: FOR_VILLAINS[event.kind] ?? event.kind } : event));
  if (isOwnSide) return { ...entry, replies, events };
  return { kind: 'typed', source: 'key', seat: entry.seat, command: '', replies, events };
}

/** Whether a viewer is not even to know that there was an entry, as when the other side asks for a hint. */
export const isHiddenFrom = (game: Game, viewer: Viewer, step: Step): boolean =>
  step.before === step.after && viewer.kind !== 'omniscient' && !isOnSideOf(game, viewer, step);
