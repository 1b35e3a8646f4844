import { type ReactElement, useState } from 'react';
import type { Outcome } from '../../../engine/rules.ts';
import type { LiveSession } from '../../../match/session.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { Ending } from '../../components/ending.tsx';
import type { MenuItem } from '../../components/use-menu.ts';
import { useActions } from '../../keymap/use-actions.ts';
import { watchOnly } from '../../screens/replay.tsx';
import type { AtTable } from './at-table.ts';

/** The usual end scene. Everyone may stay and talk. */
export function TableEnding({
  session,
  outcome,
  ...table
}: AtTable & { session: LiveSession; outcome: Outcome }): ReactElement {
  const { lobby, go, visit, openChat, toLobby } = table;
  const { close } = useScreen();
  const [debrief] = useState(() => lobby.debrief(visit));
  useActions({ chat: () => openChat() });

  function setUp(): void {
    const { game } = visit.snapshot().summary;
    visit.leave();
    go(() => table.setupFor(game));
  }

  const id = lobby.recordingOf(visit);
  // The visit goes on meanwhile, so the replay leads back to this scene and its chat.
  const replay: MenuItem[] = id
    ? [{ label: 'Watch the replay', choose: () => go(() => watchOnly(lobby)(id, table.screen)) }]
    : [];
  const choices: MenuItem[] = [
    { label: 'Back to the lobby', choose: toLobby },
    { label: 'New table', choose: setUp },
    ...replay,
    { label: 'Chat', choose: () => openChat() },
    { label: 'Disconnect', choose: close },
  ];
  const subject = visit.role === 'spectator' ? 'They' : 'You';
  return (
    <Ending
      session={session}
      outcome={outcome}
      debrief={debrief}
      choices={choices}
      subject={subject}
      onEscape={toLobby}
    />
  );
}
