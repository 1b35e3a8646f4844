import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Point } from '../../bot-api.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useMouse } from '../../terminal/mouse.tsx';
import { useScreen } from '../../terminal/screen.ts';
import { asManyAsFit } from '../fitting.ts';
import type { KeyAction } from '../keymap/actions.ts';
import { keyNamed } from '../keymap/key-names.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import type { Palette } from '../palettes.ts';
import type { StyledLine } from '../styled-line.ts';
import { joinLines, lineWidth, paintLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';

/**
 * Some actions, or the name of a key that cannot be rebound, and what that does. An urgent hint is what the player
 * most likely wants now. One with no key, as for an action that the user has unbound, is not shown.
 */
export type KeyHint = readonly [keys: readonly KeyAction[] | string, does: string, urgent?: boolean];

const GAP = '  ';

function lineOf(key: string, [, does, urgent]: KeyHint, palette: Palette): StyledLine {
  if (urgent) return [[` ${key}: ${does} `, { inverse: true, ...palette.accent }]];
  return [
    [key, palette.text],
    [`: ${does}`, palette.dim],
  ];
}

/**
 * As many of the hints as fit in a width; put the most useful first. A click on one presses its key. They change in
 * the middle of quick play, so they are one canvas, which React renders far faster than a `<Text>` for each.
 */
export function HintRow({ hints, width }: { hints: readonly KeyHint[]; width: number }): ReactElement {
  const { press } = useScreen();
  const keymap = useKeymap();
  const { palette } = useTheme();
  const bound = hints.flatMap((hint) => {
    const key = typeof hint[0] === 'string' ? hint[0] : keymap.label(...hint[0]);
    return key === '' ? [] : { key, line: lineOf(key, hint, palette) };
  });
  const shown = asManyAsFit(bound, ({ line }) => lineWidth(line), width, GAP.length);
  const row = joinLines(
    shown.map(({ line }) => line),
    GAP,
  );

  function onClick({ x }: Point): void {
    let end = -GAP.length;
    const clicked = shown.find(({ line }) => {
      end += GAP.length + lineWidth(line);
      return x < end;
    });
    const key = clicked && keyNamed(clicked.key);
    if (key) press(key);
  }

  const mouse = useMouse({ onClick });
  return <Canvas {...mouse} width={lineWidth(row)} height={1} paint={(area) => paintLine(area, 0, 0, row)} />;
}

/** A row of hints across the screen. */
export function Hints({ hints, centred }: { hints: readonly KeyHint[]; centred?: boolean }): ReactElement {
  const { columns } = useScreen();
  return (
    <Box height={1} flexShrink={0} marginX={1} justifyContent={centred ? 'center' : 'flex-start'}>
      <HintRow hints={hints} width={columns - 2} />
    </Box>
  );
}
