// Plays the arena's games on one thread, and keeps the processes of the files that play them.

import { mapValues } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import { GAMES } from '../../games/registry.ts';
import { gameNamed, namesBotModule } from '../../lobby/flags.ts';
import { type ArenaSide, type GameResult, playToEnd, SIDES } from '../../match/arena.ts';
import type { Entrant, EntrantFault } from '../../match/entrant.ts';
import { missingBotsWatch } from '../../match/missing-bots.ts';
import type { Entry } from '../../match/session.ts';
import { type NewRecording, Recorder } from '../../recording/recorder.ts';
import { itemAt } from '../../util/lists.ts';
import { type BotFile, nameOf } from '../bots/launch.ts';
import { Runner } from '../bots/runner.ts';

/** Who plays each side: a file, a built-in name, or undefined for the default. */
export interface Pairing extends Readonly<Record<ArenaSide, string | undefined>> {
  readonly options: Options;
  /** Whether the pilot is from `--entries`. */
  readonly isEntry: boolean;
}

export function entrantName(pairing: Pairing, side: ArenaSide): string {
  const name = pairing[side] ?? 'autopilot';
  return side === 'pilot' && pairing.isEntry ? nameOf({ path: name }) : name;
}

/** Every pairing plays every seed. It is plain data, so that it can be sent to another thread. */
export interface Batch {
  readonly gameId: string;
  readonly world: unknown;
  readonly pairings: readonly Pairing[];
  readonly seeds: readonly string[];
  readonly records: boolean;
}

/** Which game of a batch: the places of its pairing and its seed. */
export interface Fixture {
  readonly pairing: number;
  readonly seed: number;
}

/** How the file on one side behaved in one game. */
export interface Conduct {
  /** The turns that its faults cost it. */
  readonly errors: number;
  readonly faults: readonly EntrantFault[];
  /** Whether it printed anything that was not shown. */
  readonly hasPrinted: boolean;
  /** It could not be loaded; it hung, died or passed a limit; or it had been withdrawn, and was not asked. */
  readonly failure?: 'unusable' | 'stopped' | 'absent' | undefined;
}

export interface ArenaGame extends GameResult {
  /** Left out for a built-in player. */
  readonly conduct: Readonly<Partial<Record<ArenaSide, Conduct>>>;
  /** A warning for each map or level that had no room for all its bots. */
  readonly missingBots: readonly string[];
  readonly recording?: string | undefined;
}

/** One side's file, during one game. */
interface FileInPlay {
  readonly entrant: Entrant;
  readonly errorsBefore: number;
  readonly faults: EntrantFault[];
  readonly failure?: Conduct['failure'];
}

/** Takes the place of a file that cannot play, and loses every turn. */
function absentee(name: string): Entrant {
  let errors = 0;
  function loseTurn(command: string): { command: string; reason: string } {
    errors++;
    return { command, reason: `${name} cannot play` };
  }
  return {
    name,
    isStopped: true,
    get errors() {
      return errors;
    },
    asStrategy: () => () => loseTurn('WAIT'),
    asPilot:
      ({ rules }) =>
      () =>
        loseTurn(rules.passCommand ?? ''),
    close: () => undefined,
  };
}

/** The arena takes no time over a move, so its recordings are given a pace that can be watched. */
const MS_AN_ENTRY = 150;

interface GameRecorder {
  onEntry(entry: Entry, state: unknown): void;
  text(): string;
}

function recordGame(game: Omit<NewRecording, 'started'>): GameRecorder {
  const { recorder, text } = Recorder.begin({ ...game, started: new Date() });
  const lines = [text];
  return {
    onEntry: (entry, state) => lines.push(recorder.record(entry, state, lines.length * MS_AN_ENTRY)),
    text: () => lines.join(''),
  };
}

export class ArenaPlayer {
  readonly #game: Game;
  readonly #open = new Map<ArenaSide, { readonly file: string; readonly entrant: Entrant }>();
  /** Whether an entry has printed anything in this game. A whole class's prints would bury the table. */
  #hasEntryPrinted = false;

  constructor(private readonly batch: Batch) {
    this.#game = gameNamed(GAMES, batch.gameId);
  }

  /** Plays one game. The files on the `absent` sides are not asked. */
  play(fixture: Fixture, absent: readonly ArenaSide[]): ArenaGame {
    const pairing = itemAt(this.batch.pairings, fixture.pairing);
    const seed = itemAt(this.batch.seeds, fixture.seed);
    const game = this.#game;
    this.#hasEntryPrinted = false;
    const files: Partial<Record<ArenaSide, FileInPlay>> = {};
    for (const side of SIDES) {
      const path = pairing[side];
      const isEntry = side === 'pilot' && pairing.isEntry;
      if (namesBotModule(path)) files[side] = this.#openFile(side, { path, isEntry }, absent.includes(side));
    }
    const { pilot, bot } = files;
    const match = {
      game,
      seed,
      strategy: bot?.entrant.asStrategy(game, (fault) => bot.faults.push(fault)),
      pilot:
        pilot?.entrant.asPilot(game, (fault) => pilot.faults.push(fault)) ??
        game.arena.pilots[pairing.pilot ?? ''],
    };
    const setup = { ...pairing.options, seed };
    const state = game.rules.start(this.batch.world, setup);
    const recorder = this.batch.records
      ? recordGame({ game, setup, state, botModule: bot?.entrant.name, pilot: entrantName(pairing, 'pilot') })
      : undefined;
    const missingBots: string[] = [];
    const watch = missingBotsWatch(game, setup, (message) => missingBots.push(message));
    watch(state);
    const result = playToEnd(match, state, (entry, next) => {
      recorder?.onEntry(entry, next);
      watch(next);
    });
    const conduct = mapValues(files, (file, side) => file && this.#conductOf(side, file));
    return { ...result, conduct, missingBots, recording: recorder?.text() };
  }

  close(): void {
    for (const side of SIDES) this.#close(side);
  }

  #openFile(side: ArenaSide, file: BotFile, isAbsent: boolean): FileInPlay {
    const name = nameOf(file);
    if (isAbsent) return { entrant: absentee(name), errorsBefore: 0, faults: [], failure: 'absent' };
    if (this.#open.get(side)?.file !== file.path) this.#close(side);
    const notePrinting = (): void => {
      this.#hasEntryPrinted = true;
    };
    try {
      const entrant =
        this.#open.get(side)?.entrant ??
        new Runner(file, { onPrinted: file.isEntry ? notePrinting : undefined });
      this.#open.set(side, { file: file.path, entrant });
      return { entrant, errorsBefore: entrant.errors, faults: [] };
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      const fault = { entrant: name, turn: 1, key: 'unusable', message: thrown.message };
      return { entrant: absentee(name), errorsBefore: 0, faults: [fault], failure: 'unusable' };
    }
  }

  /** A file that was stopped starts afresh, so that no game depends on which one its thread played before. */
  #conductOf(side: ArenaSide, { entrant, errorsBefore, faults, failure }: FileInPlay): Conduct {
    const { errors, isStopped } = entrant;
    if (isStopped) this.#close(side);
    return {
      errors: errors - errorsBefore,
      faults,
      hasPrinted: side === 'pilot' && this.#hasEntryPrinted,
      failure: failure ?? (isStopped ? 'stopped' : undefined),
    };
  }

  #close(side: ArenaSide): void {
    this.#open.get(side)?.entrant.close();
    this.#open.delete(side);
  }
}
