// Turns what a controller plays into the lines of a recording. Writing them to a file is storage's job.

import { uniq } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { isMilestone } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { recordedSetup, type Setup } from '../engine/options.ts';
import { isRun, isScored } from '../extras/scoring.ts';
import { parseAssist } from '../match/assists.ts';
import type { Entry } from '../match/session.ts';
import { attemptAt, isFinished, type Run, type RunStart, type Scorecard } from '../scores/run.ts';
import {
  type EntryLine,
  FORMAT,
  type HeaderLine,
  makeLine,
  packChange,
  packKind,
  packMotions,
  packReplyKinds,
  packScorecard,
  unpackScorecard,
  versionFor,
} from './format.ts';
import type { Recording } from './recording.ts';

const unlessEmpty = <T>(items: readonly T[]): T[] | undefined => (items.length > 0 ? [...items] : undefined);

/** A map's name and a run's seed are cut to this length, so that a listing finds them in the first bytes of the file. */
const LONGEST_NAME = 200;

/** A game as it begins. */
export interface NewRecording {
  readonly game: Game;
  readonly setup: Setup;
  readonly state: unknown;
  readonly started: Date;
  /** Where its seed came from. Left out, the player chose it. */
  readonly origin?: RunStart['origin'];
  /** The day of a daily dungeon whose seed is not its day. Listings then show this, and never the seed. */
  readonly day?: string | undefined;
  /** Set if it is practice for certain. Otherwise its player's other runs decide. */
  readonly isPractice?: boolean | undefined;
  /** The name of the user's bot module, if there is one. */
  readonly botModule?: string | undefined;
  /** The name of the pilot that plays it, if one was chosen. */
  readonly pilot?: string | undefined;
}

/** A recorder, and the text that the file must hold before the recorder's next line. */
export interface RecorderStart {
  readonly recorder: Recorder;
  readonly text: string;
}

interface LastLine {
  readonly state: unknown;
  readonly sum: number;
  readonly ms?: number;
  readonly assisted?: boolean | undefined;
  readonly scorecard?: Scorecard | undefined;
}

export class Recorder {
  /** The time on the last line. */
  ms: number;
  /** Whether undo, a hint or the autopilot has been used. */
  isAssisted: boolean;
  /** What the next scorecard will say. */
  isPractice: boolean;
  /** The last that was recorded. */
  scorecard: Scorecard | undefined;
  #state: unknown;
  #sum: number;

  private constructor(
    private readonly game: Game,
    private readonly runStart: RunStart | undefined,
    last: LastLine,
  ) {
    this.#state = last.state;
    this.#sum = last.sum;
    this.ms = last.ms ?? 0;
    this.isAssisted = last.assisted ?? false;
    this.scorecard = last.scorecard;
    this.isPractice = last.scorecard?.practice ?? false;
  }

  static begin(recording: NewRecording): RecorderStart {
    const { game, setup, state, origin = 'chosen', day, isPractice = false, botModule, pilot } = recording;
    const started = recording.started.toISOString();
    const start = Recorder.#fromHeader(game, {
      format: FORMAT,
      version: versionFor(game),
      game: game.id,
      stateVersion: game.saved.version,
      started,
      map: game.maps.nameOf(game.rules.worldOf(state)).slice(0, LONGEST_NAME),
      run: isRun(game, state)
        ? { begun: started, seed: day ?? setup.seed.slice(0, LONGEST_NAME), origin }
        : undefined,
      setup: recordedSetup(game.options.specs, setup) ?? { seed: setup.seed },
      botModule,
      pilot: pilot?.slice(0, LONGEST_NAME),
      state,
    });
    start.recorder.isPractice = isPractice;
    return start;
  }

  static #fromHeader(game: Game, header: HeaderLine): RecorderStart {
    const { line, sum } = makeLine(header, 0);
    return { recorder: new Recorder(game, header.run, { state: header.state, sum }), text: `${line}\n` };
  }

  /** Carries on from a recording's last line. */
  static after(recording: Recording): Recorder {
    const { game, header, length, sum, scorecard } = recording;
    const { ms, assisted } = length > 0 ? recording.lineAt(length) : { ms: 0, assisted: false };
    return new Recorder(game, header.run, { state: recording.stateAt(length), sum, ms, assisted, scorecard });
  }

  /** The same game in a new file. It keeps its start time, by which the copies of a game are known. */
  static copy(recording: Recording): RecorderStart {
    return Recorder.#rewrite(recording, recording.header, recording.length, { keepsScorecards: true });
  }

  /** A game of its own, which begins as the recording does and parts from it at a position. */
  static branch(recording: Recording, position: number, now: Date): RecorderStart {
    const started = now.toISOString();
    const { header } = recording;
    const run = header.run && { ...header.run, begun: started, origin: 'takeOver' as const };
    return Recorder.#rewrite(recording, { ...header, started, run, pilot: undefined }, position, {
      keepsScorecards: false,
    });
  }

  /** The lines are written afresh, so that old states are migrated. */
  static #rewrite(
    recording: Recording,
    header: HeaderLine,
    position: number,
    { keepsScorecards }: { keepsScorecards: boolean },
  ): RecorderStart {
    const { game } = recording;
    const current = {
      ...header,
      version: versionFor(game),
      stateVersion: game.saved.version,
      state: recording.stateAt(0),
    };
    let { recorder, text } = Recorder.#fromHeader(game, current);
    for (let at = 1; at <= position; at++) {
      const [entry, state, line] = [recording.entryAt(at), recording.stateAt(at), recording.lineAt(at)];
      recorder.isAssisted = line.assisted ?? false;
      const scorecard = keepsScorecards
        ? unpackScorecard(recorder.scorecard, line)
        : recorder.#scorecardAt(state);
      text += recorder.#line(entry, state, line.ms, scorecard);
    }
    recorder.isPractice = recorder.scorecard?.practice ?? false;
    return { recorder, text };
  }

  /** How the run stands now. Undefined in a game that keeps no score. */
  get run(): Omit<Run, 'id'> | undefined {
    const scorecard = this.#scorecardAt(this.#state);
    return this.runStart && scorecard && { ...this.runStart, ...scorecard };
  }

  /** The next line, with its newline. */
  record(entry: Entry, state: unknown, ms: number): string {
    const isAssist =
      entry.kind === 'undo' || entry.kind === 'auto' || parseAssist(entry.command)?.word === 'hint';
    // Help in the lessons is free.
    this.isAssisted ||=
      isAssist && !(isScored(this.game) && this.game.scoring.standingOf(this.#state).stage === 0);
    return this.#line(entry, state, ms, this.#scorecardAt(state));
  }

  #line(entry: Entry, state: unknown, ms: number, scorecard: Scorecard | undefined): string {
    const { kind, seat, command, replies, replyKinds, events } = entry;
    const { turns, gold, outcome } = this.game.rules.progress(state);
    // Moves are left out: the change holds them already, and they would double the size of the file.
    const milestones = events.filter(isMilestone);
    const version = versionFor(this.game);
    const fields: EntryLine = {
      ms,
      seat: version > 1 && seat === 0 ? undefined : seat,
      kind: packKind(kind),
      command,
      replies: unlessEmpty(replies),
      told: packReplyKinds(replyKinds),
      events: unlessEmpty(milestones.map((event) => event.kind)),
      details: unlessEmpty(
        milestones.map(({ actor, place, target }) => ({
          actor: deepEqual(actor, { seat }) ? undefined : actor,
          place,
          target,
        })),
      ),
      motions: unlessEmpty(packMotions(events)),
      change: state === this.#state ? undefined : packChange(this.#state, state, version),
      turn: turns,
      gold: gold || undefined,
      end: outcome && (outcome.won ? 'won' : 'lost'),
      assisted: this.isAssisted || undefined,
      ...packScorecard(this.scorecard, scorecard, version),
    };
    const { line, sum } = makeLine(fields, this.#sum);
    this.#state = state;
    this.#sum = sum;
    this.ms = ms;
    this.scorecard = scorecard;
    return `${line}\n`;
  }

  /** A recording keeps its scorecard, so that a score is read back and never worked out again. */
  #scorecardAt(state: unknown): Scorecard | undefined {
    const { game, scorecard: last, isAssisted: assisted, isPractice: practice } = this;
    if (!isRun(game, state)) return undefined;
    const attempt = attemptAt(game, state);
    const isDaysTry = this.runStart?.origin === 'daily' && last?.practice === false;
    // A ranked ending is kept. Otherwise undo would cost a player their score, or buy a second try at the daily.
    if (last && isFinished(last) && (!last.assisted || isDaysTry)) {
      const playedOn = last.playedOn || !isFinished(attempt);
      return { ...last, met: uniq([...last.met, ...attempt.met]), playedOn, ...(practice && { practice }) };
    }
    const spansEditions = last?.spansEditions || attempt.edition !== game.scoring.edition;
    const ending = isFinished(attempt) && { ended: last?.ended ?? new Date().toISOString() };
    return { ...attempt, assisted, spansEditions, playedOn: false, practice, ...ending };
  }
}
