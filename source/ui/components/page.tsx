import { Box } from 'ink';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
} from 'react';
import { DEFAULT_PREFERENCES, type Preferences } from '../../engine/preferences.ts';
import { PausedContext, useScreen } from '../../terminal/screen.ts';
import { useIsOnServer } from '../company.ts';
import { type Layouts, LayoutsContext } from '../layouts.ts';
import { ThemeContext, themeFor } from '../theme.ts';
import { CentredText } from './centred-text.tsx';

export const SMALLEST_SCREEN = { columns: 40, rows: 12 };

const PreferencesContext = createContext(DEFAULT_PREFERENCES);

export const usePreferences = (): Preferences => useContext(PreferencesContext);

interface Props {
  /** Those that are left out have their defaults. */
  readonly preferences: Partial<Preferences>;
  readonly layouts: Layouts;
  readonly children: ReactNode;
}

/** The themed background of every screen, and its preferences. In too small a terminal it asks for room, and its children wait. */
export function Page({ preferences: given, layouts, children }: Props): ReactElement {
  const { columns, rows, colours, charset, setSubstitutes } = useScreen();
  const preferences = useMemo(() => ({ ...DEFAULT_PREFERENCES, ...given }), [given]);
  const theme = themeFor(preferences.theme, colours, charset);
  const isTooSmall = columns < SMALLEST_SCREEN.columns || rows < SMALLEST_SCREEN.rows;
  const meanwhile = useIsOnServer() ? 'Others play on.' : 'The game waits.';
  useLayoutEffect(() => setSubstitutes(theme.palette.substitutes), [setSubstitutes, theme]);

  return (
    <PreferencesContext value={preferences}>
      <ThemeContext value={theme}>
        <Box height={rows} flexDirection="column" justifyContent="center" backgroundColor={theme.page}>
          {isTooSmall && (
            <CentredText bold color={theme.accent} width={columns} maxRows={rows}>
              {`More room, please: ${SMALLEST_SCREEN.columns}×${SMALLEST_SCREEN.rows} at least. ${meanwhile}`}
            </CentredText>
          )}
          <Box display={isTooSmall ? 'none' : 'flex'} height={rows} flexDirection="column">
            <PausedContext value={isTooSmall}>
              <LayoutsContext value={layouts}>{children}</LayoutsContext>
            </PausedContext>
          </Box>
        </Box>
      </ThemeContext>
    </PreferencesContext>
  );
}
