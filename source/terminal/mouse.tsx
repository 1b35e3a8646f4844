// How a component takes the mouse. The display list says which box is under it, so nothing here measures.
import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { mouseProps } from './ink-internals.ts';
import type { MouseHandlers } from './input/mouse.ts';
import { useLatest, usePaused } from './screen.ts';

/** Props to spread on a `<Box>` or a `<Canvas>`, so that it takes the mouse. It is silent behind a dialog. */
export function useMouse(handlers: MouseHandlers | undefined): object {
  const latest = useLatest(handlers);
  return mouseProps(usePaused() ? undefined : latest);
}

/** A `<Box>` that takes the mouse, for where a hook cannot be called, as in a loop. */
export function MouseArea({
  onClick,
  onPoint,
  onLeave,
  onWheel,
  ...layout
}: BoxProps & Omit<MouseHandlers, 'onRightClick'> & { readonly children?: ReactNode }): ReactElement {
  return <Box {...useMouse({ onClick, onPoint, onLeave, onWheel })} {...layout} />;
}
