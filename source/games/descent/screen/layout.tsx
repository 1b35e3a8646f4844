// The descent's board is the usual one, with a shrine's offers in place of the map, cheers and forecasts over it,
// and its own log.

import { type ReactElement, useContext, useLayoutEffect, useMemo, useState } from 'react';
import { BoardControlsContext } from '../../../ui/board-controls.ts';
import { MapLayout } from '../../../ui/components/map-layout.tsx';
import type { MapOverlay } from '../../../ui/components/viewport.tsx';
import type { LayoutProps } from '../../../ui/layouts.ts';
import { MapMouseContext } from '../../../ui/map/map-pointer.ts';
import { useSession } from '../../../ui/use-session.ts';
import { asDescentView } from '../view/view.ts';
import { useAiming } from './aiming.tsx';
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
  const { isAiming, keys: abilityKeys, mouse, signs } = useAiming(session);
  const controls = useContext(BoardControlsContext);
  const keys = chooser ?? abilityKeys;
  useLayoutEffect(() => {
    if (keys) controls?.setKeys(keys);
  }, [controls, keys]);
  const logLayout = useMemo(() => descentLog(isAiming), [isAiming]);
  const [cheerTimer] = useState(() => new CheerTimer());
  useLayoutEffect(() => cheerTimer.stop, [cheerTimer]);

  const paintOverMap: MapOverlay = (area, { view, projection, palette, repaint }) => {
    const { cheers: earned, scene } = asDescentView(view);
    const cheers = cheerTimer.showing(earned, repaint);
    if (cheers.length > 0) paintCheers(area, cheers, scene, projection, palette);
    return cheers.length > 0;
  };

  return (
    <ChooserContext value={chooser}>
      <MapMouseContext value={mouse}>
        <MapLayout
          {...props}
          logLayout={logLayout}
          signsOnMap={signs}
          paintOverMap={paintOverMap}
          inPlaceOfMap={
            shrine && ((height) => <ChoiceScreen session={session} choice={shrine.choice} height={height} />)
          }
        />
      </MapMouseContext>
    </ChooserContext>
  );
}
