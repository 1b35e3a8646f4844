import chalk from 'chalk';
import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { ChalkBox, Cursor } from '../../terminal/canvas.tsx';
import { usePaused } from '../../terminal/screen.ts';
import { escapeControls } from '../../util/text.ts';
import { useTheme } from '../theme.ts';
import type { TextFieldState } from './use-text-field.ts';

interface Props {
  readonly label: string;
  readonly field: TextFieldState;
  /** Shown while the field is empty. */
  readonly placeholder: string;
  /** Shown after the text: what Tab would add. */
  readonly suggestion?: string;
  /** False while typing would not go into the empty field. */
  readonly showsCursor?: boolean;
}

/**
 * A label and the line being typed after it. ink-text-input holds the text before the cursor and only ever adds
 * to its end, since its own cursor miscounts emoji and cannot move by words. The cursor is the terminal's.
 */
export function TextField({
  label,
  field,
  placeholder,
  suggestion = '',
  showsCursor = true,
}: Props): ReactElement {
  const theme = useTheme();
  const paused = usePaused();
  const { before, after } = field.line;
  const isEmpty = field.value === '';
  return (
    <Box height={1} flexShrink={0} marginX={1}>
      <Box flexShrink={0}>
        <Text bold color={theme.accent}>
          {label}{' '}
        </Text>
      </Box>
      {isEmpty && showsCursor && !paused && <Cursor />}
      <ChalkBox>
        <Text bold={!isEmpty} color={theme.strong} wrap={isEmpty ? 'truncate' : 'truncate-start'}>
          <TextInput
            // Mounting the input afresh is the only way to put its insertion point back at the end.
            key={field.revision}
            value={before}
            onChange={field.onType}
            placeholder={isEmpty ? chalk.hex(theme.dim)(escapeControls(placeholder)) : ''}
            focus={!paused}
            showCursor={false}
          />
        </Text>
      </ChalkBox>
      {!isEmpty && !paused && <Cursor />}
      <Box flexGrow={1} flexBasis={0} minWidth={1}>
        <Text wrap="truncate" bold={after !== ''} color={after === '' ? theme.dim : theme.strong}>
          {after || suggestion}
        </Text>
      </Box>
    </Box>
  );
}
