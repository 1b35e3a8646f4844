import { mix } from '../../terminal/render/colour.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { grainAt } from '../map/ground.ts';
import type { Palette } from '../palettes.ts';

const TORCH = ['  ▄  ', ' ▄██ ', ' ███ ', '▀███▀', '  █  '];
const FLAME_ROWS = 3;
/** The half-width of the doorway in the middle, in which the menu stands. */
const DOORWAY = 21;

/** A brick wall with a torch on either side of a dark doorway, whose top is at row `lintel`. */
export function paintBackdrop(area: Area, lintel: number, palette: Palette): void {
  const middle = area.width >> 1;
  const torches = [middle - DOORWAY - 9, middle + DOORWAY + 8];
  const flameRow = lintel + 3;
  for (let y = 0; palette.shaded && y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const arch = DOORWAY - Math.max(0, lintel + 2 - y) ** 2;
      if (y >= lintel && Math.abs(x - middle + 0.5) < arch) continue;
      const distance = Math.min(...torches.map((torch) => Math.hypot((x - torch) / 2, y - flameRow)));
      const glow = Math.max(0, 1 - distance / (area.height * 0.62)) ** 2;
      const along = x + (y % 2) * 3;
      const brick = mix(
        mix(palette.floor[0], palette.blends ? palette.wall[2] : 0x808080, glow * 0.55),
        palette.page,
        grainAt(Math.floor(along / 6), y) * 0.16,
      );
      area.put(x, y, '▁', {
        fg: mix(brick, palette.page, 0.6),
        bg: along % 6 === 0 ? mix(brick, palette.page, 0.45) : brick,
      });
    }
  }
  if (area.width < 2 * (DOORWAY + 12)) return;
  for (const torch of torches) {
    for (const [row, glyphs] of TORCH.entries()) {
      const fg =
        row < FLAME_ROWS
          ? palette.fire[row === 2 ? 0 : row === 1 ? 1 : 2]
          : palette.shaded
            ? 0x1a1410
            : palette.wall[0];
      for (const [column, glyph] of [...glyphs].entries()) {
        if (glyph !== ' ') area.put(torch - 2 + column, flameRow - 2 + row, glyph, { fg });
      }
    }
  }
}
