import type { DOMElement } from 'ink';
import { createContext, useContext, useLayoutEffect, useRef } from 'react';
import type { Key } from './input/keys.ts';
import type { ColourDepth } from './render/colour.ts';
import type { Area } from './render/surface.ts';

export type Painter = (area: Area) => void;

/** What components may ask of the screen they are on. */
export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly depth: ColourDepth;
  /** Sets how a box is drawn, and asks for a new frame. */
  setPainter(node: DOMElement, paint: Painter): void;
  listen(handler: (key: Key) => void): () => void;
  /** Renders every pending update now. */
  flush(): void;
  dropQueuedKeys(): void;
  close(): void;
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

/** While true, components below get no keys and their tickers stop. */
export const PausedContext = createContext(false);

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('this component needs a Stage');
  return screen;
}

function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** In place of Ink's `useInput`. React renders between keys, so a handler never sees stale state. */
export function useKeys(handler: (key: Key) => void): void {
  const { listen } = useScreen();
  const paused = useContext(PausedContext);
  const latest = useLatest(handler);
  useLayoutEffect(
    () => (paused ? undefined : listen((key) => latest.current(key))),
    [paused, listen, latest],
  );
}

/** Calls `tick` after `delay` milliseconds, again and again while the delay is defined. */
export function useTicker(delay: number | undefined, tick: () => void): void {
  const paused = useContext(PausedContext);
  const latest = useLatest(tick);
  useLayoutEffect(() => {
    if (paused || delay === undefined) return undefined;
    const timer = setInterval(() => latest.current(), delay);
    return () => clearInterval(timer);
  }, [paused, delay, latest]);
}
