// The picture over a choice: a flame on an altar, between two candles.
import type { ReactElement } from 'react';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { useTheme } from '../theme.ts';

/** Rows of flame, and the rows of stone under them. */
interface Picture {
  readonly flame: readonly string[];
  readonly stone: readonly string[];
}

const PICTURES: readonly Picture[] = [
  {
    flame: [
      '               ▄               ',
      '              ▄█  ▄            ',
      '            ▄ ███▄▀            ',
      '  ▄         ███████         ▄  ',
      '  ▀         ▀█████▀         ▀  ',
    ],
    stone: [
      '  █      ▀███████████▀      █  ',
      '  █          █████          █  ',
      '▄███▄    ▄▄█████████▄▄    ▄███▄',
    ],
  },
  {
    flame: ['         ▄█ ▄        ', ' ▄      ▀███▀      ▄ '],
    stone: ['▄█▄   ▀▀█████▀▀   ▄█▄'],
  },
];

const heightOf = ({ flame, stone }: Picture): number => flame.length + stone.length;

/** The height of the picture that `Altar` draws in so many rows. */
export const altarHeightIn = (rows: number): number =>
  PICTURES.map(heightOf).find((height) => height <= rows) ?? 0;

/** The largest picture that fits in so many rows, if any does. */
export function Altar({ rows }: { rows: number }): ReactElement | undefined {
  const { palette } = useTheme();
  const picture = PICTURES.find((each) => heightOf(each) <= rows);
  if (!picture) return undefined;
  const { flame, stone } = picture;

  function paint(area: Area): void {
    const { fire, wall } = palette;
    for (const [y, row] of flame.entries())
      area.write(0, y, row, { fg: itemAt(fire, Math.floor((y * 2) / flame.length)) });
    for (const [y, row] of stone.entries())
      area.write(0, flame.length + y, row, palette.shaded ? palette.dim : { fg: wall[1] });
  }

  return <Canvas width={itemAt(stone, 0).length} height={heightOf(picture)} flexShrink={0} paint={paint} />;
}
