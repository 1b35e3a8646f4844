import { Box, type BoxProps, type DOMElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Painter, useScreen } from './screen.ts';

interface Props extends BoxProps {
  /** Called for each frame with the cells that Ink's layout gave this box. Children are drawn over it. */
  readonly paint: Painter;
  readonly children?: ReactNode;
}

/** A `<Box>` that is handed cells to draw in. Ink's own text output costs several times a frame's budget. */
export function Canvas({ paint, ...layout }: Props): ReactElement {
  const screen = useScreen();
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (box.current) screen.setPainter(box.current, paint);
  });
  return <Box ref={box} {...layout} />;
}
