import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { greyOf, mix } from '../../terminal/render/colour.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import { useTheme } from '../theme.ts';
import type { KeyHint } from './hints.tsx';
import { Menu } from './menu.tsx';
import { Panel } from './panel.tsx';
import type { MenuItem } from './use-menu.ts';

interface DialogProps {
  readonly title: string;
  readonly width: number;
  readonly hints: readonly KeyHint[];
  readonly children: ReactNode;
}

/** How far what is behind a dialog fades into the page. */
const FADE = 0.6;

/** A panel in the middle of the screen, with all behind it dimmed. */
export function Dialog({ title, width, hints, children }: DialogProps): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  // A palette that cannot blend has no faded colours but greys: gold would come out olive.
  const { blends, page } = theme.palette;
  return (
    <Canvas
      position="absolute"
      width={columns}
      height={rows}
      alignItems="center"
      justifyContent="center"
      paint={(area) => area.tint((colour) => mix(blends ? colour : greyOf(colour), page, FADE))}
    >
      <Panel
        title={title}
        width={width}
        borderColor={theme.accent}
        backgroundColor={theme.page}
        hints={hints}
      >
        {children}
      </Panel>
    </Canvas>
  );
}

interface QuestionProps {
  readonly title: string;
  /** A paragraph, or several. */
  readonly text?: string | readonly string[];
  /** The first should be the harmless one, as a stray Enter picks it. */
  readonly answers: readonly MenuItem[];
  onCancel(): void;
}

/** A dialog with a menu of answers. */
export function Question({ title, text, answers, onCancel }: QuestionProps): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const width = Math.min(columns, text ? 56 : 40);
  const spacing = rows >= 16 ? 1 : 0;
  const textRows = rows - answers.length - 2 - 3 * spacing;
  const keymap = useKeymap();
  const hints: KeyHint[] = [
    [keymap.label('up', 'down'), 'choose'],
    [keymap.label('confirm'), 'ok'],
    [keymap.label('back'), 'back'],
  ];
  return (
    <Dialog title={title} width={width} hints={hints}>
      <Box flexDirection="column" marginY={spacing} rowGap={spacing}>
        {text && (
          <Text color={theme.text}>
            {[text]
              .flat()
              .flatMap((paragraph) => (paragraph === '' ? '' : wrap(paragraph, width - 4)))
              .slice(0, textRows)
              .join('\n')}
          </Text>
        )}
        <Menu items={answers} width={width - 4} onEscape={onCancel} />
      </Box>
    </Dialog>
  );
}

interface NoticeProps extends Pick<QuestionProps, 'title' | 'text'> {
  readonly label: string;
  onClose(): void;
}

/** A dialog with nothing to decide. */
export function Notice({ label, onClose, ...content }: NoticeProps): ReactElement {
  return <Question {...content} answers={[{ label, choose: onClose }]} onCancel={onClose} />;
}
