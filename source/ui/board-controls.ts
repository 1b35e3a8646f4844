// How a game's layout takes part in play: it may send lines, and take the keys over for a while.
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
  setKeys(keys: OwnKeys): void;
  /** Gives the prompt's two rows and its keys to something else, until a line is played or this is given undefined. */
  replacePrompt(footer: ReactElement | undefined): void;
}

/** Undefined where a game is only watched, as in a replay. */
export const BoardControlsContext = createContext<BoardControls | undefined>(undefined);
