// The names of keys, as the hints show them and the settings file gives them: "k", "space", "pgup", "ctrl-x".
import type { Key, KeyName } from '../../terminal/input/keys.ts';

const SHORT_NAMES: Partial<Record<KeyName, string>> = { escape: 'esc', pageUp: 'pgup', pageDown: 'pgdn' };

/** Undefined for a paste, which is never a shortcut. */
export function nameOf({ name, text }: Key): string | undefined {
  if (name === 'char') return text === ' ' ? 'space' : text;
  if (name === 'ctrl' || name === 'alt') return `${name}-${text}`;
  return name === 'paste' ? undefined : (SHORT_NAMES[name] ?? name);
}

const NAMED_KEYS: readonly KeyName[] = [
  ...(['up', 'down', 'left', 'right', 'home', 'end', 'pageUp', 'pageDown'] as const),
  ...(['enter', 'tab', 'escape', 'backspace', 'delete'] as const),
];

/** One visible character: "k", "?" or "é". */
const CHARACTER = /^[\p{L}\p{N}\p{P}\p{S}]$/u;
/** "ctrl-x" or "Ctrl+X". Terminals send Ctrl with H, I, J or M as Backspace, Tab or Enter. */
const WITH_CTRL = /^ctrl[-+]([a-gkln-z])$/;
/** "alt-1" or "Alt+x". */
const WITH_ALT = /^alt[-+]([a-z\d])$/;

/** The key with this name, if there is one. Case matters only in a single letter. */
export function keyNamed(given: string): Key | undefined {
  if (CHARACTER.test(given)) return { name: 'char', text: given };
  const folded = given.toLowerCase();
  if (folded === 'space' || folded === ' ') return { name: 'char', text: ' ' };
  const withCtrl = WITH_CTRL.exec(folded)?.[1];
  if (withCtrl) return { name: 'ctrl', text: withCtrl };
  const withAlt = WITH_ALT.exec(folded)?.[1];
  if (withAlt) return { name: 'alt', text: withAlt };
  const name = NAMED_KEYS.find((each) => each.toLowerCase() === folded || SHORT_NAMES[each] === folded);
  return name && { name, text: '' };
}

/** "1-9" for a run of digits, and otherwise all the names: "1 3 7 9". */
export function rangeLabel(names: readonly string[]): string {
  const isRun = names.length > 2 && '0123456789'.includes(names.join(''));
  return isRun ? `${names[0]}-${names.at(-1)}` : names.join(' ');
}
