import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../../terminal/render/glyphs.ts';

interface Props extends TextProps {
  readonly width: number;
  readonly maxRows: number;
  readonly children: string;
}

/** A paragraph with each of its rows centred, which Ink's own wrapping cannot do. */
export function CentredText({ width, maxRows, children, ...style }: Props): ReactElement {
  const rows = wrap(children, width).slice(0, maxRows);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {rows.map((row, index) => (
        <Text key={index} {...style}>
          {row}
        </Text>
      ))}
    </Box>
  );
}
