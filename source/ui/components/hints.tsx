import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { MouseArea } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { asManyAsFit } from '../fitting.ts';
import type { KeyAction } from '../keymap/actions.ts';
import { keyNamed } from '../keymap/key-names.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import { useTheme } from '../theme.ts';

/**
 * Some actions, or the name of a key that cannot be rebound, and what that does. An urgent hint is what the player
 * most likely wants now. One with no key, as for an action that the user has unbound, is not shown.
 */
export type KeyHint = readonly [keys: readonly KeyAction[] | string, does: string, urgent?: boolean];

type LabelledHint = readonly [key: string, does: string, urgent: boolean | undefined];

const GAP = '  ';

const hintWidth = ([key, does, urgent]: LabelledHint): number =>
  widthOf(`${key}: ${does}`) + (urgent ? 2 : 0);

function HintText({ hint: [key, does, urgent] }: { hint: LabelledHint }): ReactElement {
  const theme = useTheme();
  if (urgent) return <Text bold inverse color={theme.accent}>{` ${key}: ${does} `}</Text>;
  return (
    <Text color={theme.dim}>
      <Text color={theme.text}>{key}</Text>: {does}
    </Text>
  );
}

/** As many of the hints as fit in a width; put the most useful first. A click on one presses its key. */
export function HintRow({ hints, width }: { hints: readonly KeyHint[]; width: number }): ReactElement {
  const { press } = useScreen();
  const keymap = useKeymap();
  const bound = hints
    .map(
      ([keys, does, urgent]): LabelledHint => [
        typeof keys === 'string' ? keys : keymap.label(...keys),
        does,
        urgent,
      ],
    )
    .filter(([key]) => key !== '');

  function click([name]: LabelledHint): void {
    const key = keyNamed(name);
    if (key) press(key);
  }

  return (
    <>
      {asManyAsFit(bound, hintWidth, width, GAP.length).map((hint, index) => (
        <MouseArea key={index} onClick={() => click(hint)}>
          <Text wrap="truncate">
            {index > 0 && GAP}
            <HintText hint={hint} />
          </Text>
        </MouseArea>
      ))}
    </>
  );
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
