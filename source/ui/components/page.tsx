import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Settings } from '../../lobby/lobby.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { wrap } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { PausedContext, useScreen } from '../../terminal/screen.ts';
import { paletteFor } from '../palettes.ts';
import { ThemeContext } from '../theme.ts';
import { Rows } from './rows.tsx';

const LEAST = { columns: 40, rows: 12 };

/** The themed background of every screen. In too small a terminal it asks for room, and its children wait. */
export function Page({
  themeName,
  children,
}: {
  themeName: Settings['theme'];
  children: ReactNode;
}): ReactElement {
  const { columns, rows, depth } = useScreen();
  const theme = paletteFor(themeName, depth);
  const cramped = columns < LEAST.columns || rows < LEAST.rows;
  const plea = `More room, please: ${LEAST.columns}×${LEAST.rows} at least. The game waits.`;

  function paint(area: Area): void {
    area.surface.substitutes = theme.substitutes;
    area.clear(theme.page);
  }

  return (
    <ThemeContext value={theme}>
      <Canvas paint={paint} height={rows} flexDirection="column" justifyContent="center">
        {cramped && (
          <Rows
            align="center"
            rows={wrap(plea, columns)
              .slice(0, rows)
              .map((text) => [[text, theme.accent]])}
          />
        )}
        <Box display={cramped ? 'none' : 'flex'} height={rows} flexDirection="column">
          <PausedContext value={cramped}>{children}</PausedContext>
        </Box>
      </Canvas>
    </ThemeContext>
  );
}
