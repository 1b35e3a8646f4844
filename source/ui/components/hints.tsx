import type { ReactElement } from 'react';
import { useScreen } from '../../terminal/screen.ts';
import type { Palette } from '../palettes.ts';
import { asManyAsFit, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { Rows } from './rows.tsx';

/** A key and what it does. An urgent one is what the player most likely wants now. */
export type Hint = readonly [key: string, does: string, urgent?: boolean];

export const hintRow = (hints: readonly Hint[], width: number, theme: Palette): StyledLine =>
  asManyAsFit(
    hints.map(
      ([key, does, urgent]): StyledLine =>
        urgent
          ? [[` ${key}: ${does} `, theme.selected]]
          : [
              [key, theme.text],
              [`: ${does}`, theme.dim],
            ],
    ),
    width,
    ['  ', {}],
  );

/** The bottom line: as many of the hints as fit, the most useful first. */
export function Hints({ hints, align }: { hints: readonly Hint[]; align?: 'center' }): ReactElement {
  const { columns } = useScreen();
  return <Rows marginX={1} align={align} rows={[hintRow(hints, columns - 2, useTheme())]} />;
}
