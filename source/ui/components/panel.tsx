import type { BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area, Style } from '../../terminal/render/surface.ts';
import { paintFrame } from '../map/frame.ts';
import { lineWidth, paintLine, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';

interface Props extends BoxProps {
  readonly title?: string;
  /** Set into the top border, on the right. */
  readonly aside?: StyledLine;
  /** Set into the bottom border. */
  readonly footer?: StyledLine;
  readonly edge?: Style | undefined;
  readonly children: ReactNode;
}

/** A box with a border, into which text can be set. */
export function Panel({ title = '', aside = [], footer = [], edge, ...layout }: Props): ReactElement {
  const theme = useTheme();

  function paint(area: Area): void {
    const { width, height } = area;
    const inset = (x: number, y: number, row: StyledLine, end: number): void => {
      if (lineWidth(row) > 0) paintLine(area, x, y, [[' ', {}], ...row, [' ', {}]], end);
    };
    const asideAt = aside.length > 0 ? Math.max(2, width - 4 - lineWidth(aside)) : width - 1;
    area.clear(theme.page);
    paintFrame(area, { x: 0, y: 0, width, height }, edge ?? theme.border);
    inset(2, 0, [[title, theme.strong]], asideAt - 1);
    inset(asideAt, 0, aside, width - 2);
    inset(2, height - 1, footer, width - 2);
  }

  return <Canvas flexDirection="column" paddingX={2} paddingY={1} {...layout} paint={paint} />;
}
