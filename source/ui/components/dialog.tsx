import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { mix } from '../../terminal/render/colour.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useTheme } from '../theme.ts';
import { type Hint, hintRow } from './hints.tsx';
import { Menu, type MenuItem } from './menu.tsx';
import { Panel } from './panel.tsx';
import { Rows } from './rows.tsx';

interface Props {
  readonly title: string;
  readonly width: number;
  readonly hints: readonly Hint[];
  readonly children: ReactNode;
}

/** A panel in the middle of the screen, with all behind it dimmed. */
export function Dialog({ title, width, hints, children }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  return (
    <Canvas
      position="absolute"
      width={columns}
      height={rows}
      alignItems="center"
      justifyContent="center"
      paint={(area) => area.tint((colour) => mix(colour, theme.page, 0.6))}
    >
      <Panel title={title} width={width} edge={theme.accent} footer={hintRow(hints, width - 6, theme)}>
        {children}
      </Panel>
    </Canvas>
  );
}

interface QuestionProps {
  readonly title: string;
  readonly text?: string;
  /** The first should be the harmless one, as a stray Enter picks it. */
  readonly answers: readonly MenuItem[];
  onCancel(): void;
}

export function Question({ title, text, answers, onCancel }: QuestionProps): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const width = Math.min(columns, text ? 56 : 40);
  const spacing = rows >= 16 ? 1 : 0;
  const lines = text ? wrap(text, width - 4).slice(0, rows - answers.length - 2 - 3 * spacing) : [];
  return (
    <Dialog
      title={title}
      width={width}
      hints={[
        ['↑↓', 'choose'],
        ['enter', 'ok'],
        ['esc', 'back'],
      ]}
    >
      <Rows
        marginTop={spacing}
        marginBottom={text ? spacing : 0}
        rows={lines.map((line) => [[line, theme.text]])}
      />
      <Menu items={answers} width={width - 4} onEscape={onCancel} />
      <Rows height={spacing} rows={[]} />
    </Dialog>
  );
}
