// A thing's image beside text, on a screen that has images.
import type { ReactElement } from 'react';
import type { Thing } from '../../../engine/view.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import type { Area } from '../../../terminal/render/surface.ts';
import { figureBitmap } from '../../../ui/art/figure-bitmaps.ts';
import { useTheme } from '../../../ui/theme.ts';

/** A square, which is twice as many columns as rows. At one row it is an icon in a line of text. */
export function Figure({ thing, rows = 1 }: { thing: Thing; rows?: number }): ReactElement {
  const { palette } = useTheme();
  const size = { width: 2 * rows, height: rows };
  function paint(area: Area): void {
    const bitmap = figureBitmap(thing, palette);
    if (bitmap) area.putImage({ x: 0, y: 0, ...size }, bitmap, palette.page);
  }
  return <Canvas {...size} flexShrink={0} paint={paint} />;
}
