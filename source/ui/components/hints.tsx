import type { ReactElement } from 'react';
import { useScreen } from '../../terminal/context.ts';
import { asManyAsFit, type Row } from '../paint/spans.ts';
import { useTheme } from '../theme-context.ts';
import type { Theme } from '../themes.ts';
import { Rows } from './rows.tsx';

/** A key and what it does. An urgent one is what the player most likely wants now. */
export type Hint = readonly [key: string, does: string, urgent?: boolean];

export const hintRow = (hints: readonly Hint[], width: number, theme: Theme): Row =>
  asManyAsFit(
    hints.map(
      ([key, does, urgent]): Row =>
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
