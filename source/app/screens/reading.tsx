// Waiting for a long list of recordings to be read, before a screen that needs them all.

import { Box, Text } from 'ink';
import { type ReactElement, useCallback, useLayoutEffect, useSyncExternalStore } from 'react';
import { type CommonLobby, formatScan, type Scan } from '../../lobby/lobby.ts';
import { useScreen } from '../../terminal/screen.ts';
import { Backdrop, Dialog } from '../../ui/components/dialog.tsx';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { useNavigation } from '../shell.tsx';

const WIDTH = 48;
const BAR_WIDTH = WIDTH - 8;

/** How far the reading has come, in so many steps, which bounds the renders. Undefined once it is done. */
export function useScanStep(scan: Scan | undefined, steps: number): number | undefined {
  const subscribe = useCallback(
    (listener: () => void) => {
      scan?.on('progress', listener);
      return () => scan?.off('progress', listener);
    },
    [scan],
  );
  return useSyncExternalStore(subscribe, () => {
    const progress = scan?.progress;
    return progress && Math.floor((steps * progress.read) / progress.total);
  });
}

interface Props {
  readonly scan: Scan;
  /** Makes the screen to open once all is read. */
  next?(): ReactElement;
}

export function ReadingScreen({ scan, next }: Props): ReactElement {
  const { go, goHome } = useNavigation();
  const { columns } = useScreen();
  const theme = useTheme();
  const barWidth = Math.min(BAR_WIDTH, columns - 4);
  const filled = useScanStep(scan, barWidth) ?? barWidth;
  const { progress } = scan;
  useActions({ back: goHome });
  useLayoutEffect(() => {
    if (progress || !next) return;
    // If the next screen fails to open, the reason is shown over the main menu.
    goHome();
    go(next);
  });
  return (
    <>
      <Backdrop />
      <Dialog title="One moment" width={Math.min(columns, WIDTH)} hints={[[['back'], 'back']]}>
        <Box flexDirection="column" alignItems="center" marginY={1}>
          <Text color={theme.text}>{progress && formatScan(progress)}</Text>
          <Text color={theme.border}>
            <Text color={theme.accent}>{'■'.repeat(filled)}</Text>
            {'□'.repeat(barWidth - filled)}
          </Text>
        </Box>
      </Dialog>
    </>
  );
}

/** A screen that needs every recording, or a progress bar that leads to it if they are still being read. */
export function onceRead(lobby: CommonLobby, next: () => ReactElement): ReactElement {
  const scan = lobby.scan?.();
  return scan?.progress ? <ReadingScreen scan={scan} next={next} /> : next();
}
