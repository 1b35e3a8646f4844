import type { Game } from '../engine/game.ts';
import type { Setup } from '../engine/options.ts';
import type { Controller } from './controller.ts';
import type { Warn } from './entrant.ts';
import type { ResumePoint } from './live-match.ts';

/** Returns a function that takes each state of a match in turn, and warns as a cramped map or level is entered. */
export function missingBotsWatch(
  { rules }: Game,
  setup: Setup,
  warn: Warn,
  resumedFrom?: unknown,
): (state: unknown) => void {
  let before = resumedFrom;
  return (state) => {
    const warning = rules.missingBots?.(state, before, setup);
    before = state;
    if (warning) warn(warning);
  };
}

/** Warns of each map or level that is too cramped for all of its bots, as it is entered. */
export function warnOfMissingBots(controller: Controller, from: ResumePoint, setup: Setup, warn: Warn): void {
  const isResumed = from.backstoryFor !== undefined;
  const watch = missingBotsWatch(controller.match.game, setup, warn, isResumed ? from.state : undefined);
  watch(controller.state);
  controller.on('entry', () => watch(controller.state));
}
