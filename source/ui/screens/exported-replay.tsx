import type { ReactElement } from 'react';
import type { Settings } from '../../lobby/lobby.ts';
import type { Replay } from '../../match/session.ts';
import { Board } from '../components/board.tsx';
import { Ending } from '../components/ending.tsx';
import { Page } from '../components/page.tsx';
import { Timeline } from '../components/timeline.tsx';
import { useSession } from '../use-session.ts';

/** A replay as it is exported: the board and the timeline, then the end scene, with no keys to offer. */
export function ExportedReplay({
  replay,
  theme,
}: {
  replay: Replay;
  theme: Settings['theme'];
}): ReactElement {
  const outcome = useSession(replay, ({ progress }) => progress.outcome);
  return (
    <Page themeName={theme}>
      {outcome ? (
        <Ending session={replay} outcome={outcome} choices={[]} />
      ) : (
        <Board session={replay} footerRows={1}>
          <Timeline replay={replay} />
        </Board>
      )}
    </Page>
  );
}
