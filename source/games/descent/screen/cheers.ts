// Draws what an action has just earned, near where it happened.

import { minBy, range, sum } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import type { TileScene } from '../../../engine/view.ts';
import { contains } from '../../../grid/geometry.ts';
import { widthOf } from '../../../terminal/render/glyphs.ts';
import type { Area } from '../../../terminal/render/surface.ts';
import type { Projection } from '../../../ui/map/renderer.ts';
import type { Palette } from '../../../ui/palettes.ts';
import type { Cheer } from '../view/status.ts';
import { bossBarOf } from './renderer.ts';

/** The player decides their next move by the tiles within so many steps. */
const NEAR_STEPS = 2;
/** What it costs to cover a cell, against one for each cell further from where the cheer belongs. */
const COSTS = { taken: 10_000, nearPlayer: 500, figureOrMark: 6 };

/** Long enough to read, and gone before it hides the board from someone who is planning a move. */
const SHOWN_MS = 2000;

/** Takes cheers off the board after a moment. The log keeps them. */
export class CheerTimer {
  #latest = '[]';
  #timer: NodeJS.Timeout | undefined;

  /** `repaint` is called when their time is up. */
  showing(cheers: readonly Cheer[], repaint: () => void): readonly Cheer[] {
    const latest = JSON.stringify(cheers);
    if (latest !== this.#latest) {
      this.stop();
      this.#latest = latest;
      if (cheers.length > 0)
        this.#timer = setTimeout(() => {
          this.stop();
          repaint();
        }, SHOWN_MS);
    }
    return this.#timer ? cheers : [];
  }

  readonly stop = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  };
}

/** Each goes where it hides least, and so keeps off the tiles round the player for as long as there are others. */
export function paintCheers(
  area: Area,
  cheers: readonly Cheer[],
  scene: TileScene,
  projection: Projection,
  palette: Palette,
): void {
  const { focus: player } = scene;
  const bossBar = bossBarOf(scene, projection);
  function costOf(cell: Point): number {
    if (bossBar && contains(bossBar.cells, cell)) return COSTS.taken;
    const tile = projection.placeAt(cell);
    const isNear =
      tile && 'x' in tile && Math.abs(tile.x - player.x) + Math.abs(tile.y - player.y) <= NEAR_STEPS;
    const cost = projection.isBare(cell) ? 0 : COSTS.figureOrMark;
    return isNear ? COSTS.nearPlayer * (1 + cost) : cost;
  }
  const costs = range(area.height).map((y) => range(area.width).map((x) => costOf({ x, y })));

  for (const { text, at, isBad } of cheers) {
    const label = ` ${text} `;
    const width = widthOf(label);
    const cells = projection.cellsOf(at);
    if (!cells || width > area.width) continue;
    const wanted = { x: cells.x + (cells.width - width) / 2, y: cells.y };
    const spots = costs.flatMap((row, y) =>
      range(area.width - width + 1).map((x) => ({
        x,
        y,
        // A cell is twice as tall as it is wide.
        cost: sum(row.slice(x, x + width)) + Math.abs(x - wanted.x) + 2 * Math.abs(y - wanted.y),
      })),
    );
    const spot = minBy(spots, ({ cost }) => cost);
    if (!spot) continue;
    costs[spot.y]?.fill(COSTS.taken, spot.x, spot.x + width);
    area.write(spot.x, spot.y, label, {
      ...(isBad ? palette.danger : palette.good),
      bg: palette.page,
      bold: true,
      inverse: true,
    });
  }
}
