// The built-in bots: the default one, and the table of kinds. The harder bot is in hunter.ts.
import { minBy } from 'es-toolkit';
import type { ClassicObservation, Json, Strategy } from '../../../bot-api.ts';
import { moveCommand } from '../../../engine/commands.ts';
import type { Direction } from '../../../engine/space.ts';
import { manhattan, step } from '../../../grid/geometry.ts';
import { shownAt, tilesInSight } from '../rules/sight.ts';
import { type Bot, type ClassicState, HUMAN_SYMBOL, WALL } from '../rules/state.ts';
import { hunter } from './hunter.ts';

/** Of steps that are equally good, it takes the first of these. */
const TIE_ORDER: readonly Direction[] = ['S', 'E', 'W', 'N'];
/** Any more could take it past the edge of what it saw. */
const STEPS_PER_LOOK = 2;

const stepsIn = (memory: Json): number => (typeof memory === 'number' ? memory : 0);

/** Whether it will spend its next turn on LOOK. */
export const isAboutToLook = ({ look, memory }: Pick<Bot, 'look' | 'memory'>): boolean =>
  !look || stepsIn(memory) >= STEPS_PER_LOOK;

/** It looks, takes two steps toward the nearest player that it saw, and looks again. Its memory counts the steps. */
export const classicBot: Strategy<ClassicObservation> = ({ position, look }, memory, random) => {
  if (!look || isAboutToLook({ look, memory })) return { command: 'LOOK', memory: 0 };

  const open = TIE_ORDER.filter((direction) => shownAt(look, step(position, direction)) !== WALL);
  const humans = tilesInSight(look.centre).filter((tile) => shownAt(look, tile) === HUMAN_SYMBOL);
  const prey = minBy(humans, (human) => manhattan(position, human));
  const direction = prey ? minBy(open, (each) => manhattan(step(position, each), prey)) : random.pick(open);
  return direction ? { command: moveCommand(direction), memory: stepsIn(memory) + 1 } : { command: 'WAIT' };
};

/** A kind of built-in bot. A user's module replaces only the strategy, and never rests. */
interface BotKind {
  readonly strategy: Strategy<ClassicObservation>;
  /** Sees without spending a turn on LOOK, and raises the alarm. */
  readonly watchful: boolean;
  restsOn(turn: number): boolean;
}

export const BOT_KINDS: Readonly<Record<ClassicState['strategy'], BotKind>> = {
  classic: { strategy: classicBot, watchful: false, restsOn: () => false },
  // It rests every sixth turn. One that never did would tail a player for ever, and PICKUP would never be safe.
  hunter: { strategy: hunter, watchful: true, restsOn: (turn) => turn % 6 === 5 },
};

/** A person in a bot's seat rests as a hunter does, whatever the kind of bot. */
export const villainRestsOn = (villain: Bot['villain'], turn: number): boolean =>
  BOT_KINDS.hunter.restsOn(turn) || villain?.pausesOn === turn;
