import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useScreen } from '../../terminal/screen.ts';
import { useTheme } from '../theme.ts';
import { HintRow, type KeyHint } from './hints.tsx';

interface Props extends BoxProps {
  readonly title?: string | undefined;
  /** Text to set into the top border, on the right. */
  readonly aside?: ReactNode;
  /** Text to set into the bottom border. */
  readonly footer?: ReactNode;
  /** A box to set into the bottom border, in place of a footer. */
  readonly legend?: ReactNode;
  /** Hints to set into the bottom border, in place of a footer. */
  readonly hints?: readonly KeyHint[] | undefined;
  /** The columns between the border and the content. */
  readonly inset?: number;
  readonly children: ReactNode;
}

export function Panel({
  title,
  aside,
  footer,
  legend,
  hints,
  inset = 1,
  children,
  ...layout
}: Props): ReactElement {
  const theme = useTheme();
  const { columns } = useScreen();
  const width = typeof layout.width === 'number' ? layout.width : columns;
  // The negative margins move a row of text out of the box, onto its border.
  return (
    <Box
      flexDirection="column"
      borderStyle="round"
      {...layout}
      borderColor={layout.borderColor ?? theme.border}
    >
      <Box height={1} flexShrink={0} marginTop={-1} marginX={1} columnGap={1} justifyContent="space-between">
        <Text bold color={theme.strong} wrap="truncate">
          {title ? ` ${title} ` : ''}
        </Text>
        {aside && (
          <Box flexShrink={0}>
            <Text wrap="truncate"> {aside} </Text>
          </Box>
        )}
      </Box>
      <Box flexDirection="column" flexGrow={1} paddingX={inset} overflow="hidden">
        {children}
      </Box>
      {hints && (
        <Box height={1} flexShrink={0} marginBottom={-1} marginX={1}>
          <Text> </Text>
          <HintRow hints={hints} width={width - 6} />
          <Text> </Text>
        </Box>
      )}
      {legend && (
        <Box height={1} flexShrink={0} marginBottom={-1} marginX={1}>
          {legend}
        </Box>
      )}
      {footer && (
        <Box height={1} flexShrink={0} marginBottom={-1} marginX={1}>
          <Text wrap="truncate"> {footer} </Text>
        </Box>
      )}
    </Box>
  );
}
