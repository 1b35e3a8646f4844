// Points from the edge of the map to what the player can see but the screen has no room for.
import { clamp, range, sortBy } from 'es-toolkit';
import type { Point } from '../../engine/space.ts';
import type { Sighting } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { figureBitmap } from '../art/figure-bitmaps.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { icon, lineWidth, paintLine, type StyledLine } from '../styled-line.ts';
import { arrowTo } from './flags.ts';
import type { Projection } from './renderer.ts';

/** Returns whether it painted any. Signs cover neither each other nor a figure, and keep off warnings if they can. */
export function paintEdgeSigns(
  area: Area,
  sightings: readonly Sighting[],
  { cellsOf, isBare, isVacant, isInImages }: Projection,
  palette: Palette,
): boolean {
  const taken = new Set<number>();
  for (const { thing, place } of sightings) {
    const cells = cellsOf(place);
    // A tile with only a sliver showing is as good as hidden.
    const middle = cells && {
      x: cells.x + (cells.width >> 1),
      y: cells.y + (cells.height >> 1),
      width: 1,
      height: 1,
    };
    const arrow = middle && arrowTo(middle, area);
    if (!middle || !arrow) continue;

    const image = isInImages ? figureBitmap(thing, palette) : undefined;
    const style = { ...thingStyle(thing, palette), bg: palette.page };
    const sign: StyledLine = [
      [` ${arrow}`, style],
      image ? icon(image, palette.page) : [thing.symbol.padEnd(2), style],
    ];
    const width = lineWidth(sign);
    const best = {
      x: clamp(middle.x - width / 2, 0, area.width - width),
      y: clamp(middle.y, 0, area.height - 1),
    };
    const alongEdge: Point[] =
      middle.y === best.y
        ? range(area.height).map((y) => ({ x: best.x, y }))
        : range(area.width - width + 1).map((x) => ({ x, y: best.y }));
    const cellsFrom = ({ x, y }: Point): Point[] => range(x, x + width).map((column) => ({ x: column, y }));
    const keyOf = ({ x, y }: Point): number => y * area.width + x;
    const free = sortBy(alongEdge, [({ x, y }) => Math.abs(x - best.x) + Math.abs(y - best.y)]).filter(
      (start) => cellsFrom(start).every((cell) => isVacant(cell) && !taken.has(keyOf(cell))),
    );
    const start = free.slice(0, 2 * width + 1).find((each) => cellsFrom(each).every(isBare)) ?? free[0];
    if (!start) continue;
    for (const cell of cellsFrom(start)) taken.add(keyOf(cell));
    paintLine(area, start.x, start.y, sign);
  }
  return taken.size > 0;
}
