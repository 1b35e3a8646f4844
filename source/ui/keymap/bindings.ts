// Makes a keymap from a layout and the user's own bindings. A bad binding is left out, with a warning.

import { omit } from 'es-toolkit';
import type { Preferences } from '../../engine/preferences.ts';
import { didYouMean, quote } from '../../util/text.ts';
import {
  ACTION_NAMES,
  ACTIONS,
  type Bindings,
  type KeyAction,
  LAYOUTS,
  MOVES,
  OFFERED_TOGETHER,
} from './actions.ts';
import { keyNamed, nameOf } from './key-names.ts';
import { Keymap } from './keymap.ts';

/** The screen takes these before any component sees them. */
const RESERVED_KEYS = ['ctrl-c', 'ctrl-z', 'ctrl-l'];

/** The proper names of the keys in a binding; or, as a string, what is wrong with it. */
function parseKeys(value: unknown): string[] | string {
  const names: string[] = [];
  for (const given of Array.isArray(value) ? value : [value]) {
    if (typeof given !== 'string') return 'give a key in quotes, or a list of them, such as ["x", "ctrl-x"].';
    const key = keyNamed(given);
    const name = key && nameOf(key);
    if (!name) return `there is no key ${quote(given)}.`;
    if (RESERVED_KEYS.includes(name)) return `${quote(name)} cannot be rebound.`;
    names.push(name);
  }
  return names;
}

/** Why an action cannot have its keys, if another that is offered at the same time has one of them. */
function clashOf(action: KeyAction, keymap: Keymap): string | undefined {
  const rivals = OFFERED_TOGETHER.filter((group) => group.includes(action)).flat();
  for (const key of keymap.keysOf(action)) {
    const arrows = MOVES.filter((move) => ACTIONS[move].keys.includes(key));
    const rival = [...arrows, ...rivals].find(
      (other) => other !== action && keymap.keysOf(other).includes(key),
    );
    if (rival) return `${quote(key)} is already the key for "${rival}".`;
  }
  return undefined;
}

export function keymapFor(
  layout: Preferences['keys'],
  written: Readonly<Record<string, unknown>>,
): { keymap: Keymap; warnings: string[] } {
  const warnings: string[] = [];
  const warn = (name: string, reason: string): void =>
    void warnings.push(`Binding ${quote(name)}: ${reason}`);

  let bindings: Bindings = {};
  for (const [name, value] of Object.entries(written)) {
    const action = ACTION_NAMES.find((each) => each === name);
    const keys = parseKeys(value);
    if (!action) warn(name, `there is no such action${didYouMean(name, ACTION_NAMES) || '.'}`);
    else if (typeof keys === 'string') warn(name, keys);
    else bindings = { ...bindings, [action]: keys };
  }

  // Dropping a binding brings back that action's usual keys, which may clash in their turn.
  for (;;) {
    const keymap = new Keymap({ ...LAYOUTS[layout], ...bindings });
    const bound = Object.keys(bindings) as KeyAction[];
    const clash = bound
      .map((action) => ({ action, reason: clashOf(action, keymap) }))
      .findLast(({ reason }) => reason);
    if (!clash?.reason) return { keymap, warnings };
    warn(clash.action, clash.reason);
    bindings = omit(bindings, [clash.action]);
  }
}
