import type { ReactElement } from 'react';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useKeymap } from '../keymap/use-actions.ts';
import { lineWidth, paintLine, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';

/** Shown while an action can be taken back. That changes on every move, so it is a canvas and not a `Hint`. */
export function TakeBackHint({ session }: { readonly session: Session }): ReactElement {
  const keymap = useKeymap();
  const { palette } = useTheme();
  const key = keymap.label('takeBack') || keymap.label('undo');
  const line: StyledLine = [
    [key, palette.text],
    [': take back', palette.dim],
  ];
  return (
    <Canvas
      width={lineWidth(line) + 1}
      height={1}
      flexShrink={0}
      subscribe={session.subscribe}
      paint={(area) => {
        if (key && session.snapshot().view.canTakeBack) paintLine(area, 0, 0, line);
      }}
    />
  );
}
