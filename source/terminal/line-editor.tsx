import chalk from 'chalk';
import { Box, type DOMElement, useStdin } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useRef, useState } from 'react';
import { LIMITS } from '../engine/limits.ts';
import { Canvas } from './canvas.tsx';
import type { Key } from './input/keys.ts';
import { widthOf } from './render/glyphs.ts';
import type { Area, Style } from './render/surface.ts';
import { useScreen } from './screen.ts';

// ink-text-input shows its cursor with chalk, which must do so even where colour is off.
chalk.level = 1;

const BYTES = { left: '\x1b[D', right: '\x1b[C', backspace: '\x7f' } as const;
const CURSOR_ON = '\x1b[7m';
const CURSOR_OFF = '\x1b[27m';

export interface LineEditor {
  readonly value: string;
  /** Sets the text, with the cursor at its end. */
  replace(text: string): void;
  /** Applies a key that edits text, and ignores any other. */
  edit(key: Key): void;
  /** The field itself. `ghost` is shown after the text, as a placeholder or a completion. */
  render(style: Style, ghost: string, ghostStyle: Style): ReactElement;
}

function textIn(node: DOMElement | null): string {
  return (node?.childNodes ?? [])
    .map((child) => (child.nodeName === '#text' ? child.nodeValue : textIn(child)))
    .join('');
}

/** Draws what ink-text-input rendered, scrolled so that its cursor shows. */
function paintField(area: Area, rendered: string, style: Style, ghost: string, ghostStyle: Style): void {
  const [before = '', rest = ' '] = rendered.split(CURSOR_ON);
  const [cursor = '', after = ''] = rest.split(CURSOR_OFF);
  const x = area.write(Math.min(0, area.width - 2 - widthOf(before)), 0, before, style);
  const [first = ' ', ...others] = cursor === ' ' && after === '' && ghost !== '' ? ghost : cursor + after;
  const end = area.write(x, 0, first, { ...style, inverse: true });
  area.write(end, 0, others.join(''), after === '' ? ghostStyle : style);
}

/**
 * ink-text-input, fed one key at a time and only the keys it handles well. Left to read the terminal,
 * it types control keys as letters and lets its cursor run off either end.
 */
export function useLineEditor(): LineEditor {
  const { flush } = useScreen();
  const { internal_eventEmitter: inkInput } = useStdin();
  const [value, setValue] = useState('');
  // Mounting the input afresh is the only way to move its cursor to the end.
  const [generation, setGeneration] = useState(0);
  const cursor = useRef(0);
  const holder = useRef<DOMElement>(null);

  function send(bytes: string, times: number, cursorMove: number): void {
    for (let count = 0; count < times; count++) {
      inkInput.emit('input', bytes);
      cursor.current += cursorMove;
      flush();
    }
  }

  function replace(text: string): void {
    cursor.current = text.length;
    setValue(text);
    setGeneration((count) => count + 1);
  }

  function edit({ name, text }: Key): void {
    // The input counts UTF-16 units, and must not be left between the two of a pair.
    const behind = [...value.slice(0, cursor.current)].at(-1)?.length ?? 0;
    const ahead = [...value.slice(cursor.current)][0]?.length ?? 0;
    const action = name === 'ctrl' ? `ctrl-${text}` : name;
    if (action === 'char' || action === 'paste') {
      const typed = text.slice(0, LIMITS.commandLength + 1 - value.length);
      send(typed, typed === '' ? 0 : 1, typed.length);
    }
    if (action === 'left') send(BYTES.left, behind, -1);
    if (action === 'right' || action === 'delete') send(BYTES.right, ahead, 1);
    if (action === 'backspace' || action === 'delete')
      send(BYTES.backspace, action === 'delete' ? ahead : behind, -1);
    if (action === 'home' || action === 'ctrl-a') send(BYTES.left, cursor.current, -1);
    if (action === 'end' || action === 'ctrl-e') replace(value);
    if (action === 'ctrl-u') replace('');
    if (action === 'ctrl-w') replace(value.replace(/\S*\s*$/, ''));
  }

  const render: LineEditor['render'] = (style, ghost, ghostStyle) => (
    <Canvas
      flexGrow={1}
      height={1}
      paint={(area) => paintField(area, textIn(holder.current), style, ghost, ghostStyle)}
    >
      <Box ref={holder} display="none">
        <TextInput key={generation} value={value} onChange={setValue} />
      </Box>
    </Canvas>
  );

  return { value, replace, edit, render };
}
