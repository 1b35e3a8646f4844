import { findNodeAtLocation, parse, parseTree } from 'jsonc-parser';
import type { MapFile, Reading } from '../../core/game.ts';
import { brackets, jsonFault } from '../../core/json-text.ts';
import { LIMITS } from '../../core/limits.ts';
import { memoize } from '../../core/lists.ts';
import type { Options } from '../../core/options.ts';
import { type Place, type Problem, placesIn, Refusal, TOP, warning } from '../../core/problem.ts';
import { capitalised, grouped, plural, quoted } from '../../core/text.ts';
import type { Level } from './level.ts';
import { buildLevel, type Path, type Reporter, sketchSchema } from './level-builder.ts';
import type { Dungeon } from './state.ts';

const MOST_WARNINGS = 50;
const MOST_HALLWAY_TILES = 1_000_000;

interface Piece {
  readonly offset: number;
  readonly text: string;
}

export const looksLikeLevels = (text: string): boolean =>
  /^[\s[\d,]*\{/.test(text) && (/"rooms"\s*:\s*\[/.test(text) || /"type"\s*:\s*"level"/.test(text));

/** Cuts the file into its levels. Between them there may be a count, commas and one pair of square brackets. */
function split(
  text: string,
  placeAt: (offset: number) => Place,
): { count: string | undefined; pieces: Piece[] } {
  const depth = /^[\s\d]*\[/.test(text) ? 2 : 1;
  const pieces: Piece[] = [];
  let start: number | undefined;
  let previousEnd = /^[\s[]*-?\d*/.exec(text)?.[0].length ?? 0;
  const expectGapUntil = (offset: number): void => {
    const stray = /[^\s,[\]]+/.exec(text.slice(previousEnd, offset));
    if (!stray) return;
    const message = `level ${pieces.length + 1}: broken JSON: expected a level in braces, not ${quoted(stray[0])}`;
    throw new Refusal(message, placeAt(previousEnd + stray.index));
  };
  for (const bracket of brackets(text)) {
    if (bracket.depth !== depth) continue;
    if (bracket.opens) {
      expectGapUntil(bracket.offset);
      if (pieces.length === LIMITS.levels)
        throw new Refusal(
          `there are more than the limit of ${LIMITS.levels} levels`,
          placeAt(bracket.offset),
        );
      start = bracket.offset;
    } else if (start !== undefined) {
      previousEnd = bracket.offset + 1;
      const piece = { offset: start, text: text.slice(start, previousEnd) };
      start = undefined;
      pieces.push(piece);
      // A missing bracket throws out all that follows, so the first fault is the one to report.
      if (jsonFault(piece.text)) return { count: undefined, pieces };
    }
  }
  if (start === undefined) expectGapUntil(text.length);
  else pieces.push({ offset: start, text: text.slice(start).trimEnd() });
  return { count: /^[\s[]*(-?\d+)/.exec(text)?.[1], pieces };
}

const treeOf = memoize((piece: Piece) => parseTree(piece.text));

/** The offset of the value at a path, or of the nearest thing round it that exists. */
function offsetOf(piece: Piece, path: Path): number {
  const tree = path.length > 0 && treeOf(piece);
  if (!tree) return piece.offset;
  const node = findNodeAtLocation(tree, [...path]);
  return node ? piece.offset + node.offset : offsetOf(piece, path.slice(0, -1));
}

export function readLevels(file: MapFile, options: Options): Reading<Dungeon> {
  const placeAt = placesIn(file.text);
  const { count, pieces } = split(file.text, placeAt);
  if (pieces.length === 0)
    throw new Refusal('there are no levels; give a count, then each level as a JSON object', TOP);
  const problems: Problem[] = [];
  let hallwayTiles = 0;

  function readLevel(piece: Piece, index: number): Level {
    const about = (message: string): string => `level ${index + 1}: ${message}`;
    const report: Reporter = {
      refuse(message, path) {
        throw new Refusal(about(message), placeAt(offsetOf(piece, path)));
      },
      warn(message, path) {
        if (problems.length < MOST_WARNINGS)
          problems.push(warning(about(message), placeAt(offsetOf(piece, path))));
      },
      spend(tiles, path) {
        hallwayTiles += tiles;
        if (hallwayTiles > MOST_HALLWAY_TILES)
          this.refuse(`the file's hallways run past the limit of ${grouped(MOST_HALLWAY_TILES)} tiles`, path);
      },
    };
    const fault = jsonFault(piece.text);
    if (fault) throw new Refusal(about(fault.message), placeAt(piece.offset + fault.offset));
    const { data, error } = sketchSchema.safeParse(parse(piece.text));
    if (data) return buildLevel(data, index + 1, report);
    const path = (error.issues[0]?.path ?? []).filter((part) => typeof part !== 'symbol');
    const where = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`)).join('');
    const cause = error.issues[0]?.message
      .replace('Invalid input: ', '')
      .replace('received undefined', 'but it is missing');
    return report.refuse(`${where.slice(1) || 'the level'}: ${cause}`, path);
  }

  const levels = pieces.map(readLevel);
  const held = plural(levels.length, 'level');
  if (Number(count) !== levels.length) {
    problems.unshift(
      warning(
        `${count === undefined ? 'there is no count' : `the count says ${count}`}, and the file holds ${held}`,
        TOP,
      ),
    );
  }
  if (options.levels !== undefined && options.levels !== levels.length)
    problems.push(warning(`the file holds ${held}, so --levels is ignored`));
  const name = capitalised(file.name.replace(/(?<=.)\.[^.]*$/, '').replace(/[_-]+/g, ' '));
  return { world: { name, levels }, problems };
}
