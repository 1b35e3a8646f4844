// Starts and resumes one user's games. Each is a RecordedMatch, played from the hot seat.

import { randomInt } from 'node:crypto';
import { omitBy } from 'es-toolkit';
import type { Options, Setup } from '../engine/options.ts';
import { UserError, usageError } from '../engine/problem.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import type { DailyGame } from '../extras/daily.ts';
import { hasDaily } from '../extras/daily.ts';
import { isScored } from '../extras/scoring.ts';
import { Controller } from '../match/controller.ts';
import type { Entrant } from '../match/entrant.ts';
import type { PlayerSession } from '../match/session.ts';
import { Playback } from '../recording/playback.ts';
import { Recorder } from '../recording/recorder.ts';
import { countedTries } from '../scores/daily.ts';
import { isFinished } from '../scores/run.ts';
import { type OpenedRecording, openRecordingFile } from '../storage/recordings.ts';
import type { Store } from '../storage/store.ts';
import type { LiveGame, LoadedMap, OpenReplay } from './lobby.ts';
import { type MatchConfig, type Provenance, RecordedMatch } from './recorded-match.ts';

export interface LaunchSettings extends Pick<MatchConfig, 'bot' | 'pilotFor' | 'pilotName' | 'paced'> {
  /** Which games are recorded in the store. With `resumed`, a new game is not, but one carried on is. */
  readonly record: 'all' | 'resumed' | 'none';
  /** Where to record the first game, in place of the store. */
  readonly firstPath?: string | undefined;
  /** The first new game's seed. Later ones get fresh seeds. */
  readonly firstSeed?: string | undefined;
  /** Whether each game begins with the autopilot on. */
  readonly autopilot?: boolean;
}

const SEED_LENGTH = 6;
/** Without i, l, o, 0 and 1, so that a seed is easy to read out and type. */
const SEED_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** From crypto, because a server keeps a table's seed secret and shows those of finished games. */
export const freshSeed = (): string =>
  Array.from({ length: SEED_LENGTH }, () => SEED_ALPHABET.charAt(randomInt(SEED_ALPHABET.length))).join('');

/** A throwaway copy of a match, for warming the code up. It has a recorder too, whose lines are dropped. */
function copyOf({ game, setup, state }: RecordedMatch): PlayerSession {
  const copy = new Controller({ game, seed: setup.seed }, { state });
  const { recorder } = Recorder.begin({ game, setup, state, started: new Date() });
  copy.on('entry', (entry, after) => recorder.record(entry, after, 0));
  return copy.join(HOT_SEAT);
}

export class Launcher {
  #latest: LiveGame | undefined;
  #nextPath: string | undefined;
  #nextSeed: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly settings: LaunchSettings,
  ) {
    this.#nextPath = settings.firstPath;
    this.#nextSeed = settings.firstSeed;
  }

  /** The game that this user opened last, which may since have been closed. */
  get latest(): LiveGame | undefined {
    return this.#latest;
  }

  start(map: LoadedMap, options: Options, seed = this.#nextSeed): LiveGame {
    return this.#start(
      map,
      { ...options, seed: seed ?? freshSeed() },
      { origin: seed === undefined ? 'fresh' : 'chosen' },
    );
  }

  /** Starts a day's dungeon. It is practice unless it is recorded in the store, where the try that counts is kept. */
  startDaily(game: DailyGame, day: string, today = day): LiveGame {
    const { recordings } = this.store;
    const isKept =
      this.#nextPath === undefined ? this.settings.record === 'all' : recordings.holds(this.#nextPath);
    const counted = isKept ? countedTries(recordings.runs(game.id)).get(day) : undefined;
    if (counted && !isFinished(counted) && !this.settings.autopilot)
      return this.resume(recordings.open(counted.id));
    const map = { game, world: game.daily.worldOn(day), warnings: [] };
    return this.#start(
      map,
      { seed: day },
      { origin: day < today ? 'pastDay' : 'daily', isPractice: !isKept },
    );
  }

  #start(map: LoadedMap, setup: Setup, provenance: Provenance): LiveGame {
    const isRecorded = this.settings.record === 'all' || this.#nextPath !== undefined;
    const config = this.#configFor(map.game.bots && this.settings.bot, isRecorded);
    const match = RecordedMatch.begin(map, setup, provenance, config);
    this.#nextSeed = undefined;
    return this.#open(match, provenance);
  }

  /** Plays on from a recording: from its end in the same file, or from a `position` in a new one. */
  resume(opened: OpenedRecording, position?: number): LiveGame {
    const { botModule } = opened.recording.header;
    if (botModule !== undefined && !this.settings.bot) {
      throw usageError(
        `${opened.path}: this game was played against ${botModule}; name it again with --bot, as a recording never loads code`,
      );
    }
    const welcome =
      position === undefined
        ? 'The game goes on where it stopped.'
        : 'You play on from here. The original recording is kept.';
    const config = this.#configFor(botModule === undefined ? undefined : this.settings.bot, true);
    const match = RecordedMatch.resume(opened, config, { position, notes: [welcome] });
    // The recording may be anyone's, and of any day, so another try at its dungeon is practice.
    const { day } = match;
    return this.#open(match, { origin: day ? 'daily' : 'chosen', day, isPractice: true });
  }

  watch(opened: OpenedRecording): OpenReplay {
    const replay = new Playback(opened.recording, opened.warning);
    return { replay, takeOver: () => this.resume(opened, replay.position) };
  }

  #again({ game, setup, state, day }: RecordedMatch, retry: Provenance): LiveGame {
    const world = game.rules.worldOf(state);
    const map = { game, world, warnings: [] };
    // Another try at the daily dungeon is the same dungeon.
    if (hasDaily(game) && game.daily.includes(world))
      return this.#start(day ? { ...map, world: game.daily.worldOn(day) } : map, setup, retry);
    const lessons = isScored(game) ? game.scoring.withLessons : {};
    const options = omitBy(setup, (_, name) => name in lessons);
    return this.#start(map, { ...options, seed: freshSeed() }, { origin: 'fresh' });
  }

  #configFor(bot: Entrant | undefined, isRecorded: boolean): MatchConfig {
    const { record, pilotFor, pilotName, paced } = this.settings;
    const { recordings } = this.store;
    return {
      store: isRecorded && record !== 'none' ? recordings : undefined,
      path: this.#nextPath,
      recordedRuns: ({ id }) => recordings.recordedRuns(id, { waits: false }),
      bot,
      pilotFor,
      pilotName,
      paced,
    };
  }

  /** `retry` is the provenance of another try, if this is a daily dungeon. */
  #open(match: RecordedMatch, retry: Provenance): LiveGame {
    const { autopilot } = this.settings;
    // A villain cannot share a screen with the players, so the bots take their seats back.
    for (const seat of match.villains) match.retire(seat);
    const session = match.join(HOT_SEAT);
    if (autopilot) session.startAutopilot();

    this.#nextPath = undefined;
    this.#latest?.close();
    this.#latest = {
      controller: match,
      session,
      recordedAt: () => (match.unsavedBecause ? undefined : match.path),
      unsavedBecause: () => match.unsavedBecause,
      watch: () => {
        if (match.path === undefined) throw new UserError('this game has no recording');
        return this.watch(openRecordingFile(match.path, this.store.games));
      },
      debrief: () => match.debrief(({ id }) => this.store.recordings.recordedRuns(id)),
      copy: () => copyOf(match),
      again: () => this.#again(match, retry),
      close: () => match.close(),
    };
    return this.#latest;
  }
}
