import type { Setup } from '../engine/options.ts';
import type { Controller, ResumePoint } from './controller.ts';
import type { Warn } from './entrant.ts';

/** Warns of each map or level that is too cramped for all of its bots, as it is entered. */
export function warnOfMissingBots(controller: Controller, from: ResumePoint, setup: Setup, warn: Warn): void {
  const isResumed = from.backstoryFor !== undefined;
  let before = isResumed ? from.state : undefined;
  function check(): void {
    const warning = controller.match.game.rules.missingBots?.(controller.state, before, setup);
    before = controller.state;
    if (warning) warn(warning);
  }
  check();
  controller.on('entry', check);
}
