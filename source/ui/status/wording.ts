// The phrases that the status panel and the status bar share.
import type { Place } from '../../engine/events.ts';
import type { Progress } from '../../engine/rules.ts';
import type { Direction, Point } from '../../engine/space.ts';
import type { View } from '../../engine/view.ts';
import { USES } from '../keymap/actions.ts';
import type { Keymap } from '../keymap/keymap.ts';

export const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };

export const formatScore = ({ have, need }: View['score']): string =>
  need === undefined ? `${have}` : `${have} / ${need}`;

export const formatTurn = ({ turns, outcome }: Progress): string => `Turn ${outcome ? turns : turns + 1}`;

/** "42", or in a game that has editions, "42 · edition 1". */
export const formatSeed = (seed: string, { edition }: View): string =>
  edition === undefined ? seed : `${seed} · edition ${edition}`;

/** The keys that would get there: "2↑ 3→". A room has no such way. */
export function formatWay(from: Point, to: Place): string {
  if (!('x' in to)) return '';
  const along = (offset: number, forward: string, back: string): string =>
    offset === 0 ? '' : `${Math.abs(offset)}${offset > 0 ? forward : back}`;
  return `${along(to.y - from.y, '↓', '↑')} ${along(to.x - from.x, '→', '←')}`.trim() || 'here';
}

/** What is carried, with the key before each thing that has one: "[1] potion". */
export function formatInventory({ inventory, usables }: View, keymap: Keymap): string[] {
  return inventory.map((item) => {
    const action = USES[usables.findIndex(({ label }) => label === item)];
    const key = action && keymap.label(action);
    return key ? `[${key}] ${item}` : item;
  });
}
