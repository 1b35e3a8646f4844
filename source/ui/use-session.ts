import { isEqual } from 'es-toolkit';
import { useRef, useSyncExternalStore } from 'react';
import type { Session, Snapshot } from '../match/session.ts';

/**
 * Part of a session's snapshot. The component renders again only when that part's value changes, so select
 * as little as you can: an ordinary move should cause no React render at all.
 */
export function useSession<Part>(session: Session, select: (snapshot: Snapshot) => Part): Part {
  const last = useRef<{ readonly part: Part }>(undefined);
  return useSyncExternalStore(session.subscribe, () => {
    const part = select(session.snapshot());
    if (!last.current || !isEqual(last.current.part, part)) last.current = { part };
    return last.current.part;
  });
}
