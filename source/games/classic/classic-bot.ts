import { minBy } from 'es-toolkit';
import type { ClassicObservation, Strategy } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Direction, Point } from '../../engine/space.ts';
import { manhattan, step } from '../../grid/geometry.ts';
import { SIGHT, squareAround } from './sight.ts';

const TIE_ORDER: readonly Direction[] = ['S', 'E', 'W', 'N'];

/** The tile that a LOOK showed at a place on the map; wall where it showed nothing. */
export const pictured = (
  { centre, tiles }: NonNullable<ClassicObservation['look']>,
  { x, y }: Point,
): string => tiles[y - centre.y + SIGHT]?.[x - centre.x + SIGHT] ?? '#';

/** Looks, takes two steps on what it saw, and looks again. Its memory is the steps taken since. */
export const classicBot: Strategy<ClassicObservation> = ({ position, look }, memory, random) => {
  const moves = typeof memory === 'number' ? memory : 0;
  // Two moves are also the fewest that reach the edge of the picture.
  if (!look || moves >= 2) return { command: 'LOOK', memory: 0 };

  const open = TIE_ORDER.filter((direction) => pictured(look, step(position, direction)) !== '#');
  const humans = squareAround(look.centre).filter((tile) => pictured(look, tile) === 'P');
  const prey = minBy(humans, (human) => manhattan(position, human));
  const direction = prey ? minBy(open, (way) => manhattan(step(position, way), prey)) : random.pick(open);
  return direction ? { command: moveCommand(direction), memory: moves + 1 } : { command: 'WAIT' };
};
