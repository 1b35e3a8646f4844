// The controller runs one match for the people who play and watch it. Each gets a session from `join`, and the
// controller keeps their walks and autopilots going. The turns themselves are played in live-match.ts.

import { type PlayingViewer, SPECTATOR, type Viewer, type WatchingViewer } from '../engine/viewer.ts';
import { hasVillains } from '../extras/villains.ts';
import { LiveMatch } from './live-match.ts';
import { Player } from './player.ts';
import type { Automation, LiveSession } from './session.ts';
import { Watcher } from './watcher.ts';

export class Controller extends LiveMatch {
  readonly #players = new Set<Player>();

  /** What `advance` would play next, if anything. */
  get nextAutomation(): Automation | undefined {
    return this.#nextAutomated()?.automation;
  }

  /** Gives a viewer a session. Only a player's has `send`. */
  join(viewer: PlayingViewer): Player;
  join(viewer: WatchingViewer): LiveSession;
  join(viewer: Viewer): LiveSession {
    // Without villains there is only one side, and nothing to keep from anyone.
    if (viewer.kind === 'neutral' && !hasVillains(this.match.game)) return new Watcher(this, SPECTATOR);
    if (viewer.kind !== 'seat' && viewer.kind !== 'hotSeat') return new Watcher(this, viewer);
    const player = new Player(this, viewer, () => this.#players.delete(player));
    this.#players.add(player);
    return player;
  }

  /** Plays one command of a walk or of the autopilot. The caller sets the pace: see `startClock`. */
  advance(): void {
    const player = this.#nextAutomated();
    if (!player) return;
    // It goes to the back of the queue, so that seats which may act together share the clock.
    this.#players.delete(player);
    this.#players.add(player);
    player.advance();
  }

  #nextAutomated(): Player | undefined {
    return [...this.#players].find((player) => player.isReadyToAdvance);
  }
}

/** The time between two commands, slow enough to watch. */
const PACE_MS: Readonly<Record<Automation, number>> = { walk: 55, autopilot: 130 };

/**
 * Plays a match's walks and autopilots as they come up, and returns how to stop. A match has one clock, however
 * many screens show it. Plain mode and the arena use none, and play at once.
 */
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
