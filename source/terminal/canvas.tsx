// The three things that our screens need of a box and Ink does not offer.

import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Painter, roleProps } from './ink-internals.ts';
import { useScreen } from './screen.ts';

interface CanvasProps extends BoxProps {
  /** Given the cells that Ink's layout gave this box. Children are drawn over it. */
  readonly paint: Painter;
  /** A source of changes, such as a session's. Each one paints the canvas again, with no React render. */
  readonly subscribe?: (listener: () => void) => () => void;
  /** Set this if the painter can bring its last picture up to date. If not, the canvas is cleared each time. */
  readonly keepsCells?: boolean;
  readonly children?: ReactNode;
}

/** A `<Box>` that paints its own cells: for pixel art, and for what changes on every move. */
export function Canvas({ paint, subscribe, keepsCells = false, ...layout }: CanvasProps): ReactElement {
  const { repaint } = useScreen();
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => subscribe?.(() => box.current && repaint(box.current)), [subscribe, repaint]);
  return <Box ref={box} {...roleProps({ kind: 'canvas', paint, keepsCells })} {...layout} />;
}

/** Shows the terminal's own cursor here, where input methods and screen magnifiers look for it. */
export function Cursor(): ReactElement {
  return <Box {...roleProps({ kind: 'cursor' })} />;
}

/**
 * Text is shown as it is, with any escape codes spelt out. Inside this box colour codes are obeyed instead,
 * for components that colour their own strings with chalk, as ink-text-input does.
 */
export function ChalkBox(props: BoxProps & { readonly children: ReactNode }): ReactElement {
  return <Box {...roleProps({ kind: 'chalk' })} {...props} />;
}
