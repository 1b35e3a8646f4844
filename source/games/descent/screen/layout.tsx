// The descent's board is the usual one, with a shrine's offers in place of the map, cheers over it, and its own log.

import { type ReactElement, useLayoutEffect, useState } from 'react';
import { MapLayout } from '../../../ui/components/map-layout.tsx';
import type { MapOverlay } from '../../../ui/components/viewport.tsx';
import type { LayoutProps } from '../../../ui/layouts.ts';
import { useSession } from '../../../ui/use-session.ts';
import { asDescentView } from '../view/view.ts';
import { CheerTimer, paintCheers } from './cheers.ts';
import { ChoiceScreen } from './choice-screen.tsx';
import { descentLog } from './log.ts';
import { ChooserContext, useChoice } from './use-choice.ts';

export function DescentLayout(props: LayoutProps): ReactElement {
  const { session, isEnding } = props;
  const shrine = useSession(session, ({ view }) => {
    const { choice, seat } = asDescentView(view);
    return choice && !isEnding ? { choice, seat } : undefined;
  });
  const chooser = useChoice(shrine?.choice.offers, shrine?.seat);
  const [cheerTimer] = useState(() => new CheerTimer());
  useLayoutEffect(() => cheerTimer.stop, [cheerTimer]);

  const paintOverMap: MapOverlay = (area, { view, projection, palette, repaint }) => {
    const { cheers: earned, scene } = asDescentView(view);
    const cheers = cheerTimer.showing(earned, repaint);
    if (cheers.length > 0) paintCheers(area, cheers, scene.focus, projection, palette);
    return cheers.length > 0;
  };

  return (
    <ChooserContext value={chooser}>
      <MapLayout
        {...props}
        logLayout={descentLog}
        paintOverMap={paintOverMap}
        inPlaceOfMap={
          shrine && ((height) => <ChoiceScreen session={session} choice={shrine.choice} height={height} />)
        }
      />
    </ChooserContext>
  );
}
