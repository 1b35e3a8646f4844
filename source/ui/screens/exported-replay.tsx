import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { isMotion } from '../../engine/events.ts';
import type { Preferences } from '../../engine/preferences.ts';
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
  theme: Preferences['theme'];
}): ReactElement {
  const outcome = useSession(replay, ({ progress }) => progress.outcome);
  // A motion shows what no still frame can, such as an arrow's flight. Other effects would only swell the file.
  const hasMotion = useSession(replay, ({ events }) => events.some(isMotion));
  const preferences = useMemo(
    () => ({ theme, animations: hasMotion && !outcome }),
    [theme, hasMotion, outcome],
  );
  return (
    <Page preferences={preferences}>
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
