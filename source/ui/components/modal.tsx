import type { ReactElement, ReactNode } from 'react';
import { PausedContext, usePaused } from '../../terminal/screen.ts';

/** Shows a dialog, if there is one, over its children, which meanwhile get no keys and keep no time. */
export function Modal({ dialog, children }: { dialog: ReactNode; children: ReactNode }): ReactElement {
  const paused = usePaused();
  return (
    <>
      <PausedContext value={paused || Boolean(dialog)}>{children}</PausedContext>
      {dialog || null}
    </>
  );
}
