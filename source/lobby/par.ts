// Par is the autopilot's score in a day's dungeon. Its run is recorded only in memory.

import { setImmediate } from 'node:timers/promises';
import { noop, once } from 'es-toolkit';
import type { Attempt } from '../engine/scoring.ts';
import type { ParRequest } from '../match/arena.ts';
import type { Entry, Replay } from '../match/session.ts';
import { playCommand } from '../match/turn.ts';
import { Playback } from '../recording/playback.ts';
import { readRecording } from '../recording/reader.ts';
import { type NewRecording, Recorder } from '../recording/recorder.ts';
import type { Recording } from '../recording/recording.ts';
import type { DailyGame } from '../scores/daily.ts';
import { attemptAt } from '../scores/run.ts';

export interface Par {
  /** How the expert's run ended. */
  readonly attempt: Attempt;
  /** It is made when it is first asked for. */
  record(): Promise<Recording>;
  /** It shows no seed, which on a server is secret. */
  watch(): Promise<Replay>;
}

/** Gives the expert's commands. Its thinking would hold up keys and other players, so it belongs on another thread. */
export type Expert = (request: ParRequest) => Promise<readonly string[]>;

/** The time between two commands in its replay, which is slow enough to learn from. */
const PACE_MS = 450;
const MOST_KEPT = 8;

/** One command, and the state that it led to. */
type Step = readonly [entry: Entry, state: unknown];

async function recordingOf(start: NewRecording, steps: readonly Step[]): Promise<Recording> {
  const { recorder, text } = Recorder.begin(start);
  const { recording } = readRecording(Buffer.from(text), [start.game]);
  for (const [entry, state] of steps) {
    await setImmediate();
    const line = recorder.record(entry, state, recorder.ms + PACE_MS);
    if (!recording.accept(line.trimEnd()))
      throw new Error(`the expert's ${entry.command} could not be recorded`);
  }
  return recording;
}

/** Playing known commands is quick, and even so it makes way for other work after each. */
async function playPar(game: DailyGame, day: string, seed: string, expert: Expert): Promise<Par> {
  const commands = await expert({ gameId: game.id, day, seed });
  const setup = { seed, names: ['The expert'] };
  const first = game.rules.start(game.maps.daily.worldOn(day), setup);
  const steps: Step[] = [];
  let state = first;
  for (const command of commands) {
    await setImmediate();
    const { state: next, ...played } = playCommand({ game, seed }, state, 0, command);
    state = next;
    steps.push([{ kind: 'auto', seat: 0, command, ...played }, state]);
  }
  const record = once(() => recordingOf({ game, setup, state: first, started: new Date(), day }, steps));
  return {
    attempt: attemptAt(game, state),
    record,
    watch: async () => new Playback(await record(), undefined, ''),
  };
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
