import { deepEqual } from 'fast-equals';
import { useRef, useSyncExternalStore } from 'react';
import type { Session, Snapshot } from '../match/session.ts';

/** Something that changes, such as a session or a table. */
export interface Source<Whole> {
  subscribe(listener: () => void): () => void;
  snapshot(): Whole;
}

/**
 * Part of a source's snapshot. The component renders again only when that part's value changes, so select
 * as little as you can: an ordinary move should cause no React render at all.
 */
export function useSelected<Whole, Part>(source: Source<Whole>, select: (snapshot: Whole) => Part): Part {
  const last = useRef<{ readonly part: Part }>(undefined);
  return useSyncExternalStore(source.subscribe, () => {
    const part = select(source.snapshot());
    // Every component compares on every move, and es-toolkit's isEqual takes three times as long.
    if (!last.current || !deepEqual(last.current.part, part)) last.current = { part };
    return last.current.part;
  });
}

export const useSession: <Part>(session: Session, select: (snapshot: Snapshot) => Part) => Part = useSelected;
