import { sortBy, throttle } from 'es-toolkit';
import { useLayoutEffect, useState } from 'react';
import { freeSeats, ownSeat, type TableSummary, type Tables } from '../../../lobby/tables.ts';
import { useScreen } from '../../../terminal/screen.ts';

/** Every turn at any table changes the list, and a busy server has a hundred of those a second. */
const REFRESH_MS = 500;

/** What the lobby shows of a server. */
export interface Crowd {
  readonly tables: readonly TableSummary[];
  readonly people: ReturnType<Tables['whoIsOn']>;
}

/** Whether a table holds a seat for this visitor, or is short of a player. */
export const isInviting = (table: TableSummary): boolean =>
  ownSeat(table) !== undefined || freeSeats(table, 'explorer') > 0;

const isDeserted = ({ seats }: TableSummary): boolean => seats.every(({ presence }) => presence !== 'here');

const crowdOf = (tables: Tables): Crowd => ({
  tables: sortBy(tables.list(), [
    (table) => Number(!ownSeat(table)),
    (table) => Number(!isInviting(table)),
    (table) => Number(isDeserted(table)),
  ]),
  people: tables.whoIsOn(),
});

/** The tables, those of most use to this visitor first, and who is on. */
export function useCrowd(tables: Tables): Crowd {
  const { dispatch } = useScreen();
  const [crowd, setCrowd] = useState(() => crowdOf(tables));
  useLayoutEffect(() => {
    // Only at the end of the wait, so that a lobby is never drawn ahead of the player whose move changed it.
    const refresh = throttle(() => dispatch(() => setCrowd(crowdOf(tables))), REFRESH_MS, {
      edges: ['trailing'],
    });
    const stop = tables.subscribe(refresh);
    return () => {
      stop();
      refresh.cancel();
    };
  }, [tables, dispatch]);
  return crowd;
}
