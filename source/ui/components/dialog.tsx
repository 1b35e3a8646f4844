import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import { greyOf, mix } from '../../terminal/render/colour.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { useTheme } from '../theme.ts';
import type { KeyHint } from './hints.tsx';
import { MenuList } from './menu.tsx';
import { Panel } from './panel.tsx';
import { type MenuItem, useFocusedMenu } from './use-menu.ts';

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

/** The torchlit wall, for a screen that is only a dialog. */
export function Backdrop(): ReactElement {
  const { palette } = useTheme();
  return (
    <Canvas flexGrow={1} paint={(area) => paintBackdrop(area, Math.floor(area.height / 2) - 5, palette)} />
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
  const menu = useFocusedMenu(answers, onCancel);
  const hints: KeyHint[] = [
    [['up', 'down'], 'choose'],
    [['confirm'], 'ok'],
    [['back'], 'back'],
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
        <MenuList items={answers} menu={menu} width={width - 4} />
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
