// Joins the map to whatever points at it: the mouse, or the cursor that `inspect` moves with the keys.

import { createContext, useContext } from 'react';
import type { MouseHandlers } from '../../terminal/input/mouse.ts';
import type { Pointing } from './overlays.ts';
import type { Projection } from './renderer.ts';

/** It changes with every motion of the mouse, so it is kept outside React. */
export class MapPointer {
  #pointing: Pointing | undefined;
  readonly #listeners = new Set<() => void>();

  /** What is drawn where. The viewport sets this each time that it paints. */
  projection: Projection | undefined;

  get pointing(): Pointing | undefined {
    return this.#pointing;
  }

  point(pointing: Pointing | undefined): void {
    this.#pointing = pointing;
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

/** Undefined where nothing can point, as in an exported replay. */
export const MapPointerContext = createContext<MapPointer | undefined>(undefined);

export const useMapPointer = (): MapPointer | undefined => useContext(MapPointerContext);

/** What the mouse does on the viewport. Undefined where it does nothing. */
export const MapMouseContext = createContext<MouseHandlers | undefined>(undefined);
