// What components may ask of the screen that they are on, and the hooks that they ask with.
import type { DOMElement } from 'ink';
import { createContext, useContext, useLayoutEffect, useRef } from 'react';
import type { Preferences } from '../engine/preferences.ts';
import type { Key } from './input/keys.ts';
import type { Charset } from './render/charset.ts';
import type { ColourDepth } from './render/colour.ts';
import type { Size } from './terminal.ts';

/** Returns true to keep typed text out of the text input. */
export type KeyHandler = (key: Key) => unknown;

export interface Screen extends Size {
  readonly colours: ColourDepth;
  readonly charset: Charset;
  /** Whether real images are shown now. It may change, as a terminal's answer can come late. */
  readonly hasImages: boolean;
  /** Whether the terminal can report the mouse. */
  readonly hasMouse: boolean;
  /** Paints a canvas again in the next frame, without React. */
  repaint(box: DOMElement): void;
  /** Sets glyphs to draw in place of others. */
  setSubstitutes(substitutes: ReadonlyMap<string, string> | undefined): void;
  /** Returns how to stop listening. */
  onKey(handler: KeyHandler): () => void;
  /** Acts as if a key had been pressed, as a click on its hint does. */
  press(key: Key): void;
  /** While the mouse is off, the terminal has it, and text can be selected. */
  setMouse(isOn: boolean): void;
  ring(): void;
  /** Titles the window with any text. With none, the window has the title that it had before. */
  setTitle(title: string | undefined): void;
  /** Says which images are wanted. Until this is called there are none, and the terminal is asked nothing. */
  setGraphics(choice: Preferences['graphics']): void;
  /** Runs an event's handler and renders its updates. If it throws, this screen fails and no other. */
  dispatch(handler: () => void): void;
  /** Forgets keys that were typed ahead, for when the game has just changed under them. */
  dropQueuedKeys(): void;
  close(): void;
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

/** While true, components below get no keys and their timers stop. */
export const PausedContext = createContext(false);

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('this component needs a Stage');
  return screen;
}

export const usePaused = (): boolean => useContext(PausedContext);

/** A ref to the value of the latest render, for a listener that outlives it. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/**
 * Like Ink's `useInput`, but it tells a paste from typing, and is silent behind a dialog. React renders
 * between keys, so a handler never sees stale state.
 */
export function useKeys(handler: KeyHandler): void {
  const { onKey } = useScreen();
  const paused = usePaused();
  const latest = useLatest(handler);
  useLayoutEffect(() => (paused ? undefined : onKey((key) => latest.current(key))), [paused, onKey, latest]);
}

/** Calls `tick` every so many milliseconds, while the delay is defined. */
export function useInterval(delayMs: number | undefined, tick: () => void): void {
  const { dispatch } = useScreen();
  const paused = usePaused();
  const latest = useLatest(tick);
  useLayoutEffect(() => {
    if (paused || delayMs === undefined) return undefined;
    const timer = setInterval(() => dispatch(latest.current), delayMs);
    return () => clearInterval(timer);
  }, [paused, delayMs, dispatch, latest]);
}
