// The default bot. It looks, takes two steps toward the nearest player that it saw, and looks again.
import { minBy } from 'es-toolkit';
import type { ClassicObservation, Json, Strategy } from '../../../bot-api.ts';
import { moveCommand } from '../../../engine/commands.ts';
import type { Direction } from '../../../engine/space.ts';
import { manhattan, step } from '../../../grid/geometry.ts';
import { shownAt, tilesInSight } from '../rules/sight.ts';
import type { Bot } from '../rules/state.ts';
import { HUMAN_MARK, WALL } from '../rules/tiles.ts';

/** Of steps that are equally good, it takes the first of these. */
const TIE_ORDER: readonly Direction[] = ['S', 'E', 'W', 'N'];
/** Any more could take it past the edge of what it saw. */
const STEPS_PER_LOOK = 2;

const stepsIn = (memory: Json): number => (typeof memory === 'number' ? memory : 0);

/** Whether it will spend its next turn on LOOK. */
export const isAboutToLook = ({ look, memory }: Pick<Bot, 'look' | 'memory'>): boolean =>
  !look || stepsIn(memory) >= STEPS_PER_LOOK;

/** Its memory is the number of steps taken since it looked. */
export const classicBot: Strategy<ClassicObservation> = ({ position, look }, memory, random) => {
  if (!look || isAboutToLook({ look, memory })) return { command: 'LOOK', memory: 0 };

  const open = TIE_ORDER.filter((direction) => shownAt(look, step(position, direction)) !== WALL);
  const humans = tilesInSight(look.centre).filter((tile) => shownAt(look, tile) === HUMAN_MARK);
  const prey = minBy(humans, (human) => manhattan(position, human));
  const direction = prey ? minBy(open, (each) => manhattan(step(position, each), prey)) : random.pick(open);
  return direction ? { command: moveCommand(direction), memory: stepsIn(memory) + 1 } : { command: 'WAIT' };
};
