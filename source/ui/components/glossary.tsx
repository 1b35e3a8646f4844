import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Thing } from '../../engine/view.ts';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { thingStyle } from '../palettes.ts';
import { textProps, useTheme } from '../theme.ts';

const SYMBOL_WIDTH = 3;

/** Every kind of thing in a game: its symbol as the map draws it, its name and its rule. */
export function Glossary({ things }: { things: readonly Thing[] }): ReactElement {
  const theme = useTheme();
  const nameWidth = Math.max(...things.map(({ name }) => widthOf(name))) + 2;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text bold color={theme.accent}>
        What you may meet
      </Text>
      {things.map((thing) => (
        <Box key={thing.name}>
          <Box width={SYMBOL_WIDTH} flexShrink={0}>
            <Text {...textProps(thingStyle(thing, theme.palette))}>{thing.symbol}</Text>
          </Box>
          <Box width={nameWidth} flexShrink={0}>
            <Text bold color={theme.strong}>
              {thing.name}
            </Text>
          </Box>
          <Text color={theme.text}>{thing.rule}</Text>
        </Box>
      ))}
    </Box>
  );
}
