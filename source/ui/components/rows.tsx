import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { lineWidth, paintLine, type StyledLine } from '../styled-line.ts';

interface Props extends BoxProps {
  readonly rows: readonly StyledLine[];
  readonly align?: 'left' | 'center';
}

/** Lines of styled text. Each is cut to fit, and control codes in it are shown, not obeyed. */
export function Rows({ rows, align = 'left', ...layout }: Props): ReactElement {
  function paint(area: Area): void {
    for (const [y, row] of rows.slice(0, area.height).entries()) {
      paintLine(area, align === 'center' ? Math.max(0, (area.width - lineWidth(row)) >> 1) : 0, y, row);
    }
  }
  return <Canvas height={rows.length} flexShrink={0} {...layout} paint={paint} />;
}
