// What shows while the server reads a recording, for a replay or for a table that was put away.

import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect } from 'react';
import { useLatest, useScreen } from '../../terminal/screen.ts';
import { Hints } from '../../ui/components/hints.tsx';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { useNavigation } from '../shell.tsx';

interface Props<Result> {
  read(): Promise<Result>;
  /** The screen to open once it is read. */
  next(result: Result): ReactElement;
  /** Left out, it leads back to the lobby. */
  readonly back?: ReactElement;
}

export function LoadingScreen<Result>({ read, next, back }: Props<Result>): ReactElement {
  const { go, goHome } = useNavigation();
  const { dispatch } = useScreen();
  const theme = useTheme();
  const leave = (): void => (back ? go(() => back) : goHome());
  // If the next screen is refused, the reason is shown over the one that was left.
  const open = useLatest((make: () => ReactElement) => {
    leave();
    go(make);
  });
  useActions({ back: leave });
  useLayoutEffect(() => {
    let isWanted = true;
    const settle = (make: () => ReactElement): unknown => isWanted && dispatch(() => open.current(make));
    read().then(
      (result) => settle(() => next(result)),
      (thrown) =>
        settle(() => {
          throw thrown;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [read, next, dispatch, open]);

  return (
    <>
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <Text color={theme.dim}>Reading the recording…</Text>
      </Box>
      <Hints hints={[[['back'], 'back']]} />
    </>
  );
}
