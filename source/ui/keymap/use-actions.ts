// How a component answers keys: it names the actions that it handles, and the keymap knows their keys.
import { createContext, useContext } from 'react';
import type { Key } from '../../terminal/input/keys.ts';
import { useKeys } from '../../terminal/screen.ts';
import type { KeyAction } from './actions.ts';
import { Keymap } from './keymap.ts';

export const KeymapContext = createContext(new Keymap());

export const useKeymap = (): Keymap => useContext(KeymapContext);

/** Holds true while a command is being typed. It is a ref, so that starting to type renders only the prompt. */
export const TypingContext = createContext({ current: false });

/** What a component does for each action. One that is left out, or false, is not on offer now. */
export type ActionHandlers = { readonly [A in KeyAction]?: ((key: Key) => void) | false | undefined };

/** Runs the handler for a key, and returns whether there was one. */
export function runAction(keymap: Keymap, handlers: ActionHandlers, key: Key): boolean {
  const action = keymap.actionsOf(key).find((each) => handlers[each]);
  const handler = action && handlers[action];
  if (handler) handler(key);
  return Boolean(handler);
}

/** Handles actions, except behind a dialog. While a command is being typed, characters belong to it. */
export function useActions(handlers: ActionHandlers): void {
  const keymap = useKeymap();
  const isTyping = useContext(TypingContext);
  useKeys((key) => !(isTyping.current && key.name === 'char') && runAction(keymap, handlers, key));
}
