// How a game reads, describes and solves its map files.
import type { Options } from './options.ts';
import { type Problem, ReadError } from './problem.ts';
import type { Scene } from './view.ts';

/** A file's text, decoded, with `\n` ending each line. */
export interface MapFile {
  /** The file's name without its folder. */
  readonly name: string;
  readonly text: string;
  /** Its real path. Left out for a bundled map or a pipe. */
  readonly path?: string;
}

/** Something that a file leaves in doubt. It is settled by reading the file again, with `option` set to an answer. */
export interface MapQuestion {
  readonly option: string;
  readonly text: string;
  /** The likeliest come first. */
  readonly answers: readonly { readonly value: string; readonly label: string; readonly detail: string }[];
}

/** What a reader made of a file. A world with an error among its problems can be drawn, but not played. */
export interface ReadResult<World> {
  readonly world?: World;
  readonly problems: readonly Problem[];
  /** For those who cannot ask these, `world` and `problems` are what comes of the reader's best guesses. */
  readonly questions?: readonly MapQuestion[];
}

/** What `dod check` says of a map. */
export interface MapReport {
  readonly name: string;
  /** Commands that win it; none if it is past what can be proved. */
  readonly solution: readonly string[];
  /** Whether the solution is proved to be the shortest. */
  readonly optimal: boolean;
  /** The map with the solution drawn on it; a picture for each level. */
  drawings(): readonly { readonly title: string; readonly scene: Scene }[];
  /** Errors that take too long to find whenever the map is read, such as that a puzzle has no answer. */
  readonly problems?: readonly Problem[];
  /** More about the map, by name. */
  readonly facts?: Readonly<Record<string, string | readonly string[]>>;
  /** Facts that only `--json` gives. */
  readonly details?: Readonly<Record<string, string | boolean>>;
}

/** What is played when no map is given. */
export type StandardMap<World> =
  /** A file in maps/, without its extension. With `ask`, the player is first offered the choice of another. */
  | { readonly bundled: string; readonly ask: boolean }
  /** A world that needs no file. */
  | { readonly world: World };

/** A game's format for map files. */
export interface MapFormat<World, Chosen extends Options = Options> {
  /** The files in maps/ with the first of these are the game's bundled maps. */
  readonly extensions: readonly string[];
  /** Whether a text is in this format, whatever its file is called. */
  recognises(text: string): boolean;
  /** May throw a ReadError. Only a format whose parser is loaded on demand answers with a promise. */
  read(file: MapFile, options: Chosen): ReadResult<World> | Promise<ReadResult<World>>;
  /** How to win from the start that this seed gives, with no opponents. */
  report(world: World, seed: string): MapReport;
}

function refuseMapFile(): never {
  throw new ReadError('this game is not played on map files');
}

/** The format of a small game that has no files of its own. @public */
export const NO_MAP_FILES: MapFormat<never> = {
  extensions: [],
  recognises: () => false,
  read: refuseMapFile,
  report: refuseMapFile,
};

/** The worlds that a game can be played in. */
export interface Maps<World, Chosen extends Options = Options> {
  readonly standard: StandardMap<World>;
  readonly format: MapFormat<World, Chosen>;
  nameOf(world: World): string;
  /** Its size, in a few words for a list of maps. */
  summaryOf(world: World): string;
}
