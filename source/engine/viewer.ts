/** A place in a game's turn order. Players are numbered from 0, and bots after them. */
export type Seat = number;

/** Someone who plays: one seat from a screen of their own, or every seat in turn from one keyboard. */
export type PlayingViewer = { readonly kind: 'seat'; readonly seat: Seat } | { readonly kind: 'hotSeat' };

/**
 * Someone who only watches. A `spectator` is shown what the players know, a `neutral` one only what both they and the
 * villains know, and an `omniscient` one the whole state.
 */
export type WatchingViewer = { readonly kind: 'spectator' | 'neutral' | 'omniscient' };

/** Whom a view is made for. */
export type Viewer = PlayingViewer | WatchingViewer;

export const HOT_SEAT = { kind: 'hotSeat' } as const satisfies Viewer;
export const SPECTATOR = { kind: 'spectator' } as const satisfies Viewer;
export const NEUTRAL = { kind: 'neutral' } as const satisfies Viewer;
export const OMNISCIENT = { kind: 'omniscient' } as const satisfies Viewer;

export const atSeat = (seat: Seat): PlayingViewer => ({ kind: 'seat', seat });

/** The seat that a viewer's camera and status follow. One without a seat of their own follows the turn. */
export const followedSeat = (viewer: Viewer, seatToAct: Seat): Seat =>
  viewer.kind === 'seat' ? viewer.seat : seatToAct;
