// Decides which forecasts the map shows, and so which sign goes on each tile.

import type { Place } from '../../../engine/events.ts';
import type { Point } from '../../../engine/space.ts';
import type { Sign } from '../../../engine/view.ts';
import { samePoint, step, tileKey } from '../../../grid/geometry.ts';
import type { TileSigns } from '../../../ui/map/overlays.ts';
import type { ShownSign } from '../../../ui/map/signs.ts';
import type { Forecast } from '../view/forecasts.ts';

/** Where several signs fall on one tile, the highest is shown. */
const RANKS: Readonly<Record<Sign['kind'], number>> = { blast: 0, passes: 1, lands: 2, stunned: 3, dies: 4 };

/** Those of the forecasts that touch the tile that is pointed at. If none does, aiming shows them all. */
export function signsToShow(
  forecasts: readonly Forecast[],
  isAiming: boolean,
  player: Point,
  pointedAt: Place | undefined,
): TileSigns | undefined {
  const touches = ({ direction, signs }: Forecast, tile: Point): boolean =>
    samePoint(step(player, direction), tile) || signs.some(({ at }) => samePoint(at, tile));
  const pointed = pointedAt && 'x' in pointedAt ? forecasts.filter((each) => touches(each, pointedAt)) : [];
  const shown = isAiming && pointed.length === 0 ? forecasts : pointed;
  if (shown.length === 0) return undefined;

  const signs = new Map<number, ShownSign>();
  for (const { at, ...sign } of shown.flatMap((forecast) => forecast.signs)) {
    const key = tileKey(at.x, at.y);
    const other = signs.get(key);
    if (!other || RANKS[sign.kind] > RANKS[other.kind]) signs.set(key, { ...sign, isBold: isAiming });
  }
  return signs;
}
