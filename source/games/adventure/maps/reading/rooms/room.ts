// A room as its author wrote it, while its exits still lead to names and not to room numbers.

import type { LocatedText } from '../literal.ts';

/** It is filled in piece by piece, since other rooms' exits and side tables can add to it. */
export interface ParsedRoom {
  readonly name: string;
  readonly offset: number;
  description: string;
  items: LocatedText[];
  readonly exits: ParsedExit[];
  villainMark?: VillainMark | undefined;
}

export interface ParsedExit {
  /** Undefined if the author listed the destination with no direction. */
  readonly way: string | undefined;
  readonly to: LocatedText;
}

/** The author's sign that the villain is in a room: `'villain': 'Pike'`, or `'boss': True` with no name. */
export interface VillainMark {
  readonly name: string | undefined;
}

/** Finds a room by its name, in any capitals. */
export type RoomFinder = (name: string) => ParsedRoom | undefined;

export const emptyRoom = (name: string, offset: number): ParsedRoom => ({
  name,
  offset,
  description: '',
  items: [],
  exits: [],
});

export const hasItem = (room: ParsedRoom, item: LocatedText): boolean =>
  room.items.some(({ text }) => text === item.text);
