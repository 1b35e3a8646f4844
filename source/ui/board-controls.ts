// How a game's layout takes part in play: it may send lines, add keys, and stand in for the prompt.
import { createContext, type ReactElement } from 'react';
import type { KeyHint } from './components/hints.tsx';
import type { ActionHandlers } from './keymap/use-actions.ts';

/** Actions that come before the game's usual ones, and any hints to show in place of theirs. */
export interface OwnKeys {
  readonly actions: ActionHandlers;
  readonly hints?: readonly KeyHint[];
}

export interface BoardControls {
  /** Plays a line as a key would, asking first if it is a blunder. */
  play(line: string): void;
  /** Plays a line with no question, and leaves whatever stands in for the prompt. */
  send(line: string): void;
  /** They last until they are set again. */
  setKeys(keys: OwnKeys): void;
  /** Gives the prompt's two rows and its keys to something else, until `play` is called or this is given undefined. */
  replacePrompt(footer: ReactElement | undefined): void;
}

/** Undefined where a game is only watched, as in a replay. */
export const BoardControlsContext = createContext<BoardControls | undefined>(undefined);
