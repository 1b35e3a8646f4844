// Opens maps: a user's own files, and the ones that come with the program.

import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import type { MapFile, MapFormat, MapQuestion, ReadResult } from '../engine/maps.ts';
import type { Options } from '../engine/options.ts';
import { FILE_START, formatProblem, isError, ReadError, UserError } from '../engine/problem.ts';
import type { View } from '../engine/view.ts';
import { OMNISCIENT } from '../engine/viewer.ts';
import { decodeText } from '../parsing/decode.ts';
import { replaceInLines, withUnixNewlines } from '../parsing/lines.ts';
import { RECORDING_START } from '../recording/format.ts';
import { didYouMean, foldText, plural } from '../util/text.ts';
import { loadJson, readBytes, saveJson } from './files.ts';

/** A line such as ```text, which a map pasted from a chat or a README often brings along. */
const CODE_FENCE = /^```\w* *$/gm;

/** Throws a ReadError if the file cannot be read, or is plainly no map. */
export function openMapFile(path: string): MapFile {
  const text = withUnixNewlines(decodeText(readBytes(path, LIMITS.mapBytes)));
  if (text.trim() === '') throw new ReadError('the file is empty', FILE_START);
  if (text.includes('\0'))
    throw new ReadError('this is a binary file, not a map; save it as plain text', FILE_START);
  if (text.startsWith('{\\rtf'))
    throw new ReadError('this is rich text, not a map; save it as plain text', FILE_START);
  if (text.startsWith(RECORDING_START))
    throw new ReadError('this is a recording, not a map; open it with dod replay', FILE_START);
  const file = { name: basename(path), text: replaceInLines(text, CODE_FENCE, '') };
  const [, realPath] = attempt(() => statSync(path).isFile() && realpathSync(path));
  return realPath ? { ...file, path: realPath } : file;
}

/** What a user has answered about one map file: a value for each option that was asked about. */
type Answers = Readonly<Record<string, string>>;

/** The answers about every file, by its real path. */
const answersFileSchema = z.record(z.string(), z.record(z.string(), z.string()).catch({}));

/** A map that is ready to be played. */
export interface LoadedMap {
  readonly game: Game;
  readonly world: unknown;
  /** What is odd about it but does not stop play, as lines to show. */
  readonly warnings: readonly string[];
}

/** A map that waits for the player to settle something. */
export interface MapInDoubt {
  readonly game: Game;
  /** The name that it was opened by. */
  readonly name: string;
  readonly fileName: string;
  readonly question: MapQuestion;
  /** Gives the map, or its next question. Throws a UserError if it cannot be played with this answer. */
  answer(value: string): Promise<LoadedMap | MapInDoubt>;
}

/** A map that comes with the program, as a menu offers it. */
export interface BundledMap extends LoadedMap {
  readonly title: string;
  readonly about: string;
  /** The whole of it, for a thumbnail and its goal. */
  preview(): View;
}

/** What came of reading a map. `game` and `file` are left out if the file could not be opened. */
export interface MapReading extends ReadResult<unknown> {
  readonly game?: Game;
  readonly file?: MapFile;
  /** The answers that it was read with. */
  readonly answers?: Answers;
}

export interface MapQuery {
  readonly name: string;
  /** Finds the map of that name, or throws a ReadError. Left out, only bundled maps are found. */
  readonly open?: (name: string) => MapFile;
  /** The options to read it with, asked for once its game is known. */
  readonly optionsFor: (game: Game) => Options;
  /** The game whose reader gets a file that no game recognises. Left out, it is the first game. */
  readonly assumedGame?: Game | undefined;
  /** Answers to its questions, in place of the remembered ones. */
  readonly answers?: Answers | undefined;
}

/** Whose format a file is in: told by its content, else by its extension. */
export const gameOfFile = (games: readonly Game[], { name, text }: MapFile): Game | undefined =>
  games.find(({ maps }) => maps.format.recognises(text)) ??
  games.find(({ maps }) =>
    maps.format.extensions.some((extension) => name.toLowerCase().endsWith(extension)),
  );

/** The names that a bundled file answers to: default_map.txt, maps/default_map.txt, default_map and default. */
function aliasesOf(fileName: string): string[] {
  const stem = parse(fileName).name;
  return [fileName, `maps/${fileName}`, stem, stem.replace(/_map$/, '')];
}

export function describeMap(map: LoadedMap): BundledMap {
  const { maps, presenter, rules } = map.game;
  return {
    ...map,
    title: maps.nameOf(map.world),
    about: maps.summaryOf(map.world),
    preview: () => presenter.view(presenter.know(rules.start(map.world, { seed: 'preview' }), OMNISCIENT)),
  };
}

/** An answer counts only while the file still raises its question and offers it, since files are edited. */
async function readWithAnswers(
  format: MapFormat<unknown>,
  file: MapFile,
  options: Options,
  given: Answers = {},
): Promise<MapReading> {
  const answers: Record<string, string> = {};
  for (;;) {
    const result = await format.read(file, { ...options, ...answers });
    const settled = result.questions?.find(
      ({ option, answers: offered }) =>
        !(option in answers) && offered.some(({ value }) => value === given[option]),
    );
    if (!settled) return { ...result, answers };
    answers[settled.option] = given[settled.option] ?? '';
  }
}

function playable(name: string, { game, world, problems }: MapReading): LoadedMap {
  const errors = problems.filter(isError).map((problem) => formatProblem(name, problem));
  if (game && errors.length === 0)
    return { game, world, warnings: problems.map((problem) => formatProblem(name, problem)) };
  const more = `${name}: and ${plural(errors.length - 1, 'more error')}, which dod check will list`;
  throw new UserError(errors.length > 2 ? [errors[0] ?? '', more] : errors);
}

export class MapStore {
  constructor(
    private readonly bundledFolder: string,
    private readonly games: readonly [Game, ...Game[]],
    private readonly answersPath: string,
  ) {}

  /** Reads a map of any format. Whatever is wrong with it comes back among its problems. */
  async read(query: MapQuery): Promise<MapReading> {
    const { name, open = this.openBundled, optionsFor, assumedGame } = query;
    let known: Pick<MapReading, 'game' | 'file'> = {};
    try {
      const file = open(name);
      const game = gameOfFile(this.games, file) ?? assumedGame ?? this.games[0];
      known = { file, game };
      const given = query.answers ?? (file.path === undefined ? {} : this.#savedAnswers()[file.path]);
      return { ...known, ...(await readWithAnswers(game.maps.format, file, optionsFor(game), given)) };
    } catch (thrown) {
      if (!(thrown instanceof ReadError)) throw thrown;
      return { ...known, problems: [thrown.problem] };
    }
  }

  /** Reads a map to play it, with a guess for anything in doubt. Throws a UserError if it cannot be played. */
  async load(query: MapQuery): Promise<LoadedMap> {
    return playable(query.name, await this.read(query));
  }

  /** Like `load`, for a player who can be asked. Answers are remembered once they have led to a playable map. */
  async loadOrAsk(query: MapQuery): Promise<LoadedMap | MapInDoubt> {
    const reading = await this.read(query);
    const { game, file, answers = {}, questions: [question] = [] } = reading;
    if (game && file && question) {
      const answer = (value: string): Promise<LoadedMap | MapInDoubt> =>
        this.loadOrAsk({ ...query, open: () => file, answers: { ...answers, [question.option]: value } });
      return { game, name: query.name, fileName: file.name, question, answer };
    }
    const map = playable(query.name, reading);
    const path = file?.path;
    // A question can always be asked again, so answers that cannot be saved never stop a game.
    if (query.answers && path)
      attempt(() => saveJson(this.answersPath, { ...this.#savedAnswers(), [path]: answers }));
    return map;
  }

  hasAnswers(path: string): boolean {
    const [, answers] = attempt(() => this.#savedAnswers()[realpathSync(path)]);
    return Object.keys(answers ?? {}).length > 0;
  }

  /** What a game is played on when no map is named. */
  standard(game: Game, options: Options): LoadedMap {
    const { standard, format } = game.maps;
    if ('world' in standard) return { game, world: standard.world, warnings: [] };
    return this.#loadBundled(game, `${standard.bundled}${format?.extensions[0]}`, options);
  }

  /** A game's standard map, then its other bundled maps from the smallest up. */
  bundled(game: Game, options: Options): BundledMap[] {
    const { standard, format } = game.maps;
    const standardName = 'bundled' in standard ? standard.bundled : undefined;
    const sizeOf = (fileName: string): number => statSync(join(this.bundledFolder, fileName)).size;
    const others = readdirSync(this.bundledFolder)
      .filter(
        (fileName) => extname(fileName) === format?.extensions[0] && parse(fileName).name !== standardName,
      )
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .map((fileName) => this.#loadBundled(game, fileName, options));
    return [this.standard(game, options), ...others].map(describeMap);
  }

  bundledNames(): string[] {
    return readdirSync(this.bundledFolder).map((fileName) => parse(fileName).name);
  }

  hasBundled(name: string): boolean {
    return this.#findBundled(name) !== undefined;
  }

  /** The bundled map of that name, or a ReadError. The name is matched against a list, never used as a path. */
  readonly openBundled = (name: string): MapFile => {
    const fileName = this.#findBundled(name);
    if (fileName) return this.#readFile(fileName);
    throw new ReadError(`no such file or bundled map${didYouMean(name, this.bundledNames())}`);
  };

  #savedAnswers(): Readonly<Record<string, Answers>> {
    return loadJson(this.answersPath, answersFileSchema) ?? {};
  }

  #findBundled(name: string): string | undefined {
    const wanted = foldText(name).replace(/[ -]/g, '_');
    return readdirSync(this.bundledFolder).find((fileName) => aliasesOf(fileName).includes(wanted));
  }

  /** Bundled maps are UTF-8, though a checkout on Windows may have changed their line ends. */
  #readFile(name: string): MapFile {
    return { name, text: withUnixNewlines(readFileSync(join(this.bundledFolder, name), 'utf8')) };
  }

  #loadBundled(game: Game, fileName: string, options: Options): LoadedMap {
    const reading = game.maps.format.read(this.#readFile(fileName), options);
    if (reading instanceof Promise) throw new Error(`${fileName} is in a format that cannot be bundled`);
    const errors = reading.problems.filter(isError);
    if (errors.length > 0)
      throw new UserError(errors.slice(0, 2).map((problem) => formatProblem(fileName, problem)));
    return { game, world: reading.world, warnings: [] };
  }
}
