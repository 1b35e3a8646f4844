// The phrases that the status panel and the status bar share.
import type { Progress } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { USES } from '../keymap/actions.ts';
import type { Keymap } from '../keymap/keymap.ts';

export const formatScore = ({ have, need }: View['score']): string =>
  need === undefined ? `${have}` : `${have} / ${need}`;

export const formatTurn = ({ turns, outcome }: Progress): string => `Turn ${outcome ? turns : turns + 1}`;

/** What is carried, with the key before each thing that has one: "[1] potion". */
export function formatInventory({ inventory, usables }: View, keymap: Keymap): string[] {
  return inventory.map((item) => {
    const action = USES[usables.findIndex(({ label }) => label === item)];
    const key = action && keymap.label(action);
    return key ? `[${key}] ${item}` : item;
  });
}
