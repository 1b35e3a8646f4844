// A game with villains has two sides, which keep secrets from each other. This file says which side a viewer is on,
// and how much of an entry they may know.

import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { atSeat, type Seat, type Viewer } from '../engine/viewer.ts';
import { hasVillains, villainSideOf } from '../extras/villains.ts';
import type { Entry } from './session.ts';

export const villainsIn = (game: Game, state: unknown): readonly Seat[] =>
  villainSideOf(game)?.taken(state) ?? [];

export const isVillainSeat = (game: Game, state: unknown, seat: Seat): boolean =>
  villainSideOf(game)?.seats(state).includes(seat) ?? false;

/** Spectators are on the explorers' side, and so is everyone in a game that has no villains. */
export function sideOf(game: Game, state: unknown, viewer: Viewer): 'explorers' | 'villains' | 'neutral' {
  if (viewer.kind === 'neutral' && hasVillains(game)) return 'neutral';
  return viewer.kind === 'seat' && isVillainSeat(game, state, viewer.seat) ? 'villains' : 'explorers';
}

/** The game as one viewer's side has it. Whatever serves a viewer uses this, and need not ask which side it is. */
export function gameFor(game: Game, state: unknown, viewer: Viewer): Game {
  const side = sideOf(game, state, viewer);
  if (!hasVillains(game) || side === 'explorers') return game;
  const { manual, pilot, neutral } = game.villains;
  const { presenter, narrator, progress } = side === 'neutral' ? neutral : game.villains;
  const shown = { ...game, presenter, narrator, rules: { ...game.rules, progress } };
  return side === 'neutral' ? shown : { ...shown, manual, pilot };
}

/** An entry, with the states on either side of it. */
export interface PlayedEntry {
  readonly entry: Entry;
  readonly before: unknown;
  readonly after: unknown;
}

/** Events are named from the explorers' point of view, so a villain's are turned round. */
const FOR_VILLAINS: Partial<Record<GameEvent['kind'], GameEvent['kind']>> = {
  capture: 'win',
  loss: 'win',
  win: 'loss',
};

const isVillainPlaying = (game: Game, { before, after }: PlayedEntry): boolean =>
  villainsIn(game, before).length > 0 || villainsIn(game, after).length > 0;

/** No entry is on a neutral viewer's side. */
const isOnSideOf = (game: Game, viewer: Viewer, { entry, after }: PlayedEntry): boolean =>
  sideOf(game, after, viewer) === sideOf(game, after, atSeat(entry.seat));

/** A viewer learns of the other side's move only by what they see change: its command and replies are dropped. */
export function entryFor(game: Game, viewer: Viewer, step: PlayedEntry): Entry {
  const { entry, before, after } = step;
  const viewerIsVillain = sideOf(game, after, viewer) === 'villains';
  const isOwnSide = isOnSideOf(game, viewer, step);
  if (viewer.kind === 'omniscient' || (isOwnSide && !isVillainPlaying(game, step))) return entry;

  const side = gameFor(game, after, viewer);
  // A game without villains has one side, and nothing to keep from anyone.
  if (!hasVillains(side)) return entry;
  const { presenter, narrator } = side;
  const knowledge = presenter.know(after, viewer);
  const ownReplies = isOwnSide ? entry.replies : undefined;
  const replies = narrator.report(presenter.know(before, viewer), knowledge, ownReplies);
  const events = entry.events
    .filter((event) => presenter.witnessed(knowledge, event))
    .map((event) => (viewerIsVillain ? { ...event, kind: FOR_VILLAINS[event.kind] ?? event.kind } : event));
  if (isOwnSide) return { ...entry, replies, events };
  return { kind: 'otherSide', seat: entry.seat, command: '', replies, events };
}

/** Whether a viewer is not even to know that there was an entry, as when the other side asks for a hint. */
export const isHiddenFrom = (game: Game, viewer: Viewer, step: PlayedEntry): boolean =>
  step.before === step.after && viewer.kind !== 'omniscient' && !isOnSideOf(game, viewer, step);
