import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, parse } from 'node:path';
import { MAPS_FOLDER } from '../cli/places.ts';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import type { MapFile, ReadResult } from '../engine/maps.ts';
import type { Options } from '../engine/options.ts';
import { FILE_START, formatProblem, isError, ReadError, UserError } from '../engine/problem.ts';
import { OMNISCIENT } from '../engine/viewer.ts';
import { DEFAULT_GAME, gameOfFile } from '../games/registry.ts';
import type { BundledMap, LoadedMap } from '../lobby/lobby.ts';
import { decodeText } from '../parsing/decode.ts';
import { FORMAT } from '../recording/format.ts';
import { didYouMean, foldText, plural } from '../util/text.ts';
import { readBytes } from './files.ts';

export interface MapReading extends ReadResult<unknown> {
  /** Undefined if the file could not be read at all. */
  readonly game?: Game;
  readonly file?: MapFile;
}

/** The file of that name, or else the bundled map. */
function locate(name: string): string {
  const found = existsSync(name);
  if (found && !statSync(name).isDirectory()) return name;
  const bundled = readdirSync(MAPS_FOLDER);
  const wanted = foldText(name).replace(/[ -]/g, '_');
  const file = bundled.find((each) =>
    [each, `maps/${each}`, parse(each).name, parse(each).name.replace(/_map$/, '')].includes(wanted),
  );
  if (file) return join(MAPS_FOLDER, file);
  if (found) return name;
  throw new ReadError(
    `no such file or bundled map${didYouMean(
      name,
      bundled.map((each) => parse(each).name),
    )}`,
  );
}

function openMap(path: string): MapFile {
  const text = decodeText(readBytes(path, LIMITS.mapBytes));
  if (text.trim() === '') throw new ReadError('the file is empty', FILE_START);
  if (text.includes('\0'))
    throw new ReadError('this is a binary file, not a map; save it as plain text', FILE_START);
  if (text.startsWith('{\\rtf'))
    throw new ReadError('this is rich text, not a map; save it as plain text', FILE_START);
  if (text.startsWith(`{"format":"${FORMAT}"`))
    throw new ReadError('this is a recording, not a map; open it with dod replay', FILE_START);
  // A map pasted from a chat or a README often brings its code fence along.
  return { name: basename(path), text: text.replace(/^```\w* *$/gm, '') };
}

/** Reads a map of any format. Whatever is wrong with it comes back among its problems. */
export async function readMap(
  name: string,
  optionsFor: (game: Game) => Options,
  fallback: Game = DEFAULT_GAME,
): Promise<MapReading> {
  let known: Pick<MapReading, 'game' | 'file'> = {};
  try {
    const file = openMap(locate(name));
    const game = gameOfFile(file) ?? fallback;
    known = { file, game };
    return { ...known, ...(await game.maps.read(file, optionsFor(game))) };
  } catch (thrown) {
    if (!(thrown instanceof ReadError)) throw thrown;
    return { ...known, problems: [thrown.problem] };
  }
}

/** A map that can be played, or a Failure that says why not. */
export async function loadMap(
  name: string,
  optionsFor: (game: Game) => Options,
  fallback?: Game,
): Promise<LoadedMap> {
  const { game, world, problems } = await readMap(name, optionsFor, fallback);
  const errors = problems.filter(isError).map((problem) => formatProblem(name, problem));
  if (game && errors.length === 0)
    return { game, world, warnings: problems.map((problem) => formatProblem(name, problem)) };
  const more = `${name}: and ${plural(errors.length - 1, 'more error')}, which dod check will list`;
  throw new UserError(errors.length > 2 ? [errors[0] ?? '', more] : errors);
}

function readBundled(game: Game, fileName: string, options: Options): LoadedMap {
  const reading = game.maps.read(openMap(join(MAPS_FOLDER, fileName)), options);
  if (reading instanceof Promise) throw new Error(`${fileName} is in a format that cannot be bundled`);
  const errors = reading.problems.filter(isError);
  if (errors.length > 0)
    throw new UserError(errors.slice(0, 2).map((problem) => formatProblem(fileName, problem)));
  return { game, world: reading.world, warnings: [] };
}

const bundledFiles = ({ maps }: Game): string[] =>
  readdirSync(MAPS_FOLDER).filter((name) => extname(name) === maps.extensions[0]);

const isStandard = ({ maps: { standard } }: Game, fileName: string): boolean =>
  'bundled' in standard && parse(fileName).name === standard.bundled;

export function standardMap(game: Game, options: Options): LoadedMap {
  const { standard } = game.maps;
  if ('world' in standard) return { game, world: standard.world, warnings: [] };
  return readBundled(game, standard.bundled + game.maps.extensions[0], options);
}

/** The standard map, then the rest from the smallest up. */
export function bundledMaps(game: Game, options: Options): BundledMap[] {
  const others = bundledFiles(game)
    .filter((name) => !isStandard(game, name))
    .sort((a, b) => statSync(join(MAPS_FOLDER, a)).size - statSync(join(MAPS_FOLDER, b)).size);
  return [standardMap(game, options), ...others.map((name) => readBundled(game, name, options))].map(
    (map) => ({
      ...map,
      title: game.maps.nameOf(map.world),
      about: game.maps.summaryOf(map.world),
      preview: () =>
        game.presenter.view(game.presenter.know(game.rules.start(map.world, { seed: 'preview' }), OMNISCIENT))
          .scene,
    }),
  );
}
