import { Box } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import type { Settings } from '../../lobby/lobby.ts';
import { PausedContext, useScreen } from '../../terminal/screen.ts';
import { useIsOnServer } from '../company.ts';
import { ThemeContext, themeFor } from '../theme.ts';
import { CentredText } from './centred-text.tsx';

export const SMALLEST_SCREEN = { columns: 40, rows: 12 };

interface Props {
  readonly themeName: Settings['theme'];
  readonly children: ReactNode;
}

/** The themed background of every screen. In too small a terminal it asks for room, and its children wait. */
export function Page({ themeName, children }: Props): ReactElement {
  const { columns, rows, colours, charset, setSubstitutes } = useScreen();
  const theme = themeFor(themeName, colours, charset);
  const isTooSmall = columns < SMALLEST_SCREEN.columns || rows < SMALLEST_SCREEN.rows;
  const meanwhile = useIsOnServer() ? 'Others play on.' : 'The game waits.';
  useLayoutEffect(() => setSubstitutes(theme.palette.substitutes), [setSubstitutes, theme]);

  return (
    <ThemeContext value={theme}>
      <Box height={rows} flexDirection="column" justifyContent="center" backgroundColor={theme.page}>
        {isTooSmall && (
          <CentredText bold color={theme.accent} width={columns} maxRows={rows}>
            {`More room, please: ${SMALLEST_SCREEN.columns}×${SMALLEST_SCREEN.rows} at least. ${meanwhile}`}
          </CentredText>
        )}
        <Box display={isTooSmall ? 'none' : 'flex'} height={rows} flexDirection="column">
          <PausedContext value={isTooSmall}>{children}</PausedContext>
        </Box>
      </Box>
    </ThemeContext>
  );
}
