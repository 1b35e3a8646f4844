// The bell and the window's title, for as long as a screen shows a table or the lobby and the setting is on.

import { useLayoutEffect } from 'react';
import { ringAtTable, ringOnMention, whoseTurn } from '../../lobby/alerts.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import { useScreen } from '../../terminal/screen.ts';
import { usePreferences } from '../../ui/components/page.tsx';

/** The title follows each move with no React render. */
export function useTableAlerts(visit: TableVisit, name: string): void {
  const { ring, setTitle } = useScreen();
  const { alerts } = usePreferences();
  useLayoutEffect(() => {
    if (alerts === 'off') return undefined;
    const retitle = (): void => {
      const { summary } = visit.snapshot();
      // A title shows wherever windows are listed, so it never has a private table's code.
      setTitle(visit.endedBecause ? undefined : `${whoseTurn(summary)} · ${summary.name} · Dungeon of Doom`);
    };
    retitle();
    const stops = [visit.subscribe(retitle), ringAtTable(visit, name, ring)];
    return () => {
      for (const stop of stops) stop();
      setTitle(undefined);
    };
  }, [visit, name, alerts, ring, setTitle]);
}

export function useLobbyAlerts({ tables, me }: ServerLobby): void {
  const { ring } = useScreen();
  const { alerts } = usePreferences();
  useLayoutEffect(
    () => (alerts === 'on' ? ringOnMention(tables.chat, me.name, ring) : undefined),
    [tables, me, alerts, ring],
  );
}
