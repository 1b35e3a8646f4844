import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { truncate, wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useCompany } from '../company.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';
import { Hints, type KeyHint } from './hints.tsx';

interface Props {
  readonly text: string;
  /** Sets it on a band of the colour of danger. */
  readonly isAlarm?: boolean;
  readonly hints: readonly KeyHint[];
}

/** A message in place of the prompt. A long one grows upward over the log, so that the map stays as it is. */
export function FooterMessage({ text, isAlarm = false, hints }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const company = useCompany();
  const width = columns - 4;
  const mostRows = rows >= 19 ? 3 : 2;
  const wrapped = wrap(text, width);
  const lastLine = truncate(wrapped.slice(mostRows - 1).join(' '), width);
  const lines = wrapped.length > mostRows ? [...wrapped.slice(0, mostRows - 1), lastLine] : wrapped;
  // A long message covers a table's bar, which has the countdown, so that is shown again above it.
  const bar = lines.length > 1 && company?.bar(false);
  return (
    <>
      {bar && (
        <Box flexDirection="column" flexShrink={0} marginTop={-lines.length} backgroundColor={theme.page}>
          {bar}
        </Box>
      )}
      <Box
        flexDirection="column"
        flexShrink={0}
        marginTop={bar ? 0 : 1 - lines.length}
        paddingX={1}
        backgroundColor={theme.page}
      >
        {lines.map((line, index) => (
          <Text
            key={index}
            bold
            inverse={isAlarm}
            color={isAlarm ? theme.danger : theme.strong}
            wrap="truncate"
          >
            {isAlarm ? ' ' : <Text color={theme.accent}>▌ </Text>}
            <Cell width={width}>{line}</Cell>
          </Text>
        ))}
      </Box>
      <Hints hints={hints} />
    </>
  );
}
