// A line being typed: its text and cursor, its history and its completions, and the component that draws it.

import chalk from 'chalk';
import { uniq } from 'es-toolkit';
import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useRef, useState } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { ChalkBox, Cursor } from '../../terminal/canvas.tsx';
import type { Key } from '../../terminal/input/keys.ts';
import { type EditedLine, editLine } from '../../terminal/input/line-editing.ts';
import { usePaused } from '../../terminal/screen.ts';
import { escapeControls, foldText } from '../../util/text.ts';
import { useTheme } from '../theme.ts';

const HISTORY_LENGTH = 100;
const EMPTY: EditedLine = { before: '', after: '' };

/** What `<TextField>` draws, and how its screen gives it keys. */
export interface TextFieldState {
  readonly value: string;
  readonly line: EditedLine;
  /** Counts the changes that were not made by typing. */
  readonly revision: number;
  /** Takes the text before the cursor, as typing has changed it. */
  onType(before: string): void;
  /** Edits, recalls, completes, clears or submits. Returns false for typed text, which is the input's to insert. */
  press(key: Key): boolean;
}

interface Config {
  /** The text that it begins with. */
  readonly initial?: string;
  /** The whole lines that could complete this one. */
  complete?(start: string): readonly string[];
  onSubmit(line: string): void;
}

/** The phrases that begin with what has been typed, and go on. */
export const startingWith = (start: string, phrases: readonly string[]): string[] =>
  uniq(
    phrases.filter(
      (phrase) =>
        phrase.toLowerCase().startsWith(start.trimStart().toLowerCase()) &&
        foldText(phrase) !== foldText(start),
    ),
  );

export function useTextField({ initial = '', complete, onSubmit }: Config): TextFieldState {
  const [{ line, revision }, setState] = useState({ line: { ...EMPTY, before: initial }, revision: 0 });
  /** `back` is how far into the past the field is showing, and `draft` what it held before that. */
  const history = useRef({ lines: [] as string[], back: 0, draft: '' });
  /** The completions that Tab is stepping through, the present one first. */
  const completions = useRef<readonly string[]>([]);
  const value = line.before + line.after;

  function setLine(next: EditedLine): void {
    if (next !== line) setState({ line: next, revision: revision + 1 });
  }

  const replace = (text: string): void => setLine({ before: escapeControls(text), after: '' });

  function recall(by: 1 | -1): void {
    const { lines, back, draft } = history.current;
    const next = back + by;
    if (next < 0 || next > lines.length) return;
    history.current = { lines, back: next, draft: back === 0 ? value : draft };
    replace(next === 0 ? draft : (lines.at(-next) ?? ''));
  }

  function completeNext(): void {
    const [, ...others] = completions.current;
    completions.current = others.length > 0 ? [...others, value] : (complete?.(value) ?? []);
    replace(completions.current[0] ?? value);
  }

  function clear(remember: boolean): void {
    const { lines } = history.current;
    const isNew = remember && value !== '' && value !== lines.at(-1);
    history.current = {
      lines: isNew ? [...lines.slice(1 - HISTORY_LENGTH), value] : lines,
      back: 0,
      draft: '',
    };
    setLine(EMPTY);
  }

  function press(key: Key): boolean {
    const { name, text } = key;
    if (name !== 'tab') completions.current = [];
    if (name === 'char' || name === 'paste') return false;
    if (name === 'up' || (name === 'ctrl' && text === 'p')) recall(1);
    else if (name === 'down' || (name === 'ctrl' && text === 'n')) recall(-1);
    else if (name === 'tab') completeNext();
    else if (name === 'escape') clear(false);
    else if (name === 'enter') {
      clear(true);
      onSubmit(value);
    } else setLine(editLine(line, key));
    return true;
  }

  function onType(before: string): void {
    // One character too many is kept, so that the game can say that the line is too long.
    const room = LIMITS.commandLength + 1 - line.after.length;
    setState({
      line: { ...line, before: before.slice(0, room) },
      revision: revision + Number(before.length > room),
    });
  }

  return { value, line, revision, onType, press };
}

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
