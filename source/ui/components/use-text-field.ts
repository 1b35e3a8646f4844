import { useRef } from 'react';
import type { Key } from '../../terminal/input/keys.ts';
import { type LineEditor, useLineEditor } from '../../terminal/line-editor.tsx';
import { foldText } from '../../util/text.ts';

const HISTORY_LENGTH = 100;

export interface TextField extends Pick<LineEditor, 'value' | 'render'> {
  /** Edits, recalls, completes or clears. On Enter, returns the line and empties the field. */
  press(key: Key): string | undefined;
}

export const startingWith = (stem: string, phrases: readonly string[]): string[] => [
  ...new Set(
    phrases.filter(
      (phrase) =>
        phrase.toLowerCase().startsWith(stem.trimStart().toLowerCase()) &&
        foldText(phrase) !== foldText(stem),
    ),
  ),
];

/** A text field with history, and completion that steps through the choices on each Tab. */
export function useTextField(complete: (stem: string) => readonly string[]): TextField {
  const editor = useLineEditor();
  const history = useRef({ lines: [] as string[], back: 0, draft: '' });
  const cycle = useRef<readonly string[]>([]);

  function recall(by: number): void {
    const { lines, back, draft } = history.current;
    const next = back + by;
    if (next < 0 || next > lines.length) return;
    history.current = { lines, back: next, draft: back === 0 ? editor.value : draft };
    editor.replace(next === 0 ? draft : (lines.at(-next) ?? ''));
  }

  function press(key: Key): string | undefined {
    const { name, text } = key;
    const line = editor.value;
    if (name !== 'tab') cycle.current = [];
    if (name === 'up' || (name === 'ctrl' && text === 'p')) recall(1);
    else if (name === 'down' || (name === 'ctrl' && text === 'n')) recall(-1);
    else if (name === 'tab') {
      cycle.current = cycle.current.length > 1 ? [...cycle.current.slice(1), line] : complete(line);
      editor.replace(cycle.current[0] ?? line);
    } else if (name === 'enter' || name === 'escape') {
      const { lines } = history.current;
      const kept = name === 'enter' && line !== '' && line !== lines.at(-1);
      history.current = {
        lines: kept ? [...lines.slice(1 - HISTORY_LENGTH), line] : lines,
        back: 0,
        draft: '',
      };
      editor.replace('');
    } else editor.edit(key);
    return name === 'enter' ? line : undefined;
  }

  return { value: editor.value, render: editor.render, press };
}
