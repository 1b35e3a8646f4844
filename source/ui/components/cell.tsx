import { Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import { escapeControls } from '../../util/text.ts';

interface Props extends TextProps {
  readonly width: number;
  readonly align?: 'left' | 'right' | undefined;
  readonly children: string;
}

/** Text cut or padded to an exact width. Unlike a `<Box>`'s, its padding is text, so a row can be inverse. */
export function Cell({ width, align = 'left', children, ...style }: Props): ReactElement {
  const shown = escapeControls(truncate(children, width));
  const padding = ' '.repeat(Math.max(0, width - widthOf(shown)));
  return <Text {...style}>{align === 'left' ? shown + padding : padding + shown}</Text>;
}
