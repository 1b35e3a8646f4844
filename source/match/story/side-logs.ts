// The replies of a match so far, as each side reads them. One who joins late starts from these.

import type { Game } from '../../engine/game.ts';
import { atSeat, HOT_SEAT, NEUTRAL, type Viewer } from '../../engine/viewer.ts';
import { hasVillains } from '../../extras/villains.ts';
import { entryFor, gameFor, isHiddenFrom, type PlayedEntry, sideOf, villainsIn } from '../sides.ts';
import { Log, type Passage } from './log.ts';
import { tell } from './tell.ts';

/** No frame needs these logs, so entries are told a batch at a time. Each that waits keeps its states in memory. */
const BATCH = 16;

export class SideLogs {
  readonly #logs = { explorers: new Log(), villains: new Log(), neutral: new Log() };
  readonly #waiting: PlayedEntry[] = [];

  constructor(
    private readonly game: Game,
    firstNote: Passage | undefined,
  ) {
    this.#logs.explorers = new Log().append(firstNote);
  }

  add(step: PlayedEntry): void {
    if (this.#waiting.push(step) >= BATCH) this.#catchUp();
  }

  /** For what only the explorers are told. */
  addRemark(step: PlayedEntry): void {
    this.#catchUp();
    this.#tell(HOT_SEAT, step);
  }

  logFor(state: unknown, viewer: Viewer): Log {
    this.#catchUp();
    return this.#logs[sideOf(this.game, state, viewer)];
  }

  #catchUp(): void {
    const { game } = this;
    for (const step of this.#waiting.splice(0)) {
      this.#tell(HOT_SEAT, step);
      if (hasVillains(game)) this.#tell(NEUTRAL, step);
      const [villain] = [...villainsIn(game, step.after), ...villainsIn(game, step.before)];
      if (villain !== undefined) this.#tell(atSeat(villain), step);
    }
  }

  #tell(viewer: Viewer, step: PlayedEntry): void {
    const { game } = this;
    if (isHiddenFrom(game, viewer, step)) return;
    const told = { entry: entryFor(game, viewer, step), turn: game.rules.progress(step.before).turns + 1 };
    const side = sideOf(game, step.after, viewer);
    this.#logs[side] = this.#logs[side].append(tell(gameFor(game, step.after, viewer), told));
  }
}
