// Par is the autopilot's score in a day's dungeon. Its run is recorded only in memory.

import { setImmediate } from 'node:timers/promises';
import { once } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { finishInSlices } from '../engine/work.ts';
import type { DailyGame } from '../extras/daily.ts';
import { hasDaily } from '../extras/daily.ts';
import type { Attempt } from '../extras/scoring.ts';
import { playToEnd } from '../match/arena.ts';
import type { Replay } from '../match/session.ts';
import type { MatchPilot } from '../match/turn.ts';
import { Playback } from '../recording/playback.ts';
import { readRecordingInSteps } from '../recording/reader.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Recording } from '../recording/recording.ts';
import { attemptAt } from '../scores/run.ts';

export interface Par {
  /** How the expert's run ended. */
  readonly attempt: Attempt;
  /** It is read when it is first asked for. */
  record(): Promise<Recording>;
  /** It shows no seed, which on a server is secret. */
  watch(): Promise<Replay>;
}

/** A day's dungeon, in terms that can be sent to another thread. */
interface ParRequest {
  readonly gameId: string;
  readonly day: string;
  readonly seed: string;
}

/** A run, in terms that can be sent from another thread. */
interface RecordedRun {
  readonly attempt: Attempt;
  readonly text: string;
}

/** Plays the expert's run. That would hold up keys and other players, so it belongs on another thread. */
export type Expert = (request: ParRequest) => Promise<RecordedRun>;

/** The time between two commands in its replay, which is slow enough to learn from. */
const PACE_MS = 450;
const MOST_KEPT = 8;

/** Plays and records a day's dungeon, by the autopilot unless another pilot is given. */
export function recordRun(
  games: readonly Game[],
  { gameId, day, seed }: ParRequest,
  pilot?: MatchPilot,
): RecordedRun {
  const game = games.filter(hasDaily).find(({ id }) => id === gameId);
  if (!game) throw new Error(`the ${gameId} game has no daily dungeon`);
  const setup = { seed, names: ['The expert'] };
  let state = game.rules.start(game.daily.worldOn(day), setup);
  let { recorder, text } = Recorder.begin({ game, setup, state, started: new Date(), day });
  playToEnd({ game, seed, pilot }, state, (entry, after) => {
    state = after;
    text += recorder.record(entry, after, recorder.ms + PACE_MS);
  });
  return { attempt: attemptAt(game, state), text };
}

/** It reads a line at a time, with other work in between. */
async function readRun(game: Game, text: string): Promise<Recording> {
  const reading = readRecordingInSteps(Buffer.from(text), [game]);
  const { recording, damage } = await finishInSlices(reading, 0, setImmediate);
  if (damage) throw new Error(`the expert's run could not be read: ${damage.message}`);
  return recording;
}

async function playPar(game: DailyGame, day: string, seed: string, expert: Expert): Promise<Par> {
  const { attempt, text } = await expert({ gameId: game.id, day, seed });
  const record = once(() => readRun(game, text));
  return { attempt, record, watch: async () => new Playback(await record(), undefined, '') };
}

/** Keeps the pars last asked for. It plays one at a time, so that many requests slow nobody more than one does. */
export class Pars {
  readonly #bySeed = new Map<string, Promise<Par>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly expert: Expert) {}

  of(game: DailyGame, day: string, seed: string): Promise<Par> {
    let par = this.#bySeed.get(seed);
    if (!par) {
      par = this.#queue.then(() => playPar(game, day, seed, this.expert));
      // A failure is not kept, since the next try may work, as when no thread could be started.
      this.#queue = par.catch(() => this.#bySeed.delete(seed));
    }
    // A Map keeps its order, so this makes it the last to be dropped.
    this.#bySeed.delete(seed);
    this.#bySeed.set(seed, par);
    for (const oldest of [...this.#bySeed.keys()].slice(0, -MOST_KEPT)) this.#bySeed.delete(oldest);
    return par;
  }
}
