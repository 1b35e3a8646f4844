import { useSyncExternalStore } from 'react';
import type { Session, Snapshot } from '../match/session.ts';

/** The game as it stands. The component renders again whenever the session says that it has changed. */
export const useSession = (session: Session): Snapshot =>
  useSyncExternalStore(session.subscribe, session.snapshot);
