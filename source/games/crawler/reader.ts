import { findNodeAtLocation, parse, parseTree } from 'jsonc-parser';
import { LIMITS } from '../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../engine/maps.ts';
import {
  FILE_START,
  type FilePosition,
  type Problem,
  positionFinder,
  ReadError,
  warning,
} from '../../engine/problem.ts';
import { checkJson, scanBrackets } from '../../parsing/json.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { capitalise, formatNumber, plural, quote, withoutExtension } from '../../util/text.ts';
import type { Level } from './level.ts';
import { levelBuilder, type Path, type Reporter, sketchSchema } from './level-builder.ts';
import type { CrawlerOptions } from './options.ts';
import type { Dungeon } from './state.ts';

const COUNT = /^[\s[]*(-?\d+)/;
/** In a longer level a problem is placed at its start, as a tree of places takes a hundred times the text. */
const LARGEST_TREE = 200_000;
const MOST_WARNINGS = 50;
const MOST_HALLWAY_TILES = 1_000_000;

interface Piece {
  readonly offset: number;
  readonly text: string;
}

export const looksLikeLevels = (text: string): boolean =>
  /^[\s[\d,]*\{/.test(text) && (/"rooms"\s*:\s*\[/.test(text) || /"type"\s*:\s*"level"/.test(text));

/** Cuts the file into its levels. Between them there may be a count, commas and one pair of square brackets. */
function split(text: string, placeAt: (offset: number) => FilePosition): Piece[] {
  const levelDepth = /^[\s\d]*\[/.test(text) ? 2 : 1;
  const edges: number[] = [];
  scanBrackets(
    text,
    (offset, depth, opens) => depth === levelDepth && edges.push(opens ? offset : offset + 1),
  );

  const pieces: Piece[] = [];
  const refuse = (message: string, offset: number): never => {
    throw new ReadError(`level ${pieces.length + 1}: ${message}`, placeAt(offset));
  };
  let from = COUNT.exec(text)?.[0].length ?? 0;
  for (let edge = 0; edge <= edges.length; edge += 2) {
    const offset = edges[edge];
    const stray = /[^\s,[\]]+/.exec(text.slice(from, offset));
    if (stray) refuse(`broken JSON: expected a level in braces, not ${quote(stray[0])}`, from + stray.index);
    if (offset === undefined) break;
    if (pieces.length === LIMITS.levels)
      refuse(`there are more than the limit of ${LIMITS.levels} levels`, offset);
    from = edges[edge + 1] ?? text.trimEnd().length;
    checkJson(text.slice(offset, from), Number.POSITIVE_INFINITY, (message, at) =>
      refuse(message, offset + at),
    );
    pieces.push({ offset, text: text.slice(offset, from) });
  }
  return pieces;
}

const treeOf = memoizeWeak((piece: Piece) => parseTree(piece.text));

/** The offset of the value at a path, or of the nearest thing round it that exists. */
function offsetOf(piece: Piece, path: Path): number {
  const tree = path.length > 0 && piece.text.length <= LARGEST_TREE && treeOf(piece);
  if (!tree) return piece.offset;
  const node = findNodeAtLocation(tree, [...path]);
  return node ? piece.offset + node.offset : offsetOf(piece, path.slice(0, -1));
}

export function readLevels(file: MapFile, options: CrawlerOptions): ReadResult<Dungeon> {
  const placeAt = positionFinder(file.text);
  const count = COUNT.exec(file.text)?.[1];
  const pieces = split(file.text, placeAt);
  if (pieces.length === 0)
    throw new ReadError('there are no levels; give a count, then each level as a JSON object', FILE_START);
  const problems: Problem[] = [];
  let hallwayTiles = 0;

  function prepareLevel(piece: Piece, index: number): () => Level {
    const about = (message: string): string => `level ${index + 1}: ${message}`;
    const report: Reporter = {
      refuse(message, path) {
        throw new ReadError(about(message), placeAt(offsetOf(piece, path)));
      },
      warn(message, path) {
        if (problems.length < MOST_WARNINGS)
          problems.push(warning(about(message), placeAt(offsetOf(piece, path))));
      },
      spend(tiles, path) {
        hallwayTiles += tiles;
        if (hallwayTiles > MOST_HALLWAY_TILES)
          this.refuse(
            `the file's hallways run past the limit of ${formatNumber(MOST_HALLWAY_TILES)} tiles`,
            path,
          );
      },
    };
    const { data, error } = sketchSchema.safeParse(parse(piece.text));
    if (data) return levelBuilder(data, index + 1, report);
    const path = (error.issues[0]?.path ?? []).filter((part) => typeof part !== 'symbol');
    const where = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`)).join('');
    const cause = error.issues[0]?.message
      .replace('Invalid input: ', '')
      .replace('received undefined', 'but it is missing');
    return report.refuse(`${where.slice(1) || 'the level'}: ${cause}`, path);
  }

  // Every level's shape and size is checked before any is built, so that a refusal comes quickly.
  const levels = pieces.map(prepareLevel).map((build) => build());
  const held = plural(levels.length, 'level');
  if (Number(count) !== levels.length) {
    problems.unshift(
      warning(
        `${count === undefined ? 'there is no count' : `the count says ${count}`}, and the file holds ${held}`,
        FILE_START,
      ),
    );
  }
  if (options.levels !== undefined && options.levels !== levels.length)
    problems.push(warning(`the file holds ${held}, so --levels is ignored`));
  const name = capitalise(withoutExtension(file.name).replace(/[_-]+/g, ' '));
  return { world: { name, levels }, problems };
}
