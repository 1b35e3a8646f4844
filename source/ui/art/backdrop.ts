// The picture behind the title screen: a brick wall, with a torch on either side of a dark doorway.
import type { Point } from '../../engine/space.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { grainAt } from '../map/ground.ts';
import type { Palette } from '../palettes.ts';

/** Three rows of flame, then two of the torch that holds it. */
const TORCH = ['  ▄  ', ' ▄██ ', ' ███ ', '▀███▀', '  █  '];
const TORCH_IRON = 0x1a1410;
/** The menu stands in the doorway. */
const DOORWAY_HALF_WIDTH = 21;
const BRICK_WIDTH = 6;

/** An opening in the middle of the wall, down to its foot. */
interface Doorway {
  readonly top: number;
  readonly halfWidth: number;
}

function paintBricks(area: Area, doorway: Doorway, flames: readonly Point[], palette: Palette): void {
  const middle = Math.floor(area.width / 2);
  const litBrick = palette.blends ? palette.wall[2] : 0x808080;
  for (let y = 0; y < area.height; y++) {
    // The doorway narrows over its top two rows, into an arch.
    const halfWidth = y < doorway.top ? 0 : doorway.halfWidth - Math.max(0, doorway.top + 2 - y) ** 2;
    for (let x = 0; x < area.width; x++) {
      if (Math.abs(x - middle + 0.5) < halfWidth) continue;
      const distance = Math.min(...flames.map((flame) => Math.hypot((x - flame.x) / 2, y - flame.y)));
      const glow = Math.max(0, 1 - distance / (area.height * 0.62)) ** 2;
      // Every other course of bricks is set half a brick along.
      const along = x + (y % 2) * (BRICK_WIDTH / 2);
      const grain = grainAt(Math.floor(along / BRICK_WIDTH), y);
      const brick = mix(mix(palette.floor[0], litBrick, glow * 0.55), palette.page, grain * 0.16);
      const isJoint = along % BRICK_WIDTH === 0;
      area.put(x, y, '▁', {
        fg: mix(brick, palette.page, 0.6),
        bg: isJoint ? mix(brick, palette.page, 0.45) : brick,
      });
    }
  }
}

function paintTorch(area: Area, flame: Point, palette: Palette): void {
  const [yellow, orange, red] = palette.fire;
  const iron = palette.shaded ? TORCH_IRON : palette.wall[0];
  for (const [row, glyphs] of TORCH.entries()) {
    const fg = [red, orange, yellow][row] ?? iron;
    for (const [column, glyph] of [...glyphs].entries()) {
      if (glyph !== ' ') area.put(flame.x - 2 + column, flame.y - 2 + row, glyph, { fg });
    }
  }
}

/** The wall, with a torch on either side at `torch`, whose `x` is counted from the middle. */
export function paintWall(area: Area, doorway: Doorway, torch: Point, palette: Palette): void {
  const middle = Math.floor(area.width / 2);
  const flames = [middle - torch.x - 1, middle + torch.x].map((x) => ({ x, y: torch.y }));
  if (palette.shaded) paintBricks(area, doorway, flames, palette);
  const hasRoomForTorches = area.width >= 2 * (torch.x + 4);
  if (hasRoomForTorches) for (const flame of flames) paintTorch(area, flame, palette);
}

export function paintBackdrop(area: Area, doorwayTop: number, palette: Palette): void {
  const doorway = { top: doorwayTop, halfWidth: DOORWAY_HALF_WIDTH };
  paintWall(area, doorway, { x: DOORWAY_HALF_WIDTH + 8, y: doorwayTop + 3 }, palette);
}
