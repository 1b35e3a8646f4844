// A match has one clock, however many screens show it. Plain mode and the arena use none, and play at once.
import type { Controller } from './controller.ts';
import type { Automation } from './session.ts';

/** The time between two commands, slow enough to watch. */
const PACE_MS: Readonly<Record<Automation, number>> = { walk: 55, autopilot: 130 };

/** Plays a match's walks and autopilots as they come up, and returns how to stop. */
export function startClock(controller: Controller): () => void {
  let timer: NodeJS.Timeout | undefined;

  function schedule(): void {
    const automation = controller.nextAutomation;
    if (timer || !automation) return;
    const gamePace = automation === 'walk' ? controller.match.game.pilot.walkPaceMs : undefined;
    timer = setTimeout(() => {
      timer = undefined;
      controller.advance();
    }, gamePace ?? PACE_MS[automation]);
  }

  controller.on('change', schedule);
  schedule();
  return () => {
    controller.off('change', schedule);
    clearTimeout(timer);
  };
}
