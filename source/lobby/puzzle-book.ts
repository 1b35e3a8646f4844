// One user's puzzles: the day's three, the book's chapters, and how they have done at each. It is the same alone and
// on a server. A try at a puzzle needs no table and no recording, so it starts at once.

import { setImmediate } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { usageError } from '../engine/problem.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import { finishInSlices, type Work } from '../engine/work.ts';
import { hasPuzzles, LEVELS, type PuzzleGame, type PuzzleLevel } from '../extras/puzzles.ts';
import { parseAssist } from '../match/assists.ts';
import { Controller } from '../match/controller.ts';
import type { PlayerSession } from '../match/session.ts';
import type { PuzzleRecords } from '../storage/puzzle-records.ts';
import { capitalise, didYouMean, foldText, formatList, quote } from '../util/text.ts';

/** The longest that dealing or a search may keep a key, or another player, waiting. */
const SLICE_MS = 2;

const inSlices = <Result>(work: Work<Result>): Promise<Result> =>
  finishInSlices(work, SLICE_MS, setImmediate);

/** A puzzle that may have yet to be dealt. */
export interface Listing {
  /** What its record is kept under. */
  readonly id: string;
  readonly name: string;
  /** What opens it on a command line: its number in the book, or the level of one of the day's. */
  readonly key: string;
  text(): Promise<string>;
}

export interface BookChapter {
  readonly title: string;
  readonly idea: string;
  readonly listings: readonly Listing[];
}

/** A puzzle that is ready to play. One that is in no chapter has no listing, and is not remembered. */
export interface Puzzle {
  readonly opening: unknown;
  readonly listing?: Listing;
}

export interface PuzzleTry {
  readonly controller: Controller;
  readonly session: PlayerSession;
}

/** Deals each day's three puzzles, once. All of a server's visitors share one. */
export class DailyPuzzles {
  #dealt = new Map<string, Promise<string>>();

  constructor(
    readonly today: () => string,
    private readonly seedOf: (day: string) => string,
  ) {}

  listingsOf({ puzzles }: PuzzleGame, day: string): Listing[] {
    return LEVELS.map((level) => {
      const id = `${day} ${level}`;
      const text = (): Promise<string> => {
        const dealt =
          this.#dealt.get(id) ??
          inSlices(puzzles.deal(`${capitalise(level)}, ${day}`, this.seedOf(day), level));
        this.#dealt.set(id, dealt);
        return dealt;
      };
      return { id, name: capitalise(level), key: level, text };
    });
  }
}

const countOfTries = (tries: number): string => (tries === 1 ? '1 try' : `${tries} tries`);

export class PuzzleBook {
  #hasPlayedDaily = false;

  private constructor(
    readonly game: PuzzleGame,
    private readonly records: PuzzleRecords,
    private readonly daily: DailyPuzzles,
  ) {}

  /** Undefined if no game has puzzles. */
  static of(games: readonly Game[], records: PuzzleRecords, daily: DailyPuzzles): PuzzleBook | undefined {
    const game = games.find(hasPuzzles);
    return game && new PuzzleBook(game, records, daily);
  }

  /** The book's own, and then the day's three. */
  chapters(): BookChapter[] {
    let number = 0;
    const own = this.game.puzzles.book().map(({ title, idea, puzzles }) => ({
      title,
      idea,
      listings: puzzles.map(({ name, text }) => ({
        id: name,
        name,
        key: `${++number}`,
        text: async () => text,
      })),
    }));
    const listings = this.daily.listingsOf(this.game, this.daily.today());
    return [...own, { title: 'Today', idea: 'Three new puzzles each day, from easy to hard.', listings }];
  }

  listings(): Listing[] {
    return this.chapters().flatMap(({ listings }) => listings);
  }

  /** By its key or its name. */
  find(typed: string): Listing {
    const all = this.listings();
    const wanted = foldText(typed);
    const found = all.find(({ key, name }) => key === wanted || foldText(name) === wanted);
    if (found) return found;
    const ways = formatList([`a number from 1 to ${all.length - LEVELS.length}`, 'a name', ...LEVELS], 'or');
    const names = all.map(({ name }) => name);
    const advice = didYouMean(typed, names) || `; give ${ways}`;
    throw usageError(`there is no puzzle ${quote(typed)}${advice}`);
  }

  /** The first that is unsolved, going round from the one after a puzzle, or from the start. */
  nextUnsolved(after?: Listing): Listing | undefined {
    const all = this.listings();
    const index = all.findIndex(({ id }) => id === after?.id);
    return [...all.slice(index + 1), ...all.slice(0, Math.max(0, index))].find(
      (each) => !this.isSolved(each),
    );
  }

  isSolved({ id }: Listing): boolean {
    return this.records.of(id).solved;
  }

  /** "2 tries", "1 try, hint" or "not yet". Empty if it has not been tried. */
  standingOf({ id }: Listing): string {
    const { tries, solved, hinted } = this.records.of(id);
    if (!solved) return tries > 0 ? 'not yet' : '';
    return `${countOfTries(tries)}${hinted ? ', hint' : ''}`;
  }

  /** "Solved in 2 tries, with a hint." Empty if it has not been tried. */
  storyOf({ id }: Listing): string {
    const { tries, solved, hinted } = this.records.of(id);
    if (!solved) return tries > 0 ? `${countOfTries(tries)} so far.` : '';
    return `Solved in ${countOfTries(tries)}${hinted ? ', with a hint' : ''}.`;
  }

  /** "12 of 48 solved", which leaves out the day's. */
  tally(): string {
    const own = this.listings().slice(0, -LEVELS.length);
    return `${sumBy(own, (each) => Number(this.isSolved(each)))} of ${own.length} solved`;
  }

  /** One line of ASCII that gives nothing away, once any of the day's three is solved. */
  resultToShare(): string[] {
    const day = this.daily.today();
    const three = this.daily.listingsOf(this.game, day);
    if (!three.some((each) => this.isSolved(each))) return [];
    const results = three.map(({ id, key }) => {
      const { tries, solved, hinted } = this.records.of(id);
      return solved ? `${key} ${countOfTries(tries)}${hinted ? '+hint' : ''}` : `${key} -`;
    });
    return [`Doom puzzles ${day}: ${results.join(', ')}`];
  }

  /** That line, to print on leaving, if one of the day's has been played since this was last asked. */
  newResultToShare(): string[] {
    const isNew = this.#hasPlayedDaily;
    this.#hasPlayedDaily = false;
    return isNew ? this.resultToShare() : [];
  }

  async open(listing: Listing): Promise<Puzzle> {
    return { opening: this.game.puzzles.start(await listing.text()), listing };
  }

  deal(seed: string, level: PuzzleLevel): Promise<string> {
    // A seed may be any text, and a name is one short line.
    const name = `${capitalise(level)}, seed ${quote(seed.replace(/[^\p{L}\p{N}-]+/gu, ' '))}`;
    return inSlices(this.game.puzzles.deal(name, seed, level));
  }

  /** After a death in this match, the last turn that could have avoided it. */
  async savingTurnOf({ match, state, turnStarts }: Controller): Promise<Puzzle | undefined> {
    if (match.game !== this.game) return undefined;
    const opening = await inSlices(this.game.puzzles.savingTurn(state, turnStarts));
    return opening === undefined ? undefined : { opening };
  }

  /** A try counts from its first move, so looking at a puzzle costs nothing. */
  begin({ opening, listing }: Puzzle): PuzzleTry {
    const controller = new Controller({ game: this.game, seed: '' }, { state: opening });
    let hasMoved = false;
    controller.on('entry', ({ command }, state) => {
      const isFirstMove = !hasMoved && state !== opening;
      hasMoved ||= isFirstMove;
      const isHint = parseAssist(command)?.word === 'hint';
      const solved = controller.progress.outcome?.won ?? false;
      if (!listing || !(isFirstMove || isHint || solved)) return;
      this.#hasPlayedDaily ||= LEVELS.some((level) => level === listing.key);
      const trouble = this.records.update(listing.id, ({ tries, hinted }) => ({
        tries: tries + Number(isFirstMove),
        hinted: hinted || isHint,
        solved,
      }));
      if (trouble) controller.warn(`Your progress cannot be saved for now: ${trouble}.`);
    });
    return { controller, session: controller.join(HOT_SEAT) };
  }
}
