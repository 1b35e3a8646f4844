// What a server's table adds to the ordinary board. The table's screen provides it, so the board need not load any
// of that to play at one keyboard.
import { compact } from 'es-toolkit';
import { createContext, type ReactNode, useContext } from 'react';
import type { Place } from '../engine/events.ts';
import type { Session } from '../match/session.ts';
import type { Flag } from './map/flags.ts';
import { useSession } from './use-session.ts';

/** What a player, and not a spectator, can do at a table. */
export interface TableControls {
  /** Shows the commands that wait for their turn, beside the prompt. */
  readonly queue: ReactNode;
  /** Returns whether there was anything to clear. */
  clearQueue(): boolean;
  openChat(): void;
  /** Whether a line that has just been sent was no command, and so may be said instead. */
  isOfferedAsChat(line: string): boolean;
  ping(place: Place): void;
}

/** The other people at a table, as a board shows them. */
export interface Company {
  /** One row, under the log. */
  bar(isChatShown: boolean): ReactNode;
  /** Goes beside the log, on a wide screen. */
  readonly chat: ReactNode;
  readonly flags: { subscribe(listener: () => void): () => void; list(): readonly Flag[] };
  readonly controls?: TableControls;
}

export const CompanyContext = createContext<Company | undefined>(undefined);

export const useCompany = (): Company | undefined => useContext(CompanyContext);

/** True on every screen that a server's visitor sees, at a table or not. */
export const OnServerContext = createContext(false);

export const useIsOnServer = (): boolean => useContext(OnServerContext);

/** Empty if it is secret. It would tell where everyone starts, so a table shows none until its game is over. */
export function useShownSeed(session: Session): string {
  const isAtTable = useCompany() !== undefined;
  return useSession(session, ({ progress }) => (isAtTable && !progress.outcome ? '' : session.seed));
}

/** "seed k3x9qa, edition 2, wanderer, peril 0", or as much of that as the game has and may tell. */
export function useSetupText(session: Session): string {
  const seed = useShownSeed(session);
  const setup = useSession(session, ({ view }) => view.setup);
  return compact([seed && `seed ${seed}`, setup]).join(', ');
}
