import { type ReactElement, type ReactNode, useContext } from 'react';
import { PausedContext } from '../../terminal/screen.ts';

/** Shows a dialog, if there is one, over its children, which meanwhile get no keys and keep no time. */
export function Modal({ by: dialog, children }: { by: ReactNode; children: ReactNode }): ReactElement {
  const paused = useContext(PausedContext);
  return (
    <>
      <PausedContext value={paused || Boolean(dialog)}>{children}</PausedContext>
      {dialog || null}
    </>
  );
}
