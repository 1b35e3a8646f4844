// Reads a level file: a count, then each level as a JSON object. docs/maps.md describes the format.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { LIMITS } from '../../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../../engine/maps.ts';
import { FILE_START, type Problem, positionFinder, ReadError, warning } from '../../../engine/problem.ts';
import { parseJson } from '../../../parsing/json.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { capitalise, formatNumber, plural, quote, withoutExtension } from '../../../util/text.ts';
import type { CrawlerOptions } from '../options.ts';
import type { Dungeon } from '../rules/state.ts';
import { type BuiltLevel, levelBuilder } from './level-builder.ts';
import {
  type LevelJson,
  type LevelReporter,
  levelJsonSchema,
  type Message,
  type Path,
  warnOfDroppedFields,
} from './level-json.ts';

/** The count of levels that opens a file: the 3 in `3 {...}` or `[3, {...}]`. */
const LEADING_COUNT = /^[\s[]*(-?\d+)/;
/** An object with at most a count and a bracket before it: `{`, `2 {` or `[2, {`. */
const OPENS_WITH_OBJECT = /^[\s[\d,]*\{/;
/** A field that only a level has: `"rooms": [` or `"type": "level"`. */
const LEVEL_FIELD = /"rooms"\s*:\s*\[|"type"\s*:\s*"level"/;
/** A level's brace, or else `oops` in `, oops ]`. Spaces, commas and square brackets may stand between levels. */
const BRACE_OR_STRAY_TEXT = /\{|[^\s,[\]{]+/;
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
}

export const looksLikeLevels = (text: string): boolean =>
  OPENS_WITH_OBJECT.test(text) && LEVEL_FIELD.test(text);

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

function checkShape(value: unknown, report: LevelReporter): LevelJson {
  const { data, error } = levelJsonSchema.safeParse(value);
  if (data) return data;
  const path = (error.issues[0]?.path ?? []).filter((part) => typeof part !== 'symbol');
  const cause = error.issues[0]?.message
    .replace('Invalid input: ', '')
    .replace('received undefined', 'but it is missing');
  return report.refuse(`${formatPath(path)}: ${cause}`, path);
}

export function readLevels(file: MapFile, options: CrawlerOptions): ReadResult<Dungeon> {
  const text = file.text.trimEnd();
  const positionAt = positionFinder(text);
  const [opening = '', count] = LEADING_COUNT.exec(text) ?? [];
  const builders: (() => BuiltLevel)[] = [];
  const problems: Problem[] = [];
  let hallwayTiles = 0;
  let warnings = 0;

  /** Checks the next level, and adds its builder. Returns the offset at which it ends, or undefined if there is none. */
  function prepareLevel(from: number): number | undefined {
    const depth = builders.length + 1;
    const about = (message: string): string => `level ${depth}: ${message}`;
    function refuseAt(message: string, offset: number): never {
      throw new ReadError(about(message), positionAt(offset));
    }
    function warnAt(message: Message, findOffset: () => number): void {
      if (++warnings > MOST_WARNINGS) return;
      problems.push(
        warning(about(typeof message === 'string' ? message : message()), positionAt(findOffset())),
      );
    }

    const next = BRACE_OR_STRAY_TEXT.exec(text.slice(from));
    if (!next) return undefined;
    const offset = from + next.index;
    if (next[0] !== '{') refuseAt(`broken JSON: expected a level in braces, not ${quote(next[0])}`, offset);
    if (depth > LIMITS.levels) refuseAt(`there are more than the limit of ${LIMITS.levels} levels`, offset);
    const { value, end } = parseJson(text.slice(offset), {
      allowsRest: true,
      refuse: (message, at) => refuseAt(message, offset + at),
      listenToKeys: (path) => warnOfDroppedFields(path, (message, at) => warnAt(message, () => offset + at)),
    });
    const source = { offset, text: text.slice(offset, offset + end) };
    const report: LevelReporter = {
      refuse: (message, path) => refuseAt(message, offsetOf(source, path)),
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
    builders.push(levelBuilder(checkShape(value, report), depth, report));
    return offset + end;
  }

  // Every level's shape and size is checked before any is built, so that a refusal comes quickly.
  let built: BuiltLevel[];
  try {
    for (let from: number | undefined = opening.length; from !== undefined; ) from = prepareLevel(from);
    built = builders.map((build) => build());
  } catch (thrown) {
    if (!(thrown instanceof ReadError)) throw thrown;
    // A warning, such as one of a misspelt "hallways", often explains the refusal.
    return { problems: [...problems, thrown.problem] };
  }
  if (built.length === 0)
    throw new ReadError('there are no levels; give a count, then each level as a JSON object', FILE_START);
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
