import type { ReactElement } from 'react';
import type { Session, Snapshot } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useMouse } from '../../terminal/mouse.tsx';
import { useNounClicks } from '../nouns.ts';
import { paintEnds, type StyledLine } from '../styled-line.ts';

interface Props {
  readonly session: Session;
  /** What to show at the left end of the row, and at the right. */
  ends(snapshot: Snapshot): readonly [left: StyledLine, right: StyledLine];
}

/** One row that changes on every move, such as the turn. It is a canvas, so that React need not render. */
export function Counter({ session, ends }: Props): ReactElement {
  const mouse = useMouse(useNounClicks(() => [ends(session.snapshot())[0]]));
  return (
    <Canvas
      {...mouse}
      height={1}
      flexShrink={0}
      subscribe={session.subscribe}
      paint={(area) => paintEnds(area, ...ends(session.snapshot()))}
    />
  );
}
