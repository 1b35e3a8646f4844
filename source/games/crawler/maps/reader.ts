// Reads a level file: a count, then each level as a JSON object. docs/maps.md describes the format.
import { findNodeAtLocation, parse, parseTree } from 'jsonc-parser';
import { LIMITS } from '../../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../../engine/maps.ts';
import {
  FILE_START,
  type FilePosition,
  type Problem,
  positionFinder,
  ReadError,
  warning,
} from '../../../engine/problem.ts';
import { checkJson, tokenOffsets } from '../../../parsing/json.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { capitalise, formatNumber, plural, quote, withoutExtension } from '../../../util/text.ts';
import type { CrawlerOptions } from '../options.ts';
import type { Dungeon } from '../rules/state.ts';
import { type BuiltLevel, levelBuilder } from './level-builder.ts';
import {
  findDroppedFields,
  type LevelReporter,
  levelJsonSchema,
  type Message,
  type Path,
} from './level-json.ts';

/** The count of levels that opens a file: the 3 in `3 {...}` or `[3, {...}]`. */
const LEADING_COUNT = /^[\s[]*(-?\d+)/;
/** An object with at most a count and a bracket before it: `{`, `2 {` or `[2, {`. */
const OPENS_WITH_OBJECT = /^[\s[\d,]*\{/;
/** Levels that are wrapped in a list: `[{` or `2 [{`. */
const OPENS_WITH_LIST = /^[\s\d]*\[/;
/** A field that only a level has: `"rooms": [` or `"type": "level"`. */
const LEVEL_FIELD = /"rooms"\s*:\s*\[|"type"\s*:\s*"level"/;
/** Anything but the spaces, commas and square brackets that may stand between levels: `oops` in `, oops ]`. */
const STRAY_TEXT = /[^\s,[\]]+/;
/** What a file's name has in place of a space: the `_` in `three_crypts`. */
const WORD_SEPARATORS = /[_-]+/g;

/** A syntax tree takes a hundred times the memory of its text, so a longer level's problems point at its start. */
const LONGEST_TEXT_FOR_TREE = 200_000;
const MOST_WARNINGS = 50;
const MOST_HALLWAY_TILES = 1_000_000;

/** One level's JSON, and where in the file it starts. */
interface LevelText {
  readonly offset: number;
  readonly text: string;
  readonly value: unknown;
}

export const looksLikeLevels = (text: string): boolean =>
  OPENS_WITH_OBJECT.test(text) && LEVEL_FIELD.test(text);

/** Where each level starts and where it ends, in turn. A level that is never closed has no end. */
function levelEdges(text: string): number[] {
  const levelDepth = OPENS_WITH_LIST.test(text) ? 2 : 1;
  const edges: number[] = [];
  let depth = 0;
  for (const offset of tokenOffsets(text)) {
    const token = text[offset];
    if (token === '{' || token === '[') {
      depth++;
      if (depth === levelDepth) edges.push(offset);
    } else if (depth > 0 && (token === '}' || token === ']')) {
      if (depth === levelDepth) edges.push(offset + 1);
      depth--;
    }
    // The start of one level too many is enough to refuse the file.
    if (edges.length > 2 * LIMITS.levels) break;
  }
  return edges;
}

/** Cuts the file into its levels. Between them there may be a count, commas and one pair of square brackets. */
function splitLevels(text: string, positionAt: (offset: number) => FilePosition): LevelText[] {
  const edges = levelEdges(text);
  const sources: LevelText[] = [];
  const refuse = (message: string, offset: number): never => {
    throw new ReadError(`level ${sources.length + 1}: ${message}`, positionAt(offset));
  };
  let from = LEADING_COUNT.exec(text)?.[0].length ?? 0;
  for (let edge = 0; edge <= edges.length; edge += 2) {
    const offset = edges[edge];
    const stray = STRAY_TEXT.exec(text.slice(from, offset));
    if (stray) refuse(`broken JSON: expected a level in braces, not ${quote(stray[0])}`, from + stray.index);
    if (offset === undefined) break;
    if (sources.length === LIMITS.levels)
      refuse(`there are more than the limit of ${LIMITS.levels} levels`, offset);
    from = edges[edge + 1] ?? text.trimEnd().length;
    const levelText = text.slice(offset, from);
    checkJson(levelText, Number.POSITIVE_INFINITY, (message, at) => refuse(message, offset + at));
    sources.push({ offset, text: levelText, value: parse(levelText) });
  }
  return sources;
}

const treeOf = memoizeWeak((source: LevelText) => parseTree(source.text));

/** The offset of the value at a path, or of the nearest thing round it that exists. */
function offsetOf(source: LevelText, path: Path): number {
  const tree = path.length > 0 && source.text.length <= LONGEST_TEXT_FOR_TREE && treeOf(source);
  if (!tree) return source.offset;
  const node = findNodeAtLocation(tree, [...path]);
  return node ? source.offset + node.offset : offsetOf(source, path.slice(0, -1));
}

/** A path as JavaScript would write it: `rooms[0].origin`. */
function formatPath(path: Path): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return parts.join('').slice(1) || 'the level';
}

export function readLevels(file: MapFile, options: CrawlerOptions): ReadResult<Dungeon> {
  const positionAt = positionFinder(file.text);
  const count = LEADING_COUNT.exec(file.text)?.[1];
  const sources = splitLevels(file.text, positionAt);
  if (sources.length === 0)
    throw new ReadError('there are no levels; give a count, then each level as a JSON object', FILE_START);
  const problems: Problem[] = [];
  let hallwayTiles = 0;
  let warnings = 0;

  function prepareLevel(source: LevelText, index: number): () => BuiltLevel {
    const about = (message: string): string => `level ${index + 1}: ${message}`;
    function warnAt(message: Message, findOffset: () => number): void {
      if (++warnings > MOST_WARNINGS) return;
      const text = typeof message === 'string' ? message : message();
      problems.push(warning(about(text), positionAt(findOffset())));
    }
    const report: LevelReporter = {
      refuse(message, path) {
        throw new ReadError(about(message), positionAt(offsetOf(source, path)));
      },
      warn: (message, path) => warnAt(message, () => offsetOf(source, path)),
      countHallway(tiles, path) {
        hallwayTiles += tiles;
        if (hallwayTiles > MOST_HALLWAY_TILES)
          this.refuse(
            `the file's hallways run past the limit of ${formatNumber(MOST_HALLWAY_TILES)} tiles`,
            path,
          );
      },
    };
    findDroppedFields(source.text, (message, offset) => warnAt(message, () => source.offset + offset));
    const { data, error } = levelJsonSchema.safeParse(source.value);
    if (data) return levelBuilder(data, index + 1, report);
    const path = (error.issues[0]?.path ?? []).filter((part) => typeof part !== 'symbol');
    const cause = error.issues[0]?.message
      .replace('Invalid input: ', '')
      .replace('received undefined', 'but it is missing');
    return report.refuse(`${formatPath(path)}: ${cause}`, path);
  }

  // Every level's shape and size is checked before any is built, so that a refusal comes quickly.
  let built: BuiltLevel[];
  try {
    built = sources.map(prepareLevel).map((build) => build());
  } catch (thrown) {
    if (!(thrown instanceof ReadError)) throw thrown;
    // A warning, such as one of a misspelt "hallways", often explains the refusal.
    return { problems: [...problems, thrown.problem] };
  }
  if (warnings > MOST_WARNINGS)
    problems.push(warning(`and ${plural(warnings - MOST_WARNINGS, 'more warning')}`));
  const levels = built.map(({ level }) => level);
  const placed = built.map((level) => level.placed);
  const held = plural(levels.length, 'level');
  if (Number(count) !== levels.length) {
    const claimed = count === undefined ? 'there is no count' : `the count says ${count}`;
    problems.unshift(warning(`${claimed}, and the file holds ${held}`, FILE_START));
  }
  if (options.levels !== undefined && options.levels !== levels.length)
    problems.push(warning(`the file holds ${held}, so --levels is ignored`));
  const name = capitalise(withoutExtension(file.name).replace(WORD_SEPARATORS, ' '));
  const placesAnything = placed.some((each) => Object.keys(each).length > 0);
  return { world: { name, levels, ...(placesAnything && { placed }) }, problems };
}
