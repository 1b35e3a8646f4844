import type { BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area, Style } from '../../terminal/surface.ts';
import { paintFrame } from '../paint/frame.ts';
import { paintRow, type Row, rowWidth } from '../paint/spans.ts';
import { useTheme } from '../theme-context.ts';

interface Props extends BoxProps {
  readonly title?: string;
  /** Set into the top border, on the right. */
  readonly aside?: Row;
  /** Set into the bottom border. */
  readonly footer?: Row;
  readonly edge?: Style | undefined;
  readonly children: ReactNode;
}

/** A box with a border, into which text can be set. */
export function Panel({ title = '', aside = [], footer = [], edge, ...layout }: Props): ReactElement {
  const theme = useTheme();

  function paint(area: Area): void {
    const { width, height } = area;
    const inset = (x: number, y: number, row: Row, end: number): void => {
      if (rowWidth(row) > 0) paintRow(area, x, y, [[' ', {}], ...row, [' ', {}]], end);
    };
    const asideAt = aside.length > 0 ? Math.max(2, width - 4 - rowWidth(aside)) : width - 1;
    area.clear(theme.page);
    paintFrame(area, { x: 0, y: 0, width, height }, edge ?? theme.border);
    inset(2, 0, [[title, theme.strong]], asideAt - 1);
    inset(asideAt, 0, aside, width - 2);
    inset(2, height - 1, footer, width - 2);
  }

  return <Canvas flexDirection="column" paddingX={2} paddingY={1} {...layout} paint={paint} />;
}
