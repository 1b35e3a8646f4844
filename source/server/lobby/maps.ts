// The maps that a server offers: the bundled ones, and those that its host shares. All are read once, as it starts,
// and a name is only ever looked up in a list, so nothing that a visitor types reaches the disk.
import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { attempt, memoize } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { MapFile } from '../../engine/maps.ts';
import type { Options } from '../../engine/options.ts';
import { formatProblem, isError, UserError, usageError } from '../../engine/problem.ts';
import { reasonOf } from '../../storage/files.ts';
import {
  type BundledMap,
  describeMap,
  type LoadedMap,
  type MapStore,
  openMapFile,
} from '../../storage/maps.ts';
import { didYouMean, foldText, plural, quote } from '../../util/text.ts';

/** A map, with the name that `--map` takes. */
export interface NamedMap {
  readonly name: string;
  readonly map: BundledMap;
  readonly file: MapFile;
  readonly isShared: boolean;
}

type Log = (line: string) => void;

/** "Tide Abbey", "tide-abbey" and "tide_abbey" are one name. */
const keyOf = (name: string): string => foldText(name).replace(/[ -]/g, '_');

const answersTo = ({ name, file }: NamedMap, typed: string): boolean =>
  [name, file.name].map(keyOf).includes(keyOf(typed));

/** Hidden files are an editor's or the system's, and a pipe would never end. */
function fileNamesIn(folder: string): string[] {
  const [thrown, names] = attempt(() => readdirSync(folder));
  if (!names) throw new UserError(`${folder}: ${reasonOf(thrown)}; --maps takes a folder`);
  const isFile = (name: string): boolean => attempt(() => statSync(join(folder, name)).isFile())[1] === true;
  return names.filter((name) => !name.startsWith('.') && isFile(name)).sort();
}

async function readShared(store: MapStore, folder: string, log: Log): Promise<NamedMap[]> {
  const shared: NamedMap[] = [];
  for (const fileName of fileNamesIn(folder)) {
    const path = join(folder, fileName);
    const { game, file, world, problems } = await store.read({
      name: path,
      open: openMapFile,
      optionsFor: () => ({}),
    });
    const fault = problems.find(isError);
    if (fault) log(`${formatProblem(path, fault)}; it is not shared`);
    if (fault || !game || !file) continue;
    if (problems.length > 0) log(`${path}: ${plural(problems.length, 'warning')}, which dod check will list`);
    // Of cave.json and cave.txt, the second keeps its extension.
    const stem = parse(fileName).name;
    const name = keyOf(shared.some((other) => answersTo(other, stem)) ? fileName : stem);
    shared.push({ name, map: describeMap({ game, world, warnings: [] }), file, isShared: true });
  }
  return shared;
}

async function readBundled(store: MapStore): Promise<NamedMap[]> {
  return Promise.all(
    store.bundledNames().map(async (name) => ({
      name,
      map: describeMap(await store.load({ name, optionsFor: () => ({}) })),
      file: store.openBundled(name),
      isShared: false,
    })),
  );
}

export class ServerMaps {
  private constructor(
    readonly store: MapStore,
    /** The shared maps come first, and hide a bundled one of the same name. */
    readonly named: readonly NamedMap[],
  ) {}

  /** A shared file that is no playable map is logged and left out. */
  static async read(store: MapStore, sharedFolder: string | undefined, log: Log): Promise<ServerMaps> {
    const shared = sharedFolder === undefined ? [] : await readShared(store, sharedFolder, log);
    const bundled = (await readBundled(store)).filter(
      ({ name }) => !shared.some((map) => answersTo(map, name)),
    );
    return new ServerMaps(store, [...shared, ...bundled]);
  }

  /** As a menu offers them: the standard map, the other bundled ones, and then the shared. */
  readonly ofGame = memoize((game: Game): BundledMap[] => [
    ...this.store.bundled(game, {}),
    ...this.named.filter(({ isShared, map }) => isShared && map.game === game).map(({ map }) => map),
  ]);

  find(typed: string): NamedMap {
    if (/[/\\]/.test(typed))
      throw usageError('A server takes a map by its name, never by a path. The command "maps" lists them.');
    const found =
      this.named.find((map) => answersTo(map, typed)) ??
      this.named.find((map) => answersTo(map, `${typed}_map`));
    if (found) return found;
    const names = this.named.map(({ name }) => name);
    throw new UserError(
      `There is no map called ${quote(typed)}${didYouMean(typed, names) || '. The command "maps" lists them.'}`,
    );
  }

  /** A map as these options have it. Most options leave it as it is, and then it is not read again. */
  async withOptions({ name, map, file }: NamedMap, options: Options): Promise<LoadedMap> {
    if (!Object.keys(options).some((option) => map.game.options.specs[option]?.reads)) return map;
    const loaded = await this.store.load({ name, open: () => file, optionsFor: () => options });
    return { ...loaded, warnings: [] };
  }
}
