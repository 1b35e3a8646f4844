// Par is the autopilot's score in a day's dungeon. Its run is recorded only in memory.

import { setImmediate } from 'node:timers/promises';
import { noop } from 'es-toolkit';
import type { Attempt } from '../engine/scoring.ts';
import type { ParRequest } from '../match/arena.ts';
import type { Replay } from '../match/session.ts';
import { playCommand } from '../match/turn.ts';
import { Playback } from '../recording/playback.ts';
import { readRecording } from '../recording/reader.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Recording } from '../recording/recording.ts';
import type { DailyGame } from '../scores/daily.ts';
import { attemptAt } from '../scores/run.ts';

export interface Par {
  /** How the expert's run ended. */
  readonly attempt: Attempt;
  readonly recording: Recording;
  /** It shows no seed, which on a server is secret. */
  watch(): Replay;
}

/** Gives the expert's commands. Its thinking would hold up keys and other players, so it belongs on another thread. */
export type Expert = (request: ParRequest) => Promise<readonly string[]>;

/** The time between two commands in its replay, which is slow enough to learn from. */
const PACE_MS = 450;
const MOST_KEPT = 8;

/** Playing known commands is quick, and even so it makes way for other work after each. */
async function playPar(game: DailyGame, day: string, seed: string, expert: Expert): Promise<Par> {
  const commands = await expert({ gameId: game.id, day, seed });
  const setup = { seed, names: ['The expert'] };
  let state = game.rules.start(game.maps.daily.worldOn(day), setup);
  const { recorder, text } = Recorder.begin({ game, setup, state, started: new Date(), day });
  const { recording } = readRecording(Buffer.from(text), [game]);
  for (const command of commands) {
    await setImmediate();
    const { state: next, ...played } = playCommand({ game, seed }, state, 0, command);
    state = next;
    const line = recorder.record({ kind: 'auto', seat: 0, command, ...played }, state, recorder.ms + PACE_MS);
    if (!recording.accept(line.trimEnd())) throw new Error(`the expert's ${command} could not be recorded`);
  }
  return { attempt: attemptAt(game, state), recording, watch: () => new Playback(recording, undefined, '') };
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
      this.#queue = par.catch(noop);
    }
    // A Map keeps its order, so this makes it the last to be dropped.
    this.#bySeed.delete(seed);
    this.#bySeed.set(seed, par);
    for (const oldest of [...this.#bySeed.keys()].slice(0, -MOST_KEPT)) this.#bySeed.delete(oldest);
    return par;
  }
}
