import { Box } from 'ink';
import type { ReactElement } from 'react';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useTheme } from '../theme.ts';
import { Rows } from './rows.tsx';
import type { TextField } from './use-text-field.ts';

/** A label and the text being typed after it. */
export function Field({
  label,
  entry,
  ghost,
}: {
  label: string;
  entry: TextField;
  ghost: string;
}): ReactElement {
  const theme = useTheme();
  return (
    <Box height={1} flexShrink={0} marginX={1}>
      <Rows width={widthOf(label) + 1} rows={[[[label, theme.accent]]]} />
      {entry.render(theme.strong, ghost, theme.dim)}
    </Box>
  );
}
